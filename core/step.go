package core

import (
	"errors"
	"slices"
)

// Position is a State, and the questions that it waits on, if any. During a
// question the state is provisional: it shows the move as far as it has got.
type Position struct {
	state   *State
	pending *pending
	past    *pastStep
}

// pending is a step that has stopped for a question.
type pending struct {
	attempt
	waiting    []numbered // never empty
	unrevealed int        // how many of the last answers are hidden until the waiting is over
	told       int        // events already given out
	moved      int        // moves of cards already given out
}

// attempt is a step as plain data, so that it can be run again.
type attempt struct {
	from    *State
	cause   Move
	stacked []Card    // for OnSetup
	change  *takeover // for OnAdopt
	answers []answer
}

// Outcome is what a step led to.
type Outcome struct {
	Position   Position
	Events     []Event
	Faults     []*Fault   // of checks that could not be run; the step was made all the same
	Amendments []Request  // asked for by the rules
	Activity   []Activity // by rule
	Deals      []Deal     // the rounds that the step has begun
	Concealed  bool       // the proposal is to be secret
	Rejection  string     // why the proposal was turned down

	attempt attempt
	cards   cardMoves
}

// Deal is the start of a round, with the seats' scores before any of its rules had run.
type Deal struct {
	Round  int
	Scores []int
}

// Question gives the first of [Position.Questions], or nil.
func (p Position) Question() *Question {
	if p.pending == nil {
		return nil
	}
	return p.pending.waiting[0].Question
}

// Questions gives every question that the position waits on, in the order that
// one keyboard asks them.
func (p Position) Questions() []*Question {
	if p.pending == nil {
		return nil
	}
	questions := make([]*Question, len(p.pending.waiting))
	for i, q := range p.pending.waiting {
		questions[i] = q.Question
	}
	return questions
}

// QuestionFor gives the question that a seat can answer now, or nil.
func (p Position) QuestionFor(seat int) *Question {
	if q := p.questionSeenBy(seat); q.Question != nil && q.Seat == seat {
		return q.Question
	}
	return nil
}

// questionSeenBy gives a seat's own open question, or else the first, if any.
func (p Position) questionSeenBy(seat int) numbered {
	if p.pending == nil {
		return numbered{}
	}
	own := slices.IndexFunc(p.pending.waiting, func(q numbered) bool { return q.Seat == seat })
	return p.pending.waiting[max(0, own)]
}

// Result gives how the game ended, or nil.
func (p Position) Result() *Result { return p.state.result }

// Turn gives the seat on turn.
func (p Position) Turn() int { return p.state.turn() }

// Round gives the number of the round, from 1.
func (p Position) Round() int { return p.state.cells[cellRound].Int() }

// Turns gives the number of turns started.
func (p Position) Turns() int { return p.state.cells[cellTurns].Int() }

// Score gives a seat's total.
func (p Position) Score(seat int) int { return p.state.cells[cellScores+seat].Int() }

// Start deals a new game. The stacked cards are the first to be drawn.
func (r *Rules) Start(seed uint64, stacked []Card) (Outcome, error) {
	s := r.undealt.clone()
	s.seed = seed
	return r.step(attempt{from: s, cause: Move{Action: OnSetup, Seat: NoSeat}, stacked: stacked}, 0)
}

// Play makes a move, or answers the seat's open question. Its error is a
// [Mistake], a [*Refusal] or a [*Fault].
func (r *Rules) Play(p Position, move Move) (Outcome, error) {
	if err := r.checkPossible(p, move); err != nil {
		return Outcome{}, err
	}
	if p.pending == nil {
		return r.stepFrom(p, move)
	}
	a := p.pending.attempt
	a.answers = append(slices.Clip(a.answers), answer{move.Seat, move.Args[0], p.QuestionFor(move.Seat)})
	o, err := r.step(a, p.pending.told)
	o.cards.moves = o.cards.moves[min(p.pending.moved, len(o.cards.moves)):]
	if err == nil {
		o.follow(p, Move{})
	}
	return o, err
}

// stepFrom starts a step with a move or an event.
func (r *Rules) stepFrom(p Position, cause Move) (Outcome, error) {
	o, err := r.step(attempt{from: p.state, cause: cause}, 0)
	if err == nil {
		o.follow(p, cause)
	}
	return o, err
}

// checkPossible turns away a move that makes no sense in this position, before any rule is asked.
func (r *Rules) checkPossible(p Position, move Move) error {
	switch {
	case move.Seat < 0 || move.Seat >= len(r.hands):
		return Mistake("Only a player with a seat can move.")
	case p.pending != nil:
		q := p.QuestionFor(move.Seat)
		if q == nil || move.Action != Answer {
			return r.StillWaiting(p, move.Seat)
		}
		return r.checkArg(p.state, &q.Param, q.Seat, r.answerMeant(p.state, q, move.Args[0]))
	case p.state.result != nil:
		return Mistake("The game is over.")
	case move.Action == Wait:
		if !r.mayWait(p, move.Seat) {
			return Mistake("There is nothing to wait for.")
		}
		return nil
	case move.Action < 0 || int(move.Action) >= len(r.dispatch) || r.Spec.Actions[move.Action].Event:
		return Mistake("There is no question to answer.")
	}
	return r.typeCheck(p.state, &move)
}

