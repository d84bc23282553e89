package room

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/time/rate"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
	"houserules/rulesets"
	"houserules/scripting"
)

// The privacy tests open twin rooms, which differ only in what someone may not
// know, and compare the bytes that this person is sent. Ann plays, Wes watches,
// Hal is a host at another screen with no seat, and Nick is the creator, if any.

var twinLua scripting.Lua

// twinRoom is a room with everyone connected.
type twinRoom struct {
	t       *testing.T
	room    *Room
	screens map[string]*twinScreen
	lines   int
}

type twinScreen struct {
	token   string
	conn    wire.Conn
	encoder wire.Encoder
	at      wire.Position
	sent    strings.Builder // since it was last taken
}

func twinMust(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// twinRun runs a test beside the others, on a clock that stands still while anything
// works. A room then has no reason to rest after a heavy line.
func twinRun(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		synctest.Test(t, test)
	})
}

// twinBreadth multiplies the pairs of rooms: HOUSERULES_TEST_BREADTH=20 go test -run Nobody
func twinBreadth() int {
	n, _ := strconv.Atoi(os.Getenv("HOUSERULES_TEST_BREADTH")) // unset is 0
	return max(n, 1)
}

// twinGames gives the heading of every shipped game.
func twinGames(t *testing.T) (games []core.Game) {
	for _, file := range (prompt.Scripts{Language: &twinLua, Shelf: rulesets.Shelf{}}).Catalog(core.GameFile, core.VariantFile) {
		spec, err := twinLua.Load(core.Stack{Sources: []core.Source{file.Source}, Library: rulesets.Shelf{}.Find})
		twinMust(t, err)
		games = append(games, spec.Game)
	}
	return games
}

// twinSeats gives the flag that seats Ann and some others.
func twinSeats(n int) string {
	return " --seats " + strings.Join(strings.Fields("Ann Bob Cy Di Ed Flo Gus Ida Jo Kit Lou Max Ned Oli Pat Quin")[:n], ",")
}

// twinSeed is too large for a room to say that the host chose it.
func twinSeed(seed uint64) uint64 { return 1<<60 + seed }

// twinSight sums up what the game itself shows a seat. Once that differs, the twins have parted.
func twinSight(rules *core.Rules, p core.Position, seat int) string {
	var sum strings.Builder
	fmt.Fprintln(&sum, p.Round(), p.Turn())
	if phase := rules.Phase(p); phase != nil {
		fmt.Fprintln(&sum, phase.Name)
	}
	if result := p.Result(); result != nil {
		fmt.Fprintln(&sum, result.Winners, rules.Show(result.Score), result.Text)
	}
	for _, pile := range rules.View(p, seat).Piles() {
		if pile.Count > 0 {
			fmt.Fprintln(&sum, pile.Name, pile.Count, rules.Faces(pile.Cards))
		}
		for _, place := range pile.Places {
			fmt.Fprintln(&sum, place.Seen, rules.Cards[place.Card].Face, place.Hints)
		}
	}
	for seat := range rules.Options.Seats {
		fmt.Fprintln(&sum, p.Score(seat), p.QuestionFor(seat) != nil, rules.Out(p, seat), rules.Team(p, seat))
	}
	return sum.String()
}

// twinDeal deals the game that a line such as "hate --seats Ann,Bob" names.
func twinDeal(t *testing.T, line string, seed uint64, deck []string) *table.Table {
	t.Helper()
	game, flags, err := setup.Parse(line)
	twinMust(t, err)
	recipe, err := flags.Recipe(BlankRecipe(prompt.Scripts{Language: &twinLua, Shelf: rulesets.Shelf{}}, game))
	twinMust(t, err)
	recipe.Seed, recipe.Deck = twinSeed(seed), deck
	dealt, err := table.New(recipe)
	twinMust(t, err)
	return dealt
}

func twinOpen(t *testing.T, dealt *table.Table) *twinRoom {
	t.Helper()
	people := dealt.People()
	sitting := &Sitting{Scripts: prompt.Scripts{Language: &twinLua, Shelf: rulesets.Shelf{}}, Table: dealt, NoWatch: true, offline: true}
	room, links, err := Serve(sitting, Plan{}, Flags{Listen: "127.0.0.1:0"}, nil)
	twinMust(t, err)
	t.Cleanup(room.Close)
	r := &twinRoom{t: t, room: room, screens: map[string]*twinScreen{}}
	for _, name := range append(people, "Wes", "Hal") {
		link := links.Invite
		switch name {
		case "Hal":
			link = links.Host
		case links.CreatorName:
			link = links.Creator
		}
		_, key, _ := strings.Cut(link, "#")
		_, token, err := room.Enter(wire.Entry{Link: key, Name: name, Watch: name == "Wes"}, "")
		twinMust(t, err)
		r.screens[name] = &twinScreen{token: token}
		r.connect(name)
	}
	r.look(func(*table.Table) {
		for _, p := range room.people {
			p.pace.SetLimit(rate.Inf)
		}
	})
	return r
}

