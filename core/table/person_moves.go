package table

import (
	"slices"

	"houserules/core"
)

// outlook gives the present under the rules as they know them.
func (who Person) outlook() *outlook {
	if who.RulesMayBeSecret() {
		return who.t.present.told()
	}
	return who.t.present.actual()
}

// moves gives the moves that they may try, under the rules of their outlook.
func (who Person) moves() []core.Move { return who.movesUnder(who.outlook()) }

func (who Person) movesUnder(o *outlook) []core.Move {
	seat, position := who.seat(), who.t.Position()
	if seat == core.NoSeat {
		return nil
	}
	if who.access.SharedKeyboard && who.t.Choices().Seat != seat {
		return nil // the keyboard is with someone else
	}
	moves := o.movesOf(seat)
	mayWait := seat != position.Turn()
	if o.rules.Awaited(o.position) != nil {
		mayWait = o.rules.WhoMoves(o.position) == core.Anyone
	}
	if who.access.SharedKeyboard && mayWait && position.Question() == nil {
		return append(slices.Clip(moves), core.Move{Action: core.Wait, Seat: seat})
	}
	return moves
}

// CountedMoves gives the moves by which they can tell what a change of rules did,
// and whose those are. It gives "" if there are none that they may know. Counts of
// another's moves tell of that hand, so only a creator at a shared keyboard gets them.
func (who Person) CountedMoves() (seat string, lines []string) {
	t, counted := who.t, who.seat()
	if who.RulesMayBeSecret() || t.Position().Question() != nil {
		return "", nil
	}
	if who.access.SharedKeyboard && who.IsCreator() {
		counted = t.Choices().Seat
	}
	if !slices.Contains(who.awaited(), counted) {
		return "", nil
	}
	for _, move := range t.Person(who.seatName(counted), who.access).movesUnder(t.present.actual()) {
		lines = append(lines, t.Rules().Format(move))
	}
	return who.seatName(counted), lines
}

// awaited lists the seats without which play cannot go on. Those that merely may
// move out of turn are not among them, unless everyone shares a keyboard.
func (who Person) awaited() (seats []int) {
	o := who.outlook()
	switch turn := o.position.Turn(); {
	case who.t.isAtRest():
		return nil
	case who.access.SharedKeyboard:
		return []int{who.t.Choices().Seat}
	case o.position.Question() != nil:
		for _, q := range o.position.Questions() {
			seats = append(seats, q.Seat)
		}
		return seats
	case o.rules.Awaited(o.position) != nil:
		return slices.Sorted(slices.Values(o.rules.Awaited(o.position)))
	case len(o.movesOf(turn)) > 0:
		return []int{turn}
	}
	for seat := range who.t.Seats() {
		if len(o.movesOf(seat)) > 0 {
			seats = append(seats, seat)
		}
	}
	if seats == nil {
		return []int{o.position.Turn()}
	}
	return seats
}

// isStuck reports whether they may know that nobody can move. Where a creator's
// secret change may be the cause, only the creator is told.
func (who Person) isStuck() bool {
	stuck := who.t.Position().Result() == nil && len(who.t.Choices().Legal) == 0
	creatorSeesIt := who.t.Host() != "" && !who.access.SharedKeyboard
	return stuck && (!who.RulesMayBeSecret() || !creatorSeesIt)
}

// Candidates gives the lines of their moves, or of their table talk, without judging any.
func (who Person) Candidates(talk bool) (lines []string) {
	o := who.outlook()
	for _, move := range who.candidatesUnder(o, talk) {
		lines = append(lines, o.rules.Format(move))
	}
	return lines
}

// candidatesUnder lists only moves whose actions and arguments they know of.
func (who Person) candidatesUnder(o *outlook, talk bool) (moves []core.Move) {
	for id, action := range o.rules.Spec.Actions {
		isKnown := core.IndexOf(who.knownRules().Spec.Actions, action.ID()) >= 0
		if action.Event || action.Talk != talk || !isKnown || !who.HasSeat() {
			continue
		}
		for _, move := range o.rules.Candidates(o.position, core.ActionID(id), who.seat()) {
			if knowsArguments(who.knownRules(), o.rules, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// knowsArguments reports whether a move names only piles and words that book has
// for its action, which book must have.
func knowsArguments(book, rules *core.Rules, move core.Move) bool {
	if book == rules {
		return true
	}
	action := &book.Spec.Actions[core.IndexOf(book.Spec.Actions, rules.Spec.Actions[move.Action].ID())]
	for i, arg := range move.Args {
		name := rules.Show(arg)
		switch {
		case arg.IsNil():
		case i >= len(action.Params):
			return false
		case arg.Kind() == core.KindPile && !slices.ContainsFunc(book.Piles, func(p core.Pile) bool { return p.Name == name }):
			return false
		case action.Params[i].Kind == core.OneWord && action.Params[i].Depends == nil && !slices.Contains(action.Params[i].Words, name):
			return false
		}
	}
	return true
}
