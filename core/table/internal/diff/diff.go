// Package diff tells how two sets of rules differ.
package diff

import (
	"strings"

	"houserules/core"
)

// Difference is one way in which a rule or a setting is not as it was.
type Difference struct {
	core.Decl
	How string // "added", "changed", "removed", "off", "on", or "was 10"
}

// Between compares two sets of rules. It leaves out one-offs, and rules marked secret.
func Between(before, after *core.Rules) (found []Difference) {
	for i, s := range after.Spec.Settings {
		j := core.IndexOf(before.Spec.Settings, s.ID())
		if j < 0 {
			found = append(found, Difference{s.Decl, "added"})
		} else if was := before.Setting(j); was != after.Setting(i) {
			found = append(found, Difference{s.Decl, "was " + before.Show(was)})
		}
	}
	for i, rule := range after.Spec.Rules {
		switch j := core.IndexOf(before.Spec.Rules, rule.ID()); {
		case rule.Secret || rule.Expires.Now:
		case !after.IsOn(i) && (j < 0 || before.IsOn(j)):
			found = append(found, Difference{rule.Decl, "off"})
		case j < 0:
			found = append(found, Difference{rule.Decl, "added"})
		case after.IsOn(i) && !before.IsOn(j):
			found = append(found, Difference{rule.Decl, "on"})
		case before.Spec.Rules[j].Source != rule.Source:
			found = append(found, Difference{rule.Decl, "changed"})
		}
	}
	for _, rule := range before.Spec.Rules {
		if !rule.Secret && !rule.Expires.Now && core.IndexOf(after.Spec.Rules, rule.ID()) < 0 {
			found = append(found, Difference{rule.Decl, "removed"})
		}
	}
	return found
}

// Summarize puts differences in one line.
func Summarize(differences []Difference) string {
	var parts []string
	for _, d := range differences {
		parts = append(parts, d.Name+" "+d.How)
	}
	return strings.Join(parts, ", ")
}
