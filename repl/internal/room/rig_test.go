package room_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/room"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/store"
	"houserules/repl/internal/wire"
	"houserules/rulesets"
	"houserules/scripting"
)

// botDelay is on the test's own clock, so it costs no time.
const botDelay = time.Second

var sharedLua scripting.Lua

// party is a room on a machine of its own: an empty working folder, with the rules
// path in "shared" and the state folder in "state".
type party struct {
	*testing.T
	sitting *room.Sitting
	room    *room.Room
	links   room.Links
	guests  []*guest

	botDelay time.Duration
}

// withParty runs a test on a clock that moves only when everything is waiting for it.
func withParty(t *testing.T, test func(p *party)) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	cryptotest.SetGlobalRandom(t, 1) // so that a game with no --seed has the same deal in every run
	synctest.Test(t, func(t *testing.T) {
		p := &party{T: t, botDelay: botDelay}
		p.write("shared/tiny.lua", tiny)
		p.newSitting()
		t.Cleanup(p.close)
		test(p)
	})
}

func (p *party) newSitting() {
	path := []string{"shared"}
	p.sitting = &room.Sitting{
		Scripts:    prompt.Scripts{Language: &sharedLua, Shelf: rulesets.Shelf{Path: path}},
		GuestShelf: rulesets.Shelf{Path: path, ForGuests: true}, StateDir: "state",
	}
	p.sitting.Disk.Editor = func(string, int) error { return nil }
	p.sitting.StayOffline()
}

func (p *party) close() {
	if p.room != nil {
		p.room.Close()
	}
	p.sitting.Saves.Close()
	p.guests = nil
}

func (p *party) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *party) write(path, content string) {
	p.Helper()
	p.must(os.MkdirAll(filepath.Dir(path), 0o700))
	p.must(os.WriteFile(path, []byte(content), 0o600))
}

// serve opens the room as "houserules serve" does with some arguments.
func (p *party) serve(arguments string) {
	p.Helper()
	game, flags, err := setup.Parse(arguments)
	p.must(err)
	p.room, p.links, err = room.Serve(p.sitting, room.Plan{Game: game, Table: flags}, room.Flags{Listen: "127.0.0.1:0", BotDelay: p.botDelay}, nil)
	p.must(err)
}

// resume stops the program, and reads its save as the next run would.
func (p *party) resume() {
	p.Helper()
	path := p.sitting.Saves.Path()
	p.close()
	p.newSitting()
	opened, err := store.Open(room.SavesFolder(p.sitting.StateDir), path)
	p.must(err)
	replayed, err := table.Replay(opened.Journal, path, p.recipe(""), nil)
	p.must(err)
	saves, err := opened.Start()
	p.must(err)
	p.sitting.Use(replayed, saves)
}

func (p *party) recipe(game string) table.Recipe {
	recipe := table.Recipe{Language: &sharedLua, Library: p.sitting.Scripts.Shelf.Find}
	recipe.Game = game
	return recipe
}

// play deals as "houserules play" does with some arguments.
func (p *party) play(arguments string) *room.Keyboard {
	p.Helper()
	game, flags, err := setup.Parse(arguments)
	p.must(err)
	recipe, err := flags.Recipe(p.recipe(game))
	p.must(err)
	dealt, err := table.New(recipe)
	p.must(err)
	p.must(p.sitting.Start(dealt, ""))
	return p.keyboard()
}

func (p *party) keyboard() *room.Keyboard { return &room.Keyboard{Sitting: p.sitting, MayInvite: true} }

// invite deals at a prompt, types "invite", and gives that terminal.
func (p *party) invite(arguments string) *guest {
	p.Helper()
	return p.inviteAt(p.play(arguments))
}

func (p *party) inviteAt(keyboard *room.Keyboard) *guest {
	p.Helper()
	result := keyboard.Take(p.Context(), wire.Request{Line: ":invite --listen 127.0.0.1:0"})
	p.must(result.Err)
	p.room, p.links.Invite = keyboard.Room(), result.Invitation
	terminal := &guest{party: p, conn: result.Room}
	p.guests = append(p.guests, terminal)
	p.deliver()
	return terminal
}

// enter comes in by a link, from a new device.
func (p *party) enter(link string, entry wire.Entry) (*guest, error) {
	_, entry.Link, _ = strings.Cut(link, "#")
	_, token, err := p.room.Enter(entry, "")
	if err != nil {
		return nil, err
	}
	g := &guest{party: p, token: token}
	return g, g.connect()
}

func (p *party) joinBy(link, name string) *guest {
	p.Helper()
	g, err := p.enter(link, wire.Entry{Name: name})
	p.must(err)
	return g
}

func (p *party) join(name string) *guest { return p.joinBy(p.links.Invite, name) }
func (p *party) host(name string) *guest { return p.joinBy(p.links.Host, name) }
func (p *party) creator() *guest         { return p.joinBy(p.links.Creator, "") }

