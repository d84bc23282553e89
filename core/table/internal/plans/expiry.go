package plans

import "houserules/core"

// Expiring lists the typed rules that are timed or one-offs. Of a sentence that
// expires it lists only the main rule, since the others go with that.
func (b *Builder) Expiring(r *core.Rules) (rules []core.Rule) {
	if !r.HasExpiring() {
		return nil
	}
	file, _ := r.Spec.File(core.TypedFile)
	for i, rule := range r.Spec.Rules {
		if rule.File != core.TypedFile || rule.Expires.Lasts() {
			continue
		}
		main := core.IndexOf(r.Spec.Rules, core.TypedFile+"."+Owner(b.language, file.Text, rule.Name))
		if main < 0 || main == i || r.Spec.Rules[main].Expires.Lasts() {
			rules = append(rules, rule)
		}
	}
	return rules
}

// WithoutTyped gives a plan without one of its typed rules. If others do not load
// without it, it is switched off instead. If it is off already, that gives p itself.
func (b *Builder) WithoutTyped(p *Plan, rule core.Decl) *Plan {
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
	for _, rule := range b.Expiring(b.Rules(Known(p))) {
		p = b.WithoutTyped(p, rule.Decl)
	}
	return p
}
