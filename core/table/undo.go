package table

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/text"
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

// lastStep gives the moments that undo would take back, or none.
func (t *Table) lastStep() []*moment {
	i := len(t.history) - 1
	for i > 0 && !t.starts(i) {
		i--
	}
	if i == 0 {
		return nil
	}
	return t.history[i:]
}

// nextStep gives the moments that redo would bring back, or none.
func (t *Table) nextStep() []*moment {
	if len(t.undone) == 0 {
		return nil
	}
	return t.undone[len(t.undone)-1]
}

const (
	errNothingToUndo = core.Mistake("There is nothing to undo.")
	errNothingToRedo = core.Mistake("There is nothing to redo.")
)

// undo takes back the last step, and gives the moment that began it.
func (t *Table) undo(by string) (*moment, error) {
	taken := slices.Clone(t.lastStep())
	if taken == nil {
		return nil, errNothingToUndo
	}
	kept := t.history[:len(t.history)-len(taken)]
	t.beginStep()
	if err := t.record(journal.Entry{Kind: journal.Undo, By: by}, kept[len(kept)-1]); err != nil {
		return nil, err
	}
	t.history, t.undone, t.faultLog = kept, append(t.undone, taken), faultLog{}
	t.feedTravel(snapshot.Undone, by, taken)
	return taken[0], nil
}

// redo brings back what undo last took, and gives the moment that began it.
func (t *Table) redo(by string) (*moment, error) {
	taken := t.nextStep()
	if taken == nil {
		return nil, errNothingToRedo
	}
	t.beginStep()
	if err := t.record(journal.Entry{Kind: journal.Redo, By: by}, taken[len(taken)-1]); err != nil {
		return nil, err
	}
	t.feedTravel(snapshot.Redone, by, taken)
	for _, m := range taken {
		t.feedStep(m, len(t.history))
		t.history = append(t.history, m)
	}
	t.undone = t.undone[:len(t.undone)-1]
	return taken[0], nil
}

// describeStep names a step for someone. Another's line may name hidden cards,
// or a secret rule.
func describeStep(first *moment, to string) string {
	if first.by == to && first.kind != journal.Answer {
		return text.Line(first.line)
	}
	return cmp.Or(first.by, "the table") + "'s last step"
}

// Step is what [Person.Undo] would take back, or [Person.Redo] bring back.
type Step struct {
	Own bool // no other person had a hand in it
	// ShowedCards says that it, or what the bots did next, showed them a card or
	// told them something in private.
	ShowedCards bool
	// CardsSeen says that it did that for them, or for a person who had a hand in it.
	CardsSeen bool
}

// ToUndo tells what [Person.Undo] would take back, or why it would fail.
func (who Person) ToUndo() (Step, error) {
	taken := who.t.lastStep()
	if err := who.mayTravel("undo"); err != nil || taken == nil {
		return Step{}, cmp.Or(err, error(errNothingToUndo))
	}
	return who.judgeStep(who.t.history[len(who.t.history)-len(taken)-1], taken), nil
}

// ToRedo tells what [Person.Redo] would bring back, or why it would fail.
func (who Person) ToRedo() (Step, error) {
	taken := who.t.nextStep()
	if err := who.mayTravel("redo"); err != nil || taken == nil {
		return Step{}, cmp.Or(err, error(errNothingToRedo))
	}
	return who.judgeStep(who.t.now(), taken), nil
}

func (who Person) judgeStep(before *moment, moments []*moment) Step {
	step := Step{Own: true, ShowedCards: who.t.showed(who.seat(), before, moments)}
	step.CardsSeen = step.ShowedCards
	for i, m := range moments {
		if (i == 0 || !m.automatic) && m.by != who.name {
			step.Own = false
			step.CardsSeen = step.CardsSeen || who.t.showed(who.t.seatOf(m.by), before, moments)
		}
	}
	return step
}

// showed reports whether some moments let a seat see a card that it did not see
// before them, or told it something that the others did not hear.
func (t *Table) showed(seat int, before *moment, moments []*moment) bool {
	seen := t.seenBy(seat, before)
	for _, m := range moments {
		isNew := func(card core.Card) bool { return !slices.Contains(seen, card) }
		if m.plan.game != before.plan.game || slices.ContainsFunc(t.seenBy(seat, m), isNew) {
			return true
		}
		for _, l := range m.lines {
			byOther := l.Kind == snapshot.Moved && l.For != seat && l.OthersCards != ""
			if byOther || l.Kind == snapshot.Told && l.For == seat && seat != core.NoSeat {
				return true
			}
		}
	}
	return false
}

func (t *Table) seenBy(seat int, m *moment) (cards []core.Card) {
	for _, pile := range t.rulesOf(m).View(m.position, seat).Piles() {
		cards = append(cards, pile.Cards...)
	}
	return cards
}

func (who Person) mayTravel(command string) error {
	if creator := who.t.Host(); creator != "" && !who.IsCreator() {
		return &core.Refusal{Reason: "Only " + creator + " may " + command + "."}
	}
	return who.requirePart(command)
}

// Undo takes back the last move or change of rules. Their feed says what that was.
func (who Person) Undo() error {
	_, err := who.travel("undo", who.t.undo)
	return err
}

// Redo brings back what Undo took. Their feed says what that was.
func (who Person) Redo() error {
	_, err := who.travel("redo", who.t.redo)
	return err
}

func (who Person) travel(command string, travel func(by string) (*moment, error)) (string, error) {
	if err := who.mayTravel(command); err != nil {
		return "", err
	}
	first, err := travel(who.name)
	if err != nil {
		return "", err
	}
	return describeStep(first, who.name), nil
}
