package table

import (
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
)

// Why gives each rule's verdict on the move that a line spells.
func (who Person) Why(typed string) ([]core.Verdict, error) {
	if err := who.requireKnownRules("why"); err != nil {
		return nil, err
	}
	view, move, err := who.supposedMove(typed)
	if err != nil {
		return nil, err
	}
	_, move, _ = parse.Play(who.t.Rules(), who.t.Position(), move) // the verdicts tell why it fails
	return view.Why(move)
}

// Obstacle tells why the move that a line spells cannot be made now, whatever
// the rules' verdicts: a question is open, say. It gives "" if nothing is in the way.
func (who Person) Obstacle(typed string) string {
	_, move, err := who.supposedMove(typed)
	if err != nil || who.RulesMayBeSecret() {
		return ""
	}
	if p := who.t.Position(); !who.access.SharedKeyboard && p.Question() == nil && p.Result() == nil {
		return "" // nobody waits for another to move out of turn
	}
	_, _, err = parse.Play(who.t.Rules(), who.t.Position(), move)
	mistake, _ := errors.AsType[core.Mistake](err)
	return string(mistake)
}

// supposedMove reads the move that a line starts with, as making it would.
// Someone with no seat speaks of the seat on turn, if they may see its cards.
func (who Person) supposedMove(typed string) (core.View, core.Move, error) {
	rules, view := who.t.Rules(), who.view()
	if who.seat() == core.NoSeat {
		if !who.access.Open {
			return view, core.Move{}, core.Mistake("Only a player can ask that: the verdicts would tell of their cards. The rulebook says what is in force.")
		}
		view = rules.View(who.t.Position(), who.t.Position().Turn()).Opened()
	}
	move, err := who.t.parser(rules).Supposed(view, typed)
	return view, move, err
}

// Trace is what the rules did in one move.
type Trace struct {
	Told  string // the move, as it was told
	Notes []core.Note
}

// maxTraced bounds the moves of a trace, for a table of bots.
const maxTraced = 12

// Trace tells which rules did what in a person's last move, and in the bots'
// replies to it.
func (who Person) Trace() (traces []Trace, err error) {
	if err := who.requireKnownRules("trace"); err != nil {
		return nil, err
	}
	for _, m := range slices.Backward(who.t.history.Moments()) {
		endedInQuestion := m.Position.Question() != nil && m.Traced != nil && m.Traced.Position.Question() != nil
		unfinished := endedInQuestion && traces != nil // a later trace has the whole move
		isBotsTalk := m.Talk && m.Automatic
		isUntoldWait := m.Waits && !who.access.SharedKeyboard
		if m.Traced != nil && m.Kind != journal.Start && !isBotsTalk && !isUntoldWait && !unfinished {
			told := m.By + "'s move"
			if heard := who.listener().Hears(m.Lines, false); m.Kind == journal.Move && heard != nil {
				told = heard[0]
			}
			notes := who.t.builder.Rules(plans.Known(m.TracedPlan)).Trace(*m.Traced)
			if !who.access.SharedKeyboard && !who.access.Open {
				notes = withoutUnseen(notes)
			}
			traces = append(traces, Trace{told, notes})
		}
		isPersonsMove := !m.Automatic && m.Traced != nil
		if isPersonsMove || len(traces) == maxTraced {
			break
		}
	}
	if traces == nil {
		return nil, core.Mistake("Nobody has moved yet.")
	}
	slices.Reverse(traces)
	return traces, nil
}

// withoutUnseen takes out the notes of what nobody saw happen, and joins up the rest.
func withoutUnseen(notes []core.Note) (seen []core.Note) {
	for _, note := range notes {
		last := len(seen) - 1
		switch {
		case note.Unseen:
		case last >= 0 && seen[last].Rule == note.Rule && seen[last].Did == note.Did:
			seen[last].Times += note.Times
		default:
			seen = append(seen, note)
		}
	}
	return seen
}