func (p *party) watch(name string) *guest {
	p.Helper()
	g, err := p.enter(p.links.Invite, wire.Entry{Name: name, Watch: true})
	p.must(err)
	return g
}

func (p *party) turnsAway(link, name, reason string) {
	p.Helper()
	_, err := p.enter(link, wire.Entry{Name: name})
	if denial, ok := errors.AsType[*wire.Denial](err); !ok || denial.Reason != reason {
		p.Errorf("%q got %v, want a denial for the %s", name, err, reason)
	}
}

// deliver gives every guest all that the room has sent them so far.
func (p *party) deliver() {
	p.must(p.room.Between(func() {}))
	noWaiting, stop := context.WithCancel(p.Context())
	stop()
	for _, g := range p.guests {
		for update, err := g.conn.Next(noWaiting); err == nil; update, err = g.conn.Next(noWaiting) {
			g.take(update)
		}
	}
}

// pass lets some time go by.
func (p *party) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
	p.deliver()
}

// look reads the true table.
func (p *party) look(at func(*table.Table)) {
	p.must(p.room.Between(func() { at(p.sitting.Table) }))
}

func (p *party) steps() (n int) {
	p.look(func(t *table.Table) { n = len(t.Journal().Entries) })
	return n
}

func (p *party) position() (hash string) {
	p.look(func(t *table.Table) { hash = t.Hash() })
	return hash
}

// checkSave replays the save on disk, which must give each person the table in play.
func (p *party) checkSave() {
	p.Helper()
	p.look(func(live *table.Table) {
		saved, err := journal.ReadFile(p.sitting.Saves.Path())
		var replayed *table.Table
		if err == nil {
			replayed, err = table.Replay(saved, "the save", p.recipe(""), nil)
		}
		if err != nil {
			p.Error(err)
			return
		}
		if replayed.Hash() != live.Hash() || !slices.Equal(replayed.Seats(), live.Seats()) {
			p.Errorf("the save replays to %s %v, want %s %v", replayed.Hash(), replayed.Seats(), live.Hash(), live.Seats())
		}
		for _, name := range live.People() {
			got, want := replayed.Person(name, table.Access{}).Snapshot(), live.Person(name, table.Access{}).Snapshot()
			if !reflect.DeepEqual(got, want) {
				p.Errorf("the save replays to another table for %s:\n%s\nwant\n%s", name, asJSON(got), asJSON(want))
			}
		}
	})
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value) // plain data always encodes
	return string(encoded)
}

// guest is one screen in a party's room.
type guest struct {
	*party
	name, token string
	conn        wire.Conn
	lines       int

	table   *snapshot.Snapshot
	view    int
	updates int
	unread  []string // the lines of their feed since news was last called
	events  []snapshot.Event
	replies []wire.Reply
	goodbye string
}

func (g *guest) connect() (err error) {
	if g.conn, err = g.room.Connect(g.token, wire.Position{}); err == nil {
		g.guests = append(g.guests, g)
		g.deliver()
	}
	return err
}

func (g *guest) leave() {
	g.conn.Close()
	g.guests = slices.DeleteFunc(g.guests, func(other *guest) bool { return other == g })
	g.deliver()
}

func (g *guest) take(update wire.Update) {
	if g.goodbye = update.Goodbye; g.goodbye != "" {
		return
	}
	if update.You != "" {
		g.name = update.You
	}
	if update.Reply != nil {
		g.replies = append(g.replies, *update.Reply)
	}
	g.table, g.view, g.updates = update.Table, update.View, g.updates+1
	g.events = append(g.events, update.Events...)
	g.unread = append(g.unread, snapshot.Lines(update.Events)...)
}

// start sends a request, and does not wait for its reply.
func (g *guest) start(request wire.Request) error {
	g.lines++
	request.ID, request.Type = g.lastID(), cmp.Or(request.Type, wire.Line)
	return g.conn.Send(g.Context(), request)
}

func (g *guest) lastID() string { return g.token + strconv.Itoa(g.lines) }

func lineOf(line string) wire.Request { return wire.Request{Line: line} }

// nextUpdate fails if nothing comes. A room's ticker keeps a test's clock running,
// so a wait with no limit would spin for ever.
func nextUpdate(ctx context.Context, conn wire.Conn) (wire.Update, error) {
	ctx, stop := context.WithTimeout(ctx, 10*time.Minute)
	defer stop()
	return conn.Next(ctx)
}

// await gives the next reply.
func (g *guest) await() (wire.Reply, error) {
	for len(g.replies) == 0 {
		update, err := nextUpdate(g.Context(), g.conn)
		if err != nil {
			return wire.Reply{}, err
		}
		g.take(update)
	}
	reply := g.replies[0]
	g.replies = g.replies[1:]
	return reply, nil
}

func (g *guest) request(request wire.Request) wire.Reply {
	g.Helper()
	g.must(g.start(request))
	reply, err := g.await()
	g.must(err)
	g.deliver()
	return reply
}

