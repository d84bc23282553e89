package check

import (
	"strings"

	"houserules/core"
)

// usage is what a rule's functions have been seen to do.
type usage struct {
	ran     bool
	looked  bool // at the table, and not at the move alone
	applied bool // it refused, waived or changed something, or faulted in trying
}

// watch holds the usages of each rule, by where it is written and its id.
type watch map[string]*usage

func (w watch) of(rule core.Rule) *usage {
	// A scenario may bring the shipped copy of the script, whose rules are the same.
	key := strings.ReplaceAll(rule.Origin+" "+rule.ID(), core.ShippedPrefix, "")
	if w[key] == nil {
		w[key] = &usage{}
	}
	return w[key]
}

// watched is a language whose rules report to a watch. The engine remembers a
// function's answers, but each new answer has to come through here first.
type watched struct {
	core.Language
	watch watch
}

// watchedWithWords is for a language that also reads rules in plain words, as a scenario may type them.
type watchedWithWords struct {
	watched
	core.PlainWords
}

// over gives a language whose rules report to the watch.
func (w watch) over(language core.Language) core.Language {
	if words, ok := language.(core.PlainWords); ok {
		return watchedWithWords{watched{language, w}, words}
	}
	return watched{language, w}
}

func (w watched) Load(stack core.Stack) (*core.Spec, error) {
	spec, err := w.Language.Load(stack)
	if err != nil {
		return nil, err
	}
	for i := range spec.Rules {
		rule := &spec.Rules[i]
		seen := w.watch.of(*rule)
		rule.When = seen.wrap(rule.When, rule.Waives != nil || rule.Conceals)
		rule.Check, rule.Effect, rule.After = seen.wrap(rule.Check, true), seen.wrap(rule.Effect, true), seen.wrap(rule.After, true)
	}
	return spec, nil
}

// wrap watches one function of a rule. If yesApplies is set, the rule counts as
// applied whenever the function answers yes.
func (s *usage) wrap(hook core.Hook, yesApplies bool) core.Hook {
	if hook == nil {
		return nil
	}
	return func(c *core.Call) (core.Reply, error) {
		reply, err := hook(c)
		looked, wrote := c.Touched()
		s.ran, s.looked = true, s.looked || looked
		s.applied = s.applied || yesApplies && reply.Yes || wrote || err != nil
		return reply, err
	}
}
