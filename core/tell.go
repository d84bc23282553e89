package core

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core/snapshot"
)

// Event is one line of a game's log.
type Event struct {
	Text   string
	For    int    // the only seat that hears Text, or NoSeat for all
	Others string // what the others hear instead, if anything
	Secret bool   // a secret rule said it
	Rule   string // the id of the rule that said it, if the words are a rule's

	Kind string // one of the kinds of [snapshot.Event]
	Seat string // whom it is about, if anyone
	Pile string // the pile that a move names, if any
	// Cards and OthersCards are the faces that Text and Others name, between spaces.
	Cards, OthersCards string
}

// To gives what a seat hears of the event, or "".
func (e Event) To(seat int) string {
	if e.For == NoSeat || e.For == seat {
		return e.Text
	}
	return e.Others
}

// narration collects a step's events. A playout leaves it off.
type narration struct {
	narrating bool
	deals     []Deal
	dealing   bool
	events    []Event
	moved     *Move   // told in events[0], once it is known which cards showed
	moverKnew CardSet // the cards that its maker knew beforehand
	exposed   CardSet // the cards that everyone has seen during the step
	cardMoves []cardMove
	stirred   CardSet // the cards that have been moved or shuffled during the step

	tracing bool
	notes   []Note
}

func (m *machine) announce(kind, seat, text string) {
	if m.narrating && text != "" {
		m.events = append(m.events, Event{Kind: kind, Seat: seat, Text: text, For: NoSeat})
	}
}

func (m *machine) seatName(seat int) string { return m.rules.Options.Seats[seat] }

// handShown lists a hand in the order of the deck, which does not tell when each card was drawn.
func (m *machine) handShown(seat, viewer int) string {
	audience, faces := "everyone", "no cards"
	if viewer != NoSeat {
		audience = m.seatName(viewer)
	}
	if hand := m.state.sets[m.rules.hands[seat]]; !hand.empty() {
		faces = strings.Join(m.rules.Faces(slices.Collect(hand.each)), " ")
	}
	return fmt.Sprintf("%s shows %s their hand: %s.", m.seatName(seat), audience, faces)
}

func (m *machine) announceSkip(seat int) {
	if m.narrating {
		m.announce(snapshot.Skipped, m.seatName(seat), m.seatName(seat)+" misses a turn.")
	}
}

func (m *machine) announceRound() {
	if !m.narrating {
		return
	}
	now := Position{state: m.state}
	deal := Deal{Round: now.Round()}
	for seat := range m.rules.Options.Seats {
		deal.Scores = append(deal.Scores, now.Score(seat))
	}
	if m.deals = append(m.deals, deal); deal.Round > 1 {
		m.announce(snapshot.Dealt, "", fmt.Sprintf("Round %d is dealt.", deal.Round))
	}
}

// announceScore tells of the points that a team has just scored.
func (m *machine) announceScore(team []int, points int) {
	if !m.narrating {
		return
	}
	total := func(seat int) int { return m.state.cells[cellScores+seat].Int() }
	if len(team) > 1 && !slices.ContainsFunc(team, func(seat int) bool { return total(seat) != total(team[0]) }) {
		var names []string
		for _, seat := range team {
			names = append(names, m.seatName(seat))
		}
		m.announce(snapshot.Scored, names[0], fmt.Sprintf("%s score %d and have %d.", joinList(names, "and"), points, total(team[0])))
		return
	}
	for _, seat := range team {
		m.announce(snapshot.Scored, m.seatName(seat), fmt.Sprintf("%s scores %d and has %d.", m.seatName(seat), points, total(seat)))
	}
}

func (m *machine) announceDraw(seat int, cards []Card) {
	if len(cards) == 0 || m.dealing {
		return
	}
	draws := m.seatName(seat) + " draws "
	if !m.rules.Sees(seat, m.rules.hands[seat]) {
		m.announce(snapshot.Drew, m.seatName(seat), draws+someCards(len(cards))+".")
		return
	}
	m.events = append(m.events, Event{
		Kind:   snapshot.Drew,
		Seat:   m.seatName(seat),
		Cards:  strings.Join(m.rules.Faces(cards), " "),
		Text:   draws + strings.Join(m.rules.Faces(cards), ", ") + ".",
		For:    seat,
		Others: draws + someCards(len(cards)) + ".",
	})
}

