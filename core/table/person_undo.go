package table

import (
	"houserules/core"
	"houserules/core/table/internal/history"
)

// Step is what [Person.Undo] would take back, or [Person.Redo] bring back.
type Step struct {
	Told string // how it was told to everyone, or ""
	Own  bool   // no other person had a hand in it
	// ShowedCards says that it, or what the bots did next, showed them a card or
	// told them something in private.
	ShowedCards bool
	// CardsSeen says that it did that for them, or for a person who had a hand in it.
	CardsSeen bool
}

// ToUndo tells what [Person.Undo] would take back, or why it would fail.
func (who Person) ToUndo() (Step, error) { return who.preview("undo", who.t.history.ToUndo) }

// ToRedo tells what [Person.Redo] would bring back, or why it would fail.
func (who Person) ToRedo() (Step, error) { return who.preview("redo", who.t.history.ToRedo) }

// Undo takes back the last move or change of rules. Their feed says what that was.
func (who Person) Undo() error {
	_, err := who.undoOrRedo("undo", who.t.undo)
	return err
}

// Redo brings back what Undo took. Their feed says what that was.
func (who Person) Redo() error {
	_, err := who.undoOrRedo("redo", who.t.redo)
	return err
}

func (who Person) mayUndoOrRedo(verb string) error {
	if creator := who.t.Host(); creator != "" && !who.IsCreator() {
		return &core.Refusal{Reason: "Only " + creator + " may " + verb + "."}
	}
	return who.refuseWatcher(verb)
}

// undoOrRedo does one of them if they may, and names the step.
func (who Person) undoOrRedo(verb string, do func(by string) (history.Span, error)) (string, error) {
	if err := who.mayUndoOrRedo(verb); err != nil {
		return "", err
	}
	span, err := do(who.name)
	if err != nil {
		return "", err
	}
	return span.Moments[0].Describe(who.name), nil
}

func (who Person) preview(verb string, find func() (history.Span, error)) (Step, error) {
	if err := who.mayUndoOrRedo(verb); err != nil {
		return Step{}, err
	}
	span, err := find()
	if err != nil {
		return Step{}, err
	}
	builder := who.t.builder
	step := Step{Own: true, ShowedCards: span.Showed(builder, who.seat())}
	step.CardsSeen = step.ShowedCards
	if heard := who.t.Person("", Access{}).listener().Hears(span.Moments[0].Lines, true); heard != nil {
		step.Told = heard[0]
	}
	for i, m := range span.Moments {
		byPerson := i == 0 || !m.Automatic
		if byPerson && m.By != who.name {
			step.Own = false
			step.CardsSeen = step.CardsSeen || span.Showed(builder, who.t.seatOf(m.By))
		}
	}
	return step, nil
}
