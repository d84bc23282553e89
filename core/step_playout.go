package core

import (
	"context"
	"errors"
)

// Chooser picks an index into legal for the seat whose view it gets. The view
// and the list are valid only during the call.
type Chooser func(v View, legal []Move) (int, error)

// errAmended is the error of a playout whose rules asked for a change of rules,
// which only a table can make.
var errAmended = errors.New("the rules asked for an amendment")

// Playout plays games in place and keeps no log. It works like [Rules.Play], but
// does not copy the state first, so its game cannot go on after a fault.
type Playout struct {
	m      *machine
	choose Chooser
	legal  []Move
	move   Move
	asked  pending

	ignoresAmendments bool
}

// NewPlayout makes a Playout whose questions are answered by choose. Seats that
// are asked at once answer in the order that the rule lists them.
func (r *Rules) NewPlayout(choose Chooser) *Playout {
	p := &Playout{m: r.acquire(r.undealt.clone()), choose: choose}
	p.m.answerer = p.answer
	return p
}

// SetContext lets ctx interrupt the scripts of the rules, and of the bots that
// answer their questions. The step under way then fails with its error.
func (p *Playout) SetContext(ctx context.Context) { p.m.ctx = ctx }

// IgnoreAmendments lets play go on under the same rules when they ask for a change of
// rules, which is otherwise an error.
func (p *Playout) IgnoreAmendments() { p.ignoresAmendments = true }

// Work gives what the last listing or move cost the rules, in script steps. It
// is counted, not timed, so it is the same on every machine.
func (p *Playout) Work() int { return p.m.work.total }

func (p *Playout) answer(q numbered, options []Move) (Move, error) {
	p.asked.waiting = append(p.asked.waiting[:0], q)
	i, err := p.choose(p.m.rules.View(Position{state: p.m.state, pending: &p.asked}, q.Seat).WithContext(p.m.ctx), options)
	if err != nil {
		return Move{}, err
	}
	return options[i], nil
}

func (p *Playout) begin() {
	p.m.begin()
	p.m.answered, p.m.faults = 0, nil
}

func (p *Playout) finish() error {
	if p.m.err == nil && len(p.m.amendments) > 0 && !p.ignoresAmendments {
		return errAmended
	}
	return p.m.err
}

// Start deals a new game. The rules must already have accepted their settings
// in [Rules.Start].
func (p *Playout) Start(seed uint64) error {
	p.m.state.copyFrom(p.m.rules.undealt)
	p.m.state.seed = seed
	p.begin()
	p.m.start(nil)
	return p.finish()
}

// Position gives the game as it stands. It changes with the next move.
func (p *Playout) Position() Position { return Position{state: p.m.state} }

// Legal gives the seat that must act and the moves that a bot may pick from, which
// are valid until the next call. Any check that faults is an error.
func (p *Playout) Legal() (seat int, legal []Move, err error) {
	m := p.m
	m.work = work{}
	seat, p.legal, _ = m.choices(p.legal)
	if m.err == nil && len(m.faults) > 0 {
		return seat, nil, m.faults[0]
	}
	return seat, p.legal, m.err
}

// Play makes a move that Legal listed.
func (p *Playout) Play(move *Move) error {
	p.move = *move
	p.begin()
	if p.m.mayOfferHidden(move.Action) {
		p.m.rules.revealArgs(p.m.state, &p.move)
	}
	p.m.play(&p.move)
	return p.finish()
}

// Talk makes a talk move, if the rules allow it.
func (p *Playout) Talk(move Move) error {
	p.begin()
	if p.m.rules.typeCheck(p.m.state, &move) != nil || p.m.checkOffers(&move) != nil || p.m.firstRefuser(&move) != nil {
		return p.m.err
	}
	return p.Play(&move)
}

// Activity gives what each rule has done in all games so far.
func (p *Playout) Activity() []Activity { return p.m.activity }
