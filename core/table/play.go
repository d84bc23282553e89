package table

import (
	"cmp"
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// play makes the move or gives the answer that a line spells. Words that follow
// a move answer its maker's own questions, and if any is wrong nothing is done.
func (t *Table) play(seat int, typed string, book *core.Rules) error {
	if seat == core.NoSeat {
		return core.Mistake("Only a player with a seat can move.")
	}
	moves, _, err := t.readLine(seat, typed, book)
	if err != nil {
		return err
	}
	for _, move := range moves {
		if err := t.Make(move, false); err != nil {
			return err
		}
	}
	return nil
}

// readLine gives the move and the answers that a line spells, read strictly or
// else loosely. complete is false if the move fails and words are left over.
func (t *Table) readLine(seat int, typed string, book *core.Rules) (moves []core.Move, complete bool, err error) {
	moves, complete, err = t.readMoves(&reader{words: newWords(typed), rules: t.Rules(), book: book}, seat)
	if err == nil && complete {
		return moves, true, nil
	}
	return t.readMoves(&reader{words: looseWords(typed), rules: t.Rules(), book: book}, seat)
}

func (t *Table) readMoves(in *reader, seat int) (moves []core.Move, complete bool, err error) {
	for position := t.Position(); ; {
		var move core.Move
		if moves == nil {
			move, err = t.read(in, position, seat)
		} else {
			move, err = t.readFollowUp(in, position, seat)
		}
		if err != nil {
			return nil, false, err
		}
		if moves = append(moves, move); in.done() && len(moves) == 1 {
			return moves, true, nil
		}
		// Trying such an answer out would show what the hidden ones lead to.
		if q := position.QuestionFor(seat); q != nil && q.Together && !in.done() {
			return nil, false, tooManyWords(in, moves)
		}
		outcome, _, err := playFace(in.rules, position, move)
		if err != nil && len(moves) == 1 {
			return moves, false, nil // making it gives the error its consequences
		} else if err != nil {
			return nil, false, err
		}
		ended := outcome.Position.Round() != position.Round() || outcome.Position.Result() != nil
		if in.done() || ended {
			return moves, true, nil
		}
		if outcome.Position.QuestionFor(seat) == nil {
			return nil, false, tooManyWords(in, moves)
		}
		position = outcome.Position
	}
}

func tooManyWords(in *reader, moves []core.Move) error {
	return core.Mistakef("%q is more than that move takes. Type just: %s", text.Line(in.takeAll()), formatAll(in.rules, moves))
}

// formatAll gives one line that makes a move and gives its answers.
func formatAll(rules *core.Rules, moves []core.Move) string {
	line := rules.Format(moves[0])
	for _, answer := range moves[1:] {
		line += " " + rules.Show(answer.Args[0])
	}
	return line
}

func (t *Table) read(in *reader, p core.Position, seat int) (core.Move, error) {
	in.view = in.rules.View(p, seat)
	switch q := p.QuestionFor(seat); {
	case q == nil && p.Question() != nil:
		return core.Move{}, in.rules.StillWaiting(p, seat)
	case q == nil && p.Result() != nil:
		return core.Move{}, core.Mistake(`The game is over. Type "new" for another, or "undo".`)
	case q == nil:
		return in.move()
	case in.startsWithMove(q):
		return core.Move{}, core.Mistakef("Answer the question first, with %s.", in.rules.Describe(&q.Param))
	default:
		return in.answer(q)
	}
}

// readFollowUp reads the answer to a question that the same line's move has
// raised, and that its maker has therefore not seen.
func (t *Table) readFollowUp(in *reader, p core.Position, seat int) (core.Move, error) {
	if q := p.QuestionFor(seat); in.startsWithMove(q) {
		return core.Move{}, core.Mistakef("%q is not %s.", text.Line(in.peek()), in.rules.Describe(&q.Param))
	}
	return t.read(in, p, seat)
}

// playFace plays a move. A line names faces and not cards, so if the move fails
// and the same line is legal with other cards of those faces, they are meant.
func playFace(rules *core.Rules, p core.Position, move core.Move) (core.Outcome, core.Move, error) {
	outcome, err := rules.Play(p, move)
	if _, mistaken := errors.AsType[core.Mistake](err); err == nil || mistaken {
		return outcome, move, err
	}
	line := rules.Format(move)
	for _, twin := range rules.MovesOf(p, move.Seat) {
		if twin.Action == move.Action && rules.Format(twin) == line {
			outcome, err = rules.Play(p, twin)
			return outcome, twin, err
		}
	}
	return outcome, move, err
}

// Make makes a move or gives an answer. An automatic one is undone together
// with the move before it. A move that a rule refuses may still be a step, if
// the rules set a penalty.
func (t *Table) Make(move core.Move, automatic bool) error {
	t.beginStep()
	rules := t.Rules()
	outcome, move, err := playFace(rules, t.Position(), move)
	_, refused := errors.AsType[*core.Refusal](err)
	if err != nil && (!refused || automatic) {
		return err
	}
	m := t.next(step{
		kind: journal.Move, by: t.Seats()[move.Seat].Name, line: rules.Format(move),
		automatic: automatic, talk: rules.Spec.Actions[move.Action].Talk, waits: move.Action == core.Wait,
	})
	if move.Action == core.Answer {
		m.kind = journal.Answer
	}
	refusal := err
	if refused {
		var penalized bool
		if outcome, penalized, err = rules.Penalize(t.Position(), move); err != nil || !penalized || m.talk {
			return cmp.Or(err, refusal)
		}
		m.kind = journal.Refused
	}
	if err := t.absorb(m, rules, outcome); err != nil {
		return err
	}
	return cmp.Or(t.commit(m, journal.Entry{}), refusal)
}

// absorb puts an outcome into m. If that ends the move, the amendments that
// waited for it or that it asked for are made.
func (t *Table) absorb(m *moment, rules *core.Rules, outcome core.Outcome) error {
	m.traced, m.tracedPlan = &outcome, m.plan
	t.count(rules, outcome.Activity)
	asked := m.kind == journal.Answer && !m.automatic && asksOneSeatForRule(t.Position().Question())
	voted := m.voting
	if err := t.proceed(m, outcome); err != nil {
		t.tellFailure(m, voted, err) // it passed its vote, and the last vote stands
	}
	return t.drain(m, asked)
}

// asksOneSeatForRule is false for rules that are worded at once, since one that
// fails may not be the last answer's mistake.
func asksOneSeatForRule(q *core.Question) bool { return q.Param.Kind == core.RuleChange && !q.Together }

// proceed puts an outcome into m, and enacts the amendment whose vote it ends.
func (t *Table) proceed(m *moment, outcome core.Outcome) error {
	t.take(m, outcome)
	if m.voting == nil || m.position.Question() != nil {
		return nil
	}
	a := m.voting
	if m.voting = nil; outcome.Rejection != "" {
		m.say(outcome.Rejection)
		return nil
	}
	return t.enact(m, a, outcome.Concealed)
}

func (t *Table) take(m *moment, outcome core.Outcome) {
	m.position = outcome.Position
	m.hear(outcome.Events)
	if !t.noHistory {
		m.transfers = append(slices.Clip(m.transfers), outcome.Transfers()...)
	}
	t.tellFaults(outcome.Faults)
	for _, request := range outcome.Amendments {
		m.queued = append(slices.Clip(m.queued), t.requested(m, request))
	}
}
