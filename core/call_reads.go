package core

// Action gives the action or event that the hook was called for.
func (c *Call) Action() ActionID { return c.move.Action }

// Seat gives the seat that makes the move, or nil.
func (c *Call) Seat() Value { return c.read(readSeat, 0) }

// Arg gives an argument of the move.
func (c *Call) Arg(i int) Value { return c.read(readArg, i) }

// Turn gives the seat on turn.
func (c *Call) Turn() Value { return c.read(readCell, cellTurn) }

// Direction gives 1 for clockwise and -1 for the other way.
func (c *Call) Direction() Value { return c.read(readCell, cellDirection) }

// Round gives the number of the round, from 1.
func (c *Call) Round() Value { return c.read(readCell, cellRound) }

// Turns gives the number of turns started in the game.
func (c *Call) Turns() Value { return c.read(readCell, cellTurns) }

// Score gives a seat's total.
func (c *Call) Score(seat int) Value { return c.read(readCell, cellScores+seat) }

// Setting gives the value of Spec.Settings[i].
func (c *Call) Setting(i int) Value {
	c.looked = true
	if c.public {
		return c.m.rules.publicSettings[i]
	}
	return c.m.rules.settings[i]
}

// Field gives a card's field, as the rules in force have changed it.
func (c *Call) Field(card Card, name string) Value { return c.deck().cards[card].Fields[name] }

// CardsWith is [Rules.CardsWith] for the fields as they are now.
func (c *Call) CardsWith(among CardSet, field string, values []Value) CardSet {
	return c.deck().cardsWith(among, field, values)
}

func (c *Call) deck() *deck {
	switch r := c.m.rules; {
	case c.public:
		return r.publicDecks.at(c.m.state)
	case len(r.decks.stages) == 1:
		return &r.decks.stages[0]
	default:
		return &r.decks.stages[c.read(readDeck, 0).Int()]
	}
}

// LastSeat gives the seat that last made an action in this round, or nil.
func (c *Call) LastSeat(id ActionID) Value { return c.read(readCell, c.m.rules.lastCell[id]) }

// LastArg gives an argument of the last move of an action. A rule gets any
// argument. A view gets nil for one that its seat was not told or cannot see.
func (c *Call) LastArg(id ActionID, i int) Value {
	if c.viewer != allSeeing && !c.m.rules.knowsLastArg(c.m.state, c.viewer, id, i) {
		c.redacted = true
		return Value{}
	}
	return c.visible(c.read(readCell, c.m.rules.lastCell[id]+1+i))
}

// visible gives v, or nil if it names a card that the viewer cannot see.
func (c *Call) visible(v Value) Value {
	if c.viewer != allSeeing && !c.m.rules.seenBy(c.m.state, c.viewer).hasAll(v.Cards()) {
		c.redacted = true
		return Value{}
	}
	return v
}

// Var gives a variable's value. index picks among the seats, piles or cards
// that it is declared for; for a pile and a seat it is pile*seats + seat.
func (c *Call) Var(variable, index int) Value {
	r := c.m.rules
	i := r.firstCell[variable] + index
	if c.viewer != allSeeing && !r.seesCell(c.viewer, i) {
		c.misused(`this seat cannot see %s; declare it with seen = "all" if it is public`, r.Spec.Vars[variable].Name)
	}
	return c.read(readCell, i)
}

// Count gives the number of cards in a pile.
func (c *Call) Count(pile int) Value { return c.read(readCount, pile) }

// Empty reports whether a pile has no cards.
func (c *Call) Empty(pile int) Value { return c.read(readEmpty, pile) }

// SlotsInUse tells which of a seat's slots hold cards, with a bit for each. They
// are those of Spec.Piles from first on, and there are at most [MaxPilesAsNeeded].
func (c *Call) SlotsInUse(first, slots, seat int) Value {
	return c.perform(func(m *machine) Value {
		used := 0
		for i := range slots {
			if len(m.state.piles[m.rules.PileOf(first+i, seat)]) > 0 {
				used |= 1 << i
			}
		}
		return Number(used)
	})
}

// Top gives a pile's top card, or nil. It may be one of [Call.HiddenIn].
func (c *Call) Top(pile int) Value {
	top := c.read(readTop, pile)
	if r := c.m.rules; c.viewer != allSeeing && r.Piles[pile].Seen != SeenTop {
		if top.IsNil() || r.hidesOrder(c.viewer, pile) || c.HiddenIn(pile).Has(top.Card()) {
			c.mustSee(pile)
		}
	}
	return top
}

// Holder gives the pile that a card is in, or nil if the viewer cannot tell.
func (c *Call) Holder(card Card) Value {
	if c.viewer != allSeeing && c.visible(CardValue(card)).IsNil() {
		return Value{}
	}
	return c.read(readHolder, int(card))
}

