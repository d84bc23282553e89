package repl

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// command is a word that the prompt knows in every game.
type command struct {
	name, args, does string
	run              func(t *turn, rest string) error
	// complete lists what its first argument may be.
	complete func(t *turn) []string
}

type commandGroup struct {
	title    string
	commands []command
}

// commandGroups is a function because help, which is among them, lists them.
func commandGroups() []commandGroup {
	change := func(kind string) func(*turn, string) error {
		return func(t *turn, rest string) error { return t.amend(kind + " " + rest) }
	}
	return []commandGroup{
		{"Look", []command{
			{"show", "", "Show the table.", (*turn).show, nil},
			{"moves", "", "List your legal moves.", (*turn).moves, nil},
			{"log", "[N]", "Tell what has happened, or its last N lines.", (*turn).log, nil},
			{"rules", "[NAME]", "List the rules in force, or show one's script.", (*turn).rules, ruleAndSettingNames},
			{"why", "MOVE", "Give each rule's verdict on a move.", (*turn).why, nil},
			{"trace", "", "Show which rules did what in the last move.", (*turn).trace, nil},
			{"suggest", "", "Ask a bot what it would do.", (*turn).suggest, nil},
			{"lua", "CHUNK", "Run Lua that reads the table: lua g.turn.hand.cards", (*turn).lua, nil},
		}},
		{"Invent a rule", []command{
			{"forbid", "MOVE if ...", `Ban some moves. "help rules" has examples.`, change("forbid"), moveVerbs},
			{"allow", "MOVE if ...", "Let some moves through, whatever the rules say.", change("allow"), moveVerbs},
			{"after", "MOVE if ... do ... end", "Give some moves a consequence.", change("after"), moveVerbs},
			{"edit", "[RULE]", "Open a rule in your editor, and reload it.", (*turn).edit, ruleAndFileNames},
			{"sim", "[N]", "Playtest the last change with bots.", (*turn).playtest, nil},
			{"export", "FILE", "Write the rules in force as one file, to keep or share.", (*turn).export, nil},
		}},
		{"Change the rules", []command{
			{"set", "NAME VALUE", "Change a setting.", change("set"), settingNames},
			{"unset", "NAME", "Restore a setting.", change("unset"), settingNames},
			{"off", "RULE", "Switch one rule off.", change("off"), rulesSwitched(true)},
			{"on", "RULE", "Switch it back on.", change("on"), rulesSwitched(false)},
			{"add", "[RULE]", "Add a house rule or a file of yours, or list those that fit.", (*turn).add, houseRuleNames},
			{"drop", "RULE", "Take a house rule or a typed rule out.", change("drop"), droppableNames},
			{"reload", "", "Read your rule files again. Saving one does this too.", (*turn).reload, nil},
			{"swap", "GAME [--fresh]", "Change the game under the cards, or deal anew.", change("swap"), gameNames},
		}},
		{"The table", []command{
			{"undo", "", "Take back a move or a change of rules.", (*turn).undo, nil},
			{"redo", "", "Bring it back.", (*turn).redo, nil},
			{"as", "NAME [LINE]", "Speak for someone else, or open their private prompt.", nil, peopleNames},
			{"new", "[GAME] [flags]", "Start another game; without GAME, under these rules.", (*turn).newGame, gameNames},
			{"save", "FILE", "Keep a copy. Every game is saved as you play anyway.", (*turn).save, nil},
			{"help", "[rules|WORD]", "Show this page, how to write rules, or one word's help.", (*turn).help, helpTopics},
			{"quit", "", `Leave. "houserules resume" goes on from here.`, (*turn).leave, nil},
		}},
	}
}

var aliases = map[string]string{"exit": "quit", "?": "help", "hand": "show", "look": "show", "list": "add", "remove": "drop"}

// releasedWords are the commands and aliases of the first release. Never add to
// it: a later command must yield to a line that already had a meaning.
var releasedWords = strings.Fields(`show moves log rules why trace suggest lua forbid allow after edit sim export
	set unset off on add drop reload swap undo redo as new save help quit exit ? hand look list remove`)

// isMove reports whether a line is a move or an answer, though it may start
// with a command's name. A game's own verbs and listed answers always win. An
// answer in free words wins over every command but the released ones.
func (t *turn) isMove(line string) bool {
	word, _ := cutWord(line)
	return t.who.IsMove(line) || t.isFreeAnswer(word)
}

// isFreeAnswer reports whether a word is a later command's name, and the speaker
// has been asked for free words.
func (t *turn) isFreeAnswer(word string) bool {
	_, isCommand := findCommand(word)
	isLaterCommand := isCommand && !slices.Contains(releasedWords, text.Fold(word))
	q := t.who.Question()
	return isLaterCommand && q != nil && q.Seat == t.who.Seat() && q.Param.Kind == core.FreeText
}

func findCommand(word string) (command, bool) {
	name := text.Fold(word)
	if alias, ok := aliases[name]; ok {
		name = alias
	}
	for _, group := range commandGroups() {
		if i := slices.IndexFunc(group.commands, func(c command) bool { return c.name == name }); i >= 0 {
			return group.commands[i], true
		}
	}
	return command{}, false
}

func commandNames() (names []string) {
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			names = append(names, c.name)
		}
	}
	return names
}

func (t *turn) command(line string) error {
	word, rest := cutWord(line)
	c, ok := findCommand(word)
	switch q := t.who.Question(); {
	case ok && c.args == "" && rest != "":
		return core.Mistakef("%s takes nothing after it. Type just: %s", c.name, t.typed(c.name))
	case ok && c.run != nil:
		return c.run(t, rest)
	case ok:
		return core.Mistake("Speak for one person at a time: as NAME LINE")
	case q != nil && q.Seat == t.who.Seat() && q.Param.Kind != core.RuleChange, q == nil && t.who.StartsWithCard(line):
		return t.play(line)
	}
	hint := text.DidYouMean(word, slices.Concat(allVerbs(t), commandNames()))
	if slices.Contains(settingNames(t), text.Fold(word)) {
		hint = " To change that setting, type: set " + word + " " + cmp.Or(rest, "VALUE")
	} else if hint == "" {
		hint = " The moves are " + text.List(slices.Compact(allVerbs(t)), "and") + `. Type "help" for more.`
	}
	return core.Mistakef("There is no move or command %q.%s", string([]rune(word)[:min(len([]rune(word)), 40)]), hint)
}

func (t *turn) leave(string) error {
	t.quit = true
	return nil
}
