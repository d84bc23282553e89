package core

import (
	"slices"
	"strings"
)

// MovesOf lists one seat's legal moves, or its answers, whoever must act next.
// Wait is never among them. [Rules.Choices] tells of any faults.
func (r *Rules) MovesOf(p Position, seat int) []Move {
	if p.Question() != nil {
		q := p.QuestionFor(seat)
		if q == nil {
			return nil
		}
		answers, _ := new(answerList).fill(r, p.state, q)
		return answers
	}
	if p.state.result != nil {
		return nil
	}
	m := r.acquire(p.state)
	defer m.release()
	if seat != p.Turn() && r.whoMoves(p.state) == SeatOnTurn && !m.hasMove(seat, r.outOfTurn) {
		return nil
	}
	if legal := m.appendLegal(nil, seat); m.err == nil {
		return legal
	}
	return nil
}

// Judge runs the checks on a move without making it, even during a question. Its
// error is a [Mistake], a [*Refusal] or a [*Fault].
func (r *Rules) Judge(p Position, move Move) error {
	if err := r.typeCheck(p.state, &move); err != nil {
		return err
	}
	m := r.acquire(p.state)
	defer m.release()
	m.accepts(&move)
	return m.err
}

// Carry lays a position of the old rules out for r, to be looked at and never
// played on: unlike [Rules.Adopt], it runs no rule. The position must not be
// waiting on a question.
func (r *Rules) Carry(old *Rules, p Position) Position {
	state, _ := r.migrate(old.laidOut(p.state), Amended)
	return Position{state: state}
}

// WithoutSeed gives the position for work whose random numbers a person gets to
// see. They would otherwise lead back to the seed, and so to every hand.
func (p Position) WithoutSeed() Position {
	return p.withStates(func(s *State) { s.seed, s.random, s.moves = 0, Random{}, 0 })
}

// WithSeatRenamed gives the position for rules that differ only in a seat's name.
func (p Position) WithSeatRenamed(from, to string) Position {
	if from == to {
		return p
	}
	rename := func(pile string) string {
		if name, found := strings.CutPrefix(pile, from+"."); found {
			return to + "." + name
		}
		return pile
	}
	return p.withStates(func(s *State) { s.aside, s.leftGames = s.aside.withPilesRenamed(rename), nil })
}

// withStates changes a shallow copy of the state, and of the one that a pending
// question started from.
func (p Position) withStates(change func(*State)) Position {
	changed := func(s *State) *State {
		c := *s
		change(&c)
		return &c
	}
	p.state = changed(p.state)
	if p.pending != nil {
		pending := *p.pending
		pending.from = changed(pending.from)
		p.pending = &pending
	}
	return p
}

func (a *aside) withPilesRenamed(rename func(string) string) *aside {
	if a == nil {
		return nil
	}
	renamed := *a
	renamed.piles, renamed.facts = slices.Clone(a.piles), map[cellKey]fact{}
	for i := range renamed.piles {
		renamed.piles[i].name = rename(renamed.piles[i].name)
	}
	for key, f := range a.facts {
		key.pile, f.pile = rename(key.pile), rename(f.pile)
		renamed.facts[key] = f
	}
	return &renamed
}
