package table

import (
	"reflect"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// TimedRules names the typed rules that they know of and that will run out. A
// playtest, an export and a new game leave those out.
func (who Person) TimedRules() (names []string) {
	for _, rule := range who.t.builder.Expiring(who.knownRules()) {
		if rule.Expires.IsTimed() && (!rule.Secret || !who.RulesMayBeSecret()) {
			names = append(names, rule.Name)
		}
	}
	return names
}

// planBeforeLastingChange gives the plan before the last change of rules, or nil.
// Rules that expire do not count as they come and go.
func (t *Table) planBeforeLastingChange() *plans.Plan {
	later := t.history.Now().Plan
	now := t.builder.Lasting(later)
	for _, m := range slices.Backward(t.history.Moments()) {
		if m.Plan != later && !reflect.DeepEqual(t.builder.Lasting(m.Plan), now) {
			return m.Plan
		}
		later = m.Plan
	}
	return nil
}

// timeLeft says how long a rule has left, or gives "" if it is not timed.
func timeLeft(e core.Expiry, p core.Position) string {
	if !e.IsTimed() {
		return ""
	}
	unit := "turn"
	if e.Round > 0 {
		unit = "round"
	}
	switch left := e.Left(p); left {
	case 0:
		return "run out"
	case 1:
		return "until this " + unit + " ends"
	default:
		return "this " + unit + " and " + text.Count(left-1, "more "+unit)
	}
}
