package table

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// maxChain bounds the amendments that set each other off within one step.
const maxChain = 20

// drain makes the queued amendments, unless a question is in the way. answered
// says that a person has just worded one as an answer: if that one fails, so
// does the step, and they can word it again.
//
// A change that someone typed during a question never makes the step fail.
func (t *Table) drain(m *moment, answered bool) error {
	if len(m.queued) == 0 {
		return nil
	}
	var requested, waiting []*amendment
	for _, a := range m.queued {
		if a.scripted {
			requested = append(requested, a)
		} else {
			waiting = append(waiting, a)
		}
	}
	err := t.makeAll(m, m.queued, answered)
	if err == nil || waiting == nil {
		return err
	}
	// A waiting change may be to blame, so the step's own changes go first.
	if err := t.makeAll(m, requested, answered); err != nil {
		return err
	}
	for _, a := range waiting {
		if a.isShorthand() {
			again := *a
			again.Text = "" // to be named anew, since another rule may have taken its name
			a = &again
		}
		if m.position.Question() != nil {
			m.queued = append(slices.Clip(m.queued), a)
		} else if err := t.makeAll(m, []*amendment{a}, false); err != nil {
			t.tellFailure(m, a, err)
		}
	}
	return nil
}

// makeAll makes some amendments, and those that they set off, until a question
// is asked. On an error it leaves m as it was.
func (t *Table) makeAll(m *moment, queue []*amendment, answered bool) error {
	next := m.draft()
	next.queued = queue
	for n := 0; len(next.queued) > 0 && next.position.Question() == nil; n++ {
		a := *next.queued[0] // a copy, since reading it fills it in and it may be tried again
		next.queued = next.queued[1:]
		if n == maxChain {
			return &core.Fault{Message: "rules keep changing the rules: the limit is 20 changes for one move, and the last was: " + text.Line(a.typed), Secret: a.secret}
		}
		attempt := next.draft()
		err := t.propose(attempt, &a)
		switch {
		case err == nil && a.optional && !t.playable(attempt):
		case err == nil:
			next = attempt
		case answered && isAnswer(next, &a):
			return err
		default:
			t.tellFailure(next, &a, err)
		}
	}
	*m = *next
	return nil
}

// draft gives a copy of a moment that can be changed and then thrown away.
func (m *moment) draft() *moment {
	draft := *m
	draft.lines = slices.Clone(m.lines)
	return &draft
}

// isAnswer reports whether a is the change that the answer in m worded. A rule
// may ask for changes of its own beside it.
func isAnswer(m *moment, a *amendment) bool {
	if !a.scripted || a.optional {
		return false
	}
	requests := m.traced.Amendments
	i := slices.IndexFunc(requests, func(r core.Request) bool { return strings.HasSuffix(m.line, r.Line) })
	if i < 0 {
		return true // the rule has reworded the answer, so any of its changes may be that
	}
	return a.typed == requests[i].Line
}

func (t *Table) playable(m *moment) bool { return len(t.rulesOf(m).Choices(m.position).Legal) > 0 }

// tellFailure logs that a change failed after it had waited for a move or a vote.
func (t *Table) tellFailure(m *moment, a *amendment, err error) {
	if a.optional {
		return
	}
	t.watchFailure(a)
	subject, secret := "A change", a.secret || t.allowsSecrets(m)
	if !a.scripted && a.author != "" {
		subject = a.author + "'s change"
		// A player's change is secret only if the rules make it so. They may not
		// learn of other secrets from how it fails.
		if secret && a.author != t.Host() {
			secret, _ = t.rulesOf(m).Screen(m.position, a.proposal()) // a refusal is in err already
			err = redact(err)
		}
	}
	said := subject + " of rules failed (" + text.Line(a.typed) + "): " + err.Error()
	m.lines = append(m.lines, changeLine(said, a.author, secret))
}