// mustSee stops a script whose viewer may not look through a pile. It gives the
// cards that lie face down there, which count for nothing in what the script learns.
func (c *Call) mustSee(pile int) (hidden CardSet) {
	if c.viewer == allSeeing {
		return hidden
	}
	if r := c.m.rules; !r.Sees(c.viewer, pile) {
		c.misused("this seat cannot see the cards of %s", r.Piles[pile].Name)
	}
	hidden = c.HiddenIn(pile)
	c.redacted = c.redacted || !hidden.empty()
	return hidden
}

// Cards gives the cards of a pile that are in among and not hidden, bottom first.
func (c *Call) Cards(pile int, among CardSet) []Card {
	among = among.minus(c.mustSee(pile))
	pick := func(m *machine) []Card {
		cards := make([]Card, 0, len(m.state.piles[pile]))
		for _, card := range m.state.piles[pile] {
			if among.Has(card) {
				cards = append(cards, card)
			}
		}
		return cards
	}
	if !c.recording {
		c.looked = true
		return pick(c.m)
	}
	return c.perform(func(m *machine) Value { return CardsValue(pick(m)) }).Cards()
}

// Has reports whether a pile holds any of the given cards.
func (c *Call) Has(pile int, among CardSet) Value {
	among = among.minus(c.mustSee(pile))
	return c.perform(func(m *machine) Value { return Bool(!m.state.sets[pile].and(among).empty()) })
}

// HowMany counts those of the given cards that a pile holds.
func (c *Call) HowMany(pile int, among CardSet) Value {
	among = among.minus(c.mustSee(pile))
	return c.perform(func(m *machine) Value { return Number(m.state.sets[pile].and(among).count()) })
}

// Find gives the topmost of the given cards in a pile, or nil.
func (c *Call) Find(pile int, among CardSet) Value {
	among = among.minus(c.mustSee(pile))
	return c.perform(func(m *machine) Value {
		cards := m.state.piles[pile]
		for i := len(cards) - 1; i >= 0; i-- {
			if among.Has(cards[i]) {
				return CardValue(cards[i])
			}
		}
		return Value{}
	})
}

// Sum adds up a field over a pile. Cards without it count nothing.
func (c *Call) Sum(pile int, field string) Value {
	hidden, cards := c.mustSee(pile), c.deck().cards
	return c.perform(func(m *machine) Value {
		sum := 0
		for _, card := range m.state.piles[pile] {
			if v := cards[card].Fields[field]; v.kind == KindNumber && !hidden.Has(card) {
				sum += v.Int()
			}
		}
		return Number(max(-MaxNumber, min(sum, MaxNumber)))
	})
}

// MostAlike counts the largest group of a pile's cards that have the same value of
// a field. Cards without it belong to no group.
func (c *Call) MostAlike(pile int, field string) Value {
	hidden, groups := c.mustSee(pile), c.deck().indexOf(field).groups
	return c.perform(func(m *machine) Value {
		cards, most := m.state.sets[pile].minus(hidden), 0
		for _, group := range groups {
			most = max(most, cards.and(group).count())
		}
		return Number(most)
	})
}

// Can reports whether a seat has a legal move of any of the actions, or of any
// action at all if none is given. Where an action takes a card, only the given
// cards count.
func (c *Call) Can(seat int, actions []ActionID, among CardSet) Value {
	c.mustBe(seat)
	if actions == nil {
		actions = c.m.rules.moves
	}
	if c.viewer != allSeeing && among != AllCards {
		among = among.and(c.m.rules.seenBy(c.m.state, c.viewer))
	}
	return c.perform(func(m *machine) Value { return m.can(seat, actions, among) })
}

// Allows reports whether a move would be legal.
func (c *Call) Allows(move Move) Value {
	c.mustBe(move.Seat)
	return c.perform(func(m *machine) Value { return m.allows(move) })
}

func (c *Call) mustBe(seat int) {
	if c.viewer != allSeeing && c.viewer != seat {
		c.misused("this seat cannot know what %s can do", c.m.rules.Options.Seats[seat])
	}
}

// Random gives a number from 1 to n. A bot has a generator of its own.
func (c *Call) Random(n int) Value {
	switch {
	case c.random != nil:
		return Number(1 + c.random.IntN(n))
	case !c.writable:
		c.misused("only a rule's effect or after may use chance, so that a move is either legal or not")
	case c.deciding:
		c.misused("the function `decided` may not use chance, so that the same answers always decide the same way")
	}
	return c.perform(func(m *machine) Value { return Number(1 + m.state.random.IntN(n)) })
}
