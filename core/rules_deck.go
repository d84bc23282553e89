package core

import (
	"maps"
	"slices"
)

// CardChange gives new values for some fields of a card, or none. It gets the card as
// the earlier rules have left it, and also gives the script instructions that it took.
type CardChange func(card *CardDecl) (fields map[string]Value, steps int, err error)

// maxTimedChanges bounds the timed rules that change cards, since they multiply the decks.
const maxTimedChanges = 12

// deck is a table's cards, with the fields that some rules give them.
type deck struct {
	cards []DeckCard
	index map[string]*fieldIndex // of each field that has been asked about
}

// fieldIndex holds the cards that have each value of a field.
type fieldIndex struct {
	byValue map[Value]CardSet
	groups  []CardSet // the same, in no order, and without the cards that lack the field
}

// decks holds the cards as they are at each stage of a game. They are worked out when
// the rules are laid out, so that reading a field costs no more for having changed.
// There is just one, unless a rule that changes cards is timed.
type decks struct {
	lastTurns, lastRounds []int  // of those rules, in order
	stages                []deck // see [decks.stage]
}

// stage numbers the deck that a state has, by how many timed rules have run out.
func (d *decks) stage(s *State) int {
	if len(d.stages) == 1 {
		return 0
	}
	turnsOver, _ := slices.BinarySearch(d.lastTurns, s.cells[cellTurns].Int())
	roundsOver, _ := slices.BinarySearch(d.lastRounds, s.cells[cellRound].Int())
	return turnsOver*(len(d.lastRounds)+1) + roundsOver
}

func (d *decks) at(s *State) *deck { return &d.stages[d.stage(s)] }

// layOutDecks gives the cards the fields that the rules in force change, and those
// that the players believe them to have.
func (r *Rules) layOutDecks() (err error) {
	declared, actual := r.Cards, r.cardChanges()
	if r.decks, err = newDecks(declared, actual); err != nil {
		return err
	}
	r.Cards, r.publicDecks = r.decks.stages[0].cards, r.decks
	known := slices.Clone(actual)
	if public := r.Options.Public; public != nil {
		known = public.cardChanges()
	}
	known = slices.DeleteFunc(known, func(rule *rule) bool { return rule.Secret })
	if slices.Equal(known, actual) {
		return nil
	}
	if r.publicDecks, err = newDecks(declared, known); err != nil {
		// A public change fails without a secret one, so none can be shown.
		r.publicDecks, err = newDecks(declared, nil)
	}
	return err
}

// cardChanges lists the rules in force that change cards.
func (r *Rules) cardChanges() (changes []*rule) {
	for _, rule := range r.rules {
		if rule.on && rule.Become != nil {
			changes = append(changes, rule)
		}
	}
	return changes
}

func newDecks(declared []DeckCard, changes []*rule) (*decks, error) {
	d := &decks{}
	for _, rule := range changes {
		if rule.Expires.Turn > 0 {
			d.lastTurns = append(d.lastTurns, rule.Expires.Turn)
		} else if rule.Expires.Round > 0 {
			d.lastRounds = append(d.lastRounds, rule.Expires.Round)
		}
		if len(d.lastTurns)+len(d.lastRounds) > maxTimedChanges {
			fault := rule.fault("too many timed rules change the cards: the limit is %d", maxTimedChanges)
			fault.Secret = rule.secret
			return nil, fault
		}
	}
	slices.Sort(d.lastTurns)
	slices.Sort(d.lastRounds)
	work := 0
	for _, turnOver := range slices.Concat([]int{0}, d.lastTurns) {
		for _, roundOver := range slices.Concat([]int{0}, d.lastRounds) {
			cards := declared
			for _, rule := range changes {
				e := rule.Expires
				if e.Turn > 0 && e.Turn <= turnOver || e.Round > 0 && e.Round <= roundOver {
					continue
				}
				var err error
				if cards, err = rule.changeCards(cards, &work); err != nil {
					rule.blame(err)
					return nil, err
				}
			}
			d.stages = append(d.stages, deck{cards: cards})
		}
	}
	return d, nil
}

// changeCards gives a copy of the cards as the rule leaves them, and adds to the work done.
func (r *rule) changeCards(cards []DeckCard, work *int) ([]DeckCard, error) {
	cards = slices.Clone(cards)
	for i, card := range cards {
		fields, steps, err := r.Become(card.CardDecl)
		if err != nil {
			return nil, err
		}
		*work += steps
		if *work > maxWork {
			return nil, r.fault("the rules did too much work to change the cards: the limit is %d steps", maxWork)
		}
		if len(fields) > 0 {
			changed := *card.CardDecl
			changed.Fields = map[string]Value{}
			maps.Copy(changed.Fields, card.Fields)
			maps.Copy(changed.Fields, fields)
			cards[i].CardDecl = &changed
		}
	}
	return cards, nil
}

// HasFixedCards reports whether the cards' fields are the same all through a game, and as the players believe them to be.
func (r *Rules) HasFixedCards() bool { return len(r.decks.stages) == 1 && r.decks == r.publicDecks }

// CardsWith gives those of among whose field has any of the values. The field may be "face".
func (r *Rules) CardsWith(among CardSet, field string, values []Value) CardSet {
	return r.decks.stages[0].cardsWith(among, field, values)
}

func (d *deck) cardsWith(among CardSet, field string, values []Value) CardSet {
	byValue := d.indexOf(field).byValue
	var cards CardSet
	for _, value := range values {
		cards = cards.or(byValue[value])
	}
	return cards.and(among)
}

// valuesOf lists the values that some cards have for a field, in the order of the deck.
func (d *deck) valuesOf(cards CardSet, field string) (values []Value) {
	for c, card := range d.cards {
		if !cards.Has(Card(c)) {
			continue
		}
		if value := card.Field(field); !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

func (d *deck) indexOf(field string) *fieldIndex {
	if known := d.index[field]; known != nil {
		return known
	}
	x := &fieldIndex{byValue: map[Value]CardSet{}}
	for c, card := range d.cards {
		value := card.Field(field)
		x.byValue[value] = x.byValue[value].With(Card(c))
	}
	for value, cards := range x.byValue {
		if !value.IsNil() {
			x.groups = append(x.groups, cards)
		}
	}
	if d.index == nil {
		d.index = map[string]*fieldIndex{}
	}
	d.index[field] = x
	return x
}

// Field gives the value of one of the card's fields, or its face for "face".
func (c *CardDecl) Field(name string) Value {
	if name == "face" {
		return Word(c.Face)
	}
	return c.Fields[name]
}
