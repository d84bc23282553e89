package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// takeOnlyNames are the commands that take no free text, so that "--help" asks
// for help wherever it stands.
var takeOnlyNames = strings.Fields("new swap add drop on off unset edit rules why log sim save export")

// asksAbout gives the help topic of a line such as "save --help". forced says
// that the line had a colon, and so cannot be a move.
func (t *turn) asksAbout(line string, forced bool) (topic string, ok bool) {
	word, rest := cutWord(line)
	if word == "--help" || word == "-h" {
		return "", rest == "" && t.who.Question() == nil
	}
	isAlone := rest == "--help" || rest == "-h"
	isAmongNames := slices.Contains(takeOnlyNames, text.Fold(word)) && asksForHelp(rest)
	if !isAlone && !isAmongNames {
		return "", false
	}
	if action, isAction := findAction(t.who.Rulebook(), word); isAction && !forced {
		takesWords := func(p core.Param) bool { return p.Kind == core.FreeText || p.Kind == core.RuleChange }
		return word, !slices.ContainsFunc(action.Params, takesWords)
	}
	_, isCommand := findCommand(word)
	return ":" + word, isCommand && (forced || !t.isFreeAnswer(word))
}

func findAction(book table.Rulebook, verb string) (core.Action, bool) {
	i := slices.IndexFunc(book.Actions, func(a core.Action) bool { return text.Fold(a.Verb) == text.Fold(verb) })
	if i < 0 {
		return core.Action{}, false
	}
	return book.Actions[i], true
}

func (t *turn) help(topic string) error {
	book := t.who.Rulebook()
	switch word := text.Fold(topic); word {
	case "":
		t.helpOverview(book)
	case "rules", "rule", "forbid", "allow", "after", ":forbid", ":allow", ":after":
		t.helpRules(book)
	default:
		if action, ok := findAction(book, word); ok {
			t.helpAction(book, action)
		} else if c, ok := findCommand(strings.TrimPrefix(word, ":")); ok {
			t.helpCommand(c)
		} else {
			return core.Mistakef("There is no help on %q.%s", topic, text.DidYouMean(topic, helpTopics(t)))
		}
	}
	return nil
}

func (t *turn) helpCommand(c command) {
	lines := t.screen.Columns("", [][]string{{strings.TrimSpace(t.typed(c.name) + " " + c.args), c.does}})
	if c.name == "new" {
		lines = append(lines[:len(lines)-1], tableHelp(lines[len(lines)-1])...)
	}
	t.say(lines...)
}

func (t *turn) helpOverview(book table.Rulebook) {
	for _, group := range commandGroups() {
		var usages []string
		for _, c := range group.commands {
			if slices.Contains(allVerbs(t), c.name) {
				c.name = ":" + c.name
			}
			usages = append(usages, strings.TrimSpace(c.name+" "+c.args))
		}
		t.say(t.screen.Heading(group.title))
		t.say(t.screen.Flow("  ", usages, " · ")...)
	}
	t.say(`"help WORD" explains one, "help rules" teaches rules, and Tab completes.`, "", t.screen.Heading(book.Game.Title))
	t.say(t.screen.Wrap(book.Game.Text, "")...)
	var rows [][]string
	for _, action := range slices.Concat(actionsThatTalk(book, false), actionsThatTalk(book, true)) {
		rows = append(rows, []string{action.Usage(), action.Text})
	}
	t.say(t.screen.Columns("  ", rows)...)
}

func actionsThatTalk(book table.Rulebook, talk bool) []core.Action {
	return slices.DeleteFunc(slices.Clone(book.Actions), func(a core.Action) bool { return a.Talk != talk })
}

func (t *turn) helpAction(book table.Rulebook, action core.Action) {
	t.say(action.Usage() + "  " + action.Text)
	for _, p := range action.Params {
		t.say(t.screen.Wrap("  "+strings.ToUpper(p.Name)+" is "+book.Describe(&p)+".", "  ")...)
	}
}

func (t *turn) helpRules(book table.Rulebook) {
	guide := t.who.Guide()
	examples := []string{t.screen.Heading("One line makes a rule. These work in " + book.Game.Title + ":")}
	for _, example := range guide.Examples {
		examples = append(examples, "  "+t.typed(example))
	}
	var settings []string
	for _, s := range book.Settings {
		settings = append(settings, s.Name+" ("+s.Value+")")
	}
	if settings != nil {
		examples = append(examples, "  "+t.typed(setExample(book, book.Settings[0])))
		guide.Terms = append(guide.Terms, core.Term{Title: "Settings", Names: settings})
	}
	names := []string{t.screen.Heading("A rule can name these:")}
	for _, term := range guide.Terms {
		names = append(names, t.screen.Flow("  "+term.Title+strings.Repeat(" ", max(1, 10-len(term.Title))), term.Names, ", ")...)
	}
	if t.private != "" {
		// A private prompt cannot be scrolled back, so what matters most comes last.
		t.say(slices.Concat(names, []string{""}, examples)...)
		return
	}
	t.say(slices.Concat(examples, []string{""}, names, []string{""})...)
	t.say(t.screen.Wrap(fmt.Sprintf(`Each line is shown as the Lua rule that it becomes. You can type or paste such rules too. `+
		`"%s" takes one back, "%s" playtests it, and "%s FILE" keeps it.`, t.typed("undo"), t.typed("sim"), t.typed("export")), "")...)
}

// setExample gives a line that sets a setting to the value that it has.
func setExample(book table.Rulebook, setting table.SettingEntry) string {
	name := setting.Name
	isNamesake := func(other table.SettingEntry) bool { return other.Name == name && other.ID() != setting.ID() }
	if slices.ContainsFunc(book.Settings, isNamesake) {
		name = setting.ID()
	}
	return "set " + name + " " + cmp.Or(setting.Value, "TEXT")
}
