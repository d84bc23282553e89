package table

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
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
	t, now := who.t, who.knownPlan(who.t.now())
	var latest LatestChange
	i := len(t.history) - 1
	for i > 0 && who.knownPlan(t.history[i-1]) == now {
		i--
	}
	if i > 0 {
		latest = who.describeChange(t.history[i-1], t.history[i])
	} else if added := droppable(now, who.book()); len(added) > 0 && !who.RulesMayBeSecret() {
		name := added[len(added)-1]
		latest = LatestChange{What: name + " added", Reverse: kindDrop + " " + name}
	}
	if !who.MayAmend() {
		latest.Reverse = ""
	}
	if t.Host() == "" || who.IsCreator() {
		for i := len(t.history) - 1; i > 0 && !latest.CanUndo; i-- {
			latest.CanUndo = t.starts(i)
		}
	}
	return latest
}

// MayAmend reports whether the rules let them change the rules.
func (who Person) MayAmend() bool { return who.mayAmend() == nil }

// describeChange puts the change of rules between two moments in words.
func (who Person) describeChange(then, m *moment) LatestChange {
	from, to := who.knownPlan(then), who.knownPlan(m)
	if from.game != to.game {
		return LatestChange{What: kindSwap + " " + to.game}
	}
	before, after := who.t.rebuild(from, from), who.t.rebuild(to, to)
	differences := Differences(before, after)
	change := LatestChange{What: summarize(differences)}
	if m.kind == journal.Amend && !who.RulesMayBeSecret() && (differences == nil || !strings.Contains(m.line, "\n")) {
		change.What = text.Line(m.line)
	}
	for _, name := range to.house {
		if !slices.Contains(from.house, name) {
			change.Reverse = kindDrop + " " + name
			return change
		}
	}
	if len(differences) != 1 {
		return change
	}
	switch d := differences[0]; {
	case d.File == core.TypedFile && (d.How == "added" || d.How == "changed") && core.IndexOf(after.Spec.Rules, d.ID()) >= 0:
		change.Reverse = kindDrop + " " + d.Name
	case d.How == "on":
		change.Reverse = kindOff + " " + d.ID()
	case d.How == "off":
		change.Reverse = kindOn + " " + d.ID()
	default:
		if i := core.IndexOf(before.Spec.Settings, d.ID()); i >= 0 && before.Show(before.Setting(i)) != "" {
			change.Reverse = kindSet + " " + d.ID() + " " + before.Show(before.Setting(i))
		}
	}
	return change
}
