package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// revision is an amendment as a change to a plan.
type revision struct {
	apply func(*plan)
	did   string // "sets trick to 5"
}

// interpret works out what an amendment does. known are the rules that its
// author knows of: no message may draw on any others.
func (t *Table) interpret(m *moment, a *amendment, known *core.Rules) (revision, error) {
	r, err := t.revise(m, a, known)
	if err != nil || !a.bringsNewScript(m.plan) {
		return r, err
	}
	changed := t.rereadUnused(m)
	return revision{func(p *plan) {
		r.apply(p)
		for _, source := range changed {
			if p.sources[source.Key()].Path == source.Path {
				p.sources[source.Key()] = source
			}
		}
	}, r.did}, nil
}

func (a *amendment) bringsNewScript(p *plan) bool {
	_, held := p.source(a.Target)
	return a.Kind == kindReload || a.Kind == kindRule || !held && (a.Kind == kindAdd || a.Kind == kindSwap)
}

func (t *Table) revise(m *moment, a *amendment, known *core.Rules) (revision, error) {
	t.reach = a.reach
	switch a.Kind {
	case kindSet, kindUnset:
		return reviseSetting(m.plan, a, known)
	case kindOn, kindOff:
		return reviseSwitch(a, known)
	case kindAdd:
		return t.reviseAdd(m.plan, a, known)
	case kindDrop:
		return t.reviseDrop(m, a, known)
	case kindReload:
		return t.reviseReload(a)
	case kindSwap:
		return t.reviseSwap(m, a)
	case kindRule:
		return t.reviseTyped(m, a, known)
	}
	return revision{}, core.Mistakef("There is no such change as %q.", text.Line(a.Kind))
}

func reviseSetting(p *plan, a *amendment, known *core.Rules) (revision, error) {
	if a.Kind == kindUnset {
		s, err := findSetting(known.Spec, a.Target)
		if _, set := known.Options.Settings[s.ID()]; err == nil && !set {
			err = core.Mistakef("%s has not been set here, so there is nothing to restore.", s.Name)
		}
		did := fmt.Sprintf("sets %s back to %s", s.Name, known.Show(s.Defaults[len(p.seats)]))
		return revision{func(p *plan) { delete(p.settings, s.ID()) }, did}, err
	}
	s, value, err := readSetting(known.Spec, p.seats, a.Target, a.Text)
	if err != nil {
		return revision{}, err
	}
	was := known.Setting(core.IndexOf(known.Spec.Settings, s.ID()))
	did := fmt.Sprintf("sets %s to %s (it was %s)", s.Name, known.Show(value), known.Show(was))
	return revision{func(p *plan) { p.settings[s.ID()] = value }, did}, nil
}

// findRule finds one of the rules that are not marked secret.
func findRule(known *core.Rules, name string, withSecrets bool) (int, error) {
	var open []int
	for i, rule := range known.Spec.Rules {
		if withSecrets || !rule.Secret {
			open = append(open, i)
		}
	}
	return lookUp("rule", name, open, func(i int) core.Decl { return known.Spec.Rules[i].Decl })
}

func reviseSwitch(a *amendment, known *core.Rules) (revision, error) {
	i, err := findRule(known, a.Target, a.scripted || a.author == known.Options.Host)
	if err != nil {
		if file, ok := known.Spec.File(a.Target); ok && file.Kind == core.HouseFile {
			err = core.Mistakef("%s is a file of rules. Take it out with: drop %[1]s", file.Name)
		}
		return revision{}, err
	}
	rule, on := known.Spec.Rules[i], a.Kind == kindOn
	if known.IsOn(i) == on {
		return revision{}, core.Mistakef("%s is already %s.", rule.Name, a.Kind)
	}
	return revision{func(p *plan) { p.switches[rule.ID()] = on }, "switches " + rule.Name + " " + a.Kind}, nil
}

// source gives the file that an amendment names: the one that the table holds
// under that very name, or else a fresh one.
func (t *Table) source(p *plan, a *amendment) (core.Source, error) {
	if held, ok := p.source(a.Target); ok {
		return held, nil
	}
	return t.pin(p.clone(), a.Target, a.asker())
}

func (t *Table) reviseAdd(p *plan, a *amendment, known *core.Rules) (revision, error) {
	source, err := t.source(p, a)
	if err != nil {
		return revision{}, err
	}
	if inForce(known.Spec, source.Key()) || inForce(known.Spec, p.keyOf(source.Name)) {
		return revision{}, core.Mistakef(`%s is already in force. If you have changed its file, type "reload".`, source.Name)
	}
	did := "adds " + source.Name
	if about := t.language.Describe(source).About; about != "" {
		did += ": " + strings.TrimSuffix(about, ".")
	}
	return revision{func(p *plan) {
		p.hold(source)
		p.house, p.asleep = append(without(p.house, source.Name), source.Name), without(p.asleep, source.Name)
	}, did}, nil
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(n string) bool { return n == name })
}

