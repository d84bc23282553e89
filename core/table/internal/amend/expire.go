package amend

import (
	"slices"

	"houserules/core"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

// expire takes the typed rules that have run out from a moment's plans. They have
// stopped applying already, so no rule judges this, and nothing else happens. It
// waits while a question is open, because the step will be run again under its rules.
func (am *Amender) expire(m *history.Moment) {
	old := am.builder.Rules(m.Pair)
	public := am.guard.PublicRules(m)
	if !old.HasExpiring() && !public.HasExpiring() || m.Position.Question() != nil {
		return
	}
	// The players see a rule run out on time, even if it was dropped or changed in secret.
	next := m.Pair
	var gone, toldGone []core.Rule
	next.Plan, gone = am.withoutRunOut(m.Plan, old, m.Position)
	if m.Public == m.Plan {
		next.Public, toldGone = next.Plan, gone
	} else {
		next.Public, toldGone = am.withoutRunOut(m.Public, public, m.Position)
	}
	if next == m.Pair {
		return
	}
	m.Pair, m.Position = next, am.builder.Rules(next).Carry(old, m.Position)
	for _, rule := range toldGone {
		tellOfExpiry(m, rule, rule.Secret)
	}
	for _, rule := range gone {
		if core.IndexOf(toldGone, rule.ID()) < 0 {
			tellOfExpiry(m, rule, true)
		}
	}
}

func (am *Amender) withoutRunOut(p *plans.Plan, r *core.Rules, at core.Position) (rest *plans.Plan, gone []core.Rule) {
	for _, rule := range am.builder.Expiring(r) {
		if !rule.Expires.HasRunOut(at) {
			continue
		}
		if next := am.builder.WithoutTyped(p, rule.Decl); next != p {
			p, gone = next, append(gone, rule)
		}
	}
	return p, gone
}

// tellOfExpiry says that a timed rule has gone: if it is secret, only to its author and the creator.
func tellOfExpiry(m *history.Moment, rule core.Rule, isSecret bool) {
	if rule.Expires.Now {
		return
	}
	author := ""
	for _, s := range slices.Backward(m.Secrets) {
		if isSecret && s.Rule != nil && s.Rule.ID() == rule.ID() {
			author = s.By
			break
		}
	}
	m.Lines = append(m.Lines, changeLine("The rule "+rule.Name+" has run out.", author, isSecret))
}
