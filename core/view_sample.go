package core

import (
	"errors"
	"slices"
)

// Sampler deals worlds: states that look just like the true one from a seat. A bot
// can play ahead in them without seeing hidden cards.
type Sampler struct {
	view    View
	playout *Playout
	world   *State
	memory  *memory
	cause   Move // the move that asked the pending question, as it is in that world
}

// Sampler gives a Sampler for the view. Questions that arise while playing
// ahead are answered by choose.
//
// It gives nil for a question that follows a deal within its own move: to run
// that move again would either deal other cards or show the true ones.
func (v View) Sampler(choose Chooser) *Sampler {
	if p := v.position; p.pending != nil {
		from := p.pending.from
		if from == nil || p.pending.change != nil {
			return nil // the step cannot be run again
		}
		dealtSince := from.redeals != p.state.redeals || from.cells[cellRound] != p.state.cells[cellRound]
		if dealtSince {
			return nil
		}
	}
	playout := v.rules.NewPlayout(choose)
	playout.m.oneRound, playout.m.ctx = true, v.ctx
	return &Sampler{view: v, playout: playout, world: v.rules.undealt.clone(), memory: new(v.rules.recall(v.position.past, v.seat))}
}

// errRoundOver ends a Sampler's playout whose round has been scored. The next
// deal could tell a bot nothing.
var errRoundOver = errors.New("the round is over")

// Close returns the sampler's memory for reuse.
func (s *Sampler) Close() { s.playout.m.release() }

// Deal makes a new world: the cards that the seat neither sees nor remembers are shuffled
// among their places, hidden variables are forgotten, arguments that the seat was not told are
// guessed, and later shuffles are new too.
func (s *Sampler) Deal(random *Random) {
	r, p := s.view.rules, s.view.position
	from, seen := p.state, r.seenBy(p.state, s.view.seat)
	if p.pending != nil {
		from = p.pending.from
		seen = seen.or(r.seenBy(from, s.view.seat))
	}
	seen = seen.or(s.memory.followed)
	s.world.copyFrom(from)
	r.scramble(s.world, s.view.seat, seen, s.memory, random)
	for i := range s.world.cells {
		if !r.seesCell(s.view.seat, i) {
			s.world.cells[i] = r.cells[i].initial
		}
	}
	guess := guesser{rules: r, truth: from, world: s.world, seen: seen, random: random}
	guess.lastMoves(s.view.seat)
	if p.pending != nil {
		s.cause = guess.moveUnderWay(p.pending.cause, s.view.seat)
	}
	s.world.seed, s.world.random = random.Uint64(), Random{random.Uint64()}
}

// Guess gives a position that looks just like the true one from the view, and in
// which all else is made up from n. The position must not be waiting on a question.
func (v View) Guess(n uint64) Position {
	s, random := &Sampler{view: v, world: v.rules.undealt.clone(), memory: &memory{}}, NewRandom(n)
	s.Deal(&random)
	s.world.moves, s.world.waited = 0, 0 // they tell who could have moved out of turn
	return Position{state: s.world}
}

// guesser makes up the arguments of other seats' moves for a sampled world.
type guesser struct {
	rules        *Rules
	truth, world *State
	seen         CardSet
	random       *Random
}

// lastMoves replaces each argument of a past move that a seat does not know.
func (g guesser) lastMoves(seat int) {
	r := g.rules
	for _, id := range r.moves {
		last, params := g.world.cells[r.lastCell[id]:], r.Spec.Actions[id].Params
		for i := range params {
			if !r.knowsLastArg(g.truth, seat, id, i) {
				move := Move{Action: id, Seat: last[0].Seat()}
				copy(move.Args[:], last[1:1+len(params)])
				last[1+i] = g.argument(&move, i)
			}
		}
	}
}

// moveUnderWay replaces each argument that a seat does not know in a move that
// has stopped for a question.
func (g guesser) moveUnderWay(move Move, seat int) Move {
	action := &g.rules.Spec.Actions[move.Action]
	if action.Event || move.Seat == seat {
		return move
	}
	for i := range action.Params {
		arg := move.Args[i]
		told := !g.rules.dispatch[move.Action].untold.has(i) && !g.rules.isSecretArg(arg, action, i)
		if !arg.HoldsHidden() && (!told || !g.seen.hasAll(arg.Cards())) {
			move.Args[i] = g.argument(&move, i)
		}
	}
	return move
}

// argument gives a value that the mover might have chosen for an argument.
// Hidden cards become those that the world has in their places.
func (g guesser) argument(move *Move, arg int) Value {
	actual := move.Args[arg]
	if cards := actual.Cards(); !g.seen.hasAll(cards) {
		for i, c := range cards {
			pile := g.truth.where[c]
			if pile == setAside {
				return Value{}
			}
			cards[i] = g.world.piles[pile][slices.Index(g.truth.piles[pile], c)]
		}
		return actual.withCards(cards)
	}
	p := g.rules.View(Position{state: g.world}, move.Seat).Param(*move, arg)
	options, _ := g.rules.options(nil, g.world, p, move.Seat) // if there are too many, some will do
	if len(options) == 0 {
		return Value{}
	}
	return options[g.random.IntN(len(options))]
}

// Try makes a move or gives an answer in the last world dealt. The playout
// that it returns goes on from there, and is valid until the next Try.
func (s *Sampler) Try(move Move) (*Playout, error) {
	p, pending := s.playout, s.view.position.pending
	p.m.state.copyFrom(s.world)
	if pending == nil {
		return p, p.Play(&move)
	}
	p.begin()
	own, given := s.view.Question(), len(pending.answers)
	// The machine takes the order of the seats from these, and the rest from answerer.
	p.m.answers = append(slices.Clip(pending.answers), answer{own.Seat, move.Args[0], own})
	p.m.answerer = func(q numbered, options []Move) (Move, error) {
		i := p.m.answered - 1
		if i > given {
			return p.answer(q, options)
		}
		a := p.m.answers[i]
		// After a guessed answer, the step may ask something else than it really did.
		sameQuestion := a.seat == q.Seat && a.question.Param.Kind == q.Param.Kind && a.question.Together == q.Together
		revealed := !a.question.Private && i < given-pending.unrevealed
		if sameQuestion && (revealed || a.seat == own.Seat) {
			return Move{Args: [MaxArgs]Value{a.value}}, nil
		}
		return p.answer(q, options)
	}
	defer func() { p.m.answers, p.m.answerer = nil, p.answer }()
	cause := s.cause
	p.m.rules.revealArgs(p.m.state, &cause)
	p.m.proceed(&cause)
	return p, p.finish()
}
