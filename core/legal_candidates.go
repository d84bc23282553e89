package core

import "slices"

// templates lists every way that a seat can fill an action's arguments, leaving
// the card argument blank. It may use the memory of reuse. If there are too many,
// it lists some and reports false.
func (m *machine) templates(reuse []Move, id ActionID, seat int) (templates []Move, complete bool) {
	r, params := m.rules, m.rules.Spec.Actions[id].Params
	templates, complete = reuse[:0], true
	templates = append(templates, Move{Action: id, Seat: seat})
	for i := range params {
		if i == r.dispatch[id].cardArg {
			continue
		}
		var next []Move
		if len(templates) == 1 {
			next = templates[:0] // the loop has its own copy of that one
		}
		for n, template := range templates {
			if n == 0 || params[i].Depends != nil {
				var ok bool
				param := m.paramNow(&templates[n], i)
				m.options, ok = r.options(m.options, m.state, &param, seat)
				complete = complete && ok
			}
			if m.err != nil && !m.tolerateFault() {
				return nil, true
			}
			next = slices.Grow(next, len(m.options))
			for _, template.Args[i] = range m.options {
				next = append(next, template)
			}
			if len(next) > MaxCandidates {
				next, complete = next[:MaxCandidates], false
				break
			}
		}
		templates = next
	}
	return templates, complete
}

func (a *Action) tooMany() *Fault {
	fault := a.fault("%s has too many possible moves: the limit is %d", a.Name, MaxCandidates)
	if slices.ContainsFunc(a.Params, func(p Param) bool { return p.Kind == SomeCards && !p.Proposed }) {
		fault.Message += ". Offer only the sets that make sense, with: some_cards { sets = function(g, move) ... end }"
	}
	fault.runaway = true
	return fault
}

// options lists the distinct values of an argument, in the memory of reuse. It
// reports false if there are too many.
func (r *Rules) options(reuse []Value, s *State, p *Param, seat int) (options []Value, ok bool) {
	options = reuse[:0]
	switch {
	case p.isUnsettled():
		return options, true
	case p.Proposed:
		options = r.appendProposed(options, s, p, seat)
		return options, len(options) <= MaxCandidates
	case p.picksFromOffer():
		for _, v := range p.Offer.Values {
			if !slices.Contains(options, v) && (!p.Others || v != SeatValue(seat)) {
				options = append(options, v)
			}
		}
		return options, true
	}
	switch p.Kind {
	case OneCard:
		cards := r.nameableCards(s, p, seat)
		for c := range r.distinct(cards, r.hiddenAmong(s, p, seat, cards)).each {
			options = append(options, CardValue(c))
		}
	case SomeCards:
		return r.appendCardSets(options, s, p, seat)
	case OnePile:
		for pile := range r.Piles {
			if r.offersPile(s, p, seat, pile) {
				options = append(options, PileValue(pile))
			}
		}
	case OneSeat:
		for other := range r.Options.Seats {
			if r.offersSeat(s, p, seat, other) {
				options = append(options, SeatValue(other))
			}
		}
	case OneNumber:
		if p.IsSampled() {
			return appendSomeNumbers(options, p.Min, p.Max), true
		}
		if p.Max-p.Min >= MaxCandidates {
			return nil, false
		}
		for n := p.Min; n <= p.Max; n++ {
			options = append(options, Number(n))
		}
	case OneWord, RuleChange:
		for _, word := range p.Words {
			options = append(options, Word(word))
		}
	case FreeText:
		options = append(options, Word("..."))
	}
	return options, true
}

// picksFromOffer reports whether the argument is one of the values that its script gave.
func (p *Param) picksFromOffer() bool {
	return p.Offer != nil && (p.Proposed || p.Kind == OnePile || p.Kind == OneSeat || p.Kind == OneWord)
}

func (r *Rules) offersSeat(s *State, p *Param, mover, seat int) bool {
	return (seat != mover || !p.Others) && !r.isOut(s, seat)
}

func (r *Rules) offersPile(s *State, p *Param, mover, pile int) bool {
	owner := r.Piles[pile].Owner
	if p.Own && owner != NoSeat && owner != mover || r.Piles[pile].AsNeeded && len(s.piles[pile]) == 0 {
		return false
	}
	return slices.ContainsFunc(p.From, func(decl int) bool { return &r.Spec.Piles[decl] == r.Piles[pile].PileDecl })
}

