package change

import (
	"regexp"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/parse"
)

// SentencePrefix makes a sentence of a line that could be read in another way.
const SentencePrefix = "rule: "

var sentencePrefix = regexp.MustCompile(`(?i)^(?:(?:new|house)\s+)*rule\s*:`)

// CutSentencePrefix gives the sentence in "rule: WORDS", or in "rule WORDS" if
// that is not script. Any other line is given back.
func CutSentencePrefix(language core.Language, typed string) (words string, found bool) {
	if prefix := sentencePrefix.FindString(typed); prefix != "" {
		return strings.TrimSpace(typed[len(prefix):]), true
	}
	if first, rest := parse.CutWord(typed); strings.EqualFold(first, Rule) && !Recognize(language, typed) {
		return rest, true
	}
	return typed, false
}

var codeSigns = regexp.MustCompile(`[={}<>~\\\n]|--|\w\(|[A-Za-z][.:][A-Za-z]`)

// LooksLikeCode reports whether a line has signs that scripts and paths have, and sentences lack.
func LooksLikeCode(typed string) bool { return codeSigns.MatchString(typed) }

// IsCommand reports whether an offer is a change such as "add RULE". A sentence that is
// offered starts with a capital.
func IsCommand(offer string) bool { return usages[parse.FirstWord(offer)] != "" }

// Become makes the amendment the change that a sentence stands for.
func (a *Amendment) Become(s core.Sentence, language core.Language) error {
	a.Sentence = &s
	if s.Command == "" {
		a.Change = journal.Change{Kind: Rule, Target: s.Name, Text: s.Script}
		return nil
	}
	command := Amendment{Typed: s.Command}
	err := command.Read(language)
	a.Change = command.Change
	return err
}

// Words gives the line as others are to hear of it: a sentence as it was read back.
func (a *Amendment) Words() string {
	if a.Sentence != nil {
		return a.Sentence.ReadBack
	}
	return a.Typed
}
