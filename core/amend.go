package core

import (
	"errors"
	"slices"
)

// Proposal is a change of rules, for the rules in force to judge.
type Proposal struct {
	By                 string // who typed it; "" if a rule asked for it
	Seat               int    // its author's, or NoSeat
	Kind, Target, Text string
}

func (p Proposal) event() Move {
	event := Move{Action: OnAmend, Seat: p.Seat, Args: [MaxArgs]Value{1: Word(p.Kind), 2: Word(p.Target), 3: Word(p.Text)}}
	if p.By != "" {
		event.Args[0] = Word(p.By)
	}
	return event
}

// Propose puts a change to the rules in force. They may refuse it, make it secret
// or start a vote. The position must not be waiting on a question.
func (r *Rules) Propose(p Position, proposal Proposal) (Outcome, error) {
	return r.step(attempt{from: p.state, cause: proposal.event()}, 0)
}

// Screen judges a change without acting on it. It reports whether the change
// would be secret, and its error is the refusal of a check.
func (r *Rules) Screen(p Position, proposal Proposal) (secret bool, err error) {
	m, event := r.acquire(p.state), proposal.event()
	defer m.release()
	m.forgetWaivers(&r.dispatch[OnAmend])
	for _, b := range r.dispatch[OnAmend].acts {
		if !secret && b.Conceals && m.applies(b, &event) {
			secret = true
		}
	}
	m.accepts(&event)
	return secret, m.err
}

// Handover says how new rules take a game over.
type Handover uint8

// The ways to take over.
const (
	Amended Handover = iota // the same game; cards keep their faces
	Swapped                 // another game; cards keep their places
	Fresh                   // another game, dealt anew
)

// ErrNeedsFreshDeal is the error of a swap that only works as [Fresh].
const ErrNeedsFreshDeal = Mistake("With a deck for each seat, the cards cannot stay where they are.")

// ErrNeedsOwnDeal is the same for a game whose heading says so.
const ErrNeedsOwnDeal = Mistake("That game starts from a deal of its own, so the cards cannot stay where they are.")

// takeover is what is left to do once a state has been carried to new rules.
type takeover struct {
	how     Handover
	joined  []string // files whose adopt rules run
	oneOffs []*rule  // they run too
	debts   []debt   // by seat
}

// Adopt carries a position over from the old rules to r. The position must not
// be waiting on a question.
func (r *Rules) Adopt(old *Rules, p Position, how Handover) (Outcome, error) {
	anotherGame := r.Spec.Game.Base != old.Spec.Game.Base
	if how == Swapped && anotherGame && (r.hasOwnDecks() || old.hasOwnDecks()) {
		return Outcome{}, ErrNeedsFreshDeal
	}
	if how == Swapped && anotherGame && r.Spec.Game.OwnDeal {
		return Outcome{}, ErrNeedsOwnDeal
	}
	m := old.acquire(p.state.clone())
	defer m.release()
	m.narrating = true
	if how != Fresh {
		if err := m.retire(filesOnlyIn(old, r)); err != nil {
			return Outcome{}, err
		}
	}
	change := &takeover{how: how, joined: filesOnlyIn(r, old), oneOffs: oneOffsOnlyIn(r, old)}
	var state *State
	switch how {
	case Amended:
		state, change.debts = r.migrate(old.laidOut(m.state), how)
	case Swapped:
		state, change.debts = r.swap(old, m.state)
	case Fresh:
		state = r.undealt.clone()
		state.seed, state.redeals, state.moves = p.state.seed, p.state.redeals+1, p.state.moves
	}
	o, err := r.step(attempt{from: state, cause: Move{Action: OnAdopt}, change: change}, 0)
	o.Events = slices.Concat(m.events, o.Events)
	return o, err
}

// retire runs the retire rules of the files that are leaving.
func (m *machine) retire(files []string) error {
	m.onlyFiles = files
	m.carryOut(&Move{Action: OnRetire, Seat: NoSeat})
	m.onlyFiles = nil
	if errors.Is(m.err, errAsked) {
		return m.rule.fault("a rule cannot ask a question while its file is being dropped")
	}
	return m.err
}

func (r *Rules) hasOwnDecks() bool { return r.Piles[r.stocks[0]].PerSeat }

// filesOnlyIn lists the keys of the files that a has and b lacks.
func filesOnlyIn(a, b *Rules) []string {
	names := []string{}
	for _, file := range a.Spec.Files {
		if other, ok := b.Spec.File(file.Key()); !ok || other.Key() != file.Key() {
			names = append(names, file.Key())
		}
	}
	return names
}

// takeOver lets the new rules accept a state that has been carried over to them,
// and gets play going again.
func (m *machine) takeOver(change *takeover) {
	s := m.state
	if !m.accepts(&Move{Action: OnValidate, Seat: NoSeat}) {
		return
	}
	if change.how == Fresh {
		m.start(nil)
		return
	}
	// The new rules may let a finished game go on.
	if s.result != nil && (s.result.fromPosition || change.how == Swapped) {
		s.result = nil
	}
	m.drawReplacements(change.debts)
	adopt := &Move{Action: OnAdopt, Seat: s.turn()}
	m.onlyFiles, m.oneOffs = change.joined, change.oneOffs
	if m.accepts(adopt) {
		m.carryOut(adopt)
	}
	m.onlyFiles = nil
	if change.how == Swapped {
		s.skips, s.waited = 0, 0
		if s.scored {
			m.nextRound(nil)
		} else if !m.endingRequested() {
			m.startTurn()
		}
	}
	m.resolve()
}
