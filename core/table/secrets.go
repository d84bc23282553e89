package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/text"
)

// book gives the last public rulebook. It is read, and never played.
func (t *Table) book(m *moment) *core.Rules {
	rules := t.rulesOf(m)
	return cmp.Or(rules.Options.Public, rules)
}

func hasSecretRules(r *core.Rules) bool {
	return slices.ContainsFunc(r.Spec.Rules, func(rule core.Rule) bool { return rule.Secret })
}

// allowsSecrets reports whether the rules allow secrets. It must not depend on whether
// the creator has made any yet, or it would tell the players when.
func (t *Table) allowsSecrets(m *moment) bool {
	if m.public != m.plan {
		return true
	}
	rules := t.rulesOf(m)
	if last := t.secrecy; last.rules != rules || last.position != m.position {
		isSecret, _ := rules.Screen(m.position, core.Proposal{By: t.header.Host, Seat: core.NoSeat, Kind: kindRule})
		t.secrecy = secrecy{rules, m.position, isSecret || hasSecretRules(rules)}
	}
	return t.secrecy.allowed
}

// secrecy is the last answer of [Table.allowsSecrets], which every snapshot asks many times.
type secrecy struct {
	rules    *core.Rules
	position core.Position
	allowed  bool
}

// reveal tells every secret, as the game ends.
func (t *Table) reveal(m *moment) {
	if len(m.secrets) > 0 {
		m.say("The secret changes were:")
	}
	for _, s := range m.secrets {
		m.say(fmt.Sprintf("  round %d, turn %d: %s %s", s.round, s.turn, s.by, text.Line(s.what)))
	}
	rules := t.rulesOf(m)
	for _, rule := range rules.Spec.Rules {
		if rule.Secret {
			m.say("A secret rule was " + rule.ID() + ": " + rules.Explain(rule.Text))
		}
	}
}

const (
	redactedPrompt = "Choose."
	secretRefusal  = "That is against the rules."
	secretFault    = "A rule that you cannot see has a fault, so that could not be done."
)

func isSecret(err error) bool {
	refusal, refused := errors.AsType[*core.Refusal](err)
	fault, faulted := errors.AsType[*core.Fault](err)
	return refused && refusal.Secret || faulted && fault.Secret
}

// redact gives an error without whatever in it is secret.
func redact(err error) error {
	if !isSecret(err) {
		return err
	}
	if _, refused := errors.AsType[*core.Refusal](err); refused {
		return &core.Refusal{Reason: secretRefusal, Secret: true}
	}
	return &core.Fault{Message: secretFault, Secret: true}
}

func faultLine(fault *core.Fault) line {
	said := "A script has a fault: " + fault.Error()
	if fault.Source != "" {
		said += "\n    " + text.Line(fault.Source)
	}
	return line{Event: core.Event{Kind: snapshot.Faulted, Text: said, For: core.NoSeat, Secret: fault.Secret}}
}
