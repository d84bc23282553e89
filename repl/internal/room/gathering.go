package room

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/wire"
)

// gathering is what a room is to play, while its people are still arriving.
type gathering struct {
	Plan
	creator string
	trial   *table.Table // the plan's game, dealt so that a mistake shows at once
	book    *snapshot.Rulebook
}

func newGathering(s *Sitting, plan Plan) (*gathering, error) {
	g := &gathering{Plan: plan, book: &snapshot.Rulebook{Game: snapshot.Game{Title: "houserules"}}}
	recipe, err := plan.Table.Recipe(BlankRecipe(s.Scripts, plan.Game))
	if err != nil {
		return nil, err
	}
	if !recipe.HostBot {
		g.creator = recipe.Host
	}
	if plan.Game != "" {
		if g.trial, err = table.New(recipe); err != nil {
			return nil, err
		}
		g.book = g.trial.Person("", table.Access{}).Rulebook()
	}
	return g, nil
}

// recipe lays what the host typed over what the command line said. disk finds the
// files that the command line named.
func (g *gathering) recipe(base table.Recipe, typed setup.Flags, disk core.Library) (table.Recipe, setup.Flags, error) {
	flags := g.Table
	if base.Game != "" && g.Game != "" && base.Game != g.Game {
		flags.With, flags.Set, flags.Deck = nil, nil, "" // they were for another game
	}
	base.Game = cmp.Or(base.Game, g.Game)
	if base.Game == "" {
		return base, flags, core.Mistake(`Say which game, as in "start" and its name. "help" lists them.`)
	}
	named, library := append(slices.Clone(flags.With), g.Game), base.Library
	base.Library = func(ref string, from core.Source) (core.Source, error) {
		if from.Name == "" && slices.Contains(named, ref) {
			return disk(ref, from)
		}
		return library(ref, from)
	}
	flags.With, flags.Set = slices.Concat(flags.With, typed.With), slices.Concat(flags.Set, typed.Set)
	flags.Seed, flags.Creator, flags.Deck = cmp.Or(typed.Seed, flags.Seed), cmp.Or(typed.Creator, flags.Creator), cmp.Or(typed.Deck, flags.Deck)
	if typed.Seats != "" || typed.Players != nil {
		flags.Seats, flags.Players = typed.Seats, typed.Players
	}
	return base, flags, nil
}

// Before the first game, these words stand for other commands.
var gatheringAliases = map[string]string{"new": "start", "deal": "start", "say": "chat", "show": "who"}

// takeWhileGathering takes a line when there is no table yet, and so only the
// room's own commands.
func (r *Room) takeWhileGathering(j *job, line string) {
	l := j.line
	if j.request.Type == wire.Complete {
		l.Completions = gatheringCompletions(l, line)
	}
	if j.request.Type != wire.Line {
		return
	}
	word, rest := prompt.CutWord(strings.TrimPrefix(strings.TrimSpace(line), ":"))
	name := prompt.CommandName(word)
	if alias, ok := gatheringAliases[name]; ok {
		name = alias
	}
	command, ok := prompt.FindCommand(append(l.Place, prompt.Group{Commands: []prompt.Command{prompt.Manual()}}), name)
	switch {
	case word == "":
	case name == "help" || ok && (rest == "--help" || rest == "-h"):
		gatheringHelp(l)
	case ok:
		l.Err = command.Run(l, rest)
	case j.screen.isHost():
		l.Err = core.Mistake(`The game has not begun. Type "start" to deal, or "start --players 4" to have bots make up four seats.`)
	default:
		l.Err = core.Mistake(`The game has not begun. Until the host starts it, you can type "chat", "who" or "help".`)
	}
}

func listedCommands(l *prompt.Line) (commands []prompt.Command) {
	for _, group := range l.Place {
		if !group.Unlisted {
			commands = append(commands, group.Commands...)
		}
	}
	return commands
}

func gatheringHelp(l *prompt.Line) {
	var rows [][]string
	var flags []string
	for _, c := range listedCommands(l) {
		rows = append(rows, []string{strings.TrimSpace(c.Name + " " + c.Args), c.Does})
		if c.Name == "start" {
			flags = c.More()
		}
	}
	l.Say(l.Screen.Columns("  ", rows)...)
	l.Say(flags...)
	l.Say(l.Screen.Flow("The games are ", prompt.GameNames(l), ", ")...)
}

func gatheringCompletions(l *prompt.Line, line string) (lines []string) {
	for _, c := range listedCommands(l) {
		candidates := []string{c.Name + " "}
		if c.Complete != nil && strings.HasPrefix(line, c.Name+" ") {
			candidates = nil
			for _, argument := range c.Complete(l) {
				candidates = append(candidates, c.Name+" "+argument+" ")
			}
		}
		lines = append(lines, slices.DeleteFunc(candidates, func(whole string) bool { return !strings.HasPrefix(text.Fold(whole), text.Fold(line)) })...)
	}
	return lines
}
