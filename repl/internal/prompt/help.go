package prompt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/manual"
	"houserules/repl/internal/setup"
)

// takeOnlyNames are the commands that take no free text, so that "--help" asks
// for help wherever it stands.
var takeOnlyNames = strings.Fields("new swap add drop on off unset edit rules why log sim save export send invite seat kick")

// asksAbout gives the help topic of a line such as "save --help". forced says
// that the line had a colon, and so cannot be a move.
func (l *Line) asksAbout(line string, forced bool) (topic string, ok bool) {
	word, rest := CutWord(line)
	if word == "--help" || word == "-h" {
		return "", rest == "" && l.Who.Question() == nil
	}
	isAlone := rest == "--help" || rest == "-h"
	isAmongNames := slices.Contains(takeOnlyNames, text.Fold(word)) && setup.AsksForHelp(rest)
	if !isAlone && !isAmongNames {
		return "", false
	}
	if action, isAction := findAction(l.Who.Rulebook(), word); isAction && !forced {
		takesWords := func(p snapshot.Param) bool { return p.Type == snapshot.FreeText || p.Type == snapshot.RuleChange }
		return word, !slices.ContainsFunc(action.Params, takesWords)
	}
	_, isCommand := l.findCommand(word)
	return ":" + word, isCommand && (forced || !l.isFreeAnswer(word))
}

func findAction(book *snapshot.Rulebook, verb string) (snapshot.Action, bool) {
	i := slices.IndexFunc(book.Actions, func(a snapshot.Action) bool { return text.Fold(a.Verb) == text.Fold(verb) })
	if i < 0 {
		return snapshot.Action{}, false
	}
	return book.Actions[i], true
}

func (l *Line) help(topic string) error {
	book := l.Who.Rulebook()
	switch text.Fold(topic) {
	case "":
		l.helpOverview(book)
	case "rules", "rule", "forbid", "allow", "after", ":forbid", ":allow", ":after":
		l.helpRules(book)
	default:
		return l.helpOn(book, topic)
	}
	return nil
}

// helpOn explains a move, a command or a page of the manual.
func (l *Line) helpOn(book *snapshot.Rulebook, topic string) error {
	word := text.Fold(topic)
	action, isAction := findAction(book, word)
	command, isCommand := l.findCommand(strings.TrimPrefix(word, ":"))
	switch {
	case isAction:
		l.helpAction(action)
	case isCommand:
		l.helpCommand(command)
	case word == "wait":
		l.Say(l.Screen.Wrap(waitHelp, "")...)
	case slices.Contains(manual.Topics(), word):
		l.Say("The manual has a page on that. Type: " + l.Offer("manual") + " " + word)
	default:
		return core.Mistakef("There is no help on %q.%s", topic, text.DidYouMean(topic, helpTopics(l)))
	}
	return nil
}

const waitHelp = `"wait" declines a move out of turn. In a game without turns it lets a moment pass, and "wait 10" lets ten pass, ` +
	`or fewer if someone moves. In a room nobody types it: time passes by itself.`

// Manual is the command that shows the manual's pages.
func Manual() Command {
	return Command{
		Name: "manual", Args: "[TOPIC|WORDS]", Does: "List the manual's pages, show one, or search them.",
		Complete: func(*Line) []string { return manual.Topics() },
		Run: func(l *Line, words string) error {
			lines, err := manual.Show(strings.Fields(words), manual.Style{Width: l.Screen.Width, Color: l.Screen.Color, Command: l.Typed("manual")})
			l.Say(lines...)
			l.Page = err == nil
			return err
		},
	}
}

func (l *Line) helpCommand(c Command) {
	lines := l.Screen.Columns("", [][]string{{strings.TrimSpace(l.Typed(c.Name) + " " + c.Args), c.Does}})
	if c.More != nil {
		lines = append(lines, c.More()...)
	}
	if c.Name == "set" {
		lines = append(lines, l.Screen.Settings(l.Who.Rulebook())...)
	}
	l.Say(lines...)
}

