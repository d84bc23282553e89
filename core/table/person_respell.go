package table

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table/internal/parse"
	"houserules/core/text"
)

// Respell gives the move that a line means if it is said as people do at a table: in
// the game's other words for an action, after "I", or without its verb in a phase
// that leaves no doubt. Any other line it gives as it is.
func (who Person) Respell(typed string) string {
	if who.question() != nil || !who.HasSeat() {
		return typed
	}
	isMove := func(line string) bool {
		reading := who.ReadAsMove(line)
		return reading.HasVerb && reading.IsWhole
	}
	words := strings.Fields(strings.TrimRight(typed, "!"))
	if len(words) > 1 && text.Fold(words[0]) == "i" {
		if words = words[1:]; isMove(strings.Join(words, " ")) {
			return strings.Join(words, " ")
		}
	}
	known := who.knownRules()
	for _, action := range known.Spec.Actions {
		for _, other := range action.Also {
			if rest, ok := cutWords(words, other); ok && !isOtherVerb(known, words[0], action) && isMove(action.Verb+" "+rest) {
				return strings.TrimSpace(action.Verb + " " + rest)
			}
		}
	}
	if len(known.Spec.Phases) == 0 || len(words) == 0 || len(words) == 1 && isMistypedVerb(known, words[0]) {
		return typed
	}
	var lines []string
	for _, verb := range who.verbsWithArguments() {
		if line := verb + " " + typed; isMove(line) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 1 && !isMove(typed) {
		return lines[0]
	}
	return typed
}

// isMistypedVerb reports whether a word is one key away from a verb. To take it
// for another move's argument could cost the game.
func isMistypedVerb(rules *core.Rules, word string) bool {
	return slices.ContainsFunc(rules.Spec.Actions, func(a core.Action) bool {
		return a.IsMove() && text.Distance(a.Verb, text.Fold(word)) == 1
	})
}

// isOtherVerb reports whether a word is the verb of another action, which then wins.
func isOtherVerb(rules *core.Rules, word string, than core.Action) bool {
	return parse.StartsWithVerb(rules, word) && !parse.SameWord(word, than.Verb)
}

// cutWords gives what follows some words, if the line starts with them. It passes over "the" among them.
func cutWords(line []string, start string) (rest string, ok bool) {
	wanted := slices.DeleteFunc(strings.Fields(text.Fold(start)), func(word string) bool { return word == "the" })
	for i, word := range wanted {
		if i > 0 && len(line) > 0 && text.Fold(line[0]) == "the" {
			line = line[1:]
		}
		if len(line) == 0 || text.Fold(line[0]) != word {
			return "", false
		}
		line = line[1:]
	}
	return strings.Join(line, " "), len(wanted) > 0
}

// verbsWithArguments lists the verbs of their moves that take anything.
func (who Person) verbsWithArguments() (verbs []string) {
	actions := who.outlook().rules.Spec.Actions
	for _, move := range who.moves() {
		action := &actions[move.Action]
		if move.Action >= core.FirstDeclared && len(action.Params) > 0 && !slices.Contains(verbs, action.Verb) {
			verbs = append(verbs, action.Verb)
		}
	}
	return verbs
}
