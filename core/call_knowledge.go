package core

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/core/snapshot"
)

// Selection is some cards that a script points to: a list, or all that a pile holds.
// A script that points to a pile has not read it, so the cache serves it whatever the cards.
type Selection struct {
	listed []Card
	pile   Value
}

// Listed selects some cards.
func Listed(cards []Card) Selection { return Selection{listed: cards} }

// WholePile selects the cards of a pile.
func WholePile(pile int) Selection { return Selection{pile: PileValue(pile)} }

func (sel Selection) cards(s *State) []Card {
	if sel.pile.IsNil() {
		return sel.listed
	}
	return slices.Clone(s.piles[sel.pile.Int()])
}

// TurnOver turns cards face up or face down where they lie.
func (c *Call) TurnOver(sel Selection, facing Facing) {
	c.write(func(m *machine) Value {
		cards := setOf(sel.cards(m.state))
		if facing == FaceUp {
			m.announceShown(cards, NoSeat)
			m.note("turned " + someCards(cards.count()) + " face up")
		} else {
			m.note("turned " + someCards(cards.count()) + " face down")
		}
		k := m.state.changeKnowledge()
		if facing == FaceUp {
			k.forget(cards)
		}
		k.turn(cards, facing)
		m.version++
		return Value{}
	})
}

// Show lets a seat know some cards for as long as it can follow them. With NoSeat, everyone does.
func (c *Call) Show(sel Selection, seat int) {
	c.write(func(m *machine) Value {
		cards := setOf(sel.cards(m.state))
		m.announceShown(cards, seat)
		m.noteAs("showed "+someCards(cards.count()), seat != NoSeat)
		m.state.changeKnowledge().show(cards, seat, len(m.rules.hands))
		m.version++
		return Value{}
	})
}

// announceShown tells a seat, or everyone, those of some cards that are news to it.
func (m *machine) announceShown(cards CardSet, seat int) {
	if !m.narrating {
		return
	}
	r, s := m.rules, m.state
	news := cards.minus(r.seenBy(s, seat))
	if seat == NoSeat {
		m.exposed = m.exposed.or(cards)
		if m.dealing {
			return
		}
	}
	for pile := range r.Piles {
		here := news.and(s.sets[pile])
		if here.empty() {
			continue
		}
		public, _ := r.publicPile(pile)
		event := Event{Kind: snapshot.Told, For: seat, Cards: r.facesOf(here), Secret: m.rule.secret}
		faces := joinList(r.sortedFaces(here), "and")
		switch {
		case seat == NoSeat && public.Owner != NoSeat:
			event.Text = fmt.Sprintf("%s shows %s.", m.seatName(public.Owner), faces)
		case seat == NoSeat:
			event.Text = fmt.Sprintf("%s shows %s.", public.Name, faces)
		default:
			event.Seat = m.seatName(seat)
			event.Text = fmt.Sprintf("%s sees %s in %s.", event.Seat, faces, public.Name)
			event.Others = fmt.Sprintf("%s looks at %s in %s.", event.Seat, someCards(here.count()), public.Name)
		}
		m.events = append(m.events, event)
	}
}

// Hint tells a seat, or with NoSeat everyone, which of some cards have one of some
// values for a field, and which have not.
func (c *Call) Hint(sel Selection, field string, values []Value, seat int) {
	matching := c.CardsWith(AllCards, field, values)
	c.write(func(m *machine) Value {
		cards, k := sel.cards(m.state), m.state.changeKnowledge()
		for _, card := range cards {
			h := hint{card: card, to: seat, field: field, could: matching}
			if !matching.Has(card) {
				h.could = AllCards.minus(matching)
			}
			k.addHint(h)
		}
		m.noteAs("gave a hint", seat != NoSeat)
		m.announceHint(setOf(cards), matching, field, values, seat)
		m.version++
		return Value{}
	})
}

