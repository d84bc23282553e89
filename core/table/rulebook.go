package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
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

// Rulebook gives the rules as they know them.
func (s Sight) Rulebook() Rulebook {
	rules, p := s.book(), s.plan()
	book := Rulebook{Game: rules.Spec.Game, Veiled: s.Veiled(), Droppable: slices.Clone(p.house), rules: rules}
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
		if rule.Secret && book.Veiled {
			continue
		}
		book.Scored = book.Scored || slices.Contains(rule.On, core.OnScore)
		rule.Text = rules.Explain(rule.Text)
		book.Rules = append(book.Rules, RuleEntry{rule.Decl, rules.IsOn(i)})
		if rule.File == core.TypedFile {
			book.Droppable = append(book.Droppable, rule.Name)
		}
	}
	for _, id := range p.asleep {
		name, typed := strings.CutPrefix(id, core.TypedFile+".")
		if slices.Contains(p.house, id) || typed && strings.Contains(p.typed, name) {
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
	found, err := lookUp("rule", name, decls, self)
	if err != nil && !slices.ContainsFunc(decls, func(d core.Decl) bool { return sameWord(d.Name, name) }) {
		return lookUp("rule", name, append(decls, others...), self)
	}
	return found, err
}

// Differences tells how the rules that they know differ from the game as shipped.
func (s Sight) Differences() []Difference {
	original, err := s.t.original(s.plan())
	if err != nil {
		return nil // an edited copy may seat more than the shipped game does
	}
	return Differences(original, s.book())
}

// Guide tells how to write rules for the game as they know it.
func (s Sight) Guide() core.Guide { return s.t.language.Guide(s.book()) }

// File gives the text of a file in force, for editing.
func (s Sight) File(name string) (core.File, error) {
	if err := cmp.Or(s.mayAmend(), s.unveiled("edit")); err != nil {
		return core.File{}, err
	}
	if name == core.TypedFile {
		return core.File{Source: core.Source{Name: name, Text: s.plan().typed}}, nil
	}
	file, ok := s.book().Spec.File(name)
	for ok && file.Inside != "" {
		file, ok = s.book().Spec.File(file.Inside)
	}
	if !ok {
		return file, core.Mistakef("No file %q is in force.", text.Line(name))
	}
	file.Path = s.t.paths()[file.Key()]
	return file, nil
}

// Export gives the rules in force as one script that is to be called name.
func (s Sight) Export(name string) (string, error) {
	if err := s.unveiled("export"); err != nil {
		return "", err
	}
	t := s.t
	if _, taken := t.Rules().Spec.File(name); taken || name == core.TypedFile {
		return "", core.Mistakef("%s is the name of one of the files in force. Choose another.", name)
	}
	script := t.language.Export(name, t.Rules(), t.now().plan.asleep)
	_, err := t.language.Load(core.Stack{Sources: []core.Source{{Name: name, Text: script}}, Library: t.recipe(t.now().plan).Library})
	return script, err
}

// Recipe gives what starts a new game under the rules that the players know,
// with any changes that wait for the present move to end.
func (s Sight) Recipe() Recipe {
	if s.t.Position().Result() != nil {
		return s.t.recipe(s.t.now().plan)
	}
	if s.t.veiled(s.t.now()) {
		return s.t.recipe(s.t.now().public)
	}
	return s.t.recipe(s.t.withQueued(s.t.now()))
}

// Playtest gives what starts a game under the true rules, and under those
// before the last change if there was one.
func (s Sight) Playtest() (now Recipe, before *Recipe, err error) {
	if err := s.unveiled("sim"); err != nil {
		return now, nil, err
	}
	p := s.t.now().plan
	for _, m := range slices.Backward(s.t.history) {
		if m.plan != p {
			earlier := s.t.recipe(m.plan)
			before = &earlier
			break
		}
	}
	return s.t.recipe(p), before, nil
}

func reloading(by string, names []string) *amendment {
	a := &amendment{typed: kindReload, author: by}
	a.Kind, a.Target = kindReload, strings.Join(names, "\n")
	return a
}

func failedReload(err error, secret bool) line {
	said := "A file was saved, but the rules stay as they were: " + err.Error()
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Source != "" {
		said += "\n    " + text.Line(fault.Source)
	}
	return line{Event: core.Event{Text: said, For: core.NoSeat, Secret: secret}}
}

// Doubts gives the likely typos in the scripts that they may read.
func (s Sight) Doubts() []*core.Fault {
	if s.Veiled() && hasSecretRules(s.book()) {
		return nil
	}
	return s.book().Spec.Doubts
}
