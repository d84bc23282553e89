package room

import (
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// cutAs gives what follows the "as" that a line starts with, if it does.
func cutAs(line string) (rest string, found bool) {
	word, rest := prompt.CutWord(line)
	return rest, text.Fold(strings.TrimPrefix(word, ":")) == "as" && rest != "--help" && rest != "-h"
}

// cutPerson reads the name of someone who can be spoken for.
func cutPerson(line string, people []string) (name, rest string, err error) {
	if name, rest = prompt.CutName(line, people); name != "" {
		return name, rest, nil
	}
	first, _ := prompt.CutWord(line)
	return "", "", core.Mistakef("No person here is called %q.%s You can speak as %s.", first, text.DidYouMean(first, people), text.List(people, "or"))
}

func asCommand(does string, people func() []string) prompt.Command {
	return prompt.Command{
		Name: "as", Args: "NAME [LINE]", Does: does, Complete: func(*prompt.Line) []string { return people() },
		Run: func(*prompt.Line, string) error { return core.Mistake("Speak for one person at a time: as NAME LINE") },
	}
}

func newCommand(run func(*prompt.Line, string) error) prompt.Command {
	return prompt.Command{
		Name: "new", Args: "[GAME] [flags]", Does: "Start another game; without GAME, under these rules.",
		Run: run, Complete: prompt.GameNames, More: setup.Help,
	}
}

// commands gives the commands of a shared keyboard. They note what they did in outcome.
func (k *Keyboard) commands(outcome *wire.Outcome) []prompt.Group {
	commands := []prompt.Command{
		{Name: "undo", Does: undoDoes, Run: func(l *prompt.Line, _ string) error { return l.Who.Undo() }},
		{Name: "redo", Does: redoDoes, Run: func(l *prompt.Line, _ string) error { return l.Who.Redo() }},
		asCommand("Speak for someone else, or open their private prompt.", k.Table.People),
		newCommand(func(l *prompt.Line, rest string) error { return k.newGame(l, rest, outcome) }),
		k.saveCommand(),
	}
	if k.MayInvite {
		commands = append(commands, prompt.Command{
			Name: "invite", Args: "[flags]", Does: "Give each person their own screen: show a link for friends to join.", More: flagsHelp,
			Run: func(l *prompt.Line, rest string) error { return k.invite(l, rest, outcome) },
		})
	}
	commands = append(commands, prompt.Help(), prompt.Manual(), prompt.Quit(`Leave. "houserules resume" goes on from here.`))
	return []prompt.Group{{Title: "The table", Commands: commands}}
}

const (
	undoDoes = "Take back a move or a change of rules."
	redoDoes = "Bring it back."
)

// newGame leaves the game in play for another.
func (k *Keyboard) newGame(l *prompt.Line, rest string, outcome *wire.Outcome) error {
	if err := requireCreator(l, "new"); err != nil {
		return err
	}
	game, flags, err := setup.Parse(rest)
	if err != nil {
		return err
	}
	base := k.Table.NextRecipe(k.Scripts.Shelf.Find)
	base.Catalog = k.Scripts.HouseRules
	if game != "" {
		seats := base.Seats
		base = BlankRecipe(k.Scripts, game)
		if len(k.Table.People()) > 1 { // the same people play on
			base.Seats = seats
		}
	}
	recipe, err := flags.Recipe(base)
	if err != nil {
		return err
	}
	fresh, err := table.New(recipe)
	if err != nil {
		return err
	}
	if err := k.replace(l, fresh, ""); err != nil {
		return err
	}
	k.last, k.private, k.creatorMark, outcome.NewGame = "", "", 0, true
	l.Who, l.Mark = k.person(k.speaker()), 0
	l.Say(l.Screen.Opening(k.person("").Rulebook(), true)...)
	return nil
}

// BlankRecipe gives the start of a table for a game.
func BlankRecipe(scripts prompt.Scripts, game string) table.Recipe {
	r := table.Recipe{Language: scripts.Language, Library: scripts.Shelf.Find, Catalog: scripts.HouseRules}
	r.Game = game
	return r
}

// invite hands the sitting to a room. The prompt goes on as one person's in it.
func (k *Keyboard) invite(l *prompt.Line, rest string, outcome *wire.Outcome) error {
	flags, err := parseFlags(rest)
	if err != nil {
		return err
	}
	if k.Table.People() == nil {
		return core.Mistakef(`Only bots play here. For friends to play, type "%s" with --seats, or use "houserules serve".`, l.Offer("new"))
	}
	k.room, outcome.Room, l.Reply, err = openForTerminal(k.Sitting, flags)
	return err
}
