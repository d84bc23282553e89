package table

import (
	"strings"

	"houserules/core"
)

// Difference is one way in which a rule or a setting is not as it was.
type Difference struct {
	core.Decl
	How string // "added", "changed", "removed", "off", "on", or "was 10"
}

// Differences compares two sets of rules. It leaves out rules marked secret.
func Differences(before, after *core.Rules) (found []Difference) {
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
		case rule.Secret:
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
		if !rule.Secret && core.IndexOf(after.Spec.Rules, rule.ID()) < 0 {
			found = append(found, Difference{rule.Decl, "removed"})
		}
	}
	return found
}

func summarize(differences []Difference) string {
	var parts []string
	for _, d := range differences {
		parts = append(parts, d.Name+" "+d.How)
	}
	return strings.Join(parts, ", ")
}

// original gives the game of a plan as it is shipped, or as its own file has it.
func (t *Table) original(p *plan) (*core.Rules, error) {
	held := p.sources[p.keyOf(p.game)]
	library := func(ref string, from core.Source) (core.Source, error) {
		if shipped, err := t.library(core.NameOf(ref), core.Source{Name: core.TypedFile}); err == nil && shipped.Shipped && !shipped.Yields {
			return shipped, nil
		}
		return t.recipe(p).Library(ref, from)
	}
	game, err := library(held.Key(), held)
	if err != nil {
		return nil, err
	}
	spec, err := t.language.Load(core.Stack{Sources: []core.Source{game}, Library: library})
	if err != nil {
		return nil, err
	}
	return core.NewRules(spec, core.Options{Seats: t.Rules().Options.Seats})
}
