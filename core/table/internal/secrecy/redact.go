package secrecy

import (
	"errors"
	"regexp"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/history"
)

// RedactedPrompt takes the place of a secret rule's question.
const RedactedPrompt = "Choose."

const (
	secretRefusal = "That is against the rules."
	secretFault   = "A rule that you cannot see has a fault, so that could not be done."
)

// IsSecret reports whether an error comes from a secret rule.
func IsSecret(err error) bool {
	refusal, refused := errors.AsType[*core.Refusal](err)
	fault, faulted := errors.AsType[*core.Fault](err)
	return (refused && refusal.Secret) || (faulted && fault.Secret)
}

// Redact gives an error without whatever in it is secret.
func Redact(err error) error {
	if !IsSecret(err) {
		return err
	}
	if _, refused := errors.AsType[*core.Refusal](err); refused {
		return &core.Refusal{Reason: secretRefusal, Secret: true}
	}
	return &core.Fault{Message: secretFault, Secret: true}
}

// RedactQuestion gives a question without its words, if a secret rule asks it.
func RedactQuestion(q *core.Question) *core.Question {
	if !q.Secret {
		return q
	}
	redacted := *q
	redacted.Prompt, redacted.Param.Name, redacted.Rule = RedactedPrompt, "answer", ""
	return &redacted
}

// PublicPlace gives a place in a rule as the players know it. The secret typed
// rules above it would show in the number of its line.
func (g *Guard) PublicPlace(m *history.Moment, rule string, at core.Place) core.Place {
	actual, public := g.builder.Rules(m.Pair).Spec.Rules, g.PublicRules(m).Spec.Rules
	i, j := core.IndexOf(actual, rule), core.IndexOf(public, rule)
	if i >= 0 && j >= 0 && actual[i].At.File == at.File {
		at.Line += public[j].At.Line - actual[i].At.Line
	}
	return at
}

// ForPlayers gives an error without whatever in it tells of a secret rule.
func (g *Guard) ForPlayers(m *history.Moment, err error) error {
	if IsSecret(err) {
		return Redact(err)
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok && g.PublicPlace(m, refusal.Rule, refusal.At) != refusal.At {
		moved := *refusal
		moved.At = g.PublicPlace(m, refusal.Rule, refusal.At)
		return &moved
	}
	if fault, ok := errors.AsType[*core.Fault](err); ok && g.PublicPlace(m, fault.Rule, fault.At) != fault.At {
		moved := *fault
		moved.At = g.PublicPlace(m, fault.Rule, fault.At)
		return &moved
	}
	return err
}

// possibleFace matches a word without the punctuation around it.
var possibleFace = regexp.MustCompile(`[^\s,;"'\x60()]*[^\s,;"'\x60().:!?]`)

// RedactFaces gives a fault whose message names no card that a view cannot see.
// A script that trips over a card tends to name it.
func RedactFaces(fault *core.Fault, view core.View) *core.Fault {
	rules, redacted := view.Rules(), *fault
	hidden := map[string]int{}
	for _, card := range rules.Cards {
		hidden[card.Face]++
	}
	for _, face := range rules.Faces(view.Cards()) {
		hidden[face]--
	}
	inScript := possibleFace.FindAllString(fault.Source, -1)
	redacted.Message = possibleFace.ReplaceAllStringFunc(fault.Message, func(word string) string {
		if hidden[word] > 0 && !slices.Contains(inScript, word) {
			return "a card"
		}
		return word
	})
	return &redacted
}
