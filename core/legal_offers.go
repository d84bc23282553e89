package core

import (
	"cmp"
	"slices"
	"strconv"
)

// Offer is what a script says that an argument may be, at one moment.
type Offer struct {
	Piles    []int   // its cards may be any that these hold,
	Cards    []Card  // or any of these
	Values   []Value // the seats, piles, words or sets of cards to pick from
	Min, Max int     // a number's range
}

// Offer is how the [Param.Depends] of an argument gives its result.
func (c *Call) Offer(offer Offer) {
	c.perform(func(m *machine) Value {
		m.offer = &offer
		return Value{}
	})
}

// With gives the argument as an offer leaves it.
func (p Param) With(offer *Offer) Param {
	p.Offer = offer
	if p.Kind == OneNumber {
		p.Min, p.Max = offer.Min, offer.Max
	}
	return p
}

// isUnsettled reports whether only a script can tell what the argument may be.
func (p *Param) isUnsettled() bool { return p.Depends != nil && p.Offer == nil }

// paramNow gives the type of a move's argument, as the table and the arguments
// before it leave it. If its script fails, nothing is on offer.
func (m *machine) paramNow(move *Move, arg int) Param {
	p := m.rules.Spec.Actions[move.Action].Params[arg]
	if p.Depends == nil {
		return p
	}
	soFar, depends := *move, m.rules.dispatch[move.Action].depends[arg]
	clear(soFar.Args[arg:])
	m.spend(depends.rule, hookWork)
	if m.err == nil {
		m.run(depends, &soFar)
	}
	if m.err != nil {
		return p.With(&Offer{Min: 1})
	}
	return p.With(m.offer)
}

// Param gives the type of an argument, for a move of the seat's that has those before it.
func (v View) Param(move Move, arg int) *Param {
	if p := &v.rules.Spec.Actions[move.Action].Params[arg]; p.Depends == nil {
		return p
	}
	m := v.rules.acquire(v.position.state)
	defer m.release()
	v.rules.revealArgs(m.state, &move)
	return new(m.paramNow(&move, arg))
}

// checkOffers gives an error if an argument is not among those that its script offers.
// A move that comes at the wrong time is left to the checks, which have better words for it.
func (m *machine) checkOffers(move *Move) error {
	r, d := m.rules, &m.rules.dispatch[move.Action]
	if d.depends == nil || m.comesAtWrongTime(move) {
		return m.err
	}
	for i, depends := range d.depends {
		if depends == nil {
			continue
		}
		p := m.paramNow(move, i)
		if m.err != nil {
			return m.err
		}
		move.Args[i] = r.asProposed(m.state, &p, move.Seat, move.Args[i])
		if !r.takes(m.state, &p, move.Seat, move.Args[i]) {
			return m.notOnOffer(*move, i)
		}
	}
	return nil
}

// notOnOffer says what an argument may be, by the public settings, so that it cannot
// give a secret one away. If those would allow it, the refusal is secret.
func (m *machine) notOnOffer(move Move, arg int) error {
	r, given := m.rules, move.Args[arg]
	action, depends := &r.Spec.Actions[move.Action], r.dispatch[move.Action].depends[arg]
	clear(move.Args[arg:])
	_, ran := m.call(depends.run, &Call{m: m, rule: depends.rule, move: &move, viewer: allSeeing, public: true})
	m.err = nil
	p := action.Params[arg].With(m.offer)
	if !ran || depends.rule.secret || r.takes(m.state, &p, move.Seat, given) {
		return &Refusal{Rule: action.ID(), At: action.At, Secret: true, Reason: "That is not on offer."}
	}
	if options, _ := r.options(nil, m.state, &p, move.Seat); len(options) == 0 && (p.Text == "" || p.Empty != "") {
		return action.NothingOnOffer(&p)
	}
	return r.checkArg(m.state, &p, move.Seat, given)
}

// NothingOnOffer is the mistake of a move whose argument p can have no value now.
func (a *Action) NothingOnOffer(p *Param) error {
	return Mistake(cmp.Or(p.Empty, "You cannot "+a.Verb+" now."))
}

func (m *machine) comesAtWrongTime(move *Move) bool {
	d := &m.rules.dispatch[move.Action]
	m.forgetWaivers(d)
	return slices.ContainsFunc(d.checks, func(b *binding) bool {
		return (b.phase != nil || b.Name == TurnRule) && m.applies(b, move) && m.holds(b.check, move)
	})
}

// asProposed gives the proposed set that some cards stand for, in its own order. It
// may have other copies of the same faces. Any other value stays as it is.
func (r *Rules) asProposed(s *State, p *Param, seat int, v Value) Value {
	if !p.Proposed || p.Offer == nil || slices.Contains(p.Offer.Values, v) {
		return v
	}
	seen := r.knownByFace(s, seat)
	wanted := r.mixOf(v.Cards(), seen)
	for _, set := range p.Offer.Values {
		if r.mixOf(set.Cards(), seen) == wanted {
			return set
		}
	}
	return v
}

// AsProposed gives some cards as they are listed, if they are a set that a script proposes.
func (v View) AsProposed(p *Param, cards Value) Value {
	if cards.HoldsHidden() {
		return cards
	}
	return v.rules.asProposed(v.position.state, p, v.seat, cards)
}

// mixOf gives a text that is the same for lists of cards that look the same, in any order.
func (r *Rules) mixOf(cards []Card, seen CardSet) string {
	firstCopies := make([]Card, len(cards))
	var hidden []Card
	for i, c := range cards {
		if !seen.Has(c) {
			hidden = append(hidden, c)
		}
		firstCopies[i] = r.Cards[c].copies.first()
	}
	slices.Sort(firstCopies)
	slices.Sort(hidden)
	return strconv.Itoa(len(cards)) + " " + string(cardBytes(firstCopies)) + string(cardBytes(hidden))
}

// appendProposed lists the sets that a script proposes, once for each mix of faces.
func (r *Rules) appendProposed(sets []Value, s *State, p *Param, seat int) []Value {
	seen, listed := r.knownByFace(s, seat), map[string]bool{}
	for _, set := range p.Offer.Values {
		if mix := r.mixOf(set.Cards(), seen); !listed[mix] {
			listed[mix], sets = true, append(sets, set)
		}
	}
	return sets
}

// MaxListedNumbers is the longest range that depends on the table and is still listed in full.
const MaxListedNumbers = 30

// IsSampled reports whether the argument is a range of numbers that is too long to list.
func (p *Param) IsSampled() bool {
	return p.Kind == OneNumber && p.Offer != nil && p.Max-p.Min >= MaxListedNumbers
}

// appendSomeNumbers lists a few numbers of a long range: its ends, and more of the
// low ones than of the high ones.
func appendSomeNumbers(numbers []Value, least, most int) []Value {
	numbers = append(numbers, Number(least))
	for share := 32; share >= 1; share /= 2 {
		if n := Number(least + (most-least)/share); n != numbers[len(numbers)-1] {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