func (g *guest) try(line string) wire.Reply { return g.request(lineOf(line)) }

// send puts a script from their own device in force.
func (g *guest) send(name, script string) wire.Reply {
	return g.request(wire.Request{Line: "send " + name, File: &wire.File{Name: name, Text: script}})
}

// do types a line that must work, and gives its reply's text.
func (g *guest) do(line string) string {
	g.Helper()
	return g.worked(line, g.try(line))
}

func (g *guest) worked(what string, reply wire.Reply) string {
	g.Helper()
	if reply.Error != nil {
		g.Fatalf("%s> %s\n%s", g.name, what, reply.Error.Message)
	}
	return strings.Join(reply.Lines, "\n")
}

// cannot types a line that must fail with some words, and change nothing.
func (g *guest) cannot(line, words string) {
	g.Helper()
	steps := g.steps()
	if reply := g.try(line); reply.Error == nil || !strings.Contains(reply.Error.Message, words) {
		g.Errorf("%s> %s\ngot %s, want an error with %q", g.name, line, asJSON(reply), words)
	}
	if g.steps() != steps {
		g.Errorf("%s> %s\nmade a step", g.name, line)
	}
}

// news gives what they have heard since it was last called.
func (g *guest) news() string {
	heard := strings.Join(g.unread, "\n")
	g.unread = nil
	return heard
}

// heard checks that their news holds some words.
func (g *guest) heard(words ...string) {
	g.Helper()
	g.holds(g.news(), words...)
}

func (p *party) holds(text string, words ...string) {
	p.Helper()
	for _, want := range words {
		if !strings.Contains(text, want) {
			p.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func (p *party) lacks(text string, words ...string) {
	p.Helper()
	for _, unwanted := range words {
		if strings.Contains(text, unwanted) {
			p.Errorf("%q in:\n%s", unwanted, text)
		}
	}
}

func (p *party) equal(got, want any) {
	p.Helper()
	if !reflect.DeepEqual(got, want) {
		p.Errorf("got %s, want %s", asJSON(got), asJSON(want))
	}
}

// cards gives what they see of a pile, in order of their faces.
func (g *guest) cards(name string) []string {
	for _, pile := range g.table.Piles {
		if pile.Name == name {
			return slices.Sorted(slices.Values(pile.Cards))
		}
	}
	return nil
}

func (g *guest) hand() []string { return g.cards(g.name + ".hand") }

// seats gives the seats that they see, with a star for each bot.
func (g *guest) seats() string {
	var names []string
	for _, seat := range g.table.Seats {
		if seat.Bot {
			seat.Name += "*"
		}
		names = append(names, seat.Name)
	}
	return strings.Join(names, " ")
}

func (g *guest) knowsRule(name string) bool {
	return slices.ContainsFunc(g.table.Rules.Rules, func(rule snapshot.Rule) bool { return rule.Name == name })
}

// playOut has everyone make their first legal move, until a condition holds.
func (p *party) playOut(until func() bool) {
	p.Helper()
	for range 3000 {
		if until() {
			return
		}
		if i := slices.IndexFunc(p.guests, func(g *guest) bool { return g.table.MustAct() && g.table.Moves != nil }); i >= 0 {
			p.guests[i].do(p.guests[i].table.Moves[0].Line)
		} else {
			p.pass(botDelay)
		}
	}
	p.Fatal("play does not get there")
}

func (g *guest) isOver() bool { return g.table.Result != nil }

// lay plays their first card in the game tiny.
func (g *guest) lay() { g.do("play " + g.hand()[0]) }

// tiny is a game that is easy to follow, and is on the rules path of every party.
// A seat lays any card or draws one, and the first with no cards wins.
const tiny = `
game { title = "Tiny", text = "Lay any card.", seats = { 2, 4 }, usual_seats = 3 }
cards { value = range(1, 60), face = "c{value}" }
pile "discard" { seen = "all" }
setting "hand_size" { text = "Cards dealt.", default = 3, min = 1 }
action "play" { takes = a_card {}, tells = "{seat} plays {card}." }
action "draw" { tells = "{seat} draws." }
rule "deal" { on = "round_start", effect = function(g) g:deal(g.hand_size) end }
rule "lay" { on = "play", effect = function(g, move) g:move(move.card, g.discard) end }
rule "stock-left" { on = "draw", check = function(g) if g.draw.empty then return "No cards are left." end end }
rule "take" { on = "draw", effect = function(g, move) g:move(g.draw.top, move.seat.hand) end }
rule "next" {
  on = { "play", "draw" },
  after = function(g, move)
    if move.seat.hand.empty then g:end_game { winners = move.seat } else g:end_turn() end
  end,
}
`

// houseRule gives a file with one rule that does no harm.
func houseRule(rule string) string {
	return `houserule { text = "A rule of ours." }
rule "` + rule + `" { text = "It does nothing.", on = "play", check = function() end }
`
}
