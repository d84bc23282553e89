package table

import (
	"slices"

	"houserules/core"
)

// outlook is one moment under one set of rules, with the moves that have been
// listed for it so far.
type outlook struct {
	moment   *moment
	rules    *core.Rules
	position core.Position
	moves    map[int][]core.Move // by seat
}

func (o *outlook) movesOf(seat int) []core.Move {
	moves, listed := o.moves[seat]
	if !listed {
		moves = o.rules.MovesOf(o.position, seat)
		o.moves[seat] = moves
	}
	return moves
}

// outlooks keeps the present under the true rules, and under the rules as told.
type outlooks struct {
	actual, told *outlook
	// toldRules is toldFrom without the rules that are marked secret.
	toldFrom, toldRules *core.Rules
}

func (t *Table) actualOutlook() *outlook {
	if o := t.outlooks.actual; o == nil || o.moment != t.now() {
		t.outlooks.actual = &outlook{t.now(), t.Rules(), t.Position(), map[int][]core.Move{}}
	}
	return t.outlooks.actual
}

// toldOutlook gives the present as it would be if there were no secret rules.
// What is shown from it cannot change when those do.
func (t *Table) toldOutlook() *outlook {
	if o := t.outlooks.told; o != nil && o.moment == t.now() {
		return o
	}
	actual := t.actualOutlook()
	t.outlooks.told = actual
	if rules := t.toldRules(); rules != actual.rules && actual.position.Question() == nil {
		t.outlooks.told = &outlook{t.now(), rules, rules.Carry(actual.rules, actual.position), map[int][]core.Move{}}
	}
	return t.outlooks.told
}

func (t *Table) toldRules() *core.Rules {
	book := t.book(t.now())
	if !hasSecretRules(book) {
		return book
	}
	if t.outlooks.toldFrom != book {
		options := book.Options
		options.Switches = map[string]bool{}
		for i, rule := range book.Spec.Rules {
			options.Switches[rule.ID()] = book.IsOn(i) && !rule.Secret
		}
		rules, err := core.NewRules(book.Spec, options)
		if err != nil {
			panic("rules that were laid out once were not again: " + err.Error())
		}
		t.outlooks.toldFrom, t.outlooks.toldRules = book, rules
	}
	return t.outlooks.toldRules
}

// outlook gives the present under the rules as they know them.
func (who Person) outlook() *outlook {
	if who.RulesMayBeSecret() {
		return who.t.toldOutlook()
	}
	return who.t.actualOutlook()
}

// moves gives the moves that they may try, under the rules of their outlook.
func (who Person) moves() []core.Move { return who.movesUnder(who.outlook()) }

func (who Person) movesUnder(o *outlook) []core.Move {
	seat, position := who.seat(), who.t.Position()
	if seat == core.NoSeat || who.access.SharedKeyboard && who.t.Choices().Seat != seat {
		return nil
	}
	moves := o.movesOf(seat)
	if who.access.SharedKeyboard && seat != position.Turn() && position.Question() == nil {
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
	for _, move := range t.Person(who.seatName(counted), who.access).movesUnder(t.actualOutlook()) {
		lines = append(lines, t.Rules().Format(move))
	}
	return who.seatName(counted), lines
}

// awaited lists the seats without which play cannot go on. Those that merely may
// move out of turn are not among them, unless everyone shares a keyboard.
func (who Person) awaited() (seats []int) {
	o := who.outlook()
	switch turn := o.position.Turn(); {
	case o.position.Result() != nil:
		return nil
	case who.access.SharedKeyboard:
		return []int{who.t.Choices().Seat}
	case o.position.Question() != nil:
		for _, q := range o.position.Questions() {
			seats = append(seats, q.Seat)
		}
		return seats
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

// clearWayFor makes everyone who might move out of turn wait, if seat is on turn.
// They can still move, until it does.
func (t *Table) clearWayFor(seat int) error {
	for p := t.Position(); seat == p.Turn() && p.Question() == nil; p = t.Position() {
		choices := t.Choices()
		if choices.Seat == seat || choices.AskedAgain || len(choices.Legal) == 0 {
			break
		}
		if err := t.Make(core.Move{Action: core.Wait, Seat: choices.Seat}, true); err != nil {
			return err
		}
	}
	return nil
}

// Candidates gives the lines of their moves, or of their table talk, without judging any.
func (who Person) Candidates(talk bool) (lines []string) {
	o := who.outlook()
	for id, action := range o.rules.Spec.Actions {
		isKnown := core.IndexOf(who.book().Spec.Actions, action.ID()) >= 0
		if action.Event || action.Talk != talk || !isKnown || !who.HasSeat() {
			continue
		}
		for _, move := range o.rules.Candidates(o.position, core.ActionID(id), who.seat()) {
			if knowsArguments(who.book(), o.rules, move) {
				lines = append(lines, o.rules.Format(move))
			}
		}
	}
	return lines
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
		case action.Params[i].Kind == core.OneWord && !slices.Contains(action.Params[i].Words, name):
			return false
		}
	}
	return true
}
