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
	"houserules/repl/internal/wire"
)

// gathering is what a room is to play, while its people are still arriving.
type gathering struct {
	choice
	save    string   // a file to keep the game in as well, or ""
	onDisk  []string // the scripts that the command line named, which may be paths
	creator string
	trial   *table.Table // the game, dealt so that a mistake shows at once
	book    *snapshot.Rulebook
}

func newGathering(s *Sitting, plan Plan) (*gathering, error) {
	g := &gathering{
		choice: choice{game: plan.Game, Flags: plan.Table, bots: asNeeded}, save: plan.Save,
		onDisk: append(slices.Clone(plan.Table.With), plan.Game),
	}
	recipe, err := plan.Table.Recipe(BlankRecipe(s.Scripts, plan.Game))
	if err != nil {
		return nil, err
	}
	return g, g.try(recipe)
}

// try deals the game, if one has been picked, to learn its rules.
func (g *gathering) try(recipe table.Recipe) (err error) {
	if !recipe.HostBot {
		g.creator = recipe.Host
	}
	if g.game == "" {
		g.book = &snapshot.Rulebook{Game: snapshot.Game{Title: "houserules"}}
		return nil
	}
	if g.trial, err = table.New(recipe); err == nil {
		g.book = g.trial.Person("", table.Access{}).Rulebook()
	}
	return err
}

// library lets the host reach the files that the command line named, by their
// paths or their names. disk finds those, and others finds the rest.
func (g *gathering) library(others, disk core.Library) core.Library {
	return func(ref string, from core.Source) (core.Source, error) {
		for _, named := range g.onDisk {
			if from.Name == "" && (ref == named || ref == core.NameOf(named)) {
				return disk(named, from)
			}
		}
		return others(ref, from)
	}
}

func (g *gathering) isFor(game string) bool {
	return game == "" || g.game == "" || game == g.game || game == core.NameOf(g.game)
}

// extendedBy lays what the host typed after "start" over the plan.
func (g *gathering) extendedBy(typed choice) choice {
	c := g.choice
	if !g.isFor(typed.game) {
		c.With, c.Set, c.Deck = nil, nil, "" // they were for another game
	}
	c.With, c.Set = slices.Concat(c.With, typed.With), slices.Concat(c.Set, typed.Set)
	c.game, c.bot = cmp.Or(typed.game, c.game), cmp.Or(typed.bot, c.bot)
	c.Seed, c.Creator, c.Deck = cmp.Or(typed.Seed, c.Seed), cmp.Or(typed.Creator, c.Creator), cmp.Or(typed.Deck, c.Deck)
	if typed.countsSeats() || typed.bots != asNeeded {
		c.Seats, c.Players, c.bots = typed.Seats, typed.Players, typed.bots
	}
	return c
}

// replacedBy gives the plan that the host typed after "plan". It keeps only what
// a [snapshot.Plan] does not show: the seed, and for the same game its deck and its size.
func (g *gathering) replacedBy(typed choice) choice {
	typed.Seed = cmp.Or(typed.Seed, g.Seed)
	if g.isFor(typed.game) {
		typed.game, typed.Deck = cmp.Or(typed.game, g.game), cmp.Or(typed.Deck, g.Deck)
		if typed.bots == asNeeded {
			typed.Players = cmp.Or(typed.Players, g.Players)
		}
	}
	return typed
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
	l.Say("The games are:")
	l.Say(l.Screen.Columns("  ", l.Scripts.GameRows())...)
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
