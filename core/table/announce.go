package table

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/text"
)

// announce logs an amendment, for all or for its author and the creator.
func (t *Table) announce(m *moment, a *amendment, did string, isSecret bool, tried trial) {
	before, after := t.book(m), cmp.Or(tried.rules.Options.Public, tried.rules)
	if isSecret {
		before, after = t.rulesOf(m), tried.rules
	}
	who, notes := cmp.Or(a.author, "The table"), []string(nil)
	switch {
	case a.scripted && a.author == "" && t.header.HostBot && isSecret:
		who = t.header.Host
	case m.automatic && m.kind == journal.Amend && !a.scripted:
		who = "A file was saved, so the table"
	}
	switch a.Kind {
	case kindRule:
		if rule, ok := typedRule(after, a.Target); ok && rule.Secret {
			did = "makes a secret rule"
		} else if ok && rule.Text != "" && strings.HasPrefix(a.typed, "rule") {
			did = "makes the rule " + a.Target + ": " + strings.TrimSuffix(after.Explain(rule.Text), ".")
		}
	case kindReload:
		if changes := Differences(before, after); len(changes) > 0 {
			did += ": " + summarize(changes)
		}
	case kindSwap:
		did, notes = "swaps to "+after.Spec.Game.Title, swapNotes(m.public, tried.public, after)
		if spare := len(before.Cards) - len(after.Cards); spare > 0 && a.Text != freshFlag {
			notes = append(notes, "The new deck is "+text.Count(spare, "card")+" smaller. Those are set aside, and whoever held one draws another.")
		}
	}
	for _, doubt := range after.Spec.Doubts {
		if !slices.ContainsFunc(before.Spec.Doubts, doubt.SameAs) && !hasSecretRules(after) {
			notes = append(notes, "Warning: "+doubt.Error())
		}
	}
	for _, said := range append([]string{who + " " + did + "."}, notes...) {
		m.lines = append(m.lines, changeLine(said, a.author, isSecret))
	}
	if a.Kind == kindSwap && tried.plan != tried.public {
		for _, note := range swapNotes(m.plan, tried.plan, tried.rules) {
			if !slices.Contains(notes, note) {
				m.lines = append(m.lines, changeLine(note+" (This counts the secret rules.)", "", true))
			}
		}
	}
	if !isSecret {
		return
	}
	// A bare name would reveal nothing.
	if did == "declares "+a.Target {
		did += ": " + text.Line(a.typed)
	}
	made := secret{by: who, what: did, round: m.position.Round(), turn: m.position.Turns()}
	if rule, ok := typedRule(after, a.Target); ok && a.Kind == kindRule {
		made.rule = &rule.Decl
	}
	m.secrets = append(slices.Clip(m.secrets), made)
}

// changeLine gives a line of the log about a change of rules.
func changeLine(said, author string, isSecret bool) line {
	return line{core.Event{Kind: snapshot.Changed, Seat: author, Text: text.Clean(said), For: core.NoSeat, Secret: isSecret}, author}
}

func typedRule(r *core.Rules, name string) (core.Rule, bool) {
	i := slices.IndexFunc(r.Spec.Rules, func(rule core.Rule) bool { return rule.File == core.TypedFile && rule.Name == name })
	if i < 0 {
		return core.Rule{}, false
	}
	return r.Spec.Rules[i], true
}
