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
	spec, prefix := rv.builder.Rules(m.Pair).Spec, strings.TrimSuffix(renamed, a.Target)
	if was := plans.Paragraph(rv.language, p.Typed, a.Target); plans.IsSentence(was) {
		p.Typed = strings.Replace(p.Typed, was, rv.withOwnNames(was, a.Target, prefix, spec), 1)
	}
	for _, part := range plans.Parts(rv.language, spec, a.Target) {
		renameRule(p, part.Name, prefix+part.Name)
	}
	renameRule(p, a.Target, renamed)
	return renamed
}

func renameRule(p *plans.Plan, name, renamed string) {
	// Other secret rules may waive it by name.
	quoted := regexp.MustCompile(`(["'](?:` + core.TypedFile + `\.)?)` + regexp.QuoteMeta(name) + `(\??["'])`)
	p.Typed = quoted.ReplaceAllString(p.Typed, "${1}"+renamed+"${2}")
	p.Rename(core.TypedFile+"."+name, core.TypedFile+"."+renamed)
}

// withOwnNames puts a prefix on the names in a sentence's paragraph that are no rule's:
// the one in its heading, and those of its variables. The variables start afresh.
func (rv reviser) withOwnNames(paragraph, name, prefix string, spec *core.Spec) string {
	renamed := strings.Replace(paragraph, name, prefix+name, 1)
	for _, v := range spec.Vars {
		if _, isOwn := rv.language.Cut(paragraph, v.Name); isOwn && v.File == core.TypedFile {
			word := regexp.MustCompile(`\b` + regexp.QuoteMeta(v.Name) + `\b`)
			renamed = word.ReplaceAllLiteralString(renamed, strings.ReplaceAll(prefix, "-", "_")+v.Name)
		}
	}
	return renamed
}

// tellOfRenaming tells the creator of a secret rule's new name. Its author is told
// too, unless that would give away the secret rule that has taken the old name.
func (am *Amender) tellOfRenaming(m *history.Moment, p *plans.Plan, old, renamed string, takenInSecret bool) {
	author := ""
	m.Secrets = slices.Clone(m.Secrets)
	for i, s := range m.Secrets {
		if s.Rule != nil && s.Rule.Name == old && !takenInSecret {
			rule := *s.Rule
			rule.Name, rule.Source = renamed, plans.Paragraph(am.language, p.Typed, renamed)
			author, m.Secrets[i].Rule, m.Secrets[i].What = s.By, &rule, strings.Replace(s.What, old, renamed, 1)
		}
	}
	m.Lines = append(m.Lines, changeLine("The secret rule "+old+" is now called "+renamed+", since a new rule has its name.", author, true))
}
