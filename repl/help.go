package repl

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

func (t *turn) help(topic string) error {
	book := t.who.Rulebook()
	switch word := text.Fold(topic); word {
	case "":
		t.helpOverview(book)
	case "rules", "rule", "forbid", "allow", "after":
		t.helpRules(book)
	default:
		if i := slices.IndexFunc(book.Actions, func(a core.Action) bool { return text.Fold(a.Verb) == word }); i >= 0 {
			t.helpAction(book, book.Actions[i])
		} else if c, ok := findCommand(word); ok {
			t.say(t.screen.Columns("", [][]string{{c.name + " " + c.args, c.does}})...)
		} else {
			return core.Mistakef("There is no help on %q.%s", topic, text.DidYouMean(topic, helpTopics(t)))
		}
	}
	return nil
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
	t.say(t.screen.Heading("One line makes a rule. These work in " + book.Game.Title + ":"))
	for _, example := range guide.Examples {
		t.say("  " + example)
	}
	var settings []string
	for _, s := range book.Settings {
		settings = append(settings, s.Name+" ("+s.Value+")")
	}
	if settings != nil {
		t.sayf("  set %s %s", book.Settings[0].Name, book.Settings[0].Value)
		guide.Terms = append(guide.Terms, core.Term{Title: "Settings", Names: settings})
	}
	t.say("", t.screen.Heading("A rule can name the move's card, pile and seat, and the table, g:"))
	for _, term := range guide.Terms {
		t.say(t.screen.Flow("  "+term.Title+strings.Repeat(" ", max(1, 10-len(term.Title))), term.Names, ", ")...)
	}
	t.say("")
	t.say(t.screen.Wrap(`Each line is shown as the Lua rule that it becomes. You can type or paste such rules too. `+
		`"undo" takes one back, "sim" playtests it, and "export FILE" keeps it.`, "")...)
}
