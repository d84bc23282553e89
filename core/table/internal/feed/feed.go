// Package feed keeps the news of a table, and gives each listener only their
// share of it.
package feed

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// Feed is all that has happened at a table, with who may hear each part. Unlike
// the history, it only grows. A mark is a place in it.
type Feed struct {
	history *history.History
	guard   *secrecy.Guard
	items   []item
}

type item struct {
	line     *history.Line  // shared with the history
	transfer *core.Transfer // in place of a line
	steps    int            // the length of the history when it happened

	toAuthor  string // what its author hears in place of Text, if anything
	isSecret  bool   // its line was still a secret when it happened
	aboutDisk bool   // it quotes a file on this machine, so guests do not hear it
	isNotice  bool   // it is no part of the game
	taken     bool   // by [Feed.TakeNotices]
}

// New gives an empty feed for a history.
func New(h *history.History, guard *secrecy.Guard) *Feed { return &Feed{history: h, guard: guard} }

// Reset empties the feed.
func (f *Feed) Reset() { f.items = nil }

// Mark gives the mark for the present end of the feed.
func (f *Feed) Mark() int { return len(f.items) }

// add settles who may hear an item, once and for all: what was secret when it
// happened stays out of a feed, even when the end of the game reveals it.
func (f *Feed) add(it item, when *history.Moment) {
	it.isSecret = it.line != nil && it.line.Secret && f.guard.HasUnrevealed(when)
	f.items = append(f.items, it)
}

// TellStep tells of the step that has just been taken.
func (f *Feed) TellStep() { f.addStep(f.history.Now(), f.history.Len()-1) }

// addStep tells of the step that led to m, and that came after some steps.
func (f *Feed) addStep(m *history.Moment, steps int) {
	for i := range m.Lines {
		f.add(item{line: &m.Lines[i], steps: steps}, m)
	}
	for i := range m.Transfers {
		f.add(item{transfer: &m.Transfers[i], steps: steps}, m)
	}
}

// TellUndo tells that someone has taken a span back.
func (f *Feed) TellUndo(by string, span history.Span) {
	undone := "Undone: " + span.Moments[0].Describe(by)
	if m := span.Moments[0]; (m.By == by || m.By == "") && m.Kind == journal.Amend && m.Line == change.Reload {
		undone += ". Your files keep their changes, but the table goes on without them."
	}
	f.addUndoOrRedo(core.Event{Kind: snapshot.Undone, Seat: by, Text: by + " takes back the last step."}, undone, span)
}

// TellRedo tells that someone has brought a span back, and tells its steps again.
func (f *Feed) TellRedo(by string, span history.Span) {
	f.addUndoOrRedo(core.Event{Kind: snapshot.Redone, Seat: by, Text: by + " brings back the step that was undone."}, "Redone: "+span.Moments[0].Describe(by), span)
	for i, m := range span.Moments {
		f.addStep(m, span.Steps+i)
	}
}

// addUndoOrRedo is as secret as the steps themselves. toAuthor is what the one who did it hears.
func (f *Feed) addUndoOrRedo(event core.Event, toAuthor string, span history.Span) {
	event.For, event.Secret = core.NoSeat, !slices.ContainsFunc(span.Moments, isPublic)
	line := history.Line{Event: event, Author: event.Seat}
	f.add(item{line: &line, toAuthor: toAuthor, steps: span.Steps}, span.Before)
}

// isPublic reports whether everyone could tell that a step was taken.
func isPublic(m *history.Moment) bool {
	isMove := m.Kind != journal.Amend && !m.Waits
	hasPublicLine := slices.ContainsFunc(m.Lines, func(l history.Line) bool { return !l.Secret })
	return isMove || m.Transfers != nil || hasPublicLine
}

// TellReseat tells that a seat has gone to someone else.
func (f *Feed) TellReseat(was, to journal.Seat) {
	event := core.Event{Kind: snapshot.Seated, Seat: to.Name, Text: describeReseat(was, to), For: core.NoSeat}
	f.add(item{line: &history.Line{Event: event}, steps: f.history.Len()}, f.history.Now())
}

func describeReseat(was, to journal.Seat) string {
	switch {
	case was.Name != to.Name:
		return to.Name + " takes over " + was.Name + "'s seat."
	case to.Bot != "":
		return "A bot plays for " + to.Name + "."
	default:
		return to.Name + " is playing again."
	}
}

// TellOfDisk gives someone news of the files on this machine.
func (f *Feed) TellOfDisk(to, said string) {
	event := core.Event{Kind: snapshot.Notice, Text: text.Clean(said), For: core.NoSeat, Secret: true}
	f.addNotice(item{line: &history.Line{Event: event, Author: to}, aboutDisk: true})
}

func (f *Feed) addNotice(it item) {
	it.isNotice, it.steps = true, f.history.Len()
	if it.steps == 0 { // the deal itself has met a fault
		it.isSecret = it.line.Secret
		f.items = append(f.items, it)
		return
	}
	f.add(it, f.history.Now())
}

// DropNotices is for a replay, whose faults were told when the game was played.
func (f *Feed) DropNotices() {
	f.items = slices.DeleteFunc(f.items, func(it item) bool { return it.isNotice })
}

// StepAt gives how long the history was when the first step after a mark was
// taken, or 0 if there has been none.
func (f *Feed) StepAt(mark int) int {
	for _, it := range f.items[min(mark, len(f.items)):] {
		if !it.isNotice {
			return it.steps
		}
	}
	return 0
}