func (r *Rules) mayWait(p Position, seat int) bool {
	if awaited := r.Awaited(p); awaited != nil {
		return r.whoMoves(p.state) == Anyone && slices.Contains(awaited, seat)
	}
	return seat != p.Turn() && r.Choices(p).Seat == seat
}

// StillWaiting gives the [Mistake] that tells a seat whose answers must come
// first. The position must be waiting on a question.
func (r *Rules) StillWaiting(p Position, seat int) error {
	var names []string
	for _, q := range p.pending.waiting {
		names = append(names, r.Options.Seats[q.Seat])
	}
	awaited, answers := joinList(names, "and"), p.pending.answers
	unrevealed := answers[len(answers)-p.pending.unrevealed:]
	switch {
	case slices.ContainsFunc(unrevealed, func(a answer) bool { return a.seat == seat }):
		return Mistakef("You have answered. The table is waiting for %s.", awaited)
	case len(names) > 1:
		return Mistakef("%s have a question to answer first.", awaited)
	default:
		return Mistakef("%s has a question to answer first.", awaited)
	}
}

// Penalize lets the rules react to a move that one of them refused. It reports
// false if they did nothing.
func (r *Rules) Penalize(p Position, refused Move) (Outcome, bool, error) {
	if p.pending != nil || p.state.result != nil || len(r.dispatch[OnRefused].acts) == 0 {
		return Outcome{}, false, nil
	}
	event := Move{Action: OnRefused, Seat: refused.Seat}
	event.Args[0] = Word(r.Spec.Actions[refused.Action].Verb)
	o, err := r.stepFrom(p, event)
	if err != nil {
		return o, false, err
	}
	return o, len(o.Events)+len(o.Amendments) > 0 || r.Hash(o.Position) != r.Hash(p), nil
}

// step runs an attempt on a copy of its state. The first told events were given
// out before a question stopped it, and are left out.
func (r *Rules) step(a attempt, told int) (Outcome, error) {
	m := r.acquire(a.from.clone())
	defer m.release()
	m.attempt(a)
	if m.err != nil && !errors.Is(m.err, errAsked) {
		return Outcome{}, m.err
	}
	if a.change == nil && m.state.leftGames != nil && m.state.playedSince(a.from) {
		m.state.leftGames = nil
	}
	events := m.finishEvents()
	o := Outcome{Position: Position{state: m.state}, Events: events[min(told, len(events)):], Faults: m.faults, Deals: m.deals, attempt: a}
	o.cards = cardMoves{r, m.cardMoves, m.shownCards(), m.exposed}
	if m.err != nil {
		o.Position.pending = &pending{a, m.waiting, m.unrevealed, len(events), len(m.cardMoves)}
		return o, nil
	}
	o.Amendments, o.Activity = m.amendments, slices.Clone(m.activity)
	o.Concealed, o.Rejection = m.secretChange, m.rejection
	return o, nil
}

// attempt judges and carries out a step, and collects its events.
func (m *machine) attempt(a attempt) {
	m.narrating, m.answers, m.rule = true, a.answers, nil
	m.exposed = m.rules.visibleTo(m.state, NoSeat)
	switch a.cause.Action {
	case OnSetup:
		if m.accepts(&Move{Action: OnValidate, Seat: NoSeat}) {
			m.start(a.stacked)
		}
	case OnAdopt:
		m.takeOver(a.change)
	case Wait, OnAmend, OnRefused:
		m.proceed(&a.cause)
	default:
		m.rules.revealArgs(m.state, &a.cause)
		if m.accepts(&a.cause) && m.mayGoNow(&a.cause) {
			m.play(&a.cause)
		}
	}
}

// proceed carries out a move without its checks, or an event that starts a step.
func (m *machine) proceed(cause *Move) {
	switch cause.Action {
	case OnAmend:
		if m.accepts(cause) {
			m.carryOut(cause)
			if m.endingRequested() {
				m.resolve()
			}
		}
	case OnRefused:
		m.carryOut(cause)
		penalized := slices.ContainsFunc(m.activity, func(a Activity) bool { return a.Applied > 0 })
		if penalized {
			m.resolve()
		}
	default:
		m.play(cause)
	}
}

// mayGoNow holds the seat on turn back while another may move out of turn.
func (m *machine) mayGoNow(move *Move) bool {
	if move.Seat != m.state.turn() || m.rules.Spec.Actions[move.Action].Talk || m.rules.whoMoves(m.state) != SeatOnTurn {
		return true
	}
	if actor := m.actor(); actor != move.Seat && m.err == nil {
		m.err = Mistakef("%s may move first, or wait.", m.seatName(actor))
	}
	return m.err == nil
}