func (m *machine) announceHint(about, matching CardSet, field string, values []Value, seat int) {
	if !m.narrating {
		return
	}
	r, s := m.rules, m.state
	for pile := range r.Piles {
		if about.and(s.sets[pile]).empty() {
			continue
		}
		var marked []string
		for i, card := range r.places(s, seat, pile) {
			if about.and(matching).Has(card) {
				marked = append(marked, strconv.Itoa(i+1))
			}
		}
		var which string
		switch len(marked) {
		case 0:
			which = "none of those cards"
		case 1:
			which = "card " + marked[0]
		default:
			which = "cards " + joinList(marked, "and")
		}
		public, _ := r.publicPile(pile)
		text := fmt.Sprintf("In %s, the %s of %s is %s.", public.Name, field, which, orList(r.showEach(values)))
		m.events = append(m.events, Event{Kind: snapshot.Told, Text: text, For: seat, Secret: m.rule.secret})
	}
}

// HiddenIn gives the cards of a pile that the viewer does not know. A script must
// learn no more of them than [Call.Hinted], [Call.Chance] and [Call.Locate] tell.
func (c *Call) HiddenIn(pile int) CardSet {
	if c.viewer == allSeeing {
		return CardSet{}
	}
	return c.m.rules.hiddenIn(c.m.state, c.viewer, pile)
}

// IsHidden reports whether the viewer does not know where a card is.
func (c *Call) IsHidden(card Card) bool {
	return c.viewer != allSeeing && !c.m.rules.seenBy(c.m.state, c.viewer).Has(card)
}

// Places gives every card of any pile, hidden or not, in the order that the viewer counts them.
func (c *Call) Places(pile int) []Card {
	if c.viewer == allSeeing {
		return c.Cards(pile, AllCards)
	}
	c.redacted = c.redacted || !c.HiddenIn(pile).empty()
	return c.m.rules.places(c.m.state, c.viewer, pile)
}

// Behind gives the card or cards that an argument of the viewer's stands for.
func (c *Call) Behind(v Value) Value { return c.m.rules.reveal(c.m.state, c.viewer, v) }

// Locate gives the pile that a card is in and its place there from 1, or nil for both.
func (c *Call) Locate(card Card) (pile, place Value) {
	viewer := c.viewer
	if pile = c.read(readHolder, int(card)); pile.IsNil() {
		return pile, pile
	}
	return pile, c.perform(func(m *machine) Value {
		cards := m.state.piles[pile.Int()]
		if viewer != allSeeing {
			cards = m.rules.places(m.state, viewer, pile.Int())
		}
		return Number(1 + slices.Index(cards, card))
	})
}

// IsFaceUp reports whether a card shows its face to everyone.
func (c *Call) IsFaceUp(card Card) Value {
	return c.perform(func(m *machine) Value { return Bool(m.rules.liesFaceUp(m.state, card)) })
}

// CardsUp counts the cards of a pile that show their faces to everyone.
func (c *Call) CardsUp(pile int) Value {
	return c.perform(func(m *machine) Value {
		up := 0
		for _, card := range m.state.piles[pile] {
			if m.rules.liesFaceUp(m.state, card) {
				up++
			}
		}
		return Number(up)
	})
}

// Knows reports whether a seat sees a card, or has followed it since it was shown.
func (c *Call) Knows(seat int, card Card) Value {
	return c.perform(func(m *machine) Value { return Bool(m.rules.seenBy(m.state, seat).Has(card)) })
}

// Hinted gives the value that the hints leave for a card's field, or nil if they
// leave several. A rule goes by the hints that everyone heard.
func (c *Call) Hinted(card Card, field string) Value {
	seat, deck := max(c.viewer, NoSeat), c.deck()
	return c.perform(func(m *machine) Value {
		if values := deck.valuesOf(m.state.known.couldBe(card, seat), field); len(values) == 1 {
			return values[0]
		}
		return Value{}
	})
}

// Chance gives how likely a hidden card is to match, going by the hints and by the
// cards that the viewer sees elsewhere.
func (c *Call) Chance(card Card, matches func(Card) bool) float64 {
	r, s := c.m.rules, c.m.state
	could, matching := 0, 0
	for other := range s.known.couldBe(card, c.viewer).and(s.inPlay()).minus(r.seenBy(s, c.viewer)).each {
		could++
		if matches(other) {
			matching++
		}
	}
	return float64(matching) / float64(max(1, could))
}
