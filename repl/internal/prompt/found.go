package prompt

import (
	"cmp"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// This file gives as data what the commands give in words, for a screen that
// draws its own lists.

// Games describes the games that can be named, family by family. One that does not load says so.
func (s Scripts) Games() (games []wire.Choice) {
	for _, family := range s.Families() {
		for _, file := range family.Games {
			choice := wire.Choice{Name: file.Name, Title: file.Title, Text: file.About, Family: family.Name}
			if spec, err := s.Language.Load(core.Stack{Sources: []core.Source{file.Source}, Library: s.Shelf.Find}); err != nil {
				choice.Text = "Its script has a fault."
			} else {
				choice.Title, choice.Text, choice.Players = spec.Game.Title, spec.Game.Text, spec.Game.SeatRange()
			}
			games = append(games, choice)
		}
	}
	return games
}

// HouseRulesFor describes the house rules that could be added at someone's table.
// It leaves out those that come with naming a creator.
func (s Scripts) HouseRulesFor(who table.Person) (rules []wire.Choice) {
	for _, file := range (&Line{Scripts: s, Who: who}).houseRules() {
		if !setup.IsForCreator(file.Name) {
			rules = append(rules, wire.Choice{Name: file.Name, Title: file.Title, Text: file.About})
		}
	}
	return rules
}

// FindScript gives the Lua of a rule, a setting or an action, or of a whole file.
// The rights are those of "rules NAME" for the one, and of "edit" for the other.
func FindScript(who table.Person, name string) (*wire.Found, error) {
	origin, isFile := strings.CutSuffix(name, ".lua")
	script := &wire.Declaration{At: name}
	if !isFile || !hasFile(who.Rulebook(), origin) {
		decl, err := who.Find(name)
		if err != nil {
			return nil, err
		}
		script.Text, script.At, origin = decl.Source, decl.At.String(), decl.Origin
	}
	if who.RulesMayBeSecret() {
		return &wire.Found{Script: script, Locked: "The rules here may hold secrets, so you cannot edit them until the game is over."}, nil
	}
	file, err := who.File(origin)
	if err != nil {
		return &wire.Found{Script: script, Locked: Message(err)}, nil
	}
	script.File = &wire.File{Name: file.Name, Text: file.Text}
	script.Text = cmp.Or(script.Text, file.Text)
	return &wire.Found{Script: script}, nil
}

// takeEdit puts a script that came with the line in the place of the file in force
// that has its name. No disk is touched.
func (l *Line) takeEdit() error {
	return l.changing(true, func() error { return l.Who.Edit(l.sentScript()) })
}
