package amend

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

// A one-line rule gets the first free name, such as forbid-2. That must not tell
// anyone of a secret forbid-1, so a secret rule gives its name up when it is wanted.

// namesToAvoid lists the names that a one-line rule cannot take.
func (rv reviser) namesToAvoid(m *history.Moment, a *change.Amendment) (taken []string) {
	pair, countsSecrets := m.Pair, rv.countsSecrets(m, a)
	if !countsSecrets {
		pair = plans.Known(m.Public)
	}
	for _, rule := range rv.builder.Rules(pair).Spec.Rules {
		if rule.File == core.TypedFile {
			taken = append(taken, rule.Name)
		}
	}
	for _, id := range pair.Plan.Asleep {
		taken = append(taken, strings.TrimPrefix(id, core.TypedFile+"."))
	}
	for _, waiting := range m.Queued {
		if waiting.Kind == change.Rule && (countsSecrets || !waiting.IsSecret()) {
			taken = append(taken, waiting.Target)
		}
	}
	for _, s := range m.Secrets {
		if !countsSecrets && a.IsSecret() && s.By == a.Author && s.Rule != nil {
			taken = append(taken, s.Rule.Name)
		}
	}
	return taken
}

// countsSecrets reports whether only those who know every secret will hear a rule's name.
func (rv reviser) countsSecrets(m *history.Moment, a *change.Amendment) bool {
	knowsAll := a.Author == "" || rv.guard.IsCreator(a.Author)
	return knowsAll && a.IsSecret() || rv.builder.Rules(m.Pair).Options.Legacy.NamesCountSecrets
}

// freeName renames the secret rule in p, if any, whose name a new one-line rule has
// taken. It gives the new name, or "".
func (rv reviser) freeName(m *history.Moment, a *change.Amendment, p *plans.Plan) (renamed string) {
	has := func(p *plans.Plan, name string) bool {
		_, found := rv.language.Cut(p.Typed, name)
		return found
	}
	if m.Public == m.Plan || !a.IsOneLineRule() || rv.countsSecrets(m, a) || !has(p, a.Target) || has(m.Public, a.Target) {
		return ""
	}
	for renamed = a.Target; has(p, renamed); {
		renamed = "secret-" + renamed
	}
	// Other secret rules may waive it by name.
	quoted := regexp.MustCompile(`(["'](?:` + core.TypedFile + `\.)?)` + regexp.QuoteMeta(a.Target) + `(\??["'])`)
	p.Typed = quoted.ReplaceAllString(p.Typed, "${1}"+renamed+"${2}")
	p.Rename(core.TypedFile+"."+a.Target, core.TypedFile+"."+renamed)
	return renamed
}

// tellOfRenaming tells the creator of a secret rule's new name. Its author is told
// too, unless that would give away the secret rule that has taken the old name.
func tellOfRenaming(m *history.Moment, old, renamed string, takenInSecret bool) {
	author := ""
	m.Secrets = slices.Clone(m.Secrets)
	for i, s := range m.Secrets {
		if s.Rule != nil && s.Rule.Name == old && !takenInSecret {
			rule := *s.Rule
			rule.Name, rule.Source = renamed, strings.Replace(rule.Source, old, renamed, 1)
			author, m.Secrets[i].Rule, m.Secrets[i].What = s.By, &rule, strings.Replace(s.What, old, renamed, 1)
		}
	}
	m.Lines = append(m.Lines, changeLine("The secret rule "+old+" is now called "+renamed+", since a new rule has its name.", author, true))
}
