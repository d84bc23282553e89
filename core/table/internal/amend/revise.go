package amend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// reviser works out what an amendment does to a plan. It fetches the files that
// the amendment names, and runs none of them.
type reviser struct {
	language core.Language
	builder  *plans.Builder
	files    *plans.Files
	history  *history.History
	guard    *secrecy.Guard
}

// revision is an amendment as a change to a plan.
type revision struct {
	apply func(*plans.Plan)
	did   string // "sets trick to 5"
}

// interpret works out what an amendment does. known are the rules that its
// author knows of: no message may draw on any others.
func (rv reviser) interpret(m *history.Moment, a *change.Amendment, known *core.Rules) (revision, error) {
	r, err := rv.revise(m, a, known)
	if err != nil || !bringsNewScript(a, m.Plan) {
		return r, err
	}
	changed := rv.builder.RereadUnused(m.Pair)
	return revision{func(p *plans.Plan) {
		r.apply(p)
		for _, source := range changed {
			if p.Sources[source.Key()].Path == source.Path {
				p.Sources[source.Key()] = source
			}
		}
	}, r.did}, nil
}

func bringsNewScript(a *change.Amendment, p *plans.Plan) bool {
	_, held := p.Source(a.Target)
	namesFile := a.Kind == change.Add || a.Kind == change.Swap
	return a.Kind == change.Reload || a.Kind == change.Rule || (namesFile && !held)
}

func (rv reviser) revise(m *history.Moment, a *change.Amendment, known *core.Rules) (revision, error) {
	rv.files.SetReach(a.Reach)
	switch a.Kind {
	case change.Set, change.Unset:
		return reviseSetting(m.Plan, a, known)
	case change.On, change.Off:
		return rv.reviseSwitch(a, known)
	case change.Add:
		return rv.reviseAdd(m.Plan, a, known)
	case change.Drop:
		return rv.reviseDrop(m, a, known)
	case change.Reload:
		return rv.reviseReload(a)
	case change.Swap:
		return rv.reviseSwap(m, a)
	case change.Rule:
		return rv.reviseTyped(m, a, known)
	}
	return revision{}, core.Mistakef("There is no such change as %q.", text.Line(a.Kind))
}

func reviseSetting(p *plans.Plan, a *change.Amendment, known *core.Rules) (revision, error) {
	if a.Kind == change.Unset {
		s, err := parse.FindSetting(known.Spec, a.Target)
		if _, set := known.Options.Settings[s.ID()]; err == nil && !set {
			err = core.Mistakef("%s has not been set here, so there is nothing to restore.", s.Name)
		}
		did := fmt.Sprintf("sets %s back to %s", s.Name, known.Show(s.Defaults[len(p.Seats)]))
		return revision{func(p *plans.Plan) { delete(p.Settings, s.ID()) }, did}, err
	}
	s, value, err := parse.Setting(known.Spec, p.Seats, a.Target, a.Text)
	if err != nil {
		return revision{}, err
	}
	was := known.Setting(core.IndexOf(known.Spec.Settings, s.ID()))
	did := fmt.Sprintf("sets %s to %s (it was %s)", s.Name, known.Show(value), known.Show(was))
	return revision{func(p *plans.Plan) { p.Settings[s.ID()] = value }, did}, nil
}

// findRule finds a rule by its name. It skips those marked secret, unless withSecrets is set.
func findRule(known *core.Rules, name string, withSecrets bool) (int, error) {
	var open []int
	for i, rule := range known.Spec.Rules {
		if withSecrets || !rule.Secret {
			open = append(open, i)
		}
	}
	return parse.LookUp("rule", name, open, func(i int) core.Decl { return known.Spec.Rules[i].Decl })
}

func (rv reviser) reviseSwitch(a *change.Amendment, known *core.Rules) (revision, error) {
	i, err := findRule(known, a.Target, a.Scripted || a.Author == known.Options.Host)
	if err != nil {
		if file, ok := known.Spec.File(a.Target); ok && file.Kind == core.HouseFile {
			err = &advice.Error{Problem: file.Name + " is a file of rules.", Remedy: advice.DropFile, Line: change.Drop + " " + file.Name}
		}
		return revision{}, err
	}
	rule, on := known.Spec.Rules[i], a.Kind == change.On
	if known.IsOn(i) == on {
		return revision{}, core.Mistakef("%s is already %s.", rule.Name, a.Kind)
	}
	switched := []core.Rule{rule}
	if rule.File == core.TypedFile {
		switched = append(switched, plans.Parts(rv.language, known.Spec, rule.Name)...)
	}
	return revision{func(p *plans.Plan) {
		for _, rule := range switched {
			p.Switches[rule.ID()] = on
		}
	}, "switches " + rule.Name + " " + a.Kind}, nil
}

// source gives the file that an amendment names: the one that the table holds
// under that very name, or else a fresh one.
func (rv reviser) source(p *plans.Plan, a *change.Amendment) (core.Source, error) {
	if held, ok := p.Source(a.Target); ok {
		return held, nil
	}
	return rv.files.Pin(p.Clone(), a.Target, a.Asker())
}

