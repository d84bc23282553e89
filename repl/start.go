package repl

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/console"
)

// Play starts a game, and runs the prompt until its input ends.
func Play(o Options, game string, flags TableFlags) error {
	f := newFront(o)
	defer f.close()
	if err := f.deal(game, flags); err != nil {
		return err
	}
	return f.begin()
}

func (f *front) deal(game string, flags TableFlags) error {
	recipe, err := flags.Recipe(f.Recipe(game))
	if err != nil {
		return err
	}
	t, err := table.New(recipe)
	if err != nil {
		return err
	}
	if err := f.saves.start(t, f.StateDir, f.Save); err != nil {
		return err
	}
	f.table = t
	return nil
}

func (f *front) begin() error {
	first := f.interruptible(f.Begin)
	if !f.JSON {
		first.Lines = append(f.opening(), first.Lines...)
	}
	for _, doubt := range f.sight(f.speaker()).Doubts() {
		first.Lines = append(first.Lines, "Warning: "+doubt.Error())
	}
	return f.run(first)
}

// Resume goes on with a saved game: the one at path, or else the latest that is unfinished.
func Resume(o Options, path string) error {
	f := newFront(o)
	defer f.close()
	return f.resume(path)
}

const recap = 8

func (f *front) resume(path string) error {
	if path == "" {
		latest, ok := journal.Latest(savesFolder(f.StateDir))
		if !ok {
			return errors.New(`There is no unfinished game. Start one with "houserules play GAME", or name a save.`)
		}
		path = latest.Path
	}
	w, saved, err := journal.Open(path)
	if _, damaged := errors.AsType[*journal.DamageError](err); err != nil && (!damaged || len(saved.Entries) == 0) {
		return err
	}
	t, replayErr := table.Replay(saved, path, f.Recipe(""), nil)
	if replayErr != nil {
		if err = replayErr; w != nil {
			w.Close()
		}
	}
	if err == nil {
		f.saves.use(t, w)
	} else if err := f.salvage(t, err); err != nil {
		return err
	}
	f.table = t
	stale, _ := t.Stale(false)
	first := f.interruptible(f.Begin)
	first.Lines = first.Lines[max(0, len(first.Lines)-recap):]
	if !f.JSON {
		first.Lines = append([]string{"Going on with " + cmp.Or(f.saves.path(), path)}, first.Lines...)
	}
	if stale != nil && !f.sight(f.speaker()).Veiled() {
		first.Lines = append(first.Lines, fmt.Sprintf(`The game keeps its own copy of %s. Type "reload" to take the one on disk.`, text.List(stale, "and")))
	}
	return f.run(first)
}

// salvage offers a damaged save's game up to the damage, in a new file.
func (f *front) salvage(t *table.Table, damage error) error {
	if t == nil {
		return damage
	}
	offer := fmt.Sprintf("The game up to there (%s) is whole, and the file stays as it is.", text.Count(len(t.Journal().Entries)-1, "step"))
	if !f.Salvage {
		if !f.console.Interactive() {
			return fmt.Errorf("%w\n%s To go on from there in a new save, add --salvage.", damage, offer)
		}
		f.complain(damage)
		f.print(offer)
		answer, err := f.console.ReadLine("Go on from there, in a new save? [Y/n] ")
		if err != nil || strings.HasPrefix(text.Fold(strings.TrimSpace(answer)), "n") {
			return errors.New("The save was left as it is.")
		}
	}
	return f.saves.start(t, f.StateDir, "")
}

// Welcome offers the games and any unfinished one, and plays what is picked.
func Welcome(o Options, flags TableFlags) error {
	f := newFront(o)
	defer f.close()
	games := o.Catalog(core.GameFile, core.VariantFile)
	f.print(f.screen.Heading("houserules")+": card games whose rules you can change while you play.", "")
	var rows [][]string
	for i, game := range games {
		gist, _, _ := strings.Cut(cmp.Or(game.About, "A game of your own"), ". ")
		rows = append(rows, []string{strconv.Itoa(i + 1), game.Name, strings.TrimSuffix(gist, ".") + "."})
	}
	f.print(f.screen.Columns("  ", rows)...)
	if latest, ok := journal.Latest(savesFolder(o.StateDir)); ok {
		f.print("", fmt.Sprintf(`Type "resume" to go on with your game of %s from %s.`, text.Line(latest.Game), latest.Modified.Format("2 January, 15:04")))
	}
	f.print("", "Type a game's name or number to play it. You may add flags: --players 3")
	for {
		line, err := f.console.ReadLine("> ")
		word, rest := cutWord(text.Line(line))
		switch c, _ := findCommand(word); {
		case errors.Is(err, console.ErrTooLong):
			f.complain(err)
		case err != nil || c.name == "quit":
			return nil //nolint:nilerr // the end of the input is a way to leave
		case word == "" || c.name == "help" || c.name == "add":
			f.print(`Type a name or a number from the list, or "quit".`)
		case text.Fold(word) == "resume":
			if err = f.resume(filePath(rest)); f.table != nil {
				return err
			}
			f.complain(err)
		default:
			if text.Fold(word) != "play" && c.name != "new" {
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

// pick deals the game that a line names. Flags on the line replace the usual ones.
func (f *front) pick(games []core.File, line string, usual TableFlags) error {
	game, flags, err := ParseTable(line)
	if err != nil {
		return err
	}
	if !strings.Contains(line, "--") {
		flags = usual
	}
	for i, file := range games {
		if game == strconv.Itoa(i+1) || file.Title != "" && text.Fold(game) == text.Fold(file.Title) {
			game = file.Name
		}
	}
	return f.deal(game, flags)
}