// nameableCards gives the cards that a seat can name for an argument.
func (r *Rules) nameableCards(s *State, p *Param, seat int) (cards CardSet) {
	for _, decl := range p.From {
		cards = cards.or(s.sets[r.PileOf(decl, seat)])
	}
	if p.Offer != nil {
		cards = cards.or(p.Offer.cardsIn(s))
	}
	if p.FaceUp {
		cards = cards.and(r.visibleTo(s, NoSeat))
	}
	if p.Where != nil {
		deck := r.decks.at(s)
		for c := range cards.each {
			if !p.Where(deck.cards[c].CardDecl) {
				cards = cards.without(c)
			}
		}
	}
	return cards
}

func (o *Offer) cardsIn(s *State) CardSet {
	cards := setOf(o.Cards)
	for _, pile := range o.Piles {
		cards = cards.or(s.sets[pile])
	}
	for _, set := range o.Values {
		cards = cards.or(setOf(set.Cards()))
	}
	return cards.and(s.inPlay())
}

// distinct keeps one card of each face, and every hidden one.
func (r *Rules) distinct(cards, hidden CardSet) CardSet {
	if !r.hasCopies {
		return cards
	}
	kept, seen := cards, cards.minus(hidden)
	for c := range seen.each {
		if !r.Cards[c].earlierCopies.and(seen).empty() {
			kept = kept.without(c)
		}
	}
	return kept
}

// appendCardSets lists the sets of cards that p allows, once for each mix of
// faces. It reports false if there are too many.
func (r *Rules) appendCardSets(sets []Value, s *State, p *Param, seat int) ([]Value, bool) {
	deck, from := r.decks.at(s), r.nameableCards(s, p, seat)
	seen := from.minus(r.hiddenAmong(s, p, seat, from))
	var chosen []Card
	visits := 0
	var extend func(rest, taken CardSet) bool
	extend = func(rest, taken CardSet) bool {
		if len(chosen) >= p.Min {
			sets = append(sets, CardsValue(chosen))
		}
		visits++
		if len(sets) > MaxCandidates || visits > 20*MaxCandidates {
			return false
		}
		for len(chosen) < p.Max && !rest.empty() && len(chosen)+rest.count() >= p.Min {
			c := rest.first()
			rest = rest.without(c)
			// Copies of a face are taken in order, so that each mix comes up once.
			skipsCopy := r.hasCopies && seen.Has(c) && !r.Cards[c].earlierCopies.and(seen).minus(taken).empty()
			differs := len(chosen) > 0 && !deck.sameField(p.Same, chosen[0], c)
			if skipsCopy || differs {
				continue
			}
			chosen = append(chosen, c)
			if !extend(rest, taken.With(c)) {
				return false
			}
			chosen = chosen[:len(chosen)-1]
		}
		return true
	}
	ok := extend(from, CardSet{})
	return sets, ok
}

func (d *deck) sameField(field string, a, b Card) bool {
	return field == "" || d.cards[a].Fields[field] == d.cards[b].Fields[field]
}

// checkArg gives an error if a value is not one that an argument takes. One that
// depends on the table is left to [machine.checkOffers].
func (r *Rules) checkArg(s *State, p *Param, seat int, v Value) error {
	if p.isUnsettled() && !v.IsNil() || r.takes(s, p, seat, v) {
		return nil
	}
	return Mistakef("That takes %s.", r.Describe(p))
}

func (r *Rules) takes(s *State, p *Param, seat int, v Value) (ok bool) {
	if p.picksFromOffer() {
		return slices.Contains(p.Offer.Values, v) && (!p.Others || v != SeatValue(seat))
	}
	switch p.Kind {
	case OneCard:
		ok = v.kind == KindCard && r.nameableCards(s, p, seat).Has(v.Card())
	case SomeCards:
		ok = v.kind == KindCards && r.isAllowedSet(s, p, seat, v.Cards())
	case OnePile:
		ok = v.kind == KindPile && v.Int() < len(r.Piles) && r.offersPile(s, p, seat, v.Int())
	case OneSeat:
		ok = v.kind == KindSeat && v.Int() < len(r.Options.Seats) && r.offersSeat(s, p, seat, v.Int())
	case OneNumber:
		ok = v.kind == KindNumber && v.Int() >= p.Min && v.Int() <= p.Max
	case OneWord:
		ok = v.kind == KindWord && slices.Contains(p.Words, v.Word())
	case FreeText, RuleChange:
		ok = v.kind == KindWord && len(v.Word()) <= MaxWord
	}
	return ok
}

func (r *Rules) isAllowedSet(s *State, p *Param, seat int, cards []Card) bool {
	rightSize := len(cards) >= p.Min && len(cards) <= p.Max
	repeats := setOf(cards).count() < len(cards)
	mixed := slices.ContainsFunc(cards, func(c Card) bool { return !r.decks.at(s).sameField(p.Same, cards[0], c) })
	return rightSize && !repeats && !mixed && r.nameableCards(s, p, seat).hasAll(cards)
}
