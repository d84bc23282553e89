package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// hangTime is only ever spent by a failing test.
const hangTime = time.Minute

// grabGame has a move that anyone can always make, one that only the first can,
// a question, and a quick end.
const grabGame = `
game { title = "Grab", text = "A game for tests.", seats = { 2, 4 } }
cards { value = range(1, 200), face = "{value}" }
var "grabbed" { text = "Whether the prize has gone.", reset = "round" }

action "draw" { text = "Draw a card.", tells = false }
action "grab" { text = "Take the prize.", tells = "{seat} grabs the prize." }
action "bet" { text = "Name a stake." }
action "finish" { text = "End the game." }

rule "deal" { text = "Two cards each.", on = "round_start", effect = function(g) g:deal(2) end }
rule "any-time" { text = "Nobody waits to draw or grab.", on = { "draw", "grab" }, waives = "your-turn" }
rule "drawing" { text = "One card at a time.", on = "draw", effect = function(g, move) move.seat:draw(1) end }
rule "one-prize" { text = "There is one prize.", on = "grab", check = function(g) if g.grabbed then return "The prize has gone." end end }
rule "grabbing" { text = "The first takes it.", on = "grab", effect = function(g) g.grabbed = true end }
rule "betting" {
  text = "A bet scores its stake.", on = "bet",
  effect = function(g, move) g:score(move.seat, g:ask(move.seat, "How much?", a_number { min = 1, max = 3 })) end,
}
rule "ending" { text = "Whoever finishes wins.", on = "finish", effect = function(g, move) g:end_game { winners = move.seat } end }
`

const grabTable = "grab.lua --seats Ann,Bob"

// running is a command that runs beside a test.
type running struct {
	t      testing.TB
	cmd    *exec.Cmd
	in     io.WriteCloser
	lines  chan []byte // closed when it has ended
	stderr bytes.Buffer
}

// launch runs the program in this test binary, and not the one that users get,
// so that the race detector covers it.
func (u user) launch(args string) *running {
	ctx, cancel := context.WithTimeout(u.t.Context(), hangTime)
	r := &running{t: u.t, cmd: exec.CommandContext(ctx, program, strings.Fields(args)...), lines: make(chan []byte, 1000)}
	r.cmd.Dir, r.cmd.Env, r.cmd.Stderr = u.home, privateEnvironment(u.home), &r.stderr
	out, err := r.cmd.StdoutPipe()
	noError(u.t, err)
	r.in, err = r.cmd.StdinPipe()
	noError(u.t, err)
	noError(u.t, r.cmd.Start())
	go func() {
		defer close(r.lines)
		for reader := bufio.NewReader(out); ; {
			line, err := reader.ReadBytes('\n')
			if err != nil {
				_ = r.cmd.Wait() // end gives the status
				return
			}
			r.lines <- line
		}
	}()
	u.t.Cleanup(func() {
		cancel()
		if _, output := r.end(); strings.Contains(output, "DATA RACE") || strings.Contains(output, "goroutine ") {
			u.t.Errorf("houserules %s:\n%s", args, output)
		}
	})
	return r
}

// end waits for the command to end, and gives its status and all its unread output.
func (r *running) end() (status int, output string) {
	var unread bytes.Buffer
	for line := range r.lines {
		unread.Write(line)
	}
	return r.cmd.ProcessState.ExitCode(), unread.String() + r.stderr.String()
}

func (r *running) expectEnd(status int, wanted ...string) string {
	r.t.Helper()
	got, output := r.end()
	if got != status {
		r.t.Errorf("%q ends with status %d, want %d:\n%s", r.cmd.Args, got, status, output)
	}
	expectText(r.t, output, wanted...)
	return output
}

func (r *running) kill() {
	noError(r.t, r.cmd.Process.Kill())
	r.end()
}

func (r *running) readJSON(value any) {
	r.t.Helper()
	line, ok := <-r.lines
	if !ok {
		r.t.Fatalf("%q has ended, or hangs: %s", r.cmd.Args, &r.stderr)
	}
	noError(r.t, json.Unmarshal(line, value))
}

type roomLinks struct{ Invite, Host, Creator string }

// servedRoom is a running "serve --json".
type servedRoom struct {
	*running
	roomLinks
}

// newHost gives a user who has the game for these tests, and lets the test run beside others.
func newHost(t *testing.T) user {
	t.Parallel()
	u := newUser(t)
	u.write("grab.lua", grabGame)
	return u
}

func (u user) serve(args string) servedRoom {
	u.t.Helper()
	room := servedRoom{running: u.launch("serve --json --listen 127.0.0.1:0 --bot-delay 0s " + args)}
	room.readJSON(&room.roomLinks)
	return room
}

func parseLink(t testing.TB, link string) *url.URL {
	u, err := url.Parse(link)
	noError(t, err)
	return u
}

// joinedView is an object of "join --json".
type joinedView struct {
	shownReply
	Reply         bool
	You, Question string
	Moves         []string
	Result        *struct{ Winners []string }
}

// guest is a running "join --json".
type guest struct {
	*running
	joinedView          // the latest
	heard      []string // every event so far
}

func (u user) join(link, name string) *guest {
	u.t.Helper()
	g := &guest{running: u.launch("join --json " + link + " --name " + name)}
	g.awaitReply()
	return g
}

// joinAs joins from a new device.
func joinAs(t testing.TB, link, name string) *guest {
	t.Helper()
	return newUser(t).join(link, name)
}

func (g *guest) next() {
	g.t.Helper()
	g.joinedView = joinedView{}
	g.readJSON(&g.joinedView)
	g.heard = append(g.heard, g.Events...)
}

func (g *guest) await(isThere func() bool) {
	g.t.Helper()
	for !isThere() {
		g.next()
	}
}

func (g *guest) awaitReply() {
	g.t.Helper()
	g.next()
	g.await(func() bool { return g.Reply })
}

func (g *guest) awaitEvent(part string) {
	g.t.Helper()
	g.await(func() bool { return g.timesHeard(part) > 0 })
}

func (g *guest) awaitCards(name string, count int) {
	g.t.Helper()
	g.await(func() bool { return g.cardsOf(name) == count })
}

func (g *guest) timesHeard(part string) int {
	return len(slices.DeleteFunc(slices.Clone(g.heard), func(event string) bool { return !strings.Contains(event, part) }))
}

func (g *guest) cardsOf(name string) int { return g.Piles[name+".hand"].Count }

func (g *guest) expectCards(name string, want int) {
	g.t.Helper()
	if got := g.cardsOf(name); got != want {
		g.t.Errorf("%s sees %s with %d cards, want %d", g.You, name, got, want)
	}
}

// write types a line, and does not wait for its reply.
func (g *guest) write(line string) {
	_, err := fmt.Fprintln(g.in, line)
	noError(g.t, err)
}

// try gives a line's error message, or "".
func (g *guest) try(line string) string {
	g.t.Helper()
	g.write(line)
	if g.awaitReply(); g.Error != nil {
		return g.Error.Message
	}
	return ""
}

// do is for lines that must be accepted.
func (g *guest) do(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		if message := g.try(line); message != "" {
			g.t.Fatalf("%s> %s: %s", g.You, line, message)
		}
	}
}

func (g *guest) leave() {
	g.t.Helper()
	noError(g.t, g.in.Close())
	g.expectEnd(0)
}