func (rv reviser) reviseAdd(p *plans.Plan, a *change.Amendment, known *core.Rules) (revision, error) {
	source, err := rv.source(p, a)
	if err != nil {
		return revision{}, err
	}
	if plans.InForce(known.Spec, source.Key()) || plans.InForce(known.Spec, p.KeyOf(source.Name)) {
		return revision{}, &advice.Error{Problem: source.Name + " is already in force.", Remedy: advice.ReloadFile}
	}
	did := "adds " + source.Name
	if about := rv.language.Describe(source).About; about != "" {
		did += ": " + strings.TrimSuffix(about, ".")
	}
	return revision{func(p *plans.Plan) {
		p.Hold(source)
		p.House, p.Asleep = append(plans.Without(p.House, source.Name), source.Name), plans.Without(p.Asleep, source.Name)
	}, did}, nil
}

func (rv reviser) reviseDrop(m *history.Moment, a *change.Amendment, known *core.Rules) (revision, error) {
	p, name := m.Plan, core.NameOf(a.Target)
	if known != rv.builder.Rules(m.Pair) {
		p = m.Public
	}
	if i := slices.IndexFunc(p.House, func(h string) bool { return parse.SameWord(h, name) }); i >= 0 {
		name = p.House[i]
	}
	for _, file := range known.Spec.Files {
		if slices.Contains(file.Uses, p.KeyOf(name)) {
			problem := fmt.Sprintf("%s needs %s, so it cannot be dropped.", file.Name, name)
			return revision{}, &advice.Error{Problem: problem, Remedy: advice.SwitchEachOff, Line: change.Off + " RULE"}
		}
	}
	if slices.Contains(p.House, name) {
		return revision{func(p *plans.Plan) {
			p.House = plans.Without(p.House, name)
			delete(p.Sources, p.KeyOf(name))
			delete(p.Aliases, name)
			p.Forget(name)
		}, "drops " + name}, nil
	}
	if name == core.TypedFile && p.Typed != "" {
		return revision{func(p *plans.Plan) {
			p.Typed = ""
			p.Forget(name)
		}, "drops all typed rules"}, nil
	}
	short := strings.TrimPrefix(text.Fold(a.Target), core.TypedFile+".")
	for _, name := range []string{strings.TrimPrefix(a.Target, core.TypedFile+"."), short} {
		if _, ok := rv.language.Cut(p.Typed, name); ok && !strings.HasPrefix(name, core.ShippedPrefix) {
			name = plans.Owner(rv.language, p.Typed, name)
			parts := plans.Parts(rv.language, known.Spec, name)
			return revision{func(p *plans.Plan) {
				p.Typed, _ = rv.language.Cut(p.Typed, name)
				p.Forget(core.TypedFile + "." + name)
				for _, part := range parts {
					p.Forget(part.ID())
				}
			}, "drops " + name}, nil
		}
	}
	if i, err := findRule(known, a.Target, false); err == nil {
		problem := fmt.Sprintf("%s is one rule of %s.", known.Spec.Rules[i].Name, known.Spec.Rules[i].File)
		return revision{}, &advice.Error{Problem: problem, Remedy: advice.SwitchOff, Line: change.Off + " " + a.Target}
	}
	return revision{}, core.Mistakef("No house rule %q is in force.%s", text.Line(name), text.DidYouMean(name, Droppable(p, known)))
}

// Droppable lists the house rules and typed rules that can be dropped, the latest last.
func Droppable(p *plans.Plan, known *core.Rules) []string {
	return slices.Concat(p.House, typedNames(known))
}

// typedNames lists the typed rules that are not marked secret.
func typedNames(r *core.Rules) (names []string) {
	for _, rule := range r.Spec.Rules {
		if rule.File == core.TypedFile && !rule.Secret && !rule.Expires.Now {
			names = append(names, rule.Name)
		}
	}
	return names
}

// reviseReload takes the names of the files in Target, a line each. For the
// typed rules, Text is their new script.
func (rv reviser) reviseReload(a *change.Amendment) (revision, error) {
	if a.Target == core.TypedFile {
		return revision{func(p *plans.Plan) { p.Typed = a.Text }, "edits the typed rules"}, nil
	}
	var sources []core.Source
	names := strings.Split(a.Target, "\n")
	for i, name := range names {
		source, err := rv.files.Reread(rv.history.Rules().Spec, name)
		if err != nil {
			return revision{}, err
		}
		if file, isSheet := core.SheetFile(name); isSheet {
			names[i] = file
		}
		sources = append(sources, source)
	}
	return revision{func(p *plans.Plan) {
		for _, source := range sources {
			p.Sources[source.Key()] = source
		}
	}, "reloads " + text.List(names, "and")}, nil
}

func (rv reviser) reviseTyped(m *history.Moment, a *change.Amendment, known *core.Rules) (revision, error) {
	if a.Text == "" {
		if !a.Scripted && known.Options.Legacy.OldOneLineRules {
			// A person's line is saved as its script, so it can be read in today's way.
			today := *known
			today.Options.Legacy.OldOneLineRules = false
			known = &today
		}
		composed, err := rv.language.Compose(a.Typed, known, rv.namesToAvoid(m, a))
		if err != nil {
			return revision{}, err
		}
		a.Composed, a.Target, a.Text = composed, composed.Name, composed.Script
	}
	did := "declares " + cmp.Or(a.Target, text.Line(a.Typed))
	if a.IsOneLineRule() {
		did = "adds the rule " + a.Target + ": " + text.Line(a.Typed)
	}
	return revision{func(p *plans.Plan) {
		// Typing a rule again under its name corrects it.
		p.Typed = rv.language.Append(p.Typed, a.Text)
		p.Asleep = plans.Without(p.Asleep, core.TypedFile+"."+a.Target)
	}, did}, nil
}
