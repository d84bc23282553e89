package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
)

// amend takes a person's change of rules as one step.
func (t *Table) amend(a *amendment, automatic bool) error {
	t.beginStep()
	a.seat = t.seatOf(a.author)
	m := t.next(step{kind: journal.Amend, by: a.author, line: a.typed, automatic: automatic})
	err := t.propose(m, a)
	if err == nil {
		err = t.drain(m, false)
	}
	if err != nil {
		t.watchFailure(a)
		return err
	}
	t.forgetFailure(a)
	change := a.Change
	return t.commit(m, journal.Entry{Change: &change})
}

// propose is the one path of every amendment. The rules in force judge it, the
// new rules are built and tried on the position, and only then does m change.
func (t *Table) propose(m *moment, a *amendment) error {
	rules := t.rulesOf(m)
	parseErr := t.parse(a)
	// Someone who may not amend learns nothing from how their line fails.
	concealed, err := rules.Screen(m.position, a.proposal())
	if err = cmp.Or(err, parseErr); err != nil {
		return err
	}
	if m.position.Question() != nil {
		return t.postpone(m, a, concealed)
	}
	outcome, err := rules.Propose(m.position, a.proposal())
	if err != nil {
		return err
	}
	if outcome.Position.Question() != nil {
		scratch := *m
		scratch.lines = nil
		if err := t.enact(&scratch, a, concealed); err != nil {
			return err // nobody should have to vote on a typo
		}
	}
	m.voting = a
	return t.proceed(m, outcome)
}

// postpone queues an amendment that is made during a question, if its rules load.
func (t *Table) postpone(m *moment, a *amendment, concealed bool) error {
	if m.voting != nil {
		return core.Mistake("Another change is being voted on. Finish that vote first.")
	}
	r, err := t.interpret(m, a, t.knownTo(m, a))
	if err != nil {
		return err
	}
	if next := m.plan.clone(); a.Kind != kindSwap {
		r.apply(next)
		if _, err := t.build(next, next); err != nil {
			return err
		}
	}
	m.queued = append(slices.Clip(m.queued), a)
	m.lines = append(m.lines, changeLine("That change ("+a.Kind+") takes effect when the present move ends.", a.author, concealed))
	return nil
}

func (t *Table) knownTo(m *moment, a *amendment) *core.Rules {
	if a.scripted && a.author == "" || a.author == t.Host() && a.author != "" {
		return t.rulesOf(m)
	}
	return t.book(m)
}

// enact makes an amendment that has passed.
func (t *Table) enact(m *moment, a *amendment, concealed bool) error {
	r, err := t.interpret(m, a, t.knownTo(m, a))
	if err != nil {
		return err
	}
	// A swap changes the cards in people's hands, so it cannot be kept from them.
	isSecret := (concealed || a.secret) && a.Kind != kindSwap
	next, public := m.plan.clone(), m.public
	r.apply(next)
	if !isSecret {
		public = next
		if m.public != m.plan {
			public = m.public.clone()
			r.apply(public)
		}
	}
	var tried trial
	switch {
	case a.Kind == kindSwap:
		tried, err = t.trySwap(m, next, public, a.Text == freshFlag)
	case t.replaying && m.kind == journal.Amend && !a.scripted:
		// The change is a step of the save, so it was verified when it was made.
		tried, err = t.try(m, next, public, core.Amended)
	default:
		tried, err = t.tryAndVerify(m, next, public, core.Amended, a.isShorthand())
	}
	if err != nil {
		return a.blame(err, next)
	}
	t.announce(m, a, r.did, isSecret, tried)
	m.plan, m.public, t.faultLog = tried.plan, tried.public, faultLog{}
	t.take(m, tried.outcome)
	return nil
}

// trial is a position under new rules that have been seen to work on it.
type trial struct {
	plan, public *plan
	rules        *core.Rules
	outcome      core.Outcome
	faults       []*core.Fault // if it failed: every new fault that was found
}

// try builds a plan's rules and carries the position over to them.
func (t *Table) try(m *moment, next, public *plan, how core.Handover) (trial, error) {
	if public != next {
		// A public change may lean on a secret one. The rulebook then stays as it was.
		if _, err := t.build(public, public); err != nil {
			public = m.public
		}
	}
	rules, err := t.build(next, public)
	if err != nil {
		return trial{}, err
	}
	outcome, err := rules.Adopt(t.rulesOf(m), m.position, how)
	return trial{plan: next, public: public, rules: rules, outcome: outcome}, err
}

// tryAndVerify also runs every check on the new position. If strict, the house
// rules must also be free of likely typos, and survive each legal move.
func (t *Table) tryAndVerify(m *moment, next, public *plan, how core.Handover, strict bool) (trial, error) {
	tried, err := t.try(m, next, public, how)
	if err != nil {
		return trial{}, err
	}
	faults := faultsOf(tried.rules, tried.outcome.Position, strict)
	if len(faults) == 0 {
		return tried, nil
	}
	// A fault that was there before must not block its own cure, or another's.
	before := faultsOf(t.rulesOf(m), m.position, strict)
	for _, fault := range faults {
		same := func(f *core.Fault) bool {
			return f.Rule == fault.Rule && f.Message == fault.Message && f.Source == fault.Source
		}
		if !slices.ContainsFunc(before, same) {
			tried.faults = append(tried.faults, fault)
		}
	}
	if tried.faults != nil {
		return tried, tried.faults[0]
	}
	return tried, nil
}

const maxRehearsed = 64

func faultsOf(rules *core.Rules, p core.Position, strict bool) []*core.Fault {
	faults := rules.Verify(p)
	if !strict || len(faults) > 0 {
		return faults
	}
	faults = slices.DeleteFunc(slices.Clone(rules.Spec.Doubts), func(doubt *core.Fault) bool { return doubt.Advice })
	if !houseRulesAct(rules.Spec) {
		return faults
	}
	legal := rules.Choices(p).Legal
	for _, move := range legal[:min(len(legal), maxRehearsed)] {
		_, err := rules.Play(p, move)
		if fault, ok := errors.AsType[*core.Fault](err); ok {
			return append(faults, fault)
		}
	}
	return faults
}

func houseRulesAct(spec *core.Spec) bool {
	return slices.ContainsFunc(spec.Rules, func(rule core.Rule) bool {
		file, _ := spec.File(rule.Origin)
		return file.Kind == core.HouseFile && (rule.Effect != nil || rule.After != nil)
	})
}

// blame shows a typed rule's fault in the words that were typed, since its
// author has never seen the file that collects them.
func (a *amendment) blame(err error, p *plan) error {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || a.Kind != kindRule || fault.File != core.TypedFile {
		return err
	}
	above := strings.Count(strings.TrimSuffix(p.typed, a.Text+"\n\n"), "\n")
	if fault.At.File != core.TypedFile+".lua" || fault.At.Line <= above {
		return err
	}
	own := *fault
	own.Secret, own.Rule, own.At = false, "", core.Place{File: "typed rule", Line: fault.At.Line - above}
	if a.isShorthand() {
		own.Source, _, _ = strings.Cut(a.typed, "\n")
		own.At, own.Column = core.Place{}, a.composed.Column
	}
	return &own
}
