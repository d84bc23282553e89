package prompt

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/wire"
)

// The builder shows what may come next in a sentence, so that a rule can be
// reached with no guessing.

// rule takes what follows "rule": an offer's number, a sentence, or the start of one.
func (l *Line) rule(words string) error {
	if _, err := strconv.Atoi(words); err == nil {
		return l.pick(words)
	}
	if words == "" {
		l.sayHowToStart()
		return nil
	}
	s, err := l.Who.ReadSentence(words, l.houseRules())
	if unclear, ok := errors.AsType[*core.Unclear](err); ok && l.mayMakeRules() {
		if unfinished := l.unfinished(words, unclear); unfinished != nil {
			l.ChangesRules = true
			return l.offer(unfinished, asWhole, unclear.Offers)
		}
	}
	return l.makeSentence(words, s, err)
}

const maxNextWords = 60

// unfinished gives the error that lists what may follow some words, or nil if
// they are not the start of a sentence.
func (l *Line) unfinished(words string, unclear *core.Unclear) error {
	next, _ := l.Who.NextWords(words)
	if unclear.IsWhole || len(next) == 0 {
		return nil
	}
	if more := len(next) - maxNextWords; more > 0 {
		next = append(next[:maxNextWords:maxNextWords], "and "+strconv.Itoa(more)+" more, which Tab lists")
	}
	return core.Mistake("That is the start of a rule. What may come next:\n" + strings.Join(l.Screen.Flow("  ", next, ", "), "\n"))
}

func (l *Line) sayHowToStart() {
	l.sayExampleSentences()
	first, _ := l.Who.NextWords("")
	l.Say(l.Screen.Heading("A rule can start with:"))
	l.Say(l.Screen.Flow("  ", first, ", ")...)
	l.Say(l.Screen.Wrap(l.builderAdvice(), "")...)
}

func (l *Line) sayExampleSentences() {
	examples := l.Who.ExampleSentences()
	if len(examples) == 0 {
		return
	}
	l.Say(l.Screen.Heading("Say a rule in plain words. These work in " + l.Who.Rulebook().Game.Title + ":"))
	for _, example := range examples {
		l.Say("  " + example)
	}
}

func (l *Line) builderAdvice() string {
	return `To build one word by word, type "` + l.Typed("rule") + `" and its start. Tab or Enter then lists what may come next.`
}

// NextWords tells what may follow the start of a sentence.
func (l *Line) NextWords(start string) *wire.NextWords {
	start, _ = l.Who.CutSentencePrefix(start)
	words, isWhole := l.Who.NextWords(start)
	next := &wire.NextWords{
		Words: withoutPlaceholders(words), IsWhole: isWhole,
		TakesNumber: slices.Contains(words, core.AnyNumber), TakesQuote: slices.Contains(words, core.AnyWords),
	}
	if strings.TrimSpace(start) == "" {
		next.Examples = l.Who.ExampleSentences()
	}
	return next
}

func withoutPlaceholders(words []string) []string {
	return slices.DeleteFunc(append([]string{}, words...), func(word string) bool { return word == core.AnyNumber || word == core.AnyWords })
}

// sentenceWords lists what Tab may insert after the start of a line that is a sentence.
func (l *Line) sentenceWords(start, begun string) []string {
	if first, rest := CutWord(start); text.Fold(first) == "as" {
		if name, said := CutName(rest, l.Who.People()); name != "" {
			start = said
		}
	}
	start, isMarked := l.Who.CutSentencePrefix(strings.TrimPrefix(strings.TrimSpace(start), ":"))
	isOneLetter := start == "" && len(begun) == 1 // which is left to moves and commands
	if table.LooksLikeCode(start) || !isMarked && (isOneLetter || l.isFinished(start)) {
		return nil
	}
	all, _ := l.Who.NextWords(start)
	words := withoutPlaceholders(all)
	if len(words) == 1 && len(all) > 1 && begun == "" {
		return nil // Tab would insert the word, although a number may be wanted
	}
	return startingWith(begun, words)
}

// isFinished reports whether a line is a move as it stands, or a command that takes
// any words. Tab makes no sentence of those.
func (l *Line) isFinished(line string) bool {
	first, _ := CutWord(line)
	if l.isAskedForRule() {
		return false
	}
	return slices.Contains(takeAnyWords, CommandName(first)) || l.Who.IsMove(line) && l.Who.ReadAsMove(line).IsWhole
}
