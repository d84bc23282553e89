package repl

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// Complete gives the ways to finish the last word of a line, as whole lines.
func (s *Session) Complete(line string) []string {
	if s.table == nil || s.partial != "" || strings.TrimSpace(line) == "" {
		return nil
	}
	t := &turn{Session: s, who: s.sight(s.speaker())}
	start := strings.LastIndex(line, " ") + 1
	// In a pasted rule a Tab is just a space, unless it follows the start of a field.
	if isRule, _ := s.Language.Recognize(line); isRule && len(strings.Fields(line[:start])) > 1 && !strings.Contains(line[start:], ".") {
		return nil
	}
	var lines []string
	for _, word := range t.nextWords(strings.Fields(line[:start])) {
		if completed := line[:start] + word + " "; strings.HasPrefix(text.Fold(word), text.Fold(line[start:])) && !slices.Contains(lines, completed) {
			lines = append(lines, completed)
		}
	}
	return lines
}

// nextWords lists what may follow some words. It draws only on what the owner
// of the prompt knows, even after "as NAME": anyone can press Tab.
func (t *turn) nextWords(words []string) []string {
	if len(words) > 1 && text.Fold(words[0]) == "as" {
		words = words[2:]
	}
	if len(words) == 0 {
		next := slices.Concat(allVerbs(t), commandNames())
		if t.who.Question() != nil {
			next = append(t.moveWords([]string{"answer"}, false), next...)
		}
		return next
	}
	verb := text.Fold(words[0])
	c, isCommand := findCommand(strings.TrimPrefix(verb, ":"))
	switch {
	case !isCommand || slices.Contains(allVerbs(t), verb):
		return t.moveWords(words, false)
	case len(words) > 2 && slices.Contains([]string{"forbid", "allow", "after"}, c.name):
		return t.fieldNames()
	case c.name == "why":
		return t.moveWords(words[1:], true)
	case len(words) == 1 && c.complete != nil:
		return c.complete(t)
	case len(words) == 2 && c.name == "set":
		for _, s := range t.who.Rulebook().Settings {
			if s.Name == text.Fold(words[1]) {
				return s.Choices
			}
		}
	}
	return nil
}

// moveWords lists the next word of each move that starts with the given ones.
func (t *turn) moveWords(words []string, refusedToo bool) (next []string) {
	moves, _ := t.who.Moves()
	if refusedToo {
		moves = t.who.Candidates(false)
	}
	rules := t.table.Rules()
	for _, move := range slices.Concat(moves, t.who.Candidates(true)) {
		spelt := strings.Fields(rules.Format(move))
		same := func(a, b string) bool { return text.Fold(a) == text.Fold(b) }
		if len(spelt) > len(words) && slices.EqualFunc(spelt[:len(words)], words, same) && spelt[len(words)] != "..." {
			next = append(next, spelt[len(words)])
		}
	}
	return next
}

// fieldNames lists what a one-line rule can read, such as card.face.
func (t *turn) fieldNames() (names []string) {
	for _, term := range t.who.Guide().Terms {
		names = append(names, slices.DeleteFunc(term.Names, func(name string) bool { return strings.ContainsAny(name, " (") })...)
	}
	return names
}

func allVerbs(t *turn) (verbs []string) {
	for _, action := range t.who.Rulebook().Actions {
		verbs = append(verbs, action.Verb)
	}
	return verbs
}

func moveVerbs(t *turn) (names []string) {
	for _, action := range t.who.Rulebook().Actions {
		names = append(names, action.Name+" if")
	}
	return names
}

func settingNames(t *turn) (names []string) {
	for _, s := range t.who.Rulebook().Settings {
		names = append(names, s.Name)
	}
	return names
}

func rulesSwitched(on bool) func(*turn) []string {
	return func(t *turn) (names []string) {
		for _, rule := range t.who.Rulebook().Rules {
			if rule.On == on {
				names = append(names, rule.Name)
			}
		}
		return names
	}
}

func ruleAndSettingNames(t *turn) []string {
	return slices.Concat(rulesSwitched(true)(t), rulesSwitched(false)(t), settingNames(t))
}

func ruleAndFileNames(t *turn) []string {
	names := ruleAndSettingNames(t)
	for _, file := range t.who.Rulebook().Files {
		names = append(names, file.Name)
	}
	return names
}

func droppableNames(t *turn) []string { return t.who.Rulebook().Droppable }

func peopleNames(t *turn) []string { return t.table.People() }

func helpTopics(t *turn) []string { return slices.Concat(allVerbs(t), commandNames()) }

func houseRuleNames(t *turn) []string { return namesOf(t.houseRules()) }

func gameNames(t *turn) []string { return namesOf(t.Catalog(core.GameFile, core.VariantFile)) }

func namesOf(files []core.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// houseRules lists the house rules that fit the game and are not in force.
func (t *turn) houseRules() []core.File {
	inForce := namesOf(t.who.Rulebook().Files)
	return slices.DeleteFunc(t.Catalog(core.HouseFile), func(file core.File) bool {
		fits := file.Fits == nil || slices.ContainsFunc(file.Fits, func(game string) bool { return slices.Contains(inForce, game) })
		return !fits || slices.Contains(inForce, file.Name)
	})
}