func (m *machine) announceAnswer(q *Question, answer Value) {
	if !m.narrating || q.Param.Kind == RuleChange {
		return
	}
	r, name := m.rules, m.seatName(q.Seat)
	answer = r.conceal(m.state, &q.Param, q.Seat, r.knownByFace(m.state, q.Seat), answer)
	said := q.Prompt + " " + name + ": " + r.Show(r.redactPile(answer)) + "."
	event := Event{Text: strings.TrimSpace(said), For: NoSeat, Secret: q.Secret}
	event.Kind, event.Seat, event.Cards = snapshot.Answered, name, strings.Join(m.rules.Faces(answer.Cards()), " ")
	if q.Private {
		event.For, event.Others = q.Seat, hasChosen(name)
	}
	m.events = append(m.events, event)
}

// tellMove keeps the first event's place for the move. Its words must wait until
// it is known which cards showed.
func (m *machine) tellMove(move *Move) {
	told := *move
	m.moved, m.moverKnew = &told, m.rules.knownByFace(m.state, move.Seat)
	m.events = append(m.events, Event{})
	for i, p := range m.rules.Spec.Actions[move.Action].Params {
		if p.Open {
			m.exposed = m.exposed.or(setOf(move.Args[i].Cards()))
		}
	}
}

// watchCard notes a card that is about to move.
func (m *machine) watchCard(card Card, to int) {
	if m.arrivesFaceUp(card, to) {
		m.exposed = m.exposed.With(card)
	}
	m.noteCardMove(card, to)
	if m.tracing {
		m.noteCard(card, to)
	}
}

// arrivesFaceUp reports whether everyone will see a card that has been followed to a pile.
func (m *machine) arrivesFaceUp(card Card, to int) bool {
	k := m.state.known
	return k.faceUp.Has(card) || m.rules.Piles[to].Seen.IsPublic() && !k.faceDown.Has(card)
}

// finishEvents words the move itself, and gives all the step's events. The others
// hear a move's cards only if they could see them at some point, and so does its maker.
func (m *machine) finishEvents() []Event {
	move := m.moved
	if move == nil {
		return m.events
	}
	r, action := m.rules, &m.rules.Spec.Actions[move.Action]
	for i := range action.Params {
		move.Args[i] = r.redactArg(move.Args[i], action, i)
	}
	moverSees := m.moverKnew.or(m.exposed).or(r.seenBy(m.state, move.Seat))
	event := Event{Text: r.tell(move, moverSees), For: move.Seat, Others: r.tell(move, m.exposed), Secret: r.isSecretDecl(action.Decl)}
	// A known action whose file was secretly changed is told without its own
	// wording, which may be part of the secret.
	if event.Secret && IndexOf(r.Options.Public.Spec.Actions, action.ID()) >= 0 {
		event.Secret = false
		event.Text = r.tellPlainly(move, moverSees)
		for i := range action.Params {
			if r.dispatch[move.Action].untold.has(i) {
				move.Args[i] = unknownWord
			}
		}
		event.Others = r.tellPlainly(move, m.exposed)
	}
	event.Kind, event.Seat, event.Pile = snapshot.Moved, m.seatName(move.Seat), r.toldPile(move)
	event.Cards, event.OthersCards = r.facesOf(r.toldCards(move).and(moverSees)), r.facesOf(m.shownCards())
	m.events[0] = event
	return m.events
}

// toldCards gives the cards among the arguments that a move is told with.
func (r *Rules) toldCards(move *Move) (cards CardSet) {
	for i, arg := range move.Args {
		if !r.dispatch[move.Action].untold.has(i) {
			cards = cards.or(setOf(arg.Cards()))
		}
	}
	return cards
}

// toldPile gives the first pile among the arguments that a move is told with, or "".
func (r *Rules) toldPile(move *Move) string {
	for i, arg := range move.Args {
		if arg.kind == KindPile && !r.dispatch[move.Action].untold.has(i) {
			return r.Show(arg)
		}
	}
	return ""
}

// facesOf sorts by face, since the order of the deck could tell twins apart.
func (r *Rules) facesOf(cards CardSet) string { return strings.Join(r.sortedFaces(cards), " ") }

func (r *Rules) sortedFaces(cards CardSet) []string {
	faces := r.Faces(slices.Collect(cards.each))
	slices.Sort(faces)
	return faces
}

func (r *Rules) tell(move *Move, seen CardSet) string {
	action := &r.Spec.Actions[move.Action]
	switch action.Tells {
	case "":
		return r.tellPlainly(move, seen)
	case Untold:
		return ""
	}
	fills := []string{"{seat}", r.Options.Seats[move.Seat]}
	for i, p := range action.Params {
		fills = append(fills, "{"+p.Name+"}", r.showArg(move, i, seen))
	}
	return strings.NewReplacer(fills...).Replace(action.Tells)
}

// Untold is the Tells of an action that leaves the telling to its effects.
const Untold = "-"

func (r *Rules) tellPlainly(move *Move, seen CardSet) string {
	return r.Options.Seats[move.Seat] + ": " + r.format(move, seen)
}
