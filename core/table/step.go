package table

import (
	"cmp"
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/parse"
	"houserules/core/text"
)

// Make makes a move or gives an answer. An automatic one is undone together
// with the move before it. A move that a rule refuses may still be a step, if
// the rules set a penalty.
func (t *Table) Make(move core.Move, automatic bool) error {
	t.files.BeginStep()
	rules := t.Rules()
	outcome, move, err := parse.Play(rules, t.Position(), move)
	_, refused := errors.AsType[*core.Refusal](err)
	if err != nil && (!refused || automatic) {
		return err
	}
	m := t.history.Next(history.Step{
		Kind: journal.Move, By: t.Seats()[move.Seat].Name, Line: rules.Format(move),
		Automatic: automatic, Talk: rules.Spec.Actions[move.Action].Talk, Waits: move.Action == core.Wait,
	})
	if move.Action == core.Answer {
		m.Kind = journal.Answer
	}
	refusal := err
	if refused {
		var penalized bool
		outcome, penalized, err = rules.Penalize(t.Position(), move)
		if err != nil || !penalized || m.Talk {
			return cmp.Or(err, refusal)
		}
		m.Kind = journal.Refused
	}
	return cmp.Or(t.finishMove(m, rules, outcome), refusal)
}

// finishMove takes the step of a move or of the deal, with the changes of rules that follow it.
func (t *Table) finishMove(m *history.Moment, rules *core.Rules, outcome core.Outcome) error {
	t.crew.Count(rules, outcome.Activity)
	if err := t.amender.Absorb(m, outcome); err != nil {
		return err
	}
	return t.commit(m, nil)
}

// amend takes a person's change of rules as one step.
func (t *Table) amend(a *change.Amendment, automatic bool) error {
	m, err := t.amender.Amend(a, automatic)
	if err != nil {
		return err
	}
	return t.commit(m, new(a.Change))
}

// commit makes a moment the present, and tells of it. made is its change of rules, if it is one.
func (t *Table) commit(m *history.Moment, made *journal.Change) error {
	wasOver := t.history.Len() > 0 && t.Position().Result() != nil
	if m.Position.Result() != nil && !wasOver {
		t.guard.Reveal(m)
	}
	if err := t.history.Append(m, made); err != nil {
		return err
	}
	if !t.history.IsLimited() {
		t.feed.TellStep()
	}
	return nil
}

func (t *Table) undo(by string) (history.Span, error) {
	span, err := t.history.Undo(by)
	if err == nil {
		t.faults.Undone(span)
		t.feed.TellUndo(by, span)
	}
	return span, err
}

func (t *Table) redo(by string) (history.Span, error) {
	span, err := t.history.Redo(by)
	if err == nil {
		t.feed.TellRedo(by, span)
	}
	return span, err
}

// Reseat gives the seat that is called name to another person, or to a bot, with
// its cards and its score. That is no step of the game: undo leaves it alone.
func (t *Table) Reseat(name string, to journal.Seat) error {
	i := t.seatOf(name)
	isTaken := func(other string) bool { return other != name && parse.SameWord(other, to.Name) }
	switch {
	case i == core.NoSeat:
		return core.Mistakef("There is no seat %q.", text.Line(name))
	case to.Name != name && name == t.Host():
		return core.Mistakef("%s is the creator, so that seat cannot go to anyone else.", name)
	case to.Name == "" || slices.ContainsFunc(t.Rules().Options.Seats, isTaken):
		return core.Mistakef("%q cannot be that seat's name, since another has it.", text.Line(to.Name))
	}
	was := t.Seats()[i]
	err := t.history.Reseat(i, to)
	t.present.reset()
	if err == nil {
		t.feed.TellReseat(was, to)
	}
	return err
}

// parser reads lines for someone who knows of some rules.
func (t *Table) parser(known *core.Rules) parse.Parser {
	return parse.Parser{Rules: t.Rules(), Known: known, Position: t.Position(), MayBeSecret: t.guard.HasUnrevealed(t.history.Now())}
}

// isAtRest reports whether the game is over and nobody is asked anything. A change
// of rules may be put to a vote even after the end.
func (t *Table) isAtRest() bool {
	return t.Position().Result() != nil && t.Position().Question() == nil
}
