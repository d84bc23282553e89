package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/text"
)

// section is the rules of the game, or those of one house rule.
type section struct {
	title, about string
	rules        []snapshot.Rule
}

// sections puts each rule under the house rule that brought it, or under the game.
func sections(book *snapshot.Rulebook) []section {
	all := []section{{title: "Rules"}}
	under := map[string]int{}
	for _, file := range book.Files {
		if file.House {
			under[file.Name] = len(all)
			title := "House rule: " + file.Name
			if file.Typed {
				title = "Typed at this table"
			}
			all = append(all, section{title: title, about: file.About})
		}
		for _, used := range file.Uses {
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
func (s Screen) Rulebook(book *snapshot.Rulebook) []string {
	anyDiffers := book.Removed != nil
	row := func(name, differs, words string) []string {
		if differs == "" {
			return []string{"  " + name, words}
		}
		anyDiffers = true
		return []string{"* " + s.paint("yellow", name), "[" + differs + "] " + words}
	}
	lines := slices.Concat([]string{s.Heading(book.Game.Title)}, s.Wrap(book.Game.Text, ""))
	var rows [][]string
	for _, setting := range book.Settings {
		rows = append(rows, row(setting.Name+" = "+setting.Value, setting.Differs, setting.Text))
	}
	if rows != nil {
		lines = slices.Concat(lines, []string{"", s.Heading("Settings")}, s.Columns("", rows))
	}
	for _, section := range sections(book) {
		rows = nil
		for _, rule := range section.rules {
			if rule.Off {
				rule.Text = "(switched off) " + rule.Text
			}
			if rule.Left != "" {
				rule.Text = "(" + rule.Left + ") " + rule.Text
			}
			rows = append(rows, row(rule.Name, rule.Differs, rule.Text))
		}
		lines = append(lines, "", s.Heading(section.title))
		if rows == nil {
			lines = append(lines, s.Wrap("  "+section.about, "")...)
		}
		lines = append(lines, s.Columns("", rows)...)
	}
	if book.OwnSecrets != nil {
		lines = append(lines, "", s.Heading("Your own secret changes"))
	}
	for _, secret := range book.OwnSecrets {
		lines = append(lines, s.Wrap("  "+secret, "  ")...)
	}
	for _, note := range rulebookNotes(book, anyDiffers) {
		lines = append(lines, s.Wrap(note, "  ")...)
	}
	return lines
}

// Settings lists the settings with their values.
func (s Screen) Settings(book *snapshot.Rulebook) []string {
	var rows [][]string
	for _, setting := range book.Settings {
		rows = append(rows, []string{setting.Name + " = " + setting.Value, setting.Text})
	}
	return s.Columns("  ", rows)
}

func rulebookNotes(book *snapshot.Rulebook, anyDiffers bool) (notes []string) {
	if book.Removed != nil {
		notes = append(notes, "* Removed: "+text.List(book.Removed, "and")+".")
	}
	if book.Asleep != nil {
		notes = append(notes, "Asleep until a game that fits returns: "+text.List(book.Asleep, "and")+".")
	}
	if anyDiffers {
		notes = append(notes, "* marks what differs from the game as shipped.")
	}
	if book.MayHoldSecrets {
		notes = append(notes, "These are the rules as they were last made public. There may be secret ones.")
	}
	return append(notes, `Type "`+Command(book, "rules")+` NAME" to see a rule's script.`)
}

// creatorFile is the house rule that --creator adds.
const creatorFile = "creator"

// Opening introduces a game. shared says that everyone is at one keyboard.
func (s Screen) Opening(book *snapshot.Rulebook, shared bool) []string {
	lines := slices.Concat([]string{s.Heading(book.Game.Title)}, s.Wrap(book.Game.Text, ""))
	hasCreator := book.Creator != "" || book.BotCreator
	for _, file := range book.Files {
		toldBelow := file.Name == creatorFile && hasCreator
		if file.House && file.About != "" && !toldBelow {
			lines = append(lines, s.Wrap(file.Name+": "+file.About, "  ")...)
		}
	}
	if book.Creator != "" {
		creator := book.Creator + " is the creator, and may change the rules without notice."
		if shared {
			creator += ` "as ` + book.Creator + `" opens a private prompt.`
		}
		lines = append(lines, s.Wrap(creator, "")...)
	}
	return append(lines, fmt.Sprintf(`Type "%s" for the moves and commands, or "%s" for the rules.`, Command(book, "help"), Command(book, "rules")))
}

var markup = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "|", `\|`, "&", `\&`, "`", "\\`", "#", `\#`)

// Markdown gives a rulebook as a page. Users' text stays text in it.
func Markdown(book *snapshot.Rulebook) string {
	var page strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&page, format+"\n", args...) }
	write("# %s\n\n%s\n", markup.Replace(book.Game.Title), markup.Replace(book.Game.Text))
	write("For %s.", book.Game.Players)
	if book.Game.By != "" {
		write("By %s.", markup.Replace(book.Game.By))
	}
	write("\n## Moves\n")
	for _, action := range book.Actions {
		write("- `%s`: %s", strings.ReplaceAll(action.Usage, "`", ""), markup.Replace(cmp.Or(action.Text, action.Name)))
	}
	if book.Settings != nil {
		write("\n## Settings\n\n| Setting | Value | Meaning |\n|---|---|---|")
	}
	for _, s := range book.Settings {
		write("| `%s` | %s | %s |", s.Name, markup.Replace(s.Value), markup.Replace(s.Text))
	}
	for _, section := range sections(book) {
		write("\n## %s\n", markup.Replace(section.title))
		if section.about != "" {
			write("%s\n", markup.Replace(section.about))
		}
		for _, rule := range section.rules {
			if !rule.Off {
				write("- **%s**: %s", markup.Replace(rule.Name), markup.Replace(rule.Text))
			}
		}
	}
	return page.String()
}
