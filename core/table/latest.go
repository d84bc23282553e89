package table

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/amend"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/diff"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// LatestChange is the last change of rules that someone knows of. When an old
// rule faults, this is the likely cause.
type LatestChange struct {
	What    string // "" if the rules are the game's own
	Reverse string // a line that takes just that change back, if they can type one
	CanUndo bool
}

// LatestChange gives the last change of rules that they know of. If there has
// been none, it gives the last house rule that the game began with.
func (who Person) LatestChange() LatestChange {
	t, now := who.t, who.knownPlan(who.t.history.Now())
	var latest LatestChange
	i := t.history.Len() - 1
	for i > 0 && who.knownPlan(t.history.Moments()[i-1]) == now {
		i--
	}
	if i > 0 {
		latest = who.describeChange(t.history.Moments()[i-1], t.history.Moments()[i])
	} else if added := amend.Droppable(now, who.knownRules()); len(added) > 0 && !who.RulesMayBeSecret() {
		name := added[len(added)-1]
		latest = LatestChange{What: name + " added", Reverse: change.Drop + " " + name}
	}
	if !who.MayAmend() {
		latest.Reverse = ""
	}
	if t.Host() == "" || who.IsCreator() {
		_, err := t.history.ToUndo()
		latest.CanUndo = err == nil
	}
	return latest
}

// RuleAtFault names the typed or added rule that has a fault, if they know of it and
// may drop it. err is what their last line came to, and may be nil.
func (who Person) RuleAtFault(err error) string {
	if !who.MayAmend() || who.RulesMayBeSecret() {
		return ""
	}
	faults := slices.Clone(who.t.faults.All())
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		faults = append(faults, fault)
	}
	droppable := amend.Droppable(who.knownPlan(who.t.history.Now()), who.knownRules())
	for _, fault := range slices.Backward(faults) {
		name := fault.File
		if name == core.TypedFile {
			name = strings.TrimPrefix(fault.Rule, core.TypedFile+".")
		}
		if slices.Contains(droppable, name) {
			return name
		}
	}
	return ""
}

// MayAmend reports whether the rules let them change the rules.
func (who Person) MayAmend() bool { return who.mayAmend() == nil }

// describeChange puts the change of rules between two moments in words.
func (who Person) describeChange(then, m *history.Moment) LatestChange {
	from, to := who.knownPlan(then), who.knownPlan(m)
	if from.Game != to.Game {
		return LatestChange{What: change.Swap + " " + to.Game}
	}
	before, after := who.t.builder.Rules(plans.Known(from)), who.t.builder.Rules(plans.Known(to))
	differences := diff.Between(before, after)
	latest := LatestChange{What: diff.Summarize(differences)}
	if m.Kind == journal.Amend && !who.RulesMayBeSecret() && (differences == nil || !strings.Contains(m.Line, "\n")) {
		latest.What = text.Line(m.Line)
	}
	for _, name := range to.House {
		if !slices.Contains(from.House, name) {
			latest.Reverse = change.Drop + " " + name
			return latest
		}
	}
	if len(differences) != 1 {
		return latest
	}
	switch d := differences[0]; {
	case d.File == core.TypedFile && (d.How == "added" || d.How == "changed") && core.IndexOf(after.Spec.Rules, d.ID()) >= 0:
		latest.Reverse = change.Drop + " " + d.Name
	case d.How == "on":
		latest.Reverse = change.Off + " " + d.ID()
	case d.How == "off":
		latest.Reverse = change.On + " " + d.ID()
	default:
		if i := core.IndexOf(before.Spec.Settings, d.ID()); i >= 0 && before.Show(before.Setting(i)) != "" {
			latest.Reverse = change.Set + " " + d.ID() + " " + before.Show(before.Setting(i))
		}
	}
	return latest
}
