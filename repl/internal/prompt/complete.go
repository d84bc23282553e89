package prompt

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// Complete gives the ways to finish the last word of a line, as whole lines.
func (l *Line) Complete(line string) []string {
	if strings.TrimSpace(line) == "" {
		return nil
	}
	start := strings.LastIndex(line, " ") + 1
	before, begun := line[:start], line[start:]
	var words []string
	// In a pasted rule a Tab is just a space, unless it follows the start of a field.
	isRule, _ := l.Scripts.Language.Recognize(line)
	if !isRule || len(strings.Fields(before)) <= 1 || strings.Contains(begun, ".") {
		words = startingWith(begun, l.nextWords(strings.Fields(before)))
	}
	if len(words) == 0 {
		words = l.sentenceWords(before, begun)
	}
	var lines []string
	for _, word := range words {
		if completed := before + word + " "; !slices.Contains(lines, completed) {
			lines = append(lines, completed)
		}
	}
	return lines
}

func startingWith(begun string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(text.Fold(word), text.Fold(begun)) })
}

// nextWords lists what may follow some words. It draws only on what the owner
// of the prompt knows, even after "as NAME": anyone can press Tab.
func (l *Line) nextWords(words []string) []string {
	if len(words) > 1 && text.Fold(words[0]) == "as" {
		words = words[2:]
	}
	if len(words) == 0 {
		next := slices.Concat(allVerbs(l), l.commandNames())
		if l.Who.Question() != nil {
			next = append(l.moveWords([]string{"answer"}, false), next...)
		}
		return next
	}
	verb := text.Fold(words[0])
	c, isCommand := l.findCommand(strings.TrimPrefix(verb, ":"))
	switch {
	case !isCommand || slices.Contains(allVerbs(l), verb):
		return l.moveWords(words, false)
	case len(words) > 2 && slices.Contains([]string{"forbid", "allow", "after"}, c.Name):
		return l.fieldNames()
	case c.Name == "why":
		return l.moveWords(words[1:], true)
	case len(words) == 1 && c.Complete != nil:
		return c.Complete(l)
	case len(words) == 2 && c.Name == "set":
		for _, s := range l.Who.Rulebook().Settings {
			if s.Name == text.Fold(words[1]) {
				return s.Choices
			}
		}
	}
	return nil
}

// moveWords lists the next word of each move that starts with the given ones.
func (l *Line) moveWords(words []string, refusedToo bool) (next []string) {
	moves := l.Who.Snapshot().Lines()
	if refusedToo {
		moves = l.Who.Candidates(false)
	}
	for _, move := range slices.Concat(moves, l.Who.Candidates(true)) {
		spelt := strings.Fields(move)
		same := func(a, b string) bool { return text.Fold(a) == text.Fold(b) }
		if len(spelt) > len(words) && slices.EqualFunc(spelt[:len(words)], words, same) && spelt[len(words)] != "..." {
			next = append(next, spelt[len(words)])
		}
	}
	return next
}

// fieldNames lists what a one-line rule can read, such as card.face.
func (l *Line) fieldNames() (names []string) {
	for _, term := range l.Who.Guide().Terms {
		names = append(names, slices.DeleteFunc(term.Names, func(name string) bool { return strings.ContainsAny(name, " (") })...)
	}
	return names
}

func allVerbs(l *Line) (verbs []string) {
	for _, action := range l.Who.Rulebook().Actions {
		verbs = append(verbs, action.Verb)
	}
	return verbs
}

func moveVerbs(l *Line) (names []string) {
	for _, action := range l.Who.Rulebook().Actions {
		names = append(names, action.Name+" if")
	}
	return names
}

func deckFaces(l *Line) (faces []string) {
	for _, card := range l.Who.Rulebook().Deck {
		faces = append(faces, card.Face)
	}
	return faces
}

func settingNames(l *Line) (names []string) {
	for _, s := range l.Who.Rulebook().Settings {
		names = append(names, s.Name)
	}
	return names
}

func rulesSwitched(on bool) func(*Line) []string {
	return func(l *Line) (names []string) {
		for _, rule := range l.Who.Rulebook().Rules {
			if rule.Off != on {
				names = append(names, rule.Name)
			}
		}
		return names
	}
}

func ruleAndSettingNames(l *Line) []string {
	return slices.Concat(rulesSwitched(true)(l), rulesSwitched(false)(l), settingNames(l))
}

func ruleAndFileNames(l *Line) []string {
	names := ruleAndSettingNames(l)
	for _, file := range l.Who.Rulebook().Files {
		names = append(names, file.Name)
	}
	return names
}

func droppableNames(l *Line) []string { return l.Who.Rulebook().Droppable }

func helpTopics(l *Line) []string { return slices.Concat(allVerbs(l), l.commandNames()) }

func houseRuleNames(l *Line) []string { return namesOf(l.houseRules()) }

// GameNames lists the games that the speaker can name.
func GameNames(l *Line) []string { return namesOf(l.Scripts.Catalog(core.GameFile, core.VariantFile)) }

func namesOf(files []core.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// houseRules lists the house rules that fit the game and are not in force.
func (l *Line) houseRules() []core.File {
	book := l.Who.Rulebook()
	return table.Addable(l.Scripts.HouseRules(), func(name string) bool { return hasFile(book, name) })
}