func (l *Line) helpOverview(book *snapshot.Rulebook) {
	for _, group := range l.listedGroups() {
		var usages []string
		for _, c := range group.Commands {
			if slices.Contains(allVerbs(l), c.Name) {
				c.Name = ":" + c.Name
			}
			usages = append(usages, strings.TrimSpace(c.Name+" "+c.Args))
		}
		l.Say(l.Screen.Heading(group.Title))
		l.Say(l.Screen.Flow("  ", usages, " · ")...)
	}
	l.Say(l.Screen.Wrap(`To make a rule, just say it in plain words. "help rules" has examples.`, "")...)
	l.Say(`"help WORD" explains a command or a move, and Tab completes.`, "", l.Screen.Heading(book.Game.Title))
	l.Say(l.Screen.Wrap(book.Game.Text, "")...)
	var rows [][]string
	for _, action := range slices.Concat(actionsThatTalk(book, false), actionsThatTalk(book, true)) {
		rows = append(rows, []string{action.Usage, action.Text})
	}
	l.Say(l.Screen.Columns("  ", rows)...)
}

func actionsThatTalk(book *snapshot.Rulebook, talk bool) []snapshot.Action {
	return slices.DeleteFunc(slices.Clone(book.Actions), func(a snapshot.Action) bool { return a.Talk != talk })
}

func (l *Line) helpAction(action snapshot.Action) {
	l.Say(action.Usage + "  " + action.Text)
	for _, p := range action.Params {
		l.Say(l.Screen.Wrap("  "+strings.ToUpper(p.Name)+" is "+p.Text+".", "  ")...)
	}
}

func (l *Line) helpRules(book *snapshot.Rulebook) {
	guide := l.Who.Guide()
	examples := []string{l.Screen.Heading("To be exact, write one line of Lua. These work in " + book.Game.Title + ":")}
	for _, example := range guide.Examples {
		examples = append(examples, "  "+l.Typed(example))
	}
	var settings []string
	for _, s := range book.Settings {
		settings = append(settings, s.Name+" ("+s.Value+")")
	}
	if settings != nil {
		examples = append(examples, "  "+l.Typed(setExample(book, book.Settings[0])))
		guide.Terms = append(guide.Terms, core.Term{Title: "Settings", Names: settings})
	}
	names := []string{l.Screen.Heading("A rule can name these:")}
	for _, term := range guide.Terms {
		names = append(names, l.Screen.Flow("  "+term.Title+strings.Repeat(" ", max(1, 10-len(term.Title))), term.Names, ", ")...)
	}
	if l.Private {
		// A private prompt cannot be scrolled back, so what matters most comes last.
		l.Say(slices.Concat(names, []string{""}, examples, []string{""})...)
		l.helpSentences()
		return
	}
	l.helpSentences()
	l.Say("")
	l.Say(slices.Concat(examples, []string{""}, names, []string{""})...)
	l.Say(l.Screen.Wrap(fmt.Sprintf(`Such a line is shown as the whole rule that it becomes. You can type or paste such rules too. `+
		`"%s" takes one back, "%s" playtests it, and "%s FILE" keeps it.`, l.Typed("undo"), l.Typed("sim"), l.Typed("export")), "")...)
}

func (l *Line) helpSentences() {
	l.sayExampleSentences()
	l.Say(l.Screen.Wrap(`The reply reads the rule back. If it is unclear, you get offers to pick from. `+l.builderAdvice(), "")...)
}

// setExample gives a line that sets a setting to the value that it has.
func setExample(book *snapshot.Rulebook, setting snapshot.Setting) string {
	name := setting.Name
	isNamesake := func(other snapshot.Setting) bool { return other.Name == name && other.File != setting.File }
	if slices.ContainsFunc(book.Settings, isNamesake) {
		name = setting.File + "." + name
	}
	return "set " + name + " " + cmp.Or(setting.Value, "TEXT")
}
