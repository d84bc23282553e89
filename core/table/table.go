// Package table runs one live match: its seats, moves, amendments and undos.
// It is the only writer of a match. What any one person may learn of it comes
// through a [Person], as a snapshot and a feed.
package table

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
)

// Table is one match. It belongs to one goroutine.
type Table struct {
	// Record, if set, gets each step before it counts. If it fails, the step
	// is not taken.
	Record func(journal.Entry) error

	language  core.Language
	header    journal.Header
	uncached  bool
	noHistory bool
	files
	watcher
	builds

	history []*moment   // the last is now
	undone  [][]*moment // for redo, the latest last
	entries []journal.Entry

	listed  *moment // whose choices are known
	choices core.Choices

	faultLog
	feed     feed
	outlooks outlooks
	secrecy  secrecy
	books    bookCache
	thinker  *thinker // for the bots of a room
	activity map[string]core.Activity
}

// faultLog is what has gone wrong under the rules in force.
type faultLog struct {
	told       []*core.Fault // each is told once
	brokenBots [core.MaxSeats]bool
}

// moment is the table after one step. It never changes once it is in the history.
type moment struct {
	plan     *plan
	public   *plan // what the players believe the plan to be
	position core.Position

	voting  *amendment   // it waits for the answers to its vote
	queued  []*amendment // they wait for the move to end
	secrets []secret

	step
}

// step is what led to a moment.
type step struct {
	kind, by, line string
	automatic      bool // a bot made it, or the table did for someone
	talk           bool
	waits          bool // a seat declined to move out of turn
	transfers      []core.Transfer
	lines          []line
	traced         *core.Outcome // the move, for trace
	tracedPlan     *plan
}

// line is one line of the log.
type line struct {
	core.Event
	author string // who else but the creator may read it, if it is secret
}

// secret is a change that the end of the game will reveal.
type secret struct {
	by, what    string
	round, turn int
	rule        *core.Decl // if it is a typed rule
}

func (t *Table) now() *moment { return t.history[len(t.history)-1] }

// next starts the moment that follows now.
func (t *Table) next(s step) *moment {
	m := *t.now()
	m.step = s
	return &m
}

func (m *moment) say(text string) {
	m.lines = append(m.lines, line{Event: core.Event{Kind: snapshot.Told, Text: text, For: core.NoSeat}})
}

func (m *moment) hear(events []core.Event) {
	for _, event := range events {
		m.lines = append(m.lines, line{Event: event})
	}
}

// Rules gives the true rules in force, secrets and all.
func (t *Table) Rules() *core.Rules { return t.rulesOf(t.now()) }

// Position gives the game as it stands.
func (t *Table) Position() core.Position { return t.now().position }

// Seats gives who plays.
func (t *Table) Seats() []journal.Seat { return t.now().plan.seats }

// Host gives the person who hosts the table, or "".
func (t *Table) Host() string {
	if t.header.HostBot {
		return ""
	}
	return t.header.Host
}

// People lists those who can type a line: the players who are not bots, and the host.
func (t *Table) People() (names []string) {
	for _, seat := range t.Seats() {
		if seat.Bot == "" {
			names = append(names, seat.Name)
		}
	}
	if host := t.Host(); host != "" && !slices.Contains(names, host) {
		names = append(names, host)
	}
	return names
}

func (t *Table) seatOf(name string) int {
	return slices.IndexFunc(t.Seats(), func(s journal.Seat) bool { return s.Name == name })
}

// Choices gives the seat that must act, and its true legal moves. The caller
// must not change them.
func (t *Table) Choices() core.Choices {
	if m := t.now(); t.listed != m {
		t.listed, t.choices = m, t.Rules().Choices(m.position)
	}
	t.tellFaults(t.choices.Faults)
	return t.choices
}

// Steps counts the steps in the history. The log can be read from any such count on.
func (t *Table) Steps() int { return len(t.history) }

// Hash sums up the state of the game.
func (t *Table) Hash() string { return t.Rules().Hash(t.Position()) }

// Journal gives the whole match so far, as a save holds it.
func (t *Table) Journal() journal.Journal {
	return journal.Journal{Header: t.header, Entries: slices.Clip(t.entries)}
}

// Activity gives what each rule has done in the bots' play, by rule id.
func (t *Table) Activity() map[string]core.Activity { return t.activity }

func (t *Table) count(r *core.Rules, activity []core.Activity) {
	for i, a := range activity {
		if a != (core.Activity{}) {
			id := r.Spec.Rules[i].ID()
			sum := t.activity[id]
			t.activity[id] = core.Activity{Applied: sum.Applied + a.Applied, Refused: sum.Refused + a.Refused}
		}
	}
}

// commit makes a moment the present, once it is safely recorded.
func (t *Table) commit(m *moment, entry journal.Entry) error {
	if m.position.Result() != nil && (len(t.history) == 0 || t.Position().Result() == nil) {
		t.reveal(m)
	}
	if t.noHistory {
		if n := len(t.history); n > 2 && t.Position().Question() == nil {
			t.history = append(t.history[:1], t.history[n-1])
		}
		t.history = append(t.history, m)
		return nil
	}
	entry.Kind, entry.By, entry.Line, entry.Bot = m.kind, m.by, m.line, m.automatic
	if err := t.record(entry, m); err != nil {
		return err
	}
	t.feedStep(m, len(t.history))
	t.history, t.undone = append(t.history, m), nil
	return nil
}

// record journals an entry that leads to m.
func (t *Table) record(entry journal.Entry, m *moment) error {
	rules := t.rulesOf(m)
	entry.Files, t.fetched = t.fetched, nil
	entry.Hash, entry.Over = rules.Hash(m.position), m.position.Result() != nil
	if len(t.history) == 0 || t.now().plan.game != m.plan.game {
		entry.Game = rules.Spec.Game.Name
	}
	if t.Record != nil {
		if err := t.Record(entry); err != nil {
			return err
		}
	}
	t.entries = append(t.entries, entry)
	return nil
}

// tellFaults makes a notice of each fault that has not been told yet.
func (t *Table) tellFaults(faults []*core.Fault) {
	for _, fault := range faults {
		if !slices.ContainsFunc(t.told, fault.SameAs) {
			t.told = append(t.told, fault)
			t.tellNotice(feedItem{line: faultLine(fault)})
		}
	}
}

// Faults gives the faults that rules and bots have run into since the rules last changed.
func (t *Table) Faults() []*core.Fault { return t.told }

// Cards gives the cards of any pile, for a test.
func (t *Table) Cards(pile int) []core.Card {
	name := t.Rules().Piles[pile].Name
	for _, view := range t.Rules().View(t.Position(), core.NoSeat).Opened().Piles() {
		if view.Name == name {
			return view.Cards
		}
	}
	return nil
}

// Arrange sets the cards up for a test. It is not journalled.
func (t *Table) Arrange(placements []core.Placement) error {
	return t.setUp(t.Rules().Arrange(t.Position(), placements))
}

// Suppose runs a chunk of script that sets the table up for a test. It is not journalled.
func (t *Table) Suppose(chunk string) error { return t.setUp(t.Rules().Suppose(t.Position(), chunk)) }

func (t *Table) setUp(p core.Position, err error) error {
	if err == nil {
		m := *t.now()
		m.position = p
		t.history[len(t.history)-1] = &m
	}
	return err
}
