package core

import (
	"slices"
	"strconv"
)

// templates lists every way that a seat can fill an action's arguments, leaving
// the card argument blank.
func (r *Rules) templates(s *State, id ActionID, seat int) ([]Move, error) {
	action := &r.Spec.Actions[id]
	templates := []Move{{Action: id, Seat: seat}}
	for i := range action.Params {
		if i == r.dispatch[id].cardArg {
			continue
		}
		options, ok := r.options(nil, s, &action.Params[i], seat)
		if !ok || len(templates)*len(options) > MaxCandidates {
			return nil, action.tooMany()
		}
		next := make([]Move, 0, len(templates)*len(options))
		for _, template := range templates {
			for _, option := range options {
				template.Args[i] = option
				next = append(next, template)
			}
		}
		templates = next
	}
	return templates, nil
}

func (a *Action) tooMany() *Fault {
	fault := a.fault("%s has too many possible moves: the limit is %d", a.Name, MaxCandidates)
	fault.runaway = true
	return fault
}

// options lists the distinct values of an argument, in the memory of reuse. It
// reports false if there are too many.
func (r *Rules) options(reuse []Value, s *State, p *Param, seat int) (options []Value, ok bool) {
	options = reuse[:0]
	switch p.Kind {
	case OneCard:
		for c := range r.distinct(r.nameableCards(s, p, seat)).each {
			options = append(options, CardValue(c))
		}
	case SomeCards:
		return r.appendCardSets(options, s, r.nameableCards(s, p, seat), p)
	case OnePile:
		for pile := range r.Piles {
			if r.offersPile(p, pile) {
				options = append(options, PileValue(pile))
			}
		}
	case OneSeat:
		for other := range r.Options.Seats {
			if other != seat || !p.Others {
				options = append(options, SeatValue(other))
			}
		}
	case OneNumber:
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

func (r *Rules) offersPile(p *Param, pile int) bool {
	return slices.ContainsFunc(p.From, func(decl int) bool { return &r.Spec.Piles[decl] == r.Piles[pile].PileDecl })
}

// nameableCards gives the cards that a seat can name for an argument.
func (r *Rules) nameableCards(s *State, p *Param, seat int) (cards CardSet) {
	for _, decl := range p.From {
		cards = cards.or(s.sets[r.PileOf(decl, seat)])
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

// distinct keeps one card of each face.
func (r *Rules) distinct(cards CardSet) CardSet {
	if !r.hasCopies {
		return cards
	}
	kept := cards
	for c := range cards.each {
		if !r.Cards[c].earlierCopies.and(cards).empty() {
			kept = kept.without(c)
		}
	}
	return kept
}

// appendCardSets lists the sets of cards that p allows, once for each mix of
// faces. It reports false if there are too many.
func (r *Rules) appendCardSets(sets []Value, s *State, from CardSet, p *Param) ([]Value, bool) {
	deck := r.decks.at(s)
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
			skipsCopy := !r.Cards[c].earlierCopies.and(from).minus(taken).empty()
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

// checkArg gives an error if a value is not one that an argument takes.
func (r *Rules) checkArg(s *State, p *Param, seat int, v Value) error {
	ok := false
	switch p.Kind {
	case OneCard:
		ok = v.kind == KindCard && r.nameableCards(s, p, seat).Has(v.Card())
	case SomeCards:
		ok = v.kind == KindCards && r.isAllowedSet(s, p, seat, v.Cards())
	case OnePile:
		ok = v.kind == KindPile && v.Int() < len(r.Piles) && r.offersPile(p, v.Int())
	case OneSeat:
		ok = v.kind == KindSeat && v.Int() < len(r.Options.Seats) && (v.Int() != seat || !p.Others)
	case OneNumber:
		ok = v.kind == KindNumber && v.Int() >= p.Min && v.Int() <= p.Max
	case OneWord:
		ok = v.kind == KindWord && slices.Contains(p.Words, v.Word())
	case FreeText, RuleChange:
		ok = v.kind == KindWord && len(v.Word()) <= MaxWord
	}
	if ok {
		return nil
	}
	return Mistakef("That takes %s.", r.Describe(p))
}

func (r *Rules) isAllowedSet(s *State, p *Param, seat int, cards []Card) bool {
	rightSize := len(cards) >= p.Min && len(cards) <= p.Max
	repeats := setOf(cards).count() < len(cards)
	mixed := slices.ContainsFunc(cards, func(c Card) bool { return !r.decks.at(s).sameField(p.Same, cards[0], c) })
	return rightSize && !repeats && !mixed && r.nameableCards(s, p, seat).hasAll(cards)
}

// Describe puts an argument's type in a player's words.
func (r *Rules) Describe(p *Param) string {
	var piles []string
	for _, decl := range p.From {
		piles = append(piles, r.Spec.Piles[decl].Name)
	}
	span := strconv.Itoa(p.Min)
	if p.Max != p.Min {
		span += " to " + strconv.Itoa(p.Max)
	}
	switch p.Kind {
	case OneCard:
		return "a card from " + orList(piles)
	case SomeCards:
		if p.Max == 1 && p.Min == 1 {
			return "a card from " + orList(piles)
		}
		if p.Same != "" {
			return span + " cards of one " + p.Same + " from " + orList(piles)
		}
		return span + " cards from " + orList(piles)
	case OnePile:
		return "a pile: " + orList(piles)
	case OneSeat:
		if p.Others {
			return "another player's name"
		}
		return "a player's name"
	case OneNumber:
		return "a number from " + span
	case OneWord:
		return orList(p.Words)
	case RuleChange:
		return "a rule in plain words, or a line that starts with forbid, allow, after or set"
	default:
		return "some words, up to " + strconv.Itoa(MaxWord) + " letters"
	}
}