// look runs on the room's goroutine, once all that came before has been published.
func (r *twinRoom) look(at func(*table.Table)) {
	twinMust(r.t, r.room.do(func() { at(r.room.sitting.Table) }))
}

// connect gives someone a new connection in place of any that they have.
func (r *twinRoom) connect(name string) {
	s := r.screens[name]
	if s.conn != nil {
		s.conn.Close()
	}
	conn, err := r.room.Connect(s.token, s.at)
	twinMust(r.t, err)
	s.conn, s.encoder = conn, wire.Encoder{}
	r.receiveAll()
}

// twinDuration matches how long a playtest took.
var twinDuration = regexp.MustCompile(` in [\d.]+ s`)

func (r *twinRoom) receive(s *twinScreen, update wire.Update) {
	if s.at.Heard = update.Heard; update.Run != "" {
		s.at.Run, update.Run = update.Run, "run" // it is random
	}
	message, err := s.encoder.Encode(update)
	twinMust(r.t, err)
	fmt.Fprintf(&s.sent, "%s\n", message)
}

func (r *twinRoom) receiveAll() {
	r.look(func(*table.Table) {})
	noWaiting, cancel := context.WithCancel(r.t.Context())
	cancel()
	for _, s := range r.screens {
		for s.conn != nil {
			update, err := s.conn.Next(noWaiting)
			if err != nil {
				break
			}
			r.receive(s, update)
		}
	}
}

// say types a line. One that ends in a tab asks for completions. "look at desk"
// and "reconnect" do what they say.
func (r *twinRoom) say(name, line string) wire.Reply {
	if line == "reconnect" {
		r.connect(name)
		return wire.Reply{}
	}
	s, request := r.screens[name], wire.Request{Type: wire.Line, Line: line}
	if start, isTab := strings.CutSuffix(line, "\t"); isTab {
		request = wire.Request{Type: wire.Complete, Line: start}
	}
	if what, isLook := strings.CutPrefix(line, "look at "); isLook {
		request.Type = wire.Look
		request.At, request.Line = prompt.CutWord(what)
	}
	return r.send(s, request)
}

func (r *twinRoom) send(s *twinScreen, request wire.Request) wire.Reply {
	r.lines++
	request.ID = strconv.Itoa(r.lines)
	twinMust(r.t, s.conn.Send(r.t.Context(), request))
	for {
		update, err := s.conn.Next(r.t.Context())
		twinMust(r.t, err)
		if update.Reply == nil {
			r.receive(s, update)
			continue
		}
		reply := *update.Reply
		reply.ID, update.Reply = "", &reply // the twins number their lines differently
		if strings.HasPrefix(request.Line, "sim") {
			reply.Lines = []string{twinDuration.ReplaceAllString(strings.Join(reply.Lines, " "), "")}
		}
		r.receive(s, update)
		r.receiveAll()
		return reply
	}
}

// take gives the bytes that each person has been sent since it was last called.
func (r *twinRoom) take() map[string]string {
	sent := map[string]string{}
	for name, s := range r.screens {
		sent[name] = s.sent.String()
		s.sent.Reset()
	}
	return sent
}

// steps counts the entries of the journal.
func (r *twinRoom) steps() (n int) {
	r.look(func(t *table.Table) { n = len(t.Journal().Entries) })
	return n
}

// twinCompare fails the test if any of some people was sent different bytes in two rooms.
func twinCompare(t *testing.T, after string, people []string, left, right map[string]string) {
	t.Helper()
	for _, name := range people {
		a, b := left[name], right[name]
		if a == b {
			continue
		}
		same := 0
		for same < min(len(a), len(b)) && a[same] == b[same] {
			same++
		}
		around := func(s string) string { return s[max(0, same-200):min(len(s), same+300)] }
		t.Fatalf("after %s, %s is sent\n%s\nin one room, and in the other\n%s", after, name, around(a), around(b))
	}
}

// twinDrawOrder gives a game's cards in the order that they leave the stock.
func twinDrawOrder(dealt *table.Table) (faces []string) {
	rules := dealt.Rules()
	left := map[string]int{}
	for _, card := range rules.Cards {
		left[card.Face]++
	}
	add := func(face string) {
		if left[face] > 0 {
			faces = append(faces, face)
			left[face]--
		}
	}
	events, _ := dealt.Person("", table.Access{Open: true}).Feed(0)
	for _, event := range events {
		for _, face := range event.Cards {
			add(face)
		}
	}
	for i, pile := range rules.Piles {
		for _, card := range dealt.Cards(i) {
			if pile.Role == core.StockRole {
				add(rules.Cards[card].Face)
			}
		}
	}
	return faces
}
