package history

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// Moment is the table after one step. It never changes once it is in the history.
type Moment struct {
	plans.Pair
	Position core.Position

	Voting  *change.Amendment   // it waits for the answers to its vote
	Queued  []*change.Amendment // they wait for the move to end
	Secrets []Secret
	Made    *Made   // the last change of rules, or nil
	Totals  [][]int // each seat's score at the end of each earlier round
	Opening []int   // each seat's score before the first

	Step
}

// Step is what led to a moment.
type Step struct {
	Kind, By, Line string
	Automatic      bool // a bot made it, or the table did for someone
	Talk           bool
	Waits          bool // a seat declined to move out of turn
	Transfers      []core.Transfer
	Lines          []Line
	Traced         *core.Outcome // the move, for trace
	TracedPlan     *plans.Plan

	Sentence   *core.Sentence // the last one that it put in force
	SentenceBy string
}

// Line is one line of the log.
type Line struct {
	core.Event
	Author string // who else but the creator may read it, if it is secret
}

// Secret is a change that the end of the game will reveal.
type Secret struct {
	By, What    string
	Round, Turn int
	Rule        *core.Decl // if it is a typed rule
}

// Say adds a line that everyone hears.
func (m *Moment) Say(text string) {
	m.Lines = append(m.Lines, Line{Event: core.Event{Kind: snapshot.Told, Text: text, For: core.NoSeat}})
}

// Hear adds what a move's rules have told.
func (m *Moment) Hear(events []core.Event) {
	for _, event := range events {
		m.Lines = append(m.Lines, Line{Event: event})
	}
}

// Draft gives a copy of a moment that can be changed and then thrown away.
func (m *Moment) Draft() *Moment {
	draft := *m
	draft.Lines = slices.Clone(m.Lines)
	return &draft
}

// Describe names the step for someone. Another's line may name hidden cards,
// or a secret rule.
func (m *Moment) Describe(to string) string {
	if m.By == to && m.Kind != journal.Answer {
		return text.Line(m.Line)
	}
	return cmp.Or(m.By, "the table") + "'s last step"
}
