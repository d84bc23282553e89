package prompt

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/core/text"
)

// Command is a word that the prompt knows in every game.
type Command struct {
	Name, Args, Does string
	Run              func(l *Line, rest string) error
	// Complete lists what its first argument may be. It may be nil.
	Complete func(l *Line) []string
	More     func() []string // gives further lines of its help; it may be nil
}

// Group is some commands under a title.
type Group struct {
	Title    string
	Commands []Command
	// Unlisted keeps them out of help and completion, for someone who will only
	// be told that they may not use them.
	Unlisted bool
}

func (l *Line) groups() []Group {
	change := func(kind string) func(*Line, string) error {
		return func(l *Line, rest string) error { return l.amend(kind + " " + rest) }
	}
	look := Group{Title: "Look", Commands: []Command{
		{Name: "show", Args: "[CARD]", Does: "Show the table, or all about one card.", Run: (*Line).show, Complete: deckFaces},
		{Name: "moves", Does: "List your legal moves.", Run: (*Line).moves},
		{Name: "log", Args: "[N]", Does: "Tell what has happened, or its last N lines.", Run: (*Line).log},
		{Name: "rules", Args: "[NAME]", Does: "List the rules in force, or show one's script.", Run: (*Line).rules, Complete: ruleAndSettingNames},
		{Name: "why", Args: "MOVE", Does: "Give each rule's verdict on a move.", Run: (*Line).why},
		{Name: "trace", Does: "Show which rules did what in the last move.", Run: (*Line).trace},
		{Name: "suggest", Does: "Ask a bot what it would do.", Run: (*Line).suggest},
		{Name: "lua", Args: "CHUNK", Does: "Run Lua that reads the table: lua g.turn.hand.cards", Run: (*Line).lua},
	}}
	invent := Group{Title: "Invent a rule", Commands: []Command{
		{Name: "rule", Args: "[WORDS]", Does: "Say a rule in plain words, or see what one can say.", Run: (*Line).rule},
		{Name: "forbid", Args: "MOVE if ...", Does: `Ban some moves. "help rules" has examples.`, Run: change("forbid"), Complete: moveVerbs},
		{Name: "allow", Args: "MOVE if ...", Does: "Let some moves through, whatever the rules say.", Run: change("allow"), Complete: moveVerbs},
		{Name: "after", Args: "MOVE if ... do ... end", Does: "Give some moves a consequence.", Run: change("after"), Complete: moveVerbs},
		{Name: "edit", Args: "[RULE]", Does: "Open a rule in your editor, and reload it.", Run: (*Line).edit, Complete: ruleAndFileNames},
		{Name: "sim", Args: "[N]", Does: "Playtest the last change with bots.", Run: (*Line).playtest},
		{Name: "export", Args: "FILE", Does: "Write the rules in force as one file, to keep or share.", Run: (*Line).export},
	}}
	amend := Group{Title: "Change the rules", Commands: []Command{
		{Name: "set", Args: "NAME VALUE", Does: "Change a setting.", Run: change("set"), Complete: settingNames},
		{Name: "unset", Args: "NAME", Does: "Restore a setting.", Run: change("unset"), Complete: settingNames},
		{Name: "off", Args: "RULE", Does: "Switch one rule off.", Run: change("off"), Complete: rulesSwitched(true)},
		{Name: "on", Args: "RULE", Does: "Switch it back on.", Run: change("on"), Complete: rulesSwitched(false)},
		{Name: "add", Args: "[RULE]", Does: "Add a house rule or a file of yours, or list those that fit.", Run: (*Line).add, Complete: houseRuleNames},
		{Name: "drop", Args: "RULE", Does: "Take a house rule or a typed rule out.", Run: change("drop"), Complete: droppableNames},
		{Name: "reload", Does: "Read your rule files again. Saving one does this too.", Run: (*Line).reload},
		{Name: "swap", Args: "GAME [--fresh]", Does: "Change the game under the cards, or deal anew.", Run: change("swap"), Complete: GameNames},
	}}
	return append([]Group{look, invent, amend}, l.Place...)
}

// Help is the command that explains the others, and the game's moves.
func Help() Command {
	return Command{Name: "help", Args: "[rules|WORD]", Does: "Show this page, how to write rules, or one word's help.", Run: (*Line).help, Complete: helpTopics}
}

// Quit gives the command that leaves. does tells how to come back.
func Quit(does string) Command {
	return Command{Name: "quit", Does: does, Run: func(l *Line, _ string) error {
		l.Quit = true
		return nil
	}}
}

var aliases = map[string]string{
	"exit": "quit", "?": "help", "hand": "show", "look": "show", "list": "add", "remove": "drop", "settings": "rules", "y": "yes", "n": "no",
}

