//go:build linux

package room_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/room"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
	"houserules/rulesets"
	"houserules/scripting"
)

// BenchmarkMove plays the moves that bots would make over WebSockets, against a room that has a
// process of its own and saves each move. For a steady 99th percentile:
//
//	go test ./repl/internal/room -run '^$' -bench Move -benchtime 1000x
//
// ROOM_CPUPROFILE names a file for a profile of the room's process.
func BenchmarkMove(b *testing.B) {
	for _, game := range []string{"crazy-eights", "uno", "hate", "thegame"} {
		b.Run(game, func(b *testing.B) { benchmarkMoves(b, game, 4, 0) })
	}
	b.Run("16 seats and 50 watchers", func(b *testing.B) {
		game := filepath.Join(b.TempDir(), "big-uno.lua")
		script := `variant { title = "Big Uno", extends = "uno", seats = { 2, 16 } }`
		if err := os.WriteFile(game, []byte(script), 0o600); err != nil {
			b.Fatal(err)
		}
		benchmarkMoves(b, "'"+game+"' --set hand_size=5", 16, 50)
	})
}

func benchmarkMoves(b *testing.B, game string, seats, watchers int) {
	var names []string
	for i := range seats + watchers {
		names = append(names, fmt.Sprint("Guest", i))
	}
	game += " --seats " + strings.Join(names[:seats], ",")
	seed := 1
	script := playWithBots(b, game, seed)
	process := startRoomProcess(b, game+" --seed 1")
	var clients []*socketClient
	for _, name := range names {
		clients = append(clients, dial(b, process.link, name))
	}
	settle(b, clients)

	var delays []time.Duration
	var sent int
	cpu := -process.usage(b).CPU
	for b.Loop() {
		if len(script) == 0 { // dealing is no part of a move
			cpu += process.usage(b).CPU
			seed++
			script = playWithBots(b, game, seed)
			clients[0].ask(b, "new --seed "+strconv.Itoa(seed))
			settle(b, clients)
			cpu -= process.usage(b).CPU
		}
		mover, line := clients[slices.Index(names, script[0].By)], script[0].Line
		script = script[1:]
		if err := mover.pace.Wait(b.Context()); err != nil {
			b.Fatal(err)
		}
		start := time.Now()
		mover.send(b, line)
		last := start
		for _, c := range clients {
			got := c.receive(b)
			if sent += got.size; got.at.After(last) {
				last = got.at
			}
		}
		delays = append(delays, last.Sub(start))
	}
	used := process.usage(b)

	slices.Sort(delays)
	moves := float64(len(delays))
	b.ReportMetric(0, "ns/op") // it is mostly the pause that keeps each player under the limit on lines
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric((cpu+used.CPU).Seconds()*1000/moves, "server-cpu-ms/move")
	b.ReportMetric(float64(sent)/moves, "bytes/move")
	b.ReportMetric(float64(used.PeakBytes)/1e6, "server-peak-MB")
}

// playWithBots gives the first moves of a game in which bots take every seat.
func playWithBots(b *testing.B, line string, seed int) []journal.Entry {
	game, flags, err := setup.Parse(line + " --seed " + strconv.Itoa(seed))
	if err != nil {
		b.Fatal(err)
	}
	recipe := table.Recipe{Language: &scripting.Lua{}, Library: rulesets.Shelf{}.Find}
	recipe.Game = game
	if recipe, err = flags.Recipe(recipe); err != nil {
		b.Fatal(err)
	}
	for i := range recipe.Seats {
		recipe.Seats[i].Bot = table.AnyBot
	}
	t, err := table.New(recipe)
	for moved := true; moved && err == nil && t.Steps() < 1000; {
		_, moved, err = t.Advance()
	}
	if err != nil {
		b.Fatal(err)
	}
	return slices.DeleteFunc(t.Journal().Entries[1:], func(e journal.Entry) bool { return e.Line == snapshot.Wait })
}

// socketClient is one person's WebSocket, which it reads on a goroutine of its own.
type socketClient struct {
	ws       *websocket.Conn
	arrivals chan arrival
	pace     *rate.Limiter
	lines    int
}

type arrival struct {
	wire.Update
	size int
	at   time.Time // when it had been read and decoded
}

