package core

import "errors"

// Question is something that a move needs to know before it can finish.
type Question struct {
	Seat    int
	Prompt  string
	Param   Param
	Private bool // the others do not hear the answer
	Vote    bool // it is asked about a change of rules
	Secret  bool // a secret rule asks it
}

// questions holds the answers to a step's questions.
//
// Nothing waits for an answer. A step that lacks one stops, and is run again
// from its start when the answer comes. So a question is plain data.
type questions struct {
	answers  []answer
	answered int
	question *Question
	// answerer, if set, is asked in place of stopping.
	answerer func(*Question, []Move) (Move, error)
}

type answer struct {
	value   Value
	private bool
}

var errAsked = errors.New("a question is waiting for its answer")

// Ask puts a question to a seat. It gives nil if there is no possible answer.
func (c *Call) Ask(q Question) Value {
	q.Secret, q.Vote = c.rule != nil && c.rule.secret, c.move.Action == OnAmend
	return c.write(func(m *machine) Value { return m.put(&q) })
}

// put gives a question's answer if there is one yet, and otherwise stops the step.
func (m *machine) put(q *Question) Value {
	options, ok := m.answerList.fill(m.rules, m.state, q)
	switch {
	case !ok:
		m.fail(m.rule, "the question has too many possible answers: the limit is %d", MaxCandidates)
		return Value{}
	case len(options) == 0:
		return Value{}
	case m.answered == maxQuestions:
		m.fail(m.rule, "too many questions in one move: the limit is %d", maxQuestions)
		return Value{}
	}
	m.spend(m.rule, len(options))
	m.answered++
	var value Value
	switch {
	case m.answerer != nil:
		var move Move
		move, m.err = m.answerer(q, options)
		value = move.Args[0]
	case m.answered <= len(m.answers):
		value = m.answers[m.answered-1].value
	default:
		m.question, m.err = q, errAsked
		return Value{}
	}
	m.announceAnswer(q, value)
	return value
}

// answerList holds the possible answers to a question. Its memory is reused for the next.
type answerList struct {
	values []Value
	moves  []Move
}

func (l *answerList) fill(r *Rules, s *State, q *Question) (moves []Move, ok bool) {
	l.values, ok = r.options(l.values, s, &q.Param, q.Seat)
	l.moves = l.moves[:0]
	for _, value := range l.values {
		l.moves = append(l.moves, Move{Action: Answer, Seat: q.Seat, Args: [MaxArgs]Value{value}})
	}
	return l.moves, ok
}
