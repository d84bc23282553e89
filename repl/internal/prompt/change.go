package prompt

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl/internal/userfile"
	"houserules/repl/internal/wire"
)

// amend makes a change of rules, and says what it did to the position.
func (l *Line) amend(line string) error {
	if strings.HasPrefix(line, "--") && !strings.Contains(line, "\n") {
		return nil // a comment in a paste
	}
	verb, _ := CutWord(line)
	if l.Sent != nil {
		script := l.sentScript()
		return l.changing(true, func() error { return l.Who.Send(line, script) })
	}
	return l.changing(text.Fold(verb) != "after", func() error {
		composed, err := l.Who.Amend(line)
		if err != nil || !composed.Shorthand {
			return err
		}
		if !l.Buttons {
			l.Say(strings.Split(composed.Script, "\n")...)
		}
		l.CatchUp()
		if composed.Waives != nil {
			l.Sayf("It waives %s.", strings.ReplaceAll(text.List(composed.Waives, "and"), "?", ""))
		}
		l.Say(composed.Notes...)
		return nil
	})
}

// changing makes a change. If it judges moves, even no effect on them is news.
func (l *Line) changing(judges bool, change func() error) error {
	return l.changingCards(func() error {
		book := l.Who.Rulebook()
		seat, before := l.Who.CountedMoves()
		if err := change(); err != nil {
			return err
		}
		l.CatchUp()
		now := l.Who.Rulebook()
		sameSeat, after := l.Who.CountedMoves()
		isComparable := seat != "" && seat == sameSeat && now != book && now.Game.Name == book.Game.Name
		if isComparable && (judges || !slices.Equal(before, after)) {
			whose := "your"
			if seat != l.Who.Name() {
				whose = seat + "'s"
			}
			l.Say(impact(before, after, whose))
		}
		return nil
	})
}

// changingCards makes a change, and says so if that ends the game.
func (l *Line) changingCards(change func() error) error {
	wasOver := l.Who.IsOver()
	l.ChangesRules = true
	if err := change(); err != nil {
		return err
	}
	l.CatchUp()
	if l.Who.IsOver() && !wasOver {
		l.Say(`That change ended the game. "` + l.Offer("undo") + `" takes it back.`)
	}
	return nil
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

func (l *Line) add(name string) error {
	if name != "" {
		return l.amend("add " + name)
	}
	var rows [][]string
	for _, file := range l.houseRules() {
		rows = append(rows, []string{file.Name, file.About})
	}
	if l.Disk != nil {
		l.Sayf(`These house rules fit. Type "%s" and a name, or the path of a file of yours.`, l.Typed("add"))
	} else {
		l.Sayf(`These house rules fit. Type "%s" and a name. For a file of yours, type "%s FILE".`, l.Typed("add"), l.Typed("send"))
	}
	l.Say(l.Screen.Columns("  ", rows)...)
	return nil
}

// sentScript gives the file that came with the line. Its name leads to no folder.
func (l *Line) sentScript() core.Source {
	return core.Source{Name: text.Line(core.NameOf(l.Sent.Name)), Text: l.Sent.Text}
}

// Send is the command that puts a file from the speaker's own device in force.
func (l *Line) Send(rest string) error {
	if l.Sent == nil {
		return core.Mistake("Say which of your files to send, as in: send my-rule.lua")
	}
	if kind := l.Scripts.Language.Describe(l.sentScript()).Kind; kind == core.GameFile || kind == core.VariantFile {
		return l.amend("swap " + rest)
	}
	return l.amend("add " + rest)
}

func (l *Line) reload(string) error {
	if l.Disk == nil {
		return l.NeedsDisk("reload", `To put a file of yours in force again, type "send FILE".`)
	}
	if waiting, err := l.takeEditedRules(); waiting {
		return err
	}
	return l.changing(false, func() error {
		changed, err := l.Who.Reload()
		if !changed && err == nil {
			l.Say("Your files match the rules in force, so there is nothing to reload.")
		} else if changed && err != nil {
			l.Say("The rules stay as they were until this is repaired:")
		}
		return err
	})
}

// export writes the file, or sends it back to a guest's own device.
func (l *Line) export(typed string) error {
	path := userfile.ScriptPath(typed)
	if path == "" {
		return core.Mistake("Say which file to write, as in: export our-game.lua")
	}
	name := core.NameOf(path)
	script, err := l.Who.Export(name)
	if err != nil {
		return err
	}
	if l.Disk == nil {
		l.File = &wire.File{Name: name + ".lua", Text: script}
		return nil
	}
	said, err := userfile.WriteExport(path, script)
	if err == nil {
		l.Say(said)
	}
	return err
}
