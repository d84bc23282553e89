package amend

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/diff"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// announce logs an amendment, for all or for its author and the creator.
func (am *Amender) announce(m *history.Moment, a *change.Amendment, did string, isSecret bool, tried trial) {
	before, after := am.guard.PublicRules(m), cmp.Or(tried.rules.Options.Public, tried.rules)
	if isSecret {
		before, after = am.builder.Rules(m.Pair), tried.rules
	}
	who, notes := cmp.Or(a.Author, "The table"), []string(nil)
	switch {
	case a.Scripted && a.Author == "" && am.guard.BotCreator() != "" && isSecret:
		who = am.guard.BotCreator()
	case m.Automatic && m.Kind == journal.Amend && !a.Scripted:
		who = "A file was saved, so the table"
	}
	switch {
	case a.Sentence != nil:
		did, notes = describeSentence(a.Sentence, who, did)
	case a.Kind == change.Rule:
		if rule, ok := typedRule(after, a.Target); ok && rule.Secret {
			did = "makes a secret rule"
		} else if ok && rule.Text != "" && strings.HasPrefix(a.Typed, "rule") {
			did = "makes the rule " + a.Target + ": " + strings.TrimSuffix(after.Explain(rule.Text), ".")
		}
	case a.Kind == change.Reload:
		if changes := append(diff.Between(before, after), diff.Cards(before.Spec, after.Spec)...); len(changes) > 0 {
			did += ": " + diff.Summarize(changes)
		}
	case a.Kind == change.Swap:
		did, notes = "swaps to "+after.Spec.Game.Title, am.swapNotes(m.Public, tried.public, after)
		if spare := len(before.Cards) - len(after.Cards); spare > 0 && a.Text != change.FreshFlag {
			notes = append(notes, "The new deck is "+text.Count(spare, "card")+" smaller, so that many are set aside.")
		}
	}
	for _, doubt := range after.Spec.Doubts {
		if !slices.ContainsFunc(before.Spec.Doubts, doubt.SameAs) && !secrecy.HasSecretRules(after) {
			notes = append(notes, "Warning: "+doubt.Error())
		}
	}
	for _, said := range append([]string{who + " " + did + "."}, notes...) {
		m.Lines = append(m.Lines, changeLine(said, a.Author, isSecret))
	}
	if a.Kind == change.Swap && tried.plan != tried.public {
		for _, note := range am.swapNotes(m.Plan, tried.plan, tried.rules) {
			if !slices.Contains(notes, note) {
				m.Lines = append(m.Lines, changeLine(note+" (This counts the secret rules.)", "", true))
			}
		}
	}
	if !isSecret {
		return
	}
	// A bare name would reveal nothing.
	if did == "declares "+a.Target {
		did += ": " + text.Line(a.Typed)
	}
	made := history.Secret{By: who, What: did, Round: m.Position.Round(), Turn: m.Position.Turns()}
	if rule, ok := typedRule(after, a.Target); ok && a.Kind == change.Rule {
		if a.Sentence != nil {
			rule.Source = plans.Paragraph(am.language, tried.plan.Typed, a.Target)
		}
		made.Rule = &rule.Decl
	}
	m.Secrets = append(slices.Clip(m.Secrets), made)
}

// changeLine gives a line of the log about a change of rules.
func changeLine(said, author string, isSecret bool) history.Line {
	return history.Line{Event: core.Event{Kind: snapshot.Changed, Seat: author, Text: text.Clean(said), For: core.NoSeat, Secret: isSecret}, Author: author}
}

func typedRule(r *core.Rules, name string) (core.Rule, bool) {
	i := slices.IndexFunc(r.Spec.Rules, func(rule core.Rule) bool { return rule.File == core.TypedFile && rule.Name == name })
	if i < 0 {
		return core.Rule{}, false
	}
	return r.Spec.Rules[i], true
}

// swapNotes says who joins, and which house rules stay and which sleep.
func (am *Amender) swapNotes(before, after *plans.Plan, book *core.Rules) (notes []string) {
	for _, seat := range after.Seats[len(before.Seats):] {
		notes = append(notes, seat.Name+" joins to fill a seat.")
	}
	var awake, asleep []string
	for _, name := range after.House {
		if slices.Contains(after.Asleep, name) {
			asleep = append(asleep, name)
		} else if file, _ := book.Spec.File(name); !file.Lasting || book.Options.Host != "" {
			awake = append(awake, name)
		}
	}
	for _, id := range after.Asleep {
		if slices.Contains(after.MarkedSecret, id) {
			continue
		}
		if name, typed := after.TypedSleeper(id); typed {
			asleep = append(asleep, name)
		} else if id == core.TypedFile && after.Typed != "" {
			asleep = append(asleep, "the typed rules")
		}
	}
	for _, name := range typedNames(book) {
		if plans.Owner(am.language, after.Typed, name) == name {
			awake = append(awake, name)
		}
	}
	if awake != nil {
		notes = append(notes, "Still in force: "+text.List(awake, "and")+".")
	}
	if asleep != nil {
		notes = append(notes, "Asleep until a game that fits returns: "+text.List(asleep, "and")+".")
	}
	return notes
}
