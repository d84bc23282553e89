package amend

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// maxChain bounds the amendments that set each other off within one step.
const maxChain = 20

// tryEarly tries a change that has to wait on the table as it stands, and as its
// author knows it. The move is half made, so only the faults of typed and added
// rules count. The change is tried in full when its time comes.
func (am *Amender) tryEarly(m *history.Moment, a *change.Amendment, r revision) error {
	if am.files.IsReplaying() {
		return nil
	}
	actual, known, plan := am.builder.Rules(m.Pair), am.knownTo(m, a), m.Plan
	if known != actual {
		plan = m.Public
	}
	next := plan.Clone()
	r.apply(next)
	rules, err := am.builder.Build(next, next)
	if err != nil {
		return nil //nolint:nilerr // it loads with the secret rules, so it can only be tried later
	}
	position := known.Carry(actual, m.Position)
	if am.files.HasGuests() {
		position = known.View(position, a.Seat).Guess(0)
	}
	strict := a.IsOneLineRule()
	before := faultsOf(known, position, strict)
	for _, fault := range faultsOf(rules, rules.Carry(known, position), strict) {
		isAdded := fault.File == core.TypedFile || slices.Contains(next.House, fault.File)
		if isAdded && !slices.ContainsFunc(before, sameFault(fault)) {
			return inTypedWords(fault, a, next)
		}
	}
	return nil
}

// makeQueued makes the queued amendments, unless a question is in the way.
// answered says that a person has just worded one as an answer: if that one fails,
// so does the step, and they can word it again.
//
// A change that someone typed during a question never makes the step fail.
func (am *Amender) makeQueued(m *history.Moment, answered bool) error {
	if len(m.Queued) == 0 {
		return nil
	}
	var requested, waiting []*change.Amendment
	for _, a := range m.Queued {
		if a.Scripted {
			requested = append(requested, a)
		} else {
			waiting = append(waiting, a)
		}
	}
	err := am.makeAll(m, m.Queued, answered)
	if err == nil || waiting == nil {
		return err
	}
	// A waiting change may be to blame, so the step's own changes go first.
	if err := am.makeAll(m, requested, answered); err != nil {
		return err
	}
	for _, a := range waiting {
		if a.IsOneLineRule() {
			again := *a
			again.Text = "" // to be named anew, since another rule may have taken its name
			if a.Sentence != nil {
				again.Change, again.Sentence = journal.Change{}, nil
			}
			a = &again
		}
		if m.Position.Question() != nil {
			m.Queued = append(slices.Clip(m.Queued), a)
		} else if err := am.makeAll(m, []*change.Amendment{a}, false); err != nil {
			am.tellFailure(m, a, err)
		}
	}
	return nil
}

// makeAll makes some amendments, and those that they set off, until a question
// is asked. On an error it leaves m as it was.
func (am *Amender) makeAll(m *history.Moment, queue []*change.Amendment, answered bool) error {
	next := m.Draft()
	next.Queued = queue
	for n := 0; len(next.Queued) > 0 && next.Position.Question() == nil; n++ {
		a := *next.Queued[0] // a copy, since reading it fills it in and it may be tried again
		next.Queued = next.Queued[1:]
		if n == maxChain {
			return &core.Fault{Message: "rules keep changing the rules: the limit is 20 changes for one move, and the last was: " + text.Line(a.Typed), Secret: a.Secret}
		}
		attempt := next.Draft()
		err := am.propose(attempt, &a)
		switch {
		case err == nil && a.Optional && !am.hasLegalMove(attempt): // dropped
		case err == nil:
			next = attempt
		case answered && isAnswer(next, &a):
			return err
		default:
			am.tellFailure(next, &a, err)
		}
	}
	*m = *next
	return nil
}

// isAnswer reports whether a is the change that the answer in m worded. A rule
// may ask for changes of its own beside it.
func isAnswer(m *history.Moment, a *change.Amendment) bool {
	if !a.Scripted || a.Optional {
		return false
	}
	requests := m.Traced.Amendments
	i := slices.IndexFunc(requests, func(r core.Request) bool { return strings.HasSuffix(m.Line, r.Line) })
	if i < 0 {
		return true // the rule has reworded the answer, so any of its changes may be that
	}
	return a.Typed == requests[i].Line
}

func (am *Amender) hasLegalMove(m *history.Moment) bool {
	return len(am.builder.Rules(m.Pair).Choices(m.Position).Legal) > 0
}

// tellFailure logs that a change failed after it had waited for a move or a vote.
func (am *Amender) tellFailure(m *history.Moment, a *change.Amendment, err error) {
	if a.Optional {
		return
	}
	am.watcher.ChangeFailed(a)
	subject, secret := "A change", a.Secret || am.guard.AllowsSecrets(m)
	if !a.Scripted && a.Author != "" {
		subject = a.Author + "'s change"
		// A player's change is secret only if the rules make it so. They may not
		// learn of other secrets from how it fails.
		if secret && a.Author != am.guard.Creator() {
			secret, _ = am.builder.Rules(m.Pair).Screen(m.Position, a.Proposal()) // a refusal is in err already
			err = secrecy.Redact(err)
		}
	}
	said := subject + " of rules failed (" + text.Line(a.Words()) + "): " + err.Error()
	m.Lines = append(m.Lines, changeLine(said, a.Author, secret))
}

// WithQueued gives a moment's plan with the changes that people have made
// during its question, as far as they load.
func (am *Amender) WithQueued(m *history.Moment) *plans.Plan {
	scratch := *m
	for _, queued := range m.Queued {
		if queued.Scripted || queued.Kind == change.Swap {
			continue
		}
		a := *queued
		r, err := am.reviser.interpret(&scratch, &a, am.builder.Rules(scratch.Pair))
		if err != nil {
			continue
		}
		next := scratch.Plan.Clone()
		r.apply(next)
		if err := am.builder.Check(next); err == nil {
			scratch.Plan, scratch.Public = next, next
		}
	}
	return scratch.Plan
}
