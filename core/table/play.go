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
	rules, position := t.Rules(), t.Position()
	in := &reader{words: newWords(typed), rules: rules, book: book}
	var moves []core.Move
	for {
		move, err := t.read(in, position, seat)
		if err != nil {
			return err
		}
		if moves = append(moves, move); in.done() && len(moves) == 1 {
			break
		}
		outcome, _, err := playFace(rules, position, move)
		if err != nil && len(moves) == 1 {
			break // making it gives the error its consequences
		} else if err != nil {
			return err
		}
		q, ended := outcome.Position.Question(), outcome.Position.Round() != position.Round() || outcome.Position.Result() != nil
		if in.done() || ended {
			break
		}
		if q == nil || q.Seat != seat {
			return core.Mistakef("%q is more than that move takes. Type just: %s", text.Line(in.takeAll()), rules.Format(moves[0]))
		}
		position = outcome.Position
	}
	for _, move := range moves {
		if err := t.Make(move, false); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) read(in *reader, p core.Position, seat int) (core.Move, error) {
	in.view = in.rules.View(p, seat)
	switch q := p.Question(); {
	case q == nil && p.Result() != nil:
		return core.Move{}, core.Mistake(`The game is over. Type "new" for another, or "undo".`)
	case q == nil:
		return in.move()
	case q.Seat != seat:
		return core.Move{}, core.Mistakef("%s has a question to answer first.", t.Seats()[q.Seat].Name)
	case q.Param.Kind < core.FreeText && actionsCalled(in.rules, in.peek()) != nil && !slices.Contains(q.Param.Words, text.Fold(in.peek())):
		return core.Move{}, core.Mistakef("Answer the question first, with %s.", in.rules.Describe(&q.Param))
	default:
		return in.answer(q)
	}
}

// playFace plays a move. A line names faces and not cards, so if the move is
// refused and its twin is legal, the twin is meant.
func playFace(rules *core.Rules, p core.Position, move core.Move) (core.Outcome, core.Move, error) {
	outcome, err := rules.Play(p, move)
	if _, refused := errors.AsType[*core.Refusal](err); refused {
		line := rules.Format(move)
		for _, twin := range rules.Choices(p).Legal {
			if twin.Action == move.Action && twin.Seat == move.Seat && rules.Format(twin) == line {
				outcome, err = rules.Play(p, twin)
				return outcome, twin, err
			}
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
		automatic: automatic, talk: rules.Spec.Actions[move.Action].Talk,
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

// maxChain bounds the amendments that set each other off within one step.
const maxChain = 20

// absorb puts an outcome into m. If that ends the move, the amendments that
// waited for it or that it asked for are made.
func (t *Table) absorb(m *moment, rules *core.Rules, outcome core.Outcome) error {
	m.traced, m.tracedPlan = &outcome, m.plan
	t.count(rules, outcome.Activity)
	asked := m.kind == journal.Answer && !m.automatic && t.Position().Question().Param.Kind == core.RuleChange
	if err := t.proceed(m, outcome); err != nil {
		return err
	}
	return t.drain(m, asked)
}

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
	t.tellFaults(outcome.Faults)
	for _, request := range outcome.Amendments {
		m.queued = append(slices.Clip(m.queued), t.requested(m, request))
	}
}

// drain makes the queued amendments, unless a question is in the way. If strict,
// a person has just worded one, and its failure is theirs to mend.
func (t *Table) drain(m *moment, strict bool) error {
	for n := 0; len(m.queued) > 0 && m.position.Question() == nil; n++ {
		a := m.queued[0]
		m.queued = m.queued[1:]
		if n == maxChain {
			return &core.Fault{Message: "rules keep changing the rules: the limit is 20 changes for one move, and the last was: " + text.Line(a.typed), Secret: a.secret}
		}
		attempt := *m
		attempt.lines = slices.Clone(m.lines)
		err := t.propose(&attempt, a)
		if err == nil && a.optional && !t.playable(&attempt) {
			continue
		}
		switch {
		case err == nil:
			*m = attempt
		case strict && !a.optional:
			return err
		case !a.optional:
			failure := core.Event{Text: "A change of rules failed (" + text.Line(a.typed) + "): " + err.Error(), For: core.NoSeat}
			failure.Secret = a.secret || t.veiled(m)
			m.lines = append(m.lines, line{failure, a.author})
		}
	}
	return nil
}

func (t *Table) playable(m *moment) bool { return len(t.rulesOf(m).Choices(m.position).Legal) > 0 }