// forget drops the settings and switches of a file or a rule that has gone.
func (p *plan) forget(id string) {
	gone := func(key string) bool { return key == id || strings.HasPrefix(key, id+".") }
	maps.DeleteFunc(p.settings, func(key string, _ core.Value) bool { return gone(key) })
	maps.DeleteFunc(p.switches, func(key string, _ bool) bool { return gone(key) })
	p.asleep = slices.DeleteFunc(p.asleep, gone)
}

func (t *Table) reviseDrop(m *moment, a *amendment, known *core.Rules) (revision, error) {
	p, name := m.plan, core.NameOf(a.Target)
	if known != t.rulesOf(m) {
		p = m.public
	}
	if i := slices.IndexFunc(p.house, func(h string) bool { return sameWord(h, name) }); i >= 0 {
		name = p.house[i]
	}
	for _, file := range known.Spec.Files {
		if slices.Contains(file.Uses, p.keyOf(name)) {
			return revision{}, core.Mistakef(`%s needs %s, so it cannot be dropped. Its rules can be switched off one by one, with "off RULE".`, file.Name, name)
		}
	}
	if slices.Contains(p.house, name) {
		return revision{func(p *plan) {
			p.house = without(p.house, name)
			delete(p.sources, p.keyOf(name))
			delete(p.aliases, name)
			p.forget(name)
		}, "drops " + name}, nil
	}
	if name == core.TypedFile && p.typed != "" {
		return revision{func(p *plan) {
			p.typed = ""
			p.forget(name)
		}, "drops all typed rules"}, nil
	}
	short := strings.TrimPrefix(text.Fold(a.Target), core.TypedFile+".")
	for _, name := range []string{strings.TrimPrefix(a.Target, core.TypedFile+"."), short} {
		if _, ok := t.language.Cut(p.typed, name); ok {
			return revision{func(p *plan) {
				p.typed, _ = t.language.Cut(p.typed, name)
				p.forget(core.TypedFile + "." + name)
			}, "drops " + name}, nil
		}
	}
	if i, err := findRule(known, a.Target, false); err == nil {
		return revision{}, core.Mistakef("%s is one rule of %s. Switch it off with: off %s", known.Spec.Rules[i].Name, known.Spec.Rules[i].File, a.Target)
	}
	return revision{}, core.Mistakef("No house rule %q is in force.%s", text.Line(name), text.DidYouMean(name, droppable(p, known)))
}

func droppable(p *plan, known *core.Rules) []string {
	return slices.Concat(p.house, typedNames(known))
}

func typedNames(r *core.Rules) (names []string) {
	for _, rule := range r.Spec.Rules {
		if rule.File == core.TypedFile {
			names = append(names, rule.Name)
		}
	}
	return names
}

// reviseReload takes the names of the files in Target, a line each. For the
// typed rules, Text is their new script.
func (t *Table) reviseReload(a *amendment) (revision, error) {
	if a.Target == core.TypedFile {
		return revision{func(p *plan) { p.typed = a.Text }, "edits the typed rules"}, nil
	}
	var sources []core.Source
	names := strings.Split(a.Target, "\n")
	for _, name := range names {
		source, err := t.reread(name)
		if err != nil {
			return revision{}, err
		}
		sources = append(sources, source)
	}
	return revision{func(p *plan) {
		for _, source := range sources {
			p.sources[source.Key()] = source
		}
	}, "reloads " + text.List(names, "and")}, nil
}

func (t *Table) reviseTyped(m *moment, a *amendment, known *core.Rules) (revision, error) {
	if a.Text == "" {
		taken := typedNames(t.rulesOf(m))
		for _, id := range m.plan.asleep {
			taken = append(taken, strings.TrimPrefix(id, core.TypedFile+"."))
		}
		for _, waiting := range m.queued {
			if waiting.Kind == kindRule {
				taken = append(taken, waiting.Target)
			}
		}
		if !a.scripted && known.Options.Legacy.OldOneLineRules {
			// A person's line is saved as its script, so it can be read in today's way.
			today := *known
			today.Options.Legacy.OldOneLineRules = false
			known = &today
		}
		composed, err := t.language.Compose(a.typed, known, taken)
		if err != nil {
			return revision{}, err
		}
		a.composed, a.Target, a.Text = composed, composed.Name, composed.Script
	}
	did := "declares " + cmp.Or(a.Target, text.Line(a.typed))
	if a.isShorthand() {
		did = "adds the rule " + a.Target + ": " + text.Line(a.typed)
	}
	return revision{func(p *plan) {
		// Typing a rule again under its name corrects it.
		p.typed = t.language.Append(p.typed, a.Text)
		p.asleep = without(p.asleep, core.TypedFile+"."+a.Target)
	}, did}, nil
}