func dial(b *testing.B, link, name string) *socketClient {
	address, token, _ := strings.Cut(link, "#")
	entry, _ := json.Marshal(wire.Entry{Protocol: wire.Version, Link: token, Name: name})
	response, err := http.Post(address+wire.EnterPath, "application/json", bytes.NewReader(entry))
	if err != nil || response.StatusCode != http.StatusOK {
		b.Fatal(response, err)
	}
	response.Body.Close()
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + response.Cookies()[0].Value}}}
	ws, _, err := websocket.Dial(b.Context(), fmt.Sprint(address, wire.SocketPath, "?protocol=", wire.Version), options)
	if err != nil {
		b.Fatal(err)
	}
	ws.SetReadLimit(wire.MaxMessage)
	c := &socketClient{ws: ws, arrivals: make(chan arrival, 1000), pace: rate.NewLimiter(45, 10)}
	go func() {
		defer close(c.arrivals)
		var decoder wire.Decoder
		for {
			_, message, err := ws.Read(b.Context())
			if err != nil {
				return
			}
			update, err := decoder.Decode(message)
			if err != nil {
				return
			}
			c.arrivals <- arrival{update, len(message), time.Now()}
		}
	}()
	return c
}

func (c *socketClient) send(b *testing.B, line string) {
	c.lines++
	request, _ := json.Marshal(wire.Request{Type: wire.Line, ID: strconv.Itoa(c.lines), Line: line})
	if err := c.ws.Write(b.Context(), websocket.MessageText, request); err != nil {
		b.Fatal(err)
	}
}

func (c *socketClient) receive(b *testing.B) arrival {
	got, open := <-c.arrivals
	if !open {
		b.Fatal("the connection has ended")
	}
	if got.Reply != nil && got.Reply.Error != nil {
		b.Fatal(got.Reply.Error)
	}
	return got
}

// ask sends a line, and reads up to its reply.
func (c *socketClient) ask(b *testing.B, line string) {
	c.send(b, line)
	for replied := false; !replied; {
		replied = c.receive(b).Reply != nil
	}
}

// settle reads all that the clients have been sent so far.
func settle(b *testing.B, clients []*socketClient) {
	for _, c := range clients {
		c.ask(b, "")
	}
}

// roomProcess is this test program, run again as a room. It prints the host's
// link, and then its usage for each line that it reads.
type roomProcess struct {
	link string
	in   io.Writer
	out  *json.Decoder
}

type usage struct {
	CPU       time.Duration
	PeakBytes int64
}

// roomVariable holds the game and flags for a [roomProcess].
const roomVariable = "ROOM_PROCESS_PLAYS"

func TestMain(m *testing.M) {
	game := os.Getenv(roomVariable)
	if game == "" {
		os.Exit(m.Run())
	}
	if err := runRoomProcess(game, os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func startRoomProcess(b *testing.B, game string) *roomProcess {
	command := exec.Command(os.Args[0], b.TempDir())
	command.Env, command.Stderr = append(os.Environ(), roomVariable+"="+game), os.Stderr
	in, _ := command.StdinPipe() // these fail only once it has started
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		in.Close()
		if err := command.Wait(); err != nil {
			b.Error(err)
		}
	})
	p := &roomProcess{in: in, out: json.NewDecoder(out)}
	if err := p.out.Decode(&p.link); err != nil {
		b.Fatal(err)
	}
	return p
}

func (p *roomProcess) usage(b *testing.B) (used usage) {
	fmt.Fprintln(p.in)
	if err := p.out.Decode(&used); err != nil {
		b.Fatal(err)
	}
	return used
}

func runRoomProcess(line, stateDir string) error {
	game, flags, err := setup.Parse(line)
	if err != nil {
		return err
	}
	scripts := prompt.Scripts{Language: &scripting.Lua{}, Shelf: rulesets.Shelf{}}
	sitting := &room.Sitting{Scripts: scripts, GuestShelf: rulesets.Shelf{ForGuests: true}, StateDir: stateDir}
	r, links, err := room.Serve(sitting, room.Plan{Game: game, Table: flags}, room.Flags{Listen: "127.0.0.1:0"}, func(string) {})
	if err != nil {
		return err
	}
	defer r.Close()
	if profile, err := os.Create(os.Getenv("ROOM_CPUPROFILE")); err == nil && pprof.StartCPUProfile(profile) == nil {
		defer pprof.StopCPUProfile()
	}
	out := json.NewEncoder(os.Stdout)
	err = out.Encode(links.Host)
	for in := bufio.NewScanner(os.Stdin); err == nil && in.Scan(); {
		err = out.Encode(ownUsage())
	}
	return err
}

func ownUsage() usage {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only for a wrong argument
	// Rusage has a peak too, but it starts at that of the parent process.
	status, _ := os.ReadFile("/proc/self/status")
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, _ := strconv.ParseInt(strings.Fields(peak)[0], 10, 64)
	return usage{time.Duration(used.Utime.Nano() + used.Stime.Nano()), kilobytes << 10}
}
