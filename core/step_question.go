package core

import "errors"

// Question is something that a move needs to know before it can finish.
type Question struct {
	Seat    int
	Prompt  string
	Param   Param
	Private bool   // the others do not hear the answer
	Vote    bool   // it is asked about a change of rules
	Secret  bool   // a secret rule asks it
	Rule    string // the id of the rule that asks it
	// Together says that it is one of several that are asked at once. Its answer is
	// hidden from the other seats until the asking is over.
	Together bool
}

// numbered is a question with its place among those of its step, from 1.
type numbered struct {
	*Question
	number int
}

// questions holds the answers to a step's questions.
//
// Nothing waits for an answer. A step that lacks one stops, and is run again
// from its start when the answer comes. So a question is plain data.
type questions struct {
	answers  []answer // in the order that they came
	answered int
	// waiting holds the questions that stopped the step. The last unrevealed of
	// the answers belong with them, and no other seat knows those yet.
	waiting    []numbered
	unrevealed int
	// answerer, if set, is asked in place of stopping.
	answerer func(numbered, []Move) (Move, error)
}

type answer struct {
	seat     int
	value    Value
	question *Question
}

var errAsked = errors.New("a question is waiting for its answer")

// Ask puts a question to a seat. It gives nil if there is no possible answer.
func (c *Call) Ask(q Question) Value {
	c.markOrigin(&q)
	return c.write(func(m *machine) Value { return m.put(&q) })
}

// markOrigin notes in a question which rule asks it.
func (c *Call) markOrigin(q *Question) {
	q.Secret, q.Vote = c.rule != nil && c.rule.secret, c.move.Action == OnAmend
	if c.rule != nil {
		q.Rule = c.rule.ID()
	}
}

// put gives a question's answer if there is one yet, and otherwise stops the step.
func (m *machine) put(question *Question) Value {
	q := numbered{question, m.answered + 1}
	options := m.listAnswers(&m.answerList, q)
	if len(options) == 0 {
		return Value{}
	}
	value, ok := m.takeAnswer(q, options)
	if !ok {
		m.waiting = []numbered{q}
		return Value{}
	}
	m.announceAnswer(question, value)
	return value
}

// listAnswers gives the possible answers to a question, or none if it passes a limit.
func (m *machine) listAnswers(list *answerList, q numbered) []Move {
	options, ok := list.fill(m.rules, m.state, q.Question)
	switch {
	case !ok:
		m.fail(m.rule, "the question has too many possible answers: the limit is %d", MaxCandidates)
		return nil
	case len(options) == 0:
		return nil
	case q.number > maxQuestions:
		m.fail(m.rule, "too many questions in one move: the limit is %d", maxQuestions)
		return nil
	}
	m.spend(m.rule, len(options))
	return options
}

// takeAnswer gives the step's next answer. If that has not come yet, it stops
// the step and reports false.
func (m *machine) takeAnswer(q numbered, options []Move) (Value, bool) {
	m.answered++
	switch {
	case m.answerer != nil:
		var move Move
		move, m.err = m.answerer(q, options)
		return m.rules.answerMeant(m.state, q.Question, move.Args[0]), true
	case m.answered <= len(m.answers):
		return m.rules.answerMeant(m.state, q.Question, m.answers[m.answered-1].value), true
	default:
		m.err = errAsked
		return Value{}, false
	}
}

// answerMeant gives an answer as the rule gets it: with true cards, and a set as it was proposed.
func (r *Rules) answerMeant(s *State, q *Question, answer Value) Value {
	return r.asProposed(s, &q.Param, q.Seat, r.reveal(s, q.Seat, answer))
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
	if r.mayHide(s, &q.Param) {
		r.concealAnswers(s, q, l.moves)
	}
	return l.moves, ok
}
