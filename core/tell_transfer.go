package core

// Transfer is some cards going from one pile to another.
type Transfer struct {
	From, To string // the piles, by the names that the players know
	cards    []transferredCard
}

type transferredCard struct {
	face   string
	seenBy uint32 // bit 0 is an onlooker, and the seats follow
}

// Count gives the number of cards.
func (t *Transfer) Count() int { return len(t.cards) }

// Faces gives the cards that a seat saw go, or all of them if open is set.
func (t *Transfer) Faces(seat int, open bool) (faces []string) {
	for _, card := range t.cards {
		if open || card.seenBy&(1<<(seat+1)) != 0 {
			faces = append(faces, card.face)
		}
	}
	return faces
}

// cardMove is one card's move, as a step notes it.
type cardMove struct {
	card     Card
	from, to uint8
	first    bool // the card had been neither moved nor shuffled in this step

	wholePile bool // a rule has moved all of the pile, and not picked from it
	shuffles  bool // no card has moved, but the pile has been shuffled
}

// dealMove stands for the gathering and shuffling of the whole deck.
var dealMove = cardMove{from: setAside, to: setAside, shuffles: true}

func (move cardMove) isDeal() bool { return move == dealMove }

func (move cardMove) goesWith(other cardMove) bool {
	return move.from == other.from && move.to == other.to && move.wholePile == other.wholePile && !move.shuffles && !other.shuffles
}

// cardMoves is what a step keeps in order to give its transfers when asked.
type cardMoves struct {
	rules   *Rules
	moves   []cardMove
	shown   CardSet // the move's own cards, if everyone was told them
	exposed CardSet // see [Outcome.Exposed]
}

func (m *machine) noteCardMove(card Card, to int) {
	m.cardMoves = append(m.cardMoves, cardMove{card: card, from: m.state.where[card], to: uint8(to), first: !m.stirred.Has(card)})
	m.stirred = m.stirred.With(card)
}

func (m *machine) noteShuffle(move cardMove) {
	if m.narrating {
		m.cardMoves = append(m.cardMoves, move)
	}
}

// noteWholePile says that the moves from an index on were those of a whole pile.
func (m *machine) noteWholePile(first int) {
	for i := first; i < len(m.cardMoves); i++ {
		m.cardMoves[i].wholePile = true
	}
}

// shownCards gives the cards that everyone was told of with the step's move.
func (m *machine) shownCards() CardSet {
	if m.moved == nil {
		return CardSet{}
	}
	return m.rules.toldCards(m.moved).and(m.exposed)
}

// Transfers gives the cards that moved, in order. A seat sees a card leave where
// it saw it before the step, and arrive where it sees it afterwards. It sees
// nothing in between, so it cannot follow a card through a shuffle, or read one
// that a script only passes through its hand.
func (o *Outcome) Transfers() (transfers []Transfer) {
	r, moves := o.cards.rules, o.cards.moves
	if len(moves) == 0 {
		return nil
	}
	var seenBefore, seenAfter []CardSet
	for seat := NoSeat; seat < len(r.hands); seat++ {
		seenBefore = append(seenBefore, r.visibleTo(o.attempt.from, seat).or(o.cards.shown))
		seenAfter = append(seenAfter, r.seenBy(o.Position.state, seat))
	}
	var lastMove [MaxCards]int
	for i, move := range moves {
		if !move.shuffles {
			lastMove[move.card] = i
		}
	}
	for i, move := range moves {
		if move.from == move.to {
			continue
		}
		arrives := lastMove[move.card] == i && o.Position.state.where[move.card] == move.to
		card := transferredCard{face: r.Cards[move.card].Face}
		for viewer := range seenBefore {
			if move.first && seenBefore[viewer].Has(move.card) || arrives && seenAfter[viewer].Has(move.card) {
				card.seenBy |= 1 << viewer
			}
		}
		from, _ := r.publicPile(int(move.from))
		to, _ := r.publicPile(int(move.to))
		if n := len(transfers); n == 0 || transfers[n-1].From != from.Name || transfers[n-1].To != to.Name {
			transfers = append(transfers, Transfer{From: from.Name, To: to.Name})
		}
		last := &transfers[len(transfers)-1]
		last.cards = append(last.cards, card)
	}
	return transfers
}
