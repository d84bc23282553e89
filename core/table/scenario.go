package table

import (
	"slices"

	"houserules/core"
	"houserules/core/table/internal/parse"
)

// This file holds what a scenario needs to set a table up and to check it. It
// sees every card and rule, so none of it is for play.

// Cards gives the cards of any pile, for a test.
func (t *Table) Cards(pile int) []core.Card {
	name := t.Rules().Piles[pile].Name
	for _, view := range t.Rules().View(t.Position(), core.NoSeat).Opened().Piles() {
		if view.Name == name {
			return view.Cards
		}
	}
	return nil
}

// Arrange sets the cards up for a test. It is not journalled.
func (t *Table) Arrange(placements []core.Placement) error {
	return t.setUp(t.Rules().Arrange(t.Position(), placements))
}

// Suppose runs a chunk of script that sets the table up for a test. It is not journalled.
func (t *Table) Suppose(chunk string) error { return t.setUp(t.Rules().Suppose(t.Position(), chunk)) }

func (t *Table) setUp(p core.Position, err error) error {
	if err == nil {
		t.history.SetPosition(p)
	}
	return err
}

// ReadMove reads a line as the prompt does for the seat that must act, and
// makes no move. It gives the move as [core.Rules.Format] spells it, and reports
// whether the line would be accepted. A line that names nothing in this game is
// an error; one that only names a card that the seat lacks, say, is not legal.
// It sees every card and rule, and so is for tests.
func (t *Table) ReadMove(typed string) (line string, legal bool, err error) {
	rules, position, seat := t.Rules(), t.Position(), t.Choices().Seat
	moves, complete, err := t.parser(rules).Line(seat, typed)
	if err != nil || !complete {
		if err := t.parser(rules).CheckNames(seat, typed); err != nil {
			return "", false, err
		}
	}
	if err != nil {
		return "", false, nil //nolint:nilerr // the names are right, so the move is just not legal
	}
	line = rules.Format(moves[0])
	// Table talk, free words and most numbers of a long range are not listed, so they have to be tried.
	if rules.Spec.Actions[moves[0].Action].Talk || takesUnlisted(rules.View(position, seat), moves[0]) {
		_, _, err := parse.Play(rules, position, moves[0])
		return line, err == nil, nil
	}
	return line, slices.ContainsFunc(t.Choices().Legal, func(m core.Move) bool { return rules.Format(m) == line }), nil
}

func takesUnlisted(view core.View, move core.Move) bool {
	isUnlisted := func(p *core.Param) bool { return p.Kind == core.FreeText || p.Kind == core.RuleChange || p.IsSampled() }
	if q := view.Question(); q != nil {
		return isUnlisted(&q.Param)
	}
	for i := range view.Rules().Spec.Actions[move.Action].Params {
		if isUnlisted(view.Param(move, i)) {
			return true
		}
	}
	return false
}

// ReadFaces reads a list of cards as people type them.
func ReadFaces(r *core.Rules, typed string) (faces []string, err error) { return parse.Faces(r, typed) }

// WithFaces gives a text with each card that it names written as its face.
func WithFaces(r *core.Rules, typed string) string { return parse.WithFaces(r, typed) }
