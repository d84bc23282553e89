package secrecy

import (
	"errors"

	"houserules/core"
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
	redacted.Prompt, redacted.Param.Name = RedactedPrompt, "answer"
	return &redacted
}
