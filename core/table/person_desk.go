package table

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/text"
)

// Desk gives the secret changes so far, and whom they have caught out. It is for
// the creator alone.
func (who Person) Desk() (*snapshot.Desk, error) {
	if !who.IsCreator() {
		return nil, &core.Refusal{Reason: "The desk is the creator's alone."}
	}
	desk := &snapshot.Desk{Catches: slices.Clone(who.t.catches)}
	for i, catch := range desk.Catches {
		if catch.Seat != who.name {
			desk.Catches[i].Tried, _, _ = strings.Cut(catch.Tried, " ")
		}
	}
	for _, s := range who.t.history.Now().Secrets {
		desk.Secrets = append(desk.Secrets, snapshot.Secret{Round: s.Round, Turn: s.Turn, Text: s.By + " " + text.Line(s.What)})
	}
	return desk, nil
}

// noteCatch counts a try of theirs for the desk, if a secret rule refused it. It
// gives the error back.
func (who Person) noteCatch(typed string, err error) error {
	refusal, ok := errors.AsType[*core.Refusal](err)
	if !ok || !refusal.Secret || !who.RulesMayBeSecret() {
		return err
	}
	t, rules := who.t, who.t.Rules()
	catch := snapshot.Catch{Seat: who.name, Rule: refusal.Rule, Count: 1}
	if moves, _, err := who.parser().Line(who.seat(), typed); err == nil && len(moves) > 0 && who.question() == nil {
		catch.Tried = rules.Format(moves[0])
	}
	if i := core.IndexOf(rules.Spec.Rules, refusal.Rule); i >= 0 {
		catch.Text = rules.Explain(rules.Spec.Rules[i].Text)
	}
	if i := slices.IndexFunc(t.catches, func(c snapshot.Catch) bool { return c.Seat == catch.Seat && c.Rule == catch.Rule }); i >= 0 {
		catch.Count += t.catches[i].Count
		t.catches = slices.Delete(t.catches, i, i+1)
	}
	t.catches = append(t.catches, catch)
	return err
}

// WhyNotAmend gives the refusal that a change of theirs would meet now, or nil. It
// does not ask rules that may be secret, whose answer could give one away.
func (who Person) WhyNotAmend() error {
	if who.RulesMayBeSecret() {
		return who.refuseWatcher("change the rules")
	}
	return who.mayAmend()
}