// CommandName gives the command that a typed word would stand for.
func CommandName(word string) string { return cmp.Or(aliases[text.Fold(word)], text.Fold(word)) }

// releasedWords are the commands and aliases of the first release. Never add to
// it: a later command must yield to a line that already had a meaning.
var releasedWords = strings.Fields(`show moves log rules why trace suggest lua forbid allow after edit sim export
	set unset off on add drop reload swap undo redo as new save help quit exit ? hand look list remove`)

// isMove reports whether a line is a move or an answer, though it may start
// with a command's name. A game's own verbs and listed answers always win. An
// answer in free words wins over every command but the released ones.
func (l *Line) isMove(line string) bool {
	word, _ := CutWord(line)
	return l.Who.IsMove(line) || l.isFreeAnswer(word)
}

// isFreeAnswer reports whether a word is a later command's name, and the speaker
// has been asked for free words.
func (l *Line) isFreeAnswer(word string) bool {
	q := l.Who.Question()
	if q == nil || q.Takes.Type != snapshot.FreeText {
		return false
	}
	_, isCommand := l.findCommand(word)
	return isCommand && !slices.Contains(releasedWords, text.Fold(word))
}

func (l *Line) findCommand(word string) (Command, bool) { return FindCommand(l.groups(), word) }

// FindCommand finds the command that a typed word stands for.
func FindCommand(groups []Group, word string) (Command, bool) {
	name := CommandName(word)
	for _, group := range groups {
		if i := slices.IndexFunc(group.Commands, func(c Command) bool { return c.Name == name }); i >= 0 {
			return group.Commands[i], true
		}
	}
	return Command{}, false
}

func (l *Line) listedGroups() []Group {
	return slices.DeleteFunc(l.groups(), func(g Group) bool { return g.Unlisted })
}

func (l *Line) commandNames() (names []string) {
	for _, group := range l.listedGroups() {
		for _, c := range group.Commands {
			names = append(names, c.Name)
		}
	}
	return names
}

const maxQuotedWord = 40 // letters

func (l *Line) command(line string) error {
	word, rest := CutWord(line)
	c, ok := l.findCommand(word)
	q := l.Who.Question()
	isAnswer := q != nil && q.Takes.Type != snapshot.RuleChange
	switch {
	case ok && c.Args == "" && rest != "":
		return l.orSentence(line, core.Mistakef("%s takes nothing after it. Type just: %s", c.Name, l.Typed(c.Name)))
	case ok && slices.Contains(takeAnyWords, c.Name):
		return c.Run(l, rest)
	case ok:
		return l.orSentence(line, c.Run(l, rest))
	case isAnswer, l.Who.HasAnswered(), q == nil && l.Who.StartsWithCard(line):
		return l.moveOrSentence(line)
	case l.Who.IsMove(strings.TrimRight(line, "!")): // a call that is shouted
		return l.play(strings.TrimRight(line, "!"))
	}
	return l.unknown(line)
}

// takeAnyWords are the commands whose lines are never sentences, even if they fail.
var takeAnyWords = strings.Fields("chat lua why help manual rule rules edit save export send")

// mostMoveWords is the length of a long move, such as "play the queen of spades".
const mostMoveWords = 5

// unknown takes a line that starts with no move or command.
func (l *Line) unknown(line string) error {
	word, rest := CutWord(line)
	hint := text.DidYouMean(word, slices.Concat(allVerbs(l), l.commandNames()))
	isTypo := hint != "" && len(strings.Fields(line)) <= mostMoveWords
	isSetting := slices.Contains(settingNames(l), text.Fold(word)) && len(strings.Fields(rest)) <= 1
	if isSetting {
		hint = " To change that setting, type: " + l.Offer("set "+word+" "+cmp.Or(rest, "VALUE"))
	} else if hint == "" {
		hint = " The moves are " + text.List(slices.Compact(allVerbs(l)), "and") + `. Type "` + l.Offer("help") + `" for more.`
	}
	letters := []rune(word)
	other := failedWith(1, core.Mistakef("There is no move or command %q.%s", string(letters[:min(len(letters), maxQuotedWord)]), hint))
	verb := text.Suggest(word, allVerbs(l))
	isJustCard := countWords(rest) <= strayWords && l.Who.StartsWithCard(rest)
	if isTypo && verb != "" && (isJustCard || l.Who.ReadAsMove(verb+" "+rest).IsWhole) {
		return other.fail() // "plya red-5" is surely a move
	}
	other.isWeak = !isTypo && !isSetting && !table.LooksLikeCode(line) || l.isAskedForRule()
	return l.sentenceOr(line, other)
}
