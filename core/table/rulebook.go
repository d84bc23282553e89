package table

import (
	"slices"

	"houserules/core"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
)

// Rulebook is the rules in force, as one person may read them.
type Rulebook struct {
	Game     core.Game
	Files    []core.File // without their text
	Actions  []core.Action
	Settings []SettingEntry
	Rules    []RuleEntry
	// Droppable lists the house rules and typed rules, asleep or not.
	Droppable []string
	Asleep    []string
	Scored    bool // some rule scores a round
	// Veiled says that the true rules may be other than these.
	Veiled bool

	rules *core.Rules
	own   []core.Decl // the secret rules that the person typed
}

// SettingEntry is a setting with its value.
type SettingEntry struct {
	core.Decl
	Value   string
	Choices []string
}

// RuleEntry is a rule, with the settings filled into its text.
type RuleEntry struct {
	core.Decl
	On bool
}

// declarations gives the rules as they know them, each with its script.
func (who Person) declarations() Rulebook {
	rules, p := who.knownRules(), who.plan()
	book := Rulebook{Game: rules.Spec.Game, Veiled: who.RulesMayBeSecret(), Droppable: slices.Clone(p.House), rules: rules}
	for _, file := range rules.Spec.Files {
		file.Text = ""
		book.Files = append(book.Files, file)
	}
	for _, action := range rules.Spec.Actions {
		if !action.Event {
			book.Actions = append(book.Actions, action)
		}
	}
	for i, setting := range rules.Spec.Settings {
		book.Settings = append(book.Settings, SettingEntry{setting.Decl, rules.Show(rules.Setting(i)), setting.Choices})
	}
	for i, rule := range rules.Spec.Rules {
		if rule.Secret && book.Veiled || rule.Expires.Now {
			continue
		}
		book.Scored = book.Scored || slices.Contains(rule.On, core.OnScore)
		rule.Text = rules.Explain(rule.Text)
		book.Rules = append(book.Rules, RuleEntry{rule.Decl, rules.IsOn(i)})
		if rule.File == core.TypedFile && plans.Owner(who.t.language, p.Typed, rule.Name) == rule.Name {
			book.Droppable = append(book.Droppable, rule.Name)
		}
	}
	for _, own := range who.ownSecrets() {
		if own.Rule != nil {
			book.own = append(book.own, *own.Rule)
		}
	}
	for _, id := range p.Asleep {
		if book.Veiled && slices.Contains(p.MarkedSecret, id) {
			continue
		}
		name, typed := p.TypedSleeper(id)
		if slices.Contains(p.House, id) || typed {
			book.Asleep = append(book.Asleep, name)
		}
	}
	return book
}

// Describe puts an argument's type in a player's words.
func (b Rulebook) Describe(p *core.Param) string { return b.rules.Describe(p) }

// Find gives the rule, setting or action that a name stands for.
func (b Rulebook) Find(name string) (core.Decl, error) {
	var decls, others []core.Decl
	for _, own := range slices.Backward(b.own) {
		if parse.SameWord(own.Name, name) || parse.SameWord(own.ID(), name) {
			return own, nil
		}
	}
	for _, rule := range b.Rules {
		decls = append(decls, rule.Decl)
	}
	for _, setting := range b.Settings {
		others = append(others, setting.Decl)
	}
	for _, action := range b.Actions {
		others = append(others, action.Decl)
	}
	self := func(d core.Decl) core.Decl { return d }
	found, err := parse.LookUp("rule", name, decls, self)
	if err != nil && !slices.ContainsFunc(decls, func(d core.Decl) bool { return parse.SameWord(d.Name, name) }) {
		return parse.LookUp("rule", name, append(decls, others...), self)
	}
	return found, err
}
