// Package amend changes the rules of a match that is under way. The rules in force
// judge a change, a reviser works out the new plan, a tester tries that on the
// position, and the [Amender] announces it. A change that is made during a move
// waits in a queue.
package amend

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/feed"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/table/internal/watch"
)

// Amender changes the rules in the moment that a table is making. It never adds
// that moment to the history, so a change that fails leaves nothing behind.
type Amender struct {
	language core.Language
	builder  *plans.Builder
	files    *plans.Files
	history  *history.History
	guard    *secrecy.Guard
	faults   *feed.Faults
	watcher  *watch.Watcher

	reviser reviser
	tester  tester
	count   int // of the changes recorded
}

// Parts is what an [Amender] works with.
type Parts struct {
	Language core.Language
	Builder  *plans.Builder
	Files    *plans.Files
	History  *history.History
	Guard    *secrecy.Guard
	Faults   *feed.Faults
	Watcher  *watch.Watcher
}

// New gives an amender.
func New(p Parts) *Amender {
	return &Amender{
		language: p.Language, builder: p.Builder, files: p.Files, history: p.History,
		guard: p.Guard, faults: p.Faults, watcher: p.Watcher,
		reviser: reviser{p.Language, p.Builder, p.Files, p.History, p.Guard},
		tester:  tester{p.Language, p.Builder},
	}
}

// Amend gives the moment that a person's change of rules leads to. An automatic
// one is the reload of a file that they saved.
func (am *Amender) Amend(a *change.Amendment, automatic bool) (*history.Moment, error) {
	am.files.BeginStep()
	m := am.history.Next(history.Step{Kind: journal.Amend, By: a.Author, Line: a.Typed, Automatic: automatic})
	a.Seat = m.Plan.SeatOf(a.Author)
	err := am.propose(m, a)
	if err == nil {
		err = am.makeQueued(m, false)
	}
	if err != nil {
		am.watcher.ChangeFailed(a)
		return nil, err
	}
	am.watcher.ChangeMade(a)
	return m, nil
}

// Absorb puts the outcome of a move into m. If that ends the move, the amendments
// that waited for it or that it asked for are made.
func (am *Amender) Absorb(m *history.Moment, outcome core.Outcome) error {
	m.Traced, m.TracedPlan = &outcome, m.Plan
	personAnswered := m.Kind == journal.Answer && !m.Automatic
	wordedRule := personAnswered && asksOneSeatForRule(m.Position.Question())
	voted := m.Voting
	if err := am.proceed(m, outcome); err != nil {
		am.tellFailure(m, voted, err) // it passed its vote, and the last vote stands
	}
	return am.makeQueued(m, wordedRule)
}

// asksOneSeatForRule is false for rules that are worded at once, since one that
// fails may not be the last answer's mistake.
func asksOneSeatForRule(q *core.Question) bool { return q.Param.Kind == core.RuleChange && !q.Together }

// submit is the one path of every amendment. The rules in force judge it, the
// new rules are built and tried on the position, and only then does m change.
// readErr is why its line could not be read.
func (am *Amender) submit(m *history.Moment, a *change.Amendment, readErr error) error {
	rules := am.builder.Rules(m.Pair)
	// Someone who may not amend learns nothing from how their line fails.
	madeSecret, err := rules.Screen(m.Position, a.Proposal())
	if err := cmp.Or(err, readErr); err != nil {
		return err
	}
	if err := am.proofread(m, a); err != nil {
		return err
	}
	if m.Position.Question() != nil {
		return am.postpone(m, a, madeSecret)
	}
	outcome, err := rules.Propose(m.Position, a.Proposal())
	if err != nil {
		return err
	}
	if outcome.Position.Question() != nil {
		scratch := *m
		scratch.Lines = nil
		if err := am.enact(&scratch, a, madeSecret); err != nil {
			return err // nobody should have to vote on a typo
		}
	}
	m.Voting = a
	return am.proceed(m, outcome)
}

// proofread gives the first likely typo that an amendment brings, if it asks for
// that. It runs before any vote or wait, since a replay does not run it.
func (am *Amender) proofread(m *history.Moment, a *change.Amendment) error {
	if a.Proofread == "" {
		return nil
	}
	r, err := am.reviser.interpret(m, a, am.knownTo(m, a))
	if err != nil {
		return err
	}
	next := m.Plan.Clone()
	r.apply(next)
	for _, typo := range am.builder.Typos(next, a.Proofread) {
		if !slices.ContainsFunc(am.builder.Typos(m.Plan, a.Proofread), sameFault(typo)) {
			return typo
		}
	}
	return nil
}

