// Package history keeps every moment of a match, and the journal that a save
// holds. It takes steps back and brings them back, and judges none of them.
package history

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/plans"
)

// History is the moments of one match, and the journal that leads through them.
type History struct {
	builder *plans.Builder
	files   *plans.Files
	save    func(journal.Entry) error

	moments   []*Moment   // the last is now
	undone    [][]*Moment // for redo, the latest last
	entries   []journal.Entry
	isLimited bool
}

// New gives an empty history. save gets each entry before it counts, and if it
// fails, nothing changes.
func New(builder *plans.Builder, files *plans.Files, save func(journal.Entry) error) *History {
	return &History{builder: builder, files: files, save: save}
}

// Now gives the present moment.
func (h *History) Now() *Moment { return h.moments[len(h.moments)-1] }

// Rules gives the true rules of the present moment.
func (h *History) Rules() *core.Rules { return h.builder.Rules(h.Now().Pair) }

// Len counts the moments.
func (h *History) Len() int { return len(h.moments) }

// Moments gives the moments from the deal until now. The caller must not change them.
func (h *History) Moments() []*Moment { return h.moments }

// Entries gives the journal, which also holds what has been undone.
func (h *History) Entries() []journal.Entry { return slices.Clip(h.entries) }

// Reset drops everything, and starts again from some moments or from none.
func (h *History) Reset(moments ...*Moment) { h.moments, h.undone, h.entries = moments, nil, nil }

// Limit makes it keep no journal from now on, and only the deal and the last few moments.
func (h *History) Limit() { h.isLimited = true }

// IsLimited reports whether [History.Limit] has been called.
func (h *History) IsLimited() bool { return h.isLimited }

// Next starts the moment that follows now. It counts once it is appended.
func (h *History) Next(s Step) *Moment {
	m := *h.Now()
	m.Step = s
	return &m
}

// Append makes a moment the present, once it is saved. made is its change of
// rules, if it is one.
func (h *History) Append(m *Moment, made *journal.Change) error {
	if h.isLimited {
		if n := len(h.moments); n > 2 && h.Now().Position.Question() == nil {
			h.moments = append(h.moments[:1], h.moments[n-1])
		}
		h.moments = append(h.moments, m)
		return nil
	}
	entry := journal.Entry{Kind: m.Kind, By: m.By, Line: m.Line, Bot: m.Automatic, Change: made}
	if err := h.record(entry, m); err != nil {
		return err
	}
	h.moments, h.undone = append(h.moments, m), nil
	return nil
}

// SetPosition replaces the present position, and leaves the journal as it is.
func (h *History) SetPosition(p core.Position) {
	m := *h.Now()
	m.Position = p
	h.moments[len(h.moments)-1] = &m
}

// record journals an entry that leads to m.
func (h *History) record(entry journal.Entry, m *Moment) error {
	rules := h.builder.Rules(m.Pair)
	entry.Files, entry.Readings = h.files.TakeFetched(), h.files.TakeReadings()
	entry.Hash, entry.Over = rules.Hash(m.Position), m.Position.Result() != nil
	if len(h.moments) == 0 || h.Now().Plan.Game != m.Plan.Game {
		entry.Game = rules.Spec.Game.Name
	}
	if err := h.save(entry); err != nil {
		return err
	}
	h.entries = append(h.entries, entry)
	return nil
}
