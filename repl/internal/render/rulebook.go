package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// section is the rules of the game, or those of one house rule.
type section struct {
	title, about string
	rules        []table.RuleEntry
}

// sections puts each rule under the house rule that brought it, or under the game.
func sections(book table.Rulebook) []section {
	all := []section{{title: "Rules"}}
	under := map[string]int{}
	for _, file := range book.Files {
		if file.Kind == core.HouseFile {
			under[file.Name] = len(all)
			title := "House rule: " + file.Name
			if file.Name == core.TypedFile {
				title = "Typed at this table"
			}
			all = append(all, section{title: title, about: file.About})
		}
		for _, used := range file.Uses {
			used = strings.TrimPrefix(used, core.ShippedPrefix)
			if _, placed := under[used]; !placed {
				under[used] = under[file.Name]
			}
		}
	}
	for _, rule := range book.Rules {
		all[under[rule.File]].rules = append(all[under[rule.File]].rules, rule)
	}
	return all
}

// Rulebook lists the rules in force, and marks those that differ from the game
// as it is shipped.
func (s Screen) Rulebook(book table.Rulebook, differences []table.Difference) []string {
	row := func(d core.Decl, name, words string) []string {
		i := slices.IndexFunc(differences, func(diff table.Difference) bool { return diff.ID() == d.ID() && diff.Source == d.Source })
		if i < 0 {
			return []string{"  " + name, words}
		}
		return []string{"* " + s.paint("yellow", name), "[" + differences[i].How + "] " + words}
	}
	lines := slices.Concat([]string{s.Heading(book.Game.Title)}, s.Wrap(book.Game.Text, ""))
	var rows [][]string
	for _, setting := range book.Settings {
		rows = append(rows, row(setting.Decl, setting.Name+" = "+setting.Value, setting.Text))
	}
	if rows != nil {
		lines = slices.Concat(lines, []string{"", s.Heading("Settings")}, s.Columns("", rows))
	}
	for _, section := range sections(book) {
		rows = nil
		for _, rule := range section.rules {
			if !rule.On {
				rule.Text = "(switched off) " + rule.Text
			}
			rows = append(rows, row(rule.Decl, rule.Name, rule.Text))
		}
		if lines = append(lines, "", s.Heading(section.title)); rows == nil {
			lines = append(lines, s.Wrap("  "+section.about, "")...)
		}
		lines = append(lines, s.Columns("", rows)...)
	}
	var removed, notes []string
	for _, d := range differences {
		if d.How == "removed" {
			removed = append(removed, d.Name)
		}
	}
	if removed != nil {
		notes = append(notes, "* Removed: "+text.List(removed, "and")+".")
	}
	if book.Asleep != nil {
		notes = append(notes, "Asleep until a game that fits returns: "+text.List(book.Asleep, "and")+".")
	}
	if differences != nil {
		notes = append(notes, "* marks what differs from the game as shipped.")
	}
	if book.Veiled {
		notes = append(notes, "These are the rules as they were last made public. There may be secret ones.")
	}
	for _, note := range append(notes, `Type "rules NAME" to see a rule's script.`) {
		lines = append(lines, s.Wrap(note, "  ")...)
	}
	return lines
}

var markup = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "|", `\|`, "&", `\&`, "`", "\\`", "#", `\#`)

// Markdown gives a rulebook as a page. Users' text stays text in it.
func Markdown(book table.Rulebook) string {
	var page strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&page, format+"\n", args...) }
	write("# %s\n\n%s\n", markup.Replace(book.Game.Title), markup.Replace(book.Game.Text))
	if write("For %s.", book.Game.SeatRange()); book.Game.By != "" {
		write("By %s.", markup.Replace(book.Game.By))
	}
	write("\n## Moves\n")
	for _, action := range book.Actions {
		write("- `%s`: %s", strings.ReplaceAll(action.Usage(), "`", ""), markup.Replace(cmp.Or(action.Text, action.Name)))
	}
	if book.Settings != nil {
		write("\n## Settings\n\n| Setting | Value | Meaning |\n|---|---|---|")
	}
	for _, s := range book.Settings {
		write("| `%s` | %s | %s |", s.Name, markup.Replace(s.Value), markup.Replace(s.Text))
	}
	for _, section := range sections(book) {
		if write("\n## %s\n", markup.Replace(section.title)); section.about != "" {
			write("%s\n", markup.Replace(section.about))
		}
		for _, rule := range section.rules {
			if rule.On {
				write("- **%s**: %s", markup.Replace(rule.Name), markup.Replace(rule.Text))
			}
		}
	}
	return page.String()
}
