package table

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/text"
)

// Reseat gives the seat that is called name to another person, or to a bot, with
// its cards and its score. That is no step of the game: undo leaves it alone.
func (t *Table) Reseat(name string, to journal.Seat) error {
	i := t.seatOf(name)
	isTaken := func(other string) bool { return other != name && sameWord(other, to.Name) }
	switch {
	case i == core.NoSeat:
		return core.Mistakef("There is no seat %q.", text.Line(name))
	case to.Name != name && name == t.Host():
		return core.Mistakef("%s is the creator, so that seat cannot go to anyone else.", name)
	case to.Name == "" || slices.ContainsFunc(t.Rules().Options.Seats, isTaken):
		return core.Mistakef("%q cannot be that seat's name, since another has it.", text.Line(to.Name))
	}
	was := t.Seats()[i]
	t.rewriteSeat(i, to)
	t.beginStep()
	if err := t.record(journal.Entry{Kind: journal.Reseat, By: name, Seat: &to}, t.now()); err != nil {
		t.rewriteSeat(i, was)
		return err
	}
	t.undone = nil
	event := core.Event{Kind: snapshot.Seated, Seat: to.Name, Text: describeReseat(was, to), For: core.NoSeat}
	t.addToFeed(feedItem{line: line{Event: event}, steps: len(t.history)}, t.now())
	return nil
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

// rewriteSeat changes a seat throughout the history, as if it had always been so.
// It is the one thing that changes a moment or a plan.
func (t *Table) rewriteSeat(i int, to journal.Seat) {
	from := t.Seats()[i].Name
	rename := func(name *string) {
		if *name == from {
			*name = to.Name
		}
	}
	for _, m := range slices.Concat(t.history, slices.Concat(t.undone...)) {
		for _, p := range []*plan{m.plan, m.public, m.tracedPlan} {
			if p != nil && i < len(p.seats) && p.seats[i] != to {
				p.seats = slices.Clone(p.seats)
				p.seats[i] = to
			}
		}
		m.position = m.position.WithSeatRenamed(from, to.Name)
		rename(&m.by)
		for j := range m.lines {
			rename(&m.lines[j].author)
		}
		for j := range m.secrets {
			rename(&m.secrets[j].by)
		}
		for _, a := range append(slices.Clip(m.queued), m.voting) {
			if a != nil {
				rename(&a.author)
			}
		}
	}
	t.byPlans, t.listed, t.outlooks = recent[[2]*plan, *core.Rules]{}, nil, outlooks{}
}
