package repl

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
	"houserules/repl/internal/console"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
	"houserules/repl/internal/setup"
	"houserules/repl/internal/userfile"
)

// Welcome offers the games and any unfinished one, and plays what is picked.
func Welcome(o Options, flags TableFlags) error {
	f := newFront(o)
	defer f.close()
	families := o.scripts().Families()
	var games []core.File
	for _, family := range families {
		games = append(games, family.Games...)
	}
	f.printWelcome(families)
	for {
		line, err := f.Ask("> ")
		word, rest := prompt.CutWord(text.Line(line))
		command := prompt.CommandName(word)
		switch {
		case errors.Is(err, console.ErrTooLong):
			f.complain(err)
		case err != nil || command == "quit":
			return nil //nolint:nilerr // the end of the input is a way to leave
		case setup.AsksForHelp(line):
			f.Print(`Type a name or a number from the list, with any flags, or "resume".`)
			f.Print(setup.Help()...)
		case command == "add": // "list" is short for add
			f.printGames(games)
		case word == "" || command == "help":
			f.Print(`Type a name or a number from the list, or "quit".`)
		case text.Fold(word) == "resume" && rest == "--list":
			if f.printUnfinished() {
				f.Print(`Type "resume" and a number to go on with that game.`)
			}
		case text.Fold(word) == "resume":
			if err = f.resume(userfile.Path(rest)); f.keyboard.Table != nil {
				return err
			}
			f.complain(err)
		default:
			if text.Fold(word) != "play" && command != "new" {
				rest = word + " " + rest
			}
			if err := f.pick(games, rest, flags); err != nil {
				f.complain(err)
				continue
			}
			return f.begin()
		}
	}
}

func (f *front) printWelcome(families []prompt.Family) {
	f.Print(f.Screen().Heading("houserules")+": card games whose rules you can change as you play, in plain words.", "")
	var rows [][]string
	number := 0
	for _, family := range families {
		var games []string
		for _, game := range family.Games {
			number++
			games = append(games, render.Unbroken(strconv.Itoa(number)+" "+game.Name))
		}
		rows = append(rows, []string{family.Name, strings.Join(games, ", ")})
	}
	f.Print(f.Screen().Columns("  ", rows)...)
	if latest, ok := journal.Latest(f.savesFolder()); ok && latest.Newer {
		f.Print("", "Your latest game was saved by a newer houserules. Update houserules to go on with it.")
	} else if ok {
		f.Print("", fmt.Sprintf(`Type "resume" to go on with your game of %s from %s.`, text.Line(latest.Game), latest.Modified.Format("2 January, 15:04")))
	}
	if f.hasSeveralUnfinished() {
		f.Print(`Type "resume --list" for all your unfinished games.`)
	}
	f.Print("", "To play with friends on their phones, quit and run: houserules serve")
	f.Print(`Type "list" for what each game is.`)
	f.Print("Type a game's name or number to play it. You may add flags: --players 3")
}

func (f *front) printGames(games []core.File) {
	var rows [][]string
	for i, game := range games {
		rows = append(rows, []string{strconv.Itoa(i + 1), game.Name, text.FirstSentence(cmp.Or(game.About, "A game of your own."))})
	}
	f.Print(f.Screen().Columns("  ", rows)...)
}

// pick deals the game that a line names. Flags on the line replace the configured ones.
func (f *front) pick(games []core.File, line string, configured TableFlags) error {
	game, flags, err := ParseTable(line)
	if err != nil {
		return err
	}
	if !strings.Contains(line, "--") {
		flags = configured
	}
	for i, file := range games {
		isTitle := file.Title != "" && text.Fold(game) == text.Fold(file.Title)
		if isTitle || game == strconv.Itoa(i+1) {
			game = file.Name
		}
	}
	return f.deal(f.keyboard.Sitting, game, flags)
}
