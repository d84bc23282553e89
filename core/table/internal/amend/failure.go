package amend

import (
	"cmp"
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// New rules are tried on the true table, so the way that they fail could tell their
// author of a secret rule or a hidden card. This file finds them another failure to
// hear of, on the table as they know it.

// maxGuesses bounds the made-up positions on which a failure is looked for.
const maxGuesses = 8

const failsOnUnseen = "That change fails on something that you cannot see, such as another seat's cards."

// failedChange is a change that has not passed its trial.
type failedChange struct {
	*change.Amendment
	revision
	isSecret bool
	err      error // on the true table
}

// explain gives the error that a change's author is to hear.
func (am *Amender) explain(m *history.Moment, f failedChange) error {
	actual, knownRules := am.builder.Rules(m.Pair), am.knownTo(m, f.Amendment)
	hidesCards := am.files.HasGuests()
	if f.Author == "" || knownRules == actual && !hidesCards {
		return f.err
	}
	known := *m
	if knownRules != actual {
		known.Pair = plans.Known(m.Public)
	}
	next := known.Plan.Clone()
	f.apply(next)
	if f.Kind != change.Swap {
		rules, err := am.builder.Build(next, next)
		if err != nil {
			return inTypedWords(err, f.Amendment, next)
		}
		rule, _ := typedRule(rules, f.Target)
		f.isSecret = f.isSecret || rule.Secret
	}
	if m.Position.Question() != nil {
		return f.withoutCause() // it has only been loaded
	}
	if knownRules != actual {
		known.Position = am.builder.Rules(known.Pair).Carry(actual, m.Position)
	}
	if !hidesCards {
		_, err := am.tryChange(&known, f.Amendment, next, next)
		return cmp.Or(inTypedWords(err, f.Amendment, next), f.withoutCause())
	}
	err := am.failOnGuess(known, f.Amendment, next)
	if !am.isLikelyTypo(err, next) {
		am.tellOfAttempt(m, f, err == nil)
	}
	return cmp.Or(inTypedWords(err, f.Amendment, next), f.withoutCause())
}

// withoutCause gives the error of a change that works on the table as its author knows it.
func (f failedChange) withoutCause() error {
	if secrecy.IsSecret(f.err) {
		return secrecy.Redact(f.err)
	}
	return &core.Fault{Message: failsOnUnseen}
}

// failOnGuess tries a change with made-up cards in place of those that its author
// cannot see, and gives the first error.
func (am *Amender) failOnGuess(m history.Moment, a *change.Amendment, next *plans.Plan) error {
	view := am.builder.Rules(m.Pair).View(m.Position, a.Seat)
	for n := range uint64(maxGuesses) {
		m.Position = view.Guess(n)
		plan := next.Clone()
		if _, err := am.tryChange(&m, a, plan, plan); err != nil {
			return err
		}
	}
	return nil
}

// isLikelyTypo reports whether an error was found by reading a script, and not by running it.
func (am *Amender) isLikelyTypo(err error, p *plans.Plan) bool {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok {
		return false
	}
	spec, err := am.builder.Load(p)
	return err == nil && slices.ContainsFunc(spec.Doubts, fault.SameAs)
}

// tellOfAttempt tells everyone that someone's script has run on the hidden cards,
// since even the bare fact that it failed can answer a question about them.
func (am *Amender) tellOfAttempt(m *history.Moment, f failedChange, onlyOnTrueCards bool) {
	isOwnScript := f.Kind == change.Rule || f.Reach.Sent != nil
	hasWaited := m.Kind != journal.Amend && !f.Scripted // tellFailure tells of those
	switch {
	case !isOwnScript || hasWaited || f.Optional:
	case !f.isSecret:
		am.faults.TellAll(f.Author + " tried a change of rules, which failed: " + text.Line(f.Words()))
	case onlyOnTrueCards && !am.guard.IsCreator(f.Author):
		am.faults.TellAll(f.Author + " tried a secret change of rules, which failed on the hidden cards.")
	}
}
