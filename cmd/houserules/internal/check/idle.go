package check

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl/scenario"
)

// idleRule is a rule that has not been seen to apply.
type idleRule struct {
	core.Rule
	usage
}

// asksAboutSetUp matches the facts that the engine does not count as reads, since no move changes them.
var asksAboutSetUp = regexp.MustCompile(`\bg(\.seats|\.host|\.game|:has)`)

// cannotApply tells a rule that can never apply from one that is only rare. If it
// passed over every move without reading the table, no position can change that.
func (r idleRule) cannotApply() bool {
	return r.ran && !r.looked && !asksAboutSetUp.MatchString(r.Source)
}

// idleRules gives the script's rules that bots could have met and did not.
func (c *checker) idleRules(stacks []*stack) (idle []idleRule) {
	for _, s := range stacks {
		for _, rule := range c.ownRules(s) {
			listed := slices.ContainsFunc(idle, func(r idleRule) bool { return r.ID() == rule.ID() })
			if !listed && botsCanReach(s.spec, rule) {
				idle = append(idle, idleRule{Rule: rule})
			}
		}
	}
	return stillIdle(idle, stacks)
}

func stillIdle(rules []idleRule, stacks []*stack) (idle []idleRule) {
	for _, rule := range rules {
		for _, s := range stacks {
			seen := s.watch.of(rule.Rule)
			rule.usage = usage{rule.ran || seen.ran, rule.looked || seen.looked, rule.applied || seen.applied}
		}
		if !rule.applied {
			idle = append(idle, rule)
		}
	}
	return idle
}

// botsCanReach is false for rules about what only people do: changing the
// rules, talking, and trying moves that are not legal.
func botsCanReach(spec *core.Spec, rule core.Rule) bool {
	unconditional := rule.When == nil && (rule.Waives != nil || rule.Conceals)
	if rule.Off || rule.Name == core.TurnRule || unconditional {
		return false
	}
	forPeople := []core.ActionID{core.OnAmend, core.OnValidate, core.OnAdopt, core.OnRetire, core.OnRefused}
	return slices.ContainsFunc(rule.On, func(id core.ActionID) bool { return !spec.Actions[id].Talk && !slices.Contains(forPeople, id) })
}

// withoutTested leaves out the rules that the scenarios beside the script make apply.
func (c *checker) withoutTested(idle []idleRule) []idleRule {
	if c.file.Path == "" {
		return nil // a shipped script has such tests, but they are not in the program
	}
	// Whether they can be read, and pass, is for `test` to say.
	scenarios, _ := scenario.Read(strings.TrimSuffix(c.file.Path, filepath.Ext(c.file.Path)) + scenario.Extension)
	seen := watch{}
	for i := 0; i < len(scenarios) && len(idle) > 0; i++ {
		_ = scenarios[i].Run(seen.over(c.language), c.shelf)
		idle = slices.DeleteFunc(idle, func(r idleRule) bool { return seen.of(r.Rule).applied })
	}
	return idle
}

func (c *checker) reportIdle(idle []idleRule) {
	for _, rule := range idle {
		message := fmt.Sprintf("rule %q never applied in %s", rule.Name, text.Count(c.Games, "game"))
		if rule.cannotApply() {
			c.add(Finding{At: rule.At, Message: message + ". No move meets its condition: look for a value that no card or pile has"})
		} else {
			c.add(Finding{At: rule.At, Note: true, Message: message + ". If it is only rare, a test in " + c.file.Name + scenario.Extension + " can show that it works"})
		}
	}
}