// postpone queues an amendment that is made during a question, if its rules load
// and seem to work.
func (am *Amender) postpone(m *history.Moment, a *change.Amendment, madeSecret bool) error {
	if m.Voting != nil {
		return core.Mistake("Another change is being voted on. Finish that vote first.")
	}
	a.MadeSecret = madeSecret
	r, err := am.reviser.interpret(m, a, am.knownTo(m, a))
	if err != nil {
		return err
	}
	if a.Kind != change.Swap {
		next := m.Plan.Clone()
		am.reviser.freeName(m, a, next)
		r.apply(next)
		if err := am.builder.Check(next); err != nil {
			return am.explain(m, failedChange{a, r, a.IsSecret(), err})
		}
		if err := am.tryEarly(m, a, r); err != nil {
			return err
		}
	}
	m.Queued = append(slices.Clip(m.Queued), a)
	whose := "That"
	if a.Author != "" {
		whose = a.Author + "'s"
	}
	said := whose + " change (" + a.Kind + ") takes effect when the present move ends."
	if a.Sentence != nil {
		said = whose + " rule takes effect when the present move ends: " + asSentence(a.Sentence.ReadBack)
	}
	m.Lines = append(m.Lines, changeLine(said, a.Author, madeSecret))
	return nil
}

// proceed puts an outcome into m, and enacts the amendment whose vote it ends.
func (am *Amender) proceed(m *history.Moment, outcome core.Outcome) error {
	am.take(m, outcome)
	if m.Voting == nil || m.Position.Question() != nil {
		return nil
	}
	a := m.Voting
	m.Voting = nil
	if outcome.Rejection != "" {
		m.Say(outcome.Rejection)
		return nil
	}
	return am.enact(m, a, outcome.Concealed)
}

// take puts an outcome into m, and queues the amendments that it asks for.
func (am *Amender) take(m *history.Moment, outcome core.Outcome) {
	m.Position = outcome.Position
	m.Hear(outcome.Events)
	if !am.history.IsLimited() {
		m.Transfers = append(slices.Clip(m.Transfers), outcome.Transfers()...)
		m.NoteDeals(outcome.Deals)
	}
	am.faults.Tell(outcome.Faults)
	for _, request := range outcome.Amendments {
		m.Queued = append(slices.Clip(m.Queued), change.Requested(request, m.Plan.Seats))
	}
	am.expire(m)
}

// knownTo gives the rules that an amendment's author knows of.
func (am *Amender) knownTo(m *history.Moment, a *change.Amendment) *core.Rules {
	byRulesAlone := a.Scripted && a.Author == ""
	if byRulesAlone || am.guard.IsCreator(a.Author) {
		return am.builder.Rules(m.Pair)
	}
	return am.guard.PublicRules(m)
}

// enact makes an amendment that has passed.
func (am *Amender) enact(m *history.Moment, a *change.Amendment, madeSecret bool) error {
	a.MadeSecret = madeSecret
	r, err := am.reviser.interpret(m, a, am.knownTo(m, a))
	if err != nil {
		return err
	}
	next, public, isSecret := m.Plan.Clone(), m.Public, a.IsSecret()
	renamed := am.reviser.freeName(m, a, next)
	r.apply(next)
	if !isSecret {
		public = next
		if m.Public != m.Plan {
			public = m.Public.Clone()
			r.apply(public)
		}
	}
	tried, err := am.tryChange(m, a, next, public)
	if err != nil {
		return am.explain(m, failedChange{a, r, isSecret, inTypedWords(err, a, next)})
	}
	if renamed != "" {
		am.tellOfRenaming(m, next, a.Target, renamed, isSecret)
	}
	am.announce(m, a, r.did, isSecret, tried)
	am.record(m, a, r, tried)
	m.Plan, m.Public = tried.plan, tried.public
	if a.Sentence != nil {
		m.Sentence, m.SentenceBy = a.Sentence, a.Author
	}
	am.faults.RulesChanged(isSecret)
	am.take(m, tried.outcome)
	return nil
}

// tryChange tries the plans that an amendment leads to on a moment's position.
func (am *Amender) tryChange(m *history.Moment, a *change.Amendment, next, public *plans.Plan) (trial, error) {
	switch {
	case a.Kind == change.Swap:
		return am.tester.trySwap(m, next, public, a.Text == change.FreshFlag)
	case am.files.IsReplaying() && m.Kind == journal.Amend && !a.Scripted:
		// The change is a step of the save, so it was verified when it was made.
		return am.tester.try(m, next, public, core.Amended)
	default:
		if err := am.tester.checkColumns(m, a, next); err != nil {
			return trial{}, err
		}
		return am.tester.tryAndVerify(m, next, public, core.Amended, a.IsOneLineRule())
	}
}

// inTypedWords shows a typed rule's fault in the words that were typed, since its
// author has never seen the file that collects them.
func inTypedWords(err error, a *change.Amendment, p *plans.Plan) error {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || a.Kind != change.Rule || fault.File != core.TypedFile {
		return err
	}
	added := a.Text
	if i := strings.LastIndex(added, "\n\n"); i >= 0 && a.Sentence != nil {
		added = added[i:] // the libraries before it may have been in use already
	}
	above := strings.Count(strings.TrimSuffix(p.Typed, added+"\n\n"), "\n")
	if fault.At.File != core.TypedFile+".lua" || fault.At.Line <= above {
		return err
	}
	own := *fault
	own.Secret, own.Rule, own.At = false, "", core.Place{File: "typed rule", Line: fault.At.Line - above}
	if a.IsOneLineRule() {
		own.Source, _, _ = strings.Cut(a.Words(), "\n")
		own.At, own.Column = core.Place{}, a.Composed.Column
	}
	return &own
}
