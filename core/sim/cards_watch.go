package sim

import (
	"slices"

	"houserules/core"
)

// hand is what one seat did with its cards in one round. Partners count as one seat.
type hand struct {
	team               int
	held, played, left someCards
	wins               int64 // its share of the game's win, out of fullShare
}

// someCards are the different faces among some cards, as indexes into a side's faces.
type someCards struct {
	faces []int
	cards int // with copies
}

// facesOf lists the different faces of a deck, in its order.
func facesOf(rules *core.Rules) (faces []string) {
	for _, card := range rules.Cards {
		if !slices.Contains(faces, card.Face) {
			faces = append(faces, card.Face)
		}
	}
	return faces
}

// playVerb is the word of the moves that count as playing a card, if a game has any.
const playVerb = "play"

// playingActions gives the actions that count as playing a card: those that are
// typed as "play", or else all moves that name cards, or else answers.
func playingActions(spec *core.Spec) []core.ActionID {
	var plays, others []core.ActionID
	for id, action := range spec.Actions {
		switch {
		case !action.IsMove() || !slices.ContainsFunc(action.Params, namesCards):
		case action.Verb == playVerb:
			plays = append(plays, core.ActionID(id))
		default:
			others = append(others, core.ActionID(id))
		}
	}
	switch {
	case plays != nil:
		return plays
	case others != nil:
		return others
	default:
		return []core.ActionID{core.Answer}
	}
}

func namesCards(p core.Param) bool { return p.Kind == core.OneCard || p.Kind == core.SomeCards }

// handWatch follows the hands of one game, by looking at them before each decision.
// So games that are not watched pay nothing for it.
type handWatch struct {
	faces []string // of the rules that the game starts with
	teams teams

	rules   *core.Rules // in force at the last look
	faceOf  []int       // by card: its index in faces, or -1
	playing []core.ActionID

	round int
	seats []seatCards // in this round
	hands []hand      // of the rounds that are over
}

type seatCards struct {
	held, played core.CardSet
	left         []core.Card // what it held at the last look, and has not named since
}

func newHandWatch(s *side) *handWatch {
	return &handWatch{faces: s.faces, teams: s.teams, seats: make([]seatCards, s.seats)}
}

func (w *handWatch) reset() {
	w.round, w.hands = 0, w.hands[:0]
	clear(w.seats)
}

// look notes what each seat holds.
func (w *handWatch) look(rules *core.Rules, p core.Position) {
	isNewDeck := w.rules != nil && len(rules.Cards) != len(w.rules.Cards)
	if w.round != 0 && (p.Round() != w.round || isNewDeck) {
		w.endRound()
	}
	if rules != w.rules {
		w.adopt(rules)
	}
	w.round = p.Round()
	for i := range w.seats {
		seat := &w.seats[i]
		seat.left = p.AppendCards(seat.left[:0], rules.Hand(i))
		for _, card := range seat.left {
			seat.held = seat.held.With(card)
		}
	}
}

func (w *handWatch) adopt(rules *core.Rules) {
	w.rules, w.playing, w.faceOf = rules, playingActions(rules.Spec), w.faceOf[:0]
	for _, card := range rules.Cards {
		w.faceOf = append(w.faceOf, slices.Index(w.faces, card.Face))
	}
}

// note records the cards of a move that was chosen after the last look.
func (w *handWatch) note(p core.Position, move core.Move) {
	seat, plays := &w.seats[move.Seat], slices.Contains(w.playing, move.Action)
	for _, card := range w.rules.NamedCards(p, move) {
		// The move may end the round, and then there is no later look at this hand.
		seat.left = slices.DeleteFunc(seat.left, func(c core.Card) bool { return c == card })
		if plays {
			seat.held, seat.played = seat.held.With(card), seat.played.With(card)
		}
	}
}

func (w *handWatch) endRound() {
	for team, seats := range w.teams {
		anySeat := func(has func(*seatCards, core.Card) bool) someCards {
			return w.pick(func(card core.Card) bool {
				return slices.ContainsFunc(seats, func(seat int) bool { return has(&w.seats[seat], card) })
			})
		}
		w.hands = append(w.hands, hand{
			team:   team,
			held:   anySeat(func(s *seatCards, c core.Card) bool { return s.held.Has(c) }),
			played: anySeat(func(s *seatCards, c core.Card) bool { return s.played.Has(c) }),
			left:   anySeat(func(s *seatCards, c core.Card) bool { return slices.Contains(s.left, c) }),
		})
	}
	clear(w.seats)
}

func (w *handWatch) pick(wanted func(core.Card) bool) (some someCards) {
	for card, face := range w.faceOf {
		if !wanted(core.Card(card)) {
			continue
		}
		some.cards++
		if face >= 0 && !slices.Contains(some.faces, face) {
			some.faces = append(some.faces, face)
		}
	}
	return some
}

// finish ends the last round, and gives each hand its share of the win. values are the game's measures.
func (w *handWatch) finish(rules *core.Rules, p core.Position, values []int64) {
	w.look(rules, p)
	w.endRound()
	for i, h := range w.hands {
		w.hands[i].wins = values[teamWins(h.team)]
	}
}
