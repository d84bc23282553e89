package table

import (
	"cmp"
	"strings"

	"houserules/core"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/table/internal/secrecy"
	"houserules/core/text"
)

// Find gives the rule, setting or action that a name stands for, with its script.
// The script of a sentence's rule is all that the sentence became.
func (who Person) Find(name string) (core.Decl, error) {
	found, err := who.declarations().Find(name)
	if err != nil || found.File != core.TypedFile {
		return found, err
	}
	if whole := plans.Paragraph(who.t.language, who.plan().Typed, found.Name); strings.Contains(whole, found.Source) {
		found.Source = whole
	}
	return found, nil
}

// RulesIn gives the rules of a file in force, each with its script.
func (who Person) RulesIn(file string) (rules []core.Decl) {
	for _, rule := range who.declarations().Rules {
		if text.Fold(rule.File) == text.Fold(file) {
			rules = append(rules, rule.Decl)
		}
	}
	return rules
}

// ownSecrets gives the secret changes that they made, if there may be others.
func (who Person) ownSecrets() (own []history.Secret) {
	if who.name == "" || !who.RulesMayBeSecret() {
		return nil
	}
	for _, s := range who.t.history.Now().Secrets {
		if s.By == who.name {
			own = append(own, s)
		}
	}
	return own
}

// Guide tells how to write rules for the game as they know it.
func (who Person) Guide() core.Guide { return who.t.language.Guide(who.knownRules()) }

// File gives the text of a file in force, for editing.
func (who Person) File(name string) (core.File, error) {
	if err := cmp.Or(who.mayAmend(), who.requireKnownRules("edit")); err != nil {
		return core.File{}, err
	}
	if name == core.TypedFile {
		return core.File{Source: core.Source{Name: name, Text: who.plan().Typed}}, nil
	}
	file, ok := who.knownRules().Spec.File(name)
	for ok && file.Inside != "" {
		file, ok = who.knownRules().Spec.File(file.Inside)
	}
	if !ok {
		return file, core.Mistakef("No file %q is in force.", text.Line(name))
	}
	file.Path = who.t.files.Paths(who.t.Rules().Spec)[file.Key()]
	return file, nil
}

// Export gives the rules in force as one script that is to be called name.
func (who Person) Export(name string) (string, error) {
	if err := who.requireKnownRules("export"); err != nil {
		return "", err
	}
	t := who.t
	if _, taken := t.Rules().Spec.File(name); taken || name == core.TypedFile {
		return "", core.Mistakef("%s is the name of one of the files in force. Choose another.", name)
	}
	script := t.language.Export(name, t.Rules(), t.history.Now().Plan.Asleep)
	_, err := t.language.Load(core.Stack{Sources: []core.Source{{Name: name, Text: script}}, Library: t.recipe(t.history.Now().Plan).Library})
	return script, err
}

const playtestSeed = 1

// Playtest gives what starts a game under the true rules, and under those
// before the last change if there was one.
func (who Person) Playtest() (now Recipe, before *Recipe, err error) {
	if err := who.requireKnownRules("sim"); err != nil {
		return now, nil, err
	}
	// A report prints its seed, and the table's own would tell every hand.
	p, seed := who.t.history.Now().Plan, uint64(playtestSeed)
	if who.access.SharedKeyboard && who.t.header.SeedChosen {
		seed = who.t.header.Seed
	}
	if plan := who.t.planBeforeLastingChange(); plan != nil {
		earlier := who.t.recipe(plan)
		earlier.Seed, before = seed, &earlier
	}
	now = who.t.recipe(p)
	now.Seed = seed
	return now, before, nil
}

// Doubts gives the likely typos in the scripts that they may read.
func (who Person) Doubts() []*core.Fault {
	if who.RulesMayBeSecret() && secrecy.HasSecretRules(who.knownRules()) {
		return nil
	}
	return who.knownRules().Spec.Doubts
}

// ShippedGame gives the name of the game, or "" unless its script, as they know it,
// is the one that comes with the program.
func (who Person) ShippedGame() string {
	p := who.plan()
	if game := p.Sources[p.KeyOf(p.Game)]; game.Shipped {
		return game.Name
	}
	return ""
}

// OwnFiles lists the games and house rules in force that are files on this machine.
func (who Person) OwnFiles() (names []string) {
	for _, file := range who.knownRules().Spec.Files {
		if who.access.Disk && file.Path != "" && file.Kind != core.LibraryFile {
			names = append(names, file.Name)
		}
	}
	return names
}

// Follow says that a file in force is to be read from path from now on.
func (who Person) Follow(file core.File, path string) { who.t.Follow(file.Key(), path) }
