package repl

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// amend makes a change of rules, and says what it did to the position.
func (t *turn) amend(line string) error {
	if strings.HasPrefix(line, "--") && !strings.Contains(line, "\n") {
		return nil // a comment in a paste
	}
	verb, _ := cutWord(line)
	return t.changing(text.Fold(verb) != "after", func() error {
		composed, err := t.who.Amend(line)
		if err != nil || !composed.Shorthand {
			return err
		}
		t.say(strings.Split(composed.Script, "\n")...)
		t.catchUp()
		if composed.Waives != nil {
			t.sayf("It waives %s.", strings.ReplaceAll(text.List(composed.Waives, "and"), "?", ""))
		}
		t.say(composed.Notes...)
		return nil
	})
}

// changing makes a change. If it judges moves, even no effect on them is news.
func (t *turn) changing(judges bool, change func() error) error {
	game, before := t.table.Rules(), t.legalLines()
	seat := t.table.Choices().Seat
	if err := change(); err != nil {
		return err
	}
	t.catchUp()
	now, position := t.table.Rules(), t.table.Position()
	sameChoice := now != game && now.Spec.Game.Name == game.Spec.Game.Name && t.table.Choices().Seat == seat
	// Counts of another's moves would tell something of their hand.
	mayKnow := !t.who.Veiled() && (seat == t.who.Seat() || t.who.IsHost())
	if sameChoice && mayKnow && position.Question() == nil {
		whose := "your"
		if seat != t.who.Seat() {
			whose = t.table.Seats()[seat].Name + "'s"
		}
		if after := t.legalLines(); !slices.Equal(before, after) || judges {
			t.say(impact(before, after, whose))
		}
	}
	if position.Result() != nil && len(before) > 0 {
		t.say(`That change ended the game. "` + t.offer("undo") + `" takes it back.`)
	}
	return nil
}

func (s *Session) legalLines() []string {
	rules, legal := s.table.Rules(), s.table.Choices().Legal
	lines := make([]string, len(legal))
	for i, move := range legal {
		lines[i] = rules.Format(move)
	}
	return lines
}

func impact(before, after []string, whose string) string {
	missing := func(from, in []string) int {
		sorted := slices.Sorted(slices.Values(in)) // a game may have thousands of moves
		return len(slices.DeleteFunc(slices.Clone(from), func(line string) bool {
			_, found := slices.BinarySearch(sorted, line)
			return found
		}))
	}
	are := func(n int) string {
		if n == 1 {
			return "is"
		}
		return "are"
	}
	var parts []string
	if lost := missing(before, after); lost > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s %s %s now refused.", lost, whose, text.Count(len(before), "move"), are(lost)))
	}
	if gained := missing(after, before); gained > 0 {
		parts = append(parts, fmt.Sprintf("%s %s now legal.", text.Count(gained, "more move"), are(gained)))
	}
	if parts == nil {
		return fmt.Sprintf("For now that changes none of %s moves.", whose)
	}
	return strings.Join(parts, " ")
}

func (t *turn) add(name string) error {
	if name != "" {
		return t.amend("add " + name)
	}
	var rows [][]string
	for _, file := range t.houseRules() {
		rows = append(rows, []string{file.Name, file.About})
	}
	t.sayf(`These house rules fit. Type "%s" and a name, or the path of a file of yours.`, t.typed("add"))
	t.say(t.screen.Columns("  ", rows)...)
	return nil
}

func (t *turn) reload(string) error {
	return t.changing(false, func() error {
		changed, err := t.who.Reload()
		if !changed && err == nil {
			t.say("Your files match the rules in force, so there is nothing to reload.")
		} else if changed && err != nil {
			t.say("The rules stay as they were until this is repaired:")
		}
		return err
	})
}

func (t *turn) undo(string) error { return t.travel("Undone", t.who.Undo) }

func (t *turn) redo(string) error { return t.travel("Redone", t.who.Redo) }

func (t *turn) travel(done string, travel func() (string, error)) error {
	what, err := travel()
	if err == nil {
		t.sayf("%s: %s", done, what)
		t.heard, t.changed = min(t.heard, t.table.Steps()), true
	}
	return err
}

// filePath reads a typed path, which may be in quotes as a message printed it.
func filePath(typed string) string { return text.ExpandHome(text.Unquote(typed)) }

func (t *turn) export(typed string) error {
	path := filePath(typed)
	if path == "" {
		return core.Mistake("Say which file to write, as in: export our-game.lua")
	}
	if filepath.Ext(path) == "" {
		path += ".lua"
	}
	script, err := t.who.Export(core.NameOf(path))
	if err != nil {
		return err
	}
	if err := WriteNew(path, script); err != nil {
		return err
	}
	t.sayf("Wrote %s. Anyone who has it can play: houserules play %s", path, text.QuotePath(path))
	return nil
}

// WriteNew writes a file that does not exist yet. If it does, the error wraps [fs.ErrExist].
func WriteNew(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err == nil {
		_, err = file.WriteString(content)
		if err = errors.Join(err, file.Close()); err != nil {
			os.Remove(path)
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s was left as it is (%w). Choose another name.", path, err)
	} else if err != nil {
		return fmt.Errorf("%s cannot be written: %w.", path, err)
	}
	return nil
}
