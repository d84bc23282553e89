package repl

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/room"
	"houserules/repl/internal/store"
	"houserules/repl/internal/userfile"
)

// recapLines is how much of the game so far is told on resuming.
const recapLines = 8

// wordsToLeave are the answers that pick no game from the list.
var wordsToLeave = []string{"", "q", "quit", ":quit", "exit"}

var errNothingToResume = errors.New(`There is no unfinished game. Start one with "houserules play GAME", or name a save.`)

// Resume goes on with a saved game. path is its file, its number in the list of
// [ListUnfinished], or "" for the latest game that is unfinished.
func Resume(o Options, path string) error {
	f := newFront(o)
	defer f.close()
	return f.resume(path)
}

// ListUnfinished prints the unfinished games, the latest first. At a terminal it
// then resumes the one that is picked.
func ListUnfinished(o Options) error {
	f := newFront(o)
	defer f.close()
	if !f.printUnfinished() || !f.Interactive() {
		return nil
	}
	for {
		line, err := f.Ask("Type a number to go on with that game, or press Enter to leave. ")
		if line = strings.TrimSpace(line); err != nil || slices.Contains(wordsToLeave, text.Fold(line)) {
			return nil //nolint:nilerr // the end of the input is a way to leave
		}
		if err = f.resume(userfile.Path(line)); f.keyboard.Table != nil {
			return err
		}
		f.complain(err)
	}
}

// printUnfinished reports whether there were any games to list.
func (f *front) printUnfinished() bool {
	n := 0
	for save := range journal.Unfinished(f.savesFolder()) {
		n++
		about, how := describeSave(save), store.ResumeCommand(cmp.Or(store.NamedSave(save.Path), save.Path))
		if save.Newer {
			how = "Update houserules to open " + text.Line(save.Path)
		}
		f.Print(fmt.Sprintf("%2d  %s, %s", n, about, save.Modified.Format("2 January 2006, 15:04")), "    "+how)
	}
	if n == 0 {
		f.Print("There is no unfinished game.")
	}
	return n > 0
}

func describeSave(save journal.Summary) string {
	var names []string
	for _, seat := range save.Seats {
		names = append(names, seat.Name)
	}
	switch {
	case save.Newer:
		return "A game from a newer houserules"
	case names == nil:
		return "A damaged save"
	}
	return text.Line(save.Game + " with " + text.List(names, "and"))
}

// findSave gives the file that an argument of [Resume] stands for. A file whose
// name is a number wins over the list.
func (o Options) findSave(typed string) (string, error) {
	if typed == "" {
		if latest, ok := journal.Latest(o.savesFolder()); ok {
			return latest.Path, nil
		}
		return "", errNothingToResume
	}
	number, err := strconv.Atoi(typed)
	isNumber := err == nil
	if _, err := os.Lstat(typed); err == nil || !isNumber {
		return text.ExpandHome(typed), nil
	}
	saves := slices.Collect(journal.Unfinished(o.savesFolder()))
	if number < 1 || number > len(saves) {
		return "", fmt.Errorf("There is no file or unfinished game %s. To see the games, type: houserules resume --list", typed)
	}
	return saves[number-1].Path, nil
}

func (f *front) resume(typed string) error {
	path, err := f.findSave(typed)
	if err != nil {
		return err
	}
	if err := f.openSave(f.keyboard.Sitting, path, f.askToSalvage); err != nil {
		return err
	}
	var lines []string
	if !f.JSON {
		lines = append(lines, "Going on with "+text.Line(cmp.Or(f.keyboard.Saves.Path(), path)))
	}
	if typed == "" && f.Interactive() && f.hasSeveralUnfinished() {
		lines = append(lines, "For your other unfinished games: houserules resume --list")
	}
	warnings := f.keyboard.Saves.TakeWarnings() // so that they are not cut with the recap
	stale, _ := f.keyboard.Table.Stale(false)
	first := f.firstMoves()
	first.Lines = slices.Concat(lines, first.Lines[max(0, len(first.Lines)-recapLines):], warnings)
	if stale != nil && !f.speaker().RulesMayBeSecret() {
		first.Lines = append(first.Lines, fmt.Sprintf(`The game keeps its own copy of %s. Type "reload" to take the one on disk.`, text.List(stale, "and")))
	}
	return f.Share(f.keyboard, first)
}

func (o Options) hasSeveralUnfinished() bool {
	n := 0
	for range journal.Unfinished(o.savesFolder()) {
		if n++; n > 1 {
			return true
		}
	}
	return false
}

// openSave makes a saved game a sitting's table. If the save is damaged, ask may
// get leave to go on from before the damage. It may be nil.
func (o Options) openSave(s *room.Sitting, path string, ask func(damage error, offer string) error) error {
	opened, readErr := store.Open(o.savesFolder(), path)
	if !hasSteps(opened.Journal, readErr) {
		return withNearSave(o.withWholeCopy(readErr, path), path)
	}
	t, replayErr := table.Replay(opened.Journal, path, o.Recipe(""), nil)
	if replayErr != nil {
		opened.Close()
		return o.salvage(s, t, replayErr, ask)
	}
	if readErr != nil {
		return o.salvage(s, t, o.withWholeCopy(readErr, path), ask)
	}
	saves, err := opened.Start()
	if err == nil {
		s.Use(t, saves)
	}
	return err
}

// hasSteps reports whether reading a save gave a game, whole or up to some damage.
func hasSteps(saved journal.Journal, readErr error) bool {
	return readErr == nil || isDamage(readErr) && len(saved.Entries) > 0
}

func isDamage(err error) bool {
	_, ok := errors.AsType[*journal.DamageError](err)
	return ok
}

// withWholeCopy adds to a report of damage where the game can still be had whole.
func (o Options) withWholeCopy(err error, path string) error {
	if whole := store.WholeCopy(o.savesFolder(), path); whole != "" && isDamage(err) {
		return fmt.Errorf("%w\nThe game's other save is whole. To go on with that: %s", err, store.ResumeCommand(whole))
	}
	return err
}

// salvage offers a damaged save's game up to the damage, in a new file.
func (o Options) salvage(s *room.Sitting, t *table.Table, damage error, ask func(damage error, offer string) error) error {
	if t == nil {
		return damage
	}
	offer := fmt.Sprintf("The game up to the damage (%s) is whole, and the file stays as it is.", text.Count(len(t.Journal().Entries)-1, "step"))
	if ask == nil {
		ask = adviseToSalvage
	}
	if !o.Salvage {
		if err := ask(damage, offer); err != nil {
			return err
		}
	}
	return s.Start(t, "")
}

func adviseToSalvage(damage error, offer string) error {
	return fmt.Errorf("%w\n%s To go on from there in a new save, add --salvage.", damage, offer)
}

func (f *front) askToSalvage(damage error, offer string) error {
	if !f.Interactive() {
		return adviseToSalvage(damage, offer)
	}
	f.complain(damage)
	f.Print(offer)
	answer, err := f.Ask("Go on from there, in a new save? [Y/n] ")
	if err != nil || strings.HasPrefix(text.Fold(strings.TrimSpace(answer)), "n") {
		return errors.New("The save was left as it is.")
	}
	return nil
}
