package history

import (
	"slices"

	"houserules/core/journal"
	"houserules/core/table/internal/plans"
)

// Reseat gives seat i to someone else. It is journalled, but it is no step.
func (h *History) Reseat(i int, to journal.Seat) error {
	was := h.Now().Plan.Seats[i]
	h.rewriteSeat(i, to)
	h.files.BeginStep()
	if err := h.record(journal.Entry{Kind: journal.Reseat, By: was.Name, Seat: &to}, h.Now()); err != nil {
		h.rewriteSeat(i, was)
		return err
	}
	h.undone = nil
	return nil
}

// rewriteSeat changes a seat throughout the history, as if it had always been so.
// It is the one thing that changes a moment or a plan.
func (h *History) rewriteSeat(i int, to journal.Seat) {
	from := h.Now().Plan.Seats[i].Name
	rename := func(name *string) {
		if *name == from {
			*name = to.Name
		}
	}
	for _, m := range slices.Concat(h.moments, slices.Concat(h.undone...)) {
		for _, p := range []*plans.Plan{m.Plan, m.Public, m.TracedPlan} {
			if p != nil && i < len(p.Seats) && p.Seats[i] != to {
				p.Seats = slices.Clone(p.Seats)
				p.Seats[i] = to
			}
		}
		m.Position = m.Position.WithSeatRenamed(from, to.Name)
		rename(&m.By)
		for j := range m.Lines {
			rename(&m.Lines[j].Author)
		}
		for j := range m.Secrets {
			rename(&m.Secrets[j].By)
		}
		for _, a := range append(slices.Clip(m.Queued), m.Voting) {
			if a != nil {
				rename(&a.Author)
			}
		}
	}
	h.builder.SeatsChanged()
}
