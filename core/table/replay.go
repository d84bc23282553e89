package table

import (
	"cmp"
	"errors"
	"fmt"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/secrecy"
)

const otherProcessor = ". The file may be whole: the game was begun with a houserules in which ^ and math " +
	"gave slightly different results on different processors. Try it on the computer that saved it"

// Replay rebuilds a table from its journal, which needs neither the rule files
// nor the bots. After each entry it calls each, if that is set, and stops if it
// returns false. The recipe gives only the language and the library.
//
// If an entry does not lead to the state that it names, the error is a
// [*journal.DamageError], and the table is as it was before that entry.
func Replay(j journal.Journal, name string, r Recipe, each func(*Table, journal.Entry) bool) (*Table, error) {
	if len(j.Entries) == 0 {
		return nil, fmt.Errorf("%s ends before its game begins, so there is nothing to go on with.", name)
	}
	r.Header = j.Header
	t := assemble(r)
	defer func() {
		t.files.EndReplay()
		t.Record = nil
	}()
	for i, entry := range j.Entries {
		t.files.Replay(entry)
		t.Record = func(made journal.Entry) error {
			if made.Hash != entry.Hash || made.Kind != entry.Kind {
				return errors.New("it leads to another position than it did when it was saved")
			}
			return nil
		}
		err := t.repeat(entry, i == 0)
		if len(t.history.Entries()) != i+1 {
			err = cmp.Or(err, errors.New("it is not one step"))
			mayTellSecret := i > 0 && t.guard.AllowsSecrets(t.history.Now())
			if secrecy.IsSecret(err) || mayTellSecret {
				err = errors.New("the rules do not take it as they did when it was saved")
			}
			damage := &journal.DamageError{Path: name, Line: entry.Number, Reason: "that step cannot be replayed: " + err.Error()}
			if i == 0 {
				return nil, damage
			}
			if t.Rules().Spec.DependsOnProcessor {
				damage.Reason += otherProcessor
			}
			return t, damage
		}
		if each != nil && !each(t, entry) {
			break
		}
	}
	t.feed.DropNotices()
	t.faults.Reset()
	return t, nil
}

// repeat takes the step of a saved entry again.
func (t *Table) repeat(e journal.Entry, first bool) error {
	if first != (e.Kind == journal.Start) {
		return errors.New("a game starts once, in its first step")
	}
	var err error
	switch e.Kind {
	case journal.Start:
		return t.open(nil)
	case journal.Undo:
		_, err = t.undo(e.By)
	case journal.Redo:
		_, err = t.redo(e.By)
	case journal.Reseat:
		if e.Seat == nil {
			return errors.New("it names no seat")
		}
		return t.Reseat(e.By, *e.Seat)
	case journal.Amend:
		if e.Change == nil {
			return errors.New("it names no change")
		}
		a := &change.Amendment{Typed: e.Line, Author: e.By}
		if isSentence := len(e.Readings) > 0 && e.Readings[0].Line == e.Line; !isSentence {
			a.Change = *e.Change
		}
		return t.amend(a, e.Bot)
	default:
		seat := t.seatOf(e.By)
		if seat == core.NoSeat {
			return errors.New("its player has no seat")
		}
		move, err := t.parser(t.Rules()).Saved(seat, e.Line)
		if err != nil {
			return err
		}
		return t.Make(move, e.Bot)
	}
	return err
}
