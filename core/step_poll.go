package core

import (
	"slices"

	"houserules/core/snapshot"
)

// poll is a set of questions that several seats answer at once, in any order.
// A step has at most one under way, because nothing else may happen meanwhile.
type poll struct {
	open  []pollQuestion // still unanswered, in the order that one keyboard asks them
	given []pollAnswer   // in the order that they came
	lists []answerList   // the memory of open's options, which the next poll reuses
}

type pollQuestion struct {
	numbered
	options []Move
}

type pollAnswer struct {
	question *Question
	value    Value
}

// AskAll puts questions to several seats at once, one for each. It gives their
// answers in the order that they came. A seat with no possible answer is not asked.
//
// If decided is set, it gets the answers so far, at the start and after each one.
// Once it reports true, nobody else is asked. It cannot change the table, so
// nothing shows what an answer was until the asking is over.
func (c *Call) AskAll(questions []Question, decided func(answers []Move) bool) (answers []Move) {
	questions = slices.Clone(questions)
	for i := range questions {
		c.markOrigin(&questions[i])
		questions[i].Together = true
	}
	// Each part is an op of its own, so that the cache can tell runs apart by
	// every answer that the script saw.
	c.write(func(m *machine) Value { return m.openPoll(questions) })
	for c.Err() == nil && !c.isDecided(decided, answers) {
		seat := c.write((*machine).nextPollAnswer).Seat()
		if seat == NoSeat {
			break
		}
		value := c.write(func(m *machine) Value { return m.poll.given[len(m.poll.given)-1].value })
		answers = append(answers, Move{Action: Answer, Seat: seat, Args: [MaxArgs]Value{value}})
	}
	c.write((*machine).closePoll)
	return answers
}

func (c *Call) isDecided(decided func([]Move) bool, answers []Move) bool {
	if decided == nil {
		return false
	}
	c.deciding = true
	defer func() { c.deciding = false }()
	return decided(answers)
}

func (m *machine) openPoll(questions []Question) Value {
	p := &m.poll
	p.open, p.given = p.open[:0], p.given[:0]
	for len(p.lists) < len(questions) {
		p.lists = append(p.lists, answerList{})
	}
	for i := range questions {
		// The number does not depend on who answers first, and so nor does a bot's luck.
		q := numbered{&questions[i], m.answered + len(p.open) + 1}
		if options := m.listAnswers(&p.lists[i], q); len(options) > 0 {
			p.open = append(p.open, pollQuestion{q, options})
		}
	}
	return Value{}
}

// nextPollAnswer takes the next answer and gives its seat, or nil if all are in.
// If that answer has not come yet, it stops the step.
func (m *machine) nextPollAnswer() Value {
	p := &m.poll
	if len(p.open) == 0 {
		return Value{}
	}
	// Only now is it clear that the last answer did not end the poll. One that
	// does is revealed at once, and needs no such line.
	if n := len(p.given); n > 0 && isTold(p.given[n-1].question) {
		m.announceChosen(p.given[n-1].question)
	}
	i := 0
	if m.answered < len(m.answers) {
		seat := m.answers[m.answered].seat
		// In a sampled world the seat may have no question.
		i = max(0, slices.IndexFunc(p.open, func(q pollQuestion) bool { return q.Seat == seat }))
	}
	q := p.open[i]
	value, ok := m.takeAnswer(q.numbered, q.options)
	if !ok {
		for _, q := range p.open {
			m.waiting = append(m.waiting, q.numbered)
		}
		m.unrevealed = len(p.given)
		return Value{}
	}
	p.open, p.given = slices.Delete(p.open, i, i+1), append(p.given, pollAnswer{q.Question, value})
	if q.Param.Kind == RuleChange {
		m.announceChosen(q.Question)
	} else if q.Private {
		m.announceAnswer(q.Question, value)
	}
	return SeatValue(q.Seat)
}

// closePoll reveals the answers that are for everyone to hear.
func (m *machine) closePoll() Value {
	for _, a := range m.poll.given {
		if isTold(a.question) {
			m.announceAnswer(a.question, a.value)
		}
	}
	return Value{}
}

// isTold reports whether everyone gets to hear the answer to a question.
func isTold(q *Question) bool { return !q.Private && q.Param.Kind != RuleChange }

func (m *machine) announceChosen(q *Question) {
	if m.narrating {
		name := m.seatName(q.Seat)
		m.events = append(m.events, Event{Kind: snapshot.Answered, Seat: name, Text: hasChosen(name), For: NoSeat, Secret: q.Secret})
	}
}

func hasChosen(name string) string { return name + " has chosen." }
