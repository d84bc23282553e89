package history

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
)

const (
	errNothingToUndo = core.Mistake("There is nothing to undo.")
	errNothingToRedo = core.Mistake("There is nothing to redo.")
)

// Span is some moments that are undone or redone together: what one person did,
// and what the bots did next.
type Span struct {
	Before  *Moment
	Steps   int // the length of the history before them
	Moments []*Moment
}

// ToUndo gives what [History.Undo] would take back.
func (h *History) ToUndo() (Span, error) {
	for i := len(h.moments) - 1; i > 0; i-- {
		if h.startsSpan(i) {
			return Span{h.moments[i-1], i, slices.Clone(h.moments[i:])}, nil
		}
	}
	return Span{}, errNothingToUndo
}

// ToRedo gives what [History.Redo] would bring back.
func (h *History) ToRedo() (Span, error) {
	if len(h.undone) == 0 {
		return Span{}, errNothingToRedo
	}
	return Span{h.Now(), len(h.moments), h.undone[len(h.undone)-1]}, nil
}

// Undo takes back the last span, in someone's name.
func (h *History) Undo(by string) (Span, error) {
	span, err := h.ToUndo()
	if err != nil {
		return Span{}, err
	}
	h.files.BeginStep()
	if err := h.record(journal.Entry{Kind: journal.Undo, By: by}, span.Before); err != nil {
		return Span{}, err
	}
	h.moments, h.undone = h.moments[:span.Steps], append(h.undone, span.Moments)
	return span, nil
}

// Redo brings back what Undo last took, in someone's name.
func (h *History) Redo(by string) (Span, error) {
	span, err := h.ToRedo()
	if err != nil {
		return Span{}, err
	}
	h.files.BeginStep()
	if err := h.record(journal.Entry{Kind: journal.Redo, By: by}, span.Moments[len(span.Moments)-1]); err != nil {
		return Span{}, err
	}
	h.moments, h.undone = append(h.moments, span.Moments...), h.undone[:len(h.undone)-1]
	return span, nil
}

// startsSpan reports whether undo stops at a moment.
func (h *History) startsSpan(i int) bool {
	switch m := h.moments[i]; {
	case m.Kind == journal.Amend:
		return true
	case m.Automatic:
		return false
	case m.Kind == journal.Answer:
		return !h.continuesPersonsStep(i)
	default:
		return true
	}
}

// continuesPersonsStep reports whether the answer at i is part of a vote, of a
// one-off, or of a move that a person has already had a hand in.
func (h *History) continuesPersonsStep(i int) bool {
	for j := i - 1; j >= 0 && h.moments[j].Position.Question() != nil; j-- {
		earlier := h.moments[j]
		personMoved := !earlier.Automatic && earlier.Kind != journal.Amend
		voteOpened := j > 0 && earlier.Voting != nil && h.moments[j-1].Voting == nil
		if personMoved || voteOpened || h.startsOneOff(j) {
			return true
		}
	}
	return false
}

// startsOneOff reports whether the step at i is a typed one-off that asks a question.
func (h *History) startsOneOff(i int) bool {
	m := h.moments[i]
	if m.Kind != journal.Amend || h.moments[i-1].Position.Question() != nil {
		return false
	}
	return slices.ContainsFunc(h.builder.Expiring(h.builder.Rules(m.Pair)), func(rule core.Rule) bool { return rule.Expires.Now })
}
