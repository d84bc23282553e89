package plans

import (
	"strings"

	"houserules/core"
)

// Expiring lists the typed rules that are timed or one-offs.
func Expiring(r *core.Rules) (rules []core.Rule) {
	if !r.HasExpiring() {
		return nil
	}
	for _, rule := range r.Spec.Rules {
		if rule.File == core.TypedFile && !rule.Expires.Lasts() {
			rules = append(rules, rule)
		}
	}
	return rules
}

// WithoutTyped gives a plan without one of its typed rules. If others do not load
// without it, it is switched off instead. If it is off already, that gives p itself.
func (b *Builder) WithoutTyped(p *Plan, rule core.Decl) *Plan {
	if !strings.Contains(p.Typed, rule.Name) {
		return p // it has gone with the sentence that it was part of
	}
	next, found := p.Clone(), false
	next.Typed, found = b.language.Cut(p.Typed, rule.Name)
	next.Forget(rule.ID())
	if found && b.Check(next) == nil {
		return next
	}
	if on, switched := p.Switches[rule.ID()]; switched && !on {
		return p
	}
	next = p.Clone()
	next.Switches[rule.ID()] = false
	if b.Check(next) != nil {
		return p
	}
	return next
}

// Lasting gives a plan for another game. The typed rules that expire are left out,
// since they count the turns and rounds of this one.
func (b *Builder) Lasting(p *Plan) *Plan {
	for _, rule := range Expiring(b.Rules(Known(p))) {
		p = b.WithoutTyped(p, rule.Decl)
	}
	return p
}
