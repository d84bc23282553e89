package check

import (
	"errors"
	"fmt"

	"houserules/core"
)

// compareMoves reports a move that is legal for a seat only because of a card that
// it has not seen: one that is listed in the present and not in a twin, or the other way round.
func (p *probe) compareMoves(seat int) {
	twin, _ := p.rules.Twin(p.now, seat, p.seen[seat], &p.dice)
	listed, otherwise := p.rules.MovesOf(p.now, seat), p.rules.MovesOf(twin, seat)
	if move, ok := firstMissing(listed, otherwise); ok {
		p.blame(move, p.rules.Judge(twin, move), "may")
	} else if move, ok := firstMissing(otherwise, listed); ok {
		p.blame(move, p.rules.Judge(p.now, move), "may not")
	}
}

func firstMissing(moves, from []core.Move) (core.Move, bool) {
	present := make(map[core.Move]bool, len(from))
	for _, move := range from {
		present[move] = true
	}
	for _, move := range moves {
		if !present[move] {
			return move, true
		}
	}
	return core.Move{}, false
}

// blame reports whatever rules a move out. A fault does not count, since a twin may
// be a position that the rules never lead to.
func (p *probe) blame(move core.Move, err error, may string) {
	var f Finding
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		rule := p.rules.Spec.Rules[core.IndexOf(p.rules.Spec.Rules, refusal.Rule)]
		f = Finding{At: rule.At, Message: fmt.Sprintf(
			"rule %q looks at a card that the mover cannot see, so the list of moves gives it away. "+
				"Let the move be made, and deal with the card in an effect", rule.Name)}
	} else if _, ok := errors.AsType[core.Mistake](err); ok {
		action := &p.rules.Spec.Actions[move.Action]
		f = Finding{At: action.At, Message: fmt.Sprintf(
			"what action %q offers depends on a card that the mover cannot see, so the list of moves gives it away. "+
				"Offer the cards themselves, as in a_card { from = PILE }, and the hidden ones go by their places", action.Name)}
	} else {
		return
	}
	f.Message += ". If it is meant to be known, first call g:show(card, seat) or g:turn_up(card)"
	example := fmt.Sprintf("%s %s %s, and with other hidden cards that changes", p.rules.Options.Seats[move.Seat], may, p.rules.Format(move))
	f.Details = append([]string{example}, p.howToSee(&step{})...)
	p.add(f)
}
