package core

import "slices"

// pastStep is one step of a round, as far as anyone could have watched it. A table
// only links these up. What a seat makes of them is worked out when its bot asks.
type pastStep struct {
	before   *pastStep // nil at the deal, and after a change of rules
	from, to *State
	move     Move // its Action is Answer unless a seat has just made a move
	cards    []cardMove
	exposed  CardSet // the cards that everyone saw on the way
	named    CardSet // the cards that the move and the answers had picked beforehand
}

// follow makes an outcome's position the next after p.
func (o *Outcome) follow(p Position, move Move) {
	step := &pastStep{before: p.past, from: p.state, to: o.Position.state, move: move, cards: o.cards.moves, exposed: o.cards.exposed}
	if slices.ContainsFunc(step.cards, cardMove.isDeal) {
		step.before = nil
	}
	for _, arg := range o.attempt.cause.Args {
		step.named = step.named.or(setOf(arg.Cards()))
	}
	for _, a := range o.attempt.answers {
		step.named = step.named.or(setOf(a.value.Cards()))
	}
	o.Position.past = step
}

// StepsThisRound counts the moves and answers since the deal, or since the last change of rules.
func (v View) StepsThisRound() (steps int) {
	for step := v.position.past; step != nil; step = step.before {
		steps++
	}
	return steps
}

// memory is what a seat can tell of the hidden cards, from what it has watched.
type memory struct {
	followed CardSet // it has seen these, and knows where they are now
	hands    [MaxSeats]handClues
}

// recollection is a seat's memory after some step.
type recollection struct {
	at *pastStep
	memory
}

// recall gives a seat's memory of a round. It carries on from the last that it gave, if it can.
func (r *Rules) recall(past *pastStep, seat int) memory {
	if past == nil || seat == NoSeat {
		return memory{}
	}
	if r.recollections == nil {
		r.recollections = make([]recollection, len(r.hands))
	}
	latest := &r.recollections[seat]
	var steps []*pastStep
	for step := past; step != latest.at; step = step.before {
		if step == nil {
			latest.memory = memory{}
			break
		}
		steps = append(steps, step)
	}
	for _, step := range slices.Backward(steps) {
		w := watcher{rules: r, seat: seat, step: step, memory: &latest.memory}
		w.watch()
	}
	latest.at = past
	return latest.memory
}

// watcher adds one step to a seat's memory.
type watcher struct {
	rules *Rules
	seat  int
	step  *pastStep
	*memory

	table      State // only its sets, as the cards move
	seenAfter  CardSet
	identified CardSet // the cards whose faces the seat saw as they moved, or afterwards
}

func (w *watcher) watch() {
	r, step := w.rules, w.step
	w.followed = w.followed.or(r.seenBy(step.from, w.seat))
	w.seenAfter = r.seenBy(step.to, w.seat)
	w.identified = step.exposed.or(w.seenAfter)
	w.learnFromMove()
	w.table = State{sets: slices.Clone(step.from.sets), known: step.from.known}
	for moves := step.cards; len(moves) > 0; {
		n := 1
		for n < len(moves) && moves[n].goesWith(moves[0]) {
			n++
		}
		w.watchCards(moves[:n])
		moves = moves[n:]
	}
	w.followed = w.followed.or(w.seenAfter)
}

// watchCards follows a shuffle, or some cards that go together from one pile to another.
func (w *watcher) watchCards(moves []cardMove) {
	first, sets := moves[0], w.table.sets
	switch {
	case first.isDeal():
		*w.memory = memory{}
		copy(sets, w.rules.undealt.sets)
		w.identified = w.seenAfter
		return
	case first.shuffles:
		w.followed = w.followed.minus(sets[first.from])
		w.identified = w.identified.minus(sets[first.from]).or(w.seenAfter)
		return
	}
	var moving CardSet
	for _, move := range moves {
		moving = moving.With(move.card)
	}
	if owner := slices.Index(w.rules.hands, int(first.from)); owner >= 0 {
		w.hands[owner].lose(moving.minus(w.followed), w.identified)
	}
	if !first.wholePile {
		w.loseTrack(int(first.from), moving)
	}
	if w.rules.Piles[first.to].Seen.IsPublic() || w.rules.Sees(w.seat, int(first.to)) {
		w.followed = w.followed.or(moving.and(w.identified))
	}
	sets[first.from], sets[first.to] = sets[first.from].minus(moving), sets[first.to].or(moving)
}

func (w *watcher) loseTrack(pile int, moving CardSet) {
	r := w.rules
	lost := r.lostTrackOf(&w.table, w.seat, w.followed, moving.and(w.identified), true)
	unsure := r.lostTrackOf(&w.table, w.seat, w.followed, moving.minus(w.identified), false)
	if moving.minus(w.step.named).empty() {
		unsure = unsure.and(w.step.from.sets[pile]) // they were picked before any others came
	}
	w.followed = w.followed.minus(lost.or(unsure))
}
