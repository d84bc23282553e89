package table

import (
	"slices"

	"houserules/core"
	"houserules/core/journal"
)

// starts reports whether history[i] starts a step that undo takes back whole:
// something a person did, other than answering within a move that a person
// has already had a hand in.
func (t *Table) starts(i int) bool {
	m := t.history[i]
	if m.automatic && m.kind != journal.Amend {
		return false
	}
	if m.kind != journal.Answer {
		return true
	}
	for j := i - 1; t.history[j].position.Question() != nil; j-- {
		if earlier := t.history[j]; !earlier.automatic && earlier.kind != journal.Amend || j > 0 && earlier.voting != nil && t.history[j-1].voting == nil {
			return false
		}
		if j == 0 {
			break
		}
	}
	return true
}

// undo takes back the last step, and gives the moment that began it.
func (t *Table) undo(by string) (*moment, error) {
	i := len(t.history) - 1
	for i > 0 && !t.starts(i) {
		i--
	}
	if i == 0 {
		return nil, core.Mistake("There is nothing to undo.")
	}
	t.beginStep()
	if err := t.record(journal.Entry{Kind: journal.Undo, By: by}, t.history[i-1]); err != nil {
		return nil, err
	}
	taken := slices.Clone(t.history[i:])
	t.history, t.undone, t.troubles = t.history[:i], append(t.undone, taken), troubles{}
	return taken[0], nil
}

// redo brings back what undo last took, and gives the moment that began it.
func (t *Table) redo(by string) (*moment, error) {
	if len(t.undone) == 0 {
		return nil, core.Mistake("There is nothing to redo.")
	}
	taken := t.undone[len(t.undone)-1]
	t.beginStep()
	if err := t.record(journal.Entry{Kind: journal.Redo, By: by}, taken[len(taken)-1]); err != nil {
		return nil, err
	}
	t.history, t.undone = append(t.history, taken...), t.undone[:len(t.undone)-1]
	return taken[0], nil
}
