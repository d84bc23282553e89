package amend

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
)

// ErrNoSentences is the error of a sentence in a language that reads none.
const ErrNoSentences = core.Mistake("Rules cannot be said in plain words here.")

// propose reads an amendment's line as a change or as a sentence, and submits it.
// A person must mark a sentence as one. A rule's request need not be marked.
func (am *Amender) propose(m *history.Moment, a *change.Amendment) error {
	if a.Kind != "" {
		return am.submit(m, a, nil)
	}
	if am.files.IsReplaying() {
		if saved, ok := am.files.SavedReading(a.Typed); ok {
			return am.submitSaved(m, a, saved)
		}
		return am.submit(m, a, a.Read(am.language))
	}
	words, isMarked := change.CutSentencePrefix(am.language, a.Typed)
	_, readsSentences := am.language.(core.PlainWords)
	switch {
	case !readsSentences || !isMarked && !a.Scripted:
		return am.submit(m, a, a.Read(am.language))
	case isMarked || !change.Recognize(am.language, a.Typed):
		s, err := am.Read(m, a, words, core.Occasion{NoOffers: a.Optional})
		return am.submitSentence(m, a, s, err)
	}
	draft, unread := m.Draft(), *a
	err := am.submit(draft, a, a.Read(am.language))
	if err == nil {
		*m = *draft
		return nil
	}
	if namesOneThing := a.Kind != change.Rule && len(strings.Fields(words)) <= 2; namesOneThing || change.LooksLikeCode(words) {
		return err
	}
	// It may only start as a change does, like "set the target to 200".
	s, readErr := am.Read(m, &unread, words, core.Occasion{NoOffers: true})
	if _, isUnclear := errors.AsType[*core.Unclear](readErr); isUnclear || s.Command == words {
		return err
	}
	*a = unread
	return am.submitSentence(m, a, s, readErr)
}

// submitSentence journals how a sentence was read, and submits the change that it stands for.
func (am *Amender) submitSentence(m *history.Moment, a *change.Amendment, s core.Sentence, readErr error) error {
	if readErr != nil {
		am.files.KeepReading(journal.Reading{Line: a.Typed, Error: readErr.Error()})
		a.Kind = change.Rule
		return am.submit(m, a, readErr)
	}
	am.files.KeepReading(journal.Reading{Line: a.Typed, Sentence: &s})
	return am.submit(m, a, a.Become(s, am.language))
}

func (am *Amender) submitSaved(m *history.Moment, a *change.Amendment, saved journal.Reading) error {
	if saved.Sentence == nil {
		return am.submitSentence(m, a, core.Sentence{}, core.Mistake(saved.Error))
	}
	return am.submitSentence(m, a, *saved.Sentence, nil)
}

// judged gives a rule of a's author as the rules in force would see it: secret or not.
func (am *Amender) judged(m *history.Moment, a *change.Amendment) *change.Amendment {
	rule := *a
	rule.Change = journal.Change{Kind: change.Rule}
	rule.MadeSecret, _ = am.builder.Rules(m.Pair).Screen(m.Position, rule.Proposal()) // a refusal comes when it is submitted
	return &rule
}

// spokenOf gives the plans that a sentence is read against. Everyone hears the
// read-back of a public change, so only a secret one may draw on secrets.
func (am *Amender) spokenOf(m *history.Moment, a *change.Amendment) plans.Pair {
	knowsAll := a.Scripted && a.Author == "" || am.guard.IsCreator(a.Author)
	if knowsAll && a.IsSecret() {
		return m.Pair
	}
	return plans.Known(m.Public)
}

// Vocabulary gives what the author of an amendment can say, or nil.
func (am *Amender) Vocabulary(m *history.Moment, a *change.Amendment) core.Vocabulary {
	return am.builder.Vocabulary(am.spokenOf(m, am.judged(m, a)))
}

// Read gives the change that some words of an amendment's author stand for, and
// changes nothing. Of at, it needs only what concerns offers.
func (am *Amender) Read(m *history.Moment, a *change.Amendment, words string, at core.Occasion) (core.Sentence, error) {
	a = am.judged(m, a)
	pair := am.spokenOf(m, a)
	vocabulary := am.builder.Vocabulary(pair)
	if vocabulary == nil {
		return core.Sentence{}, ErrNoSentences
	}
	at.Turn, at.Round = m.Position.Turns(), m.Position.Round()
	at.Taken = append(ruleNames(am.builder.Rules(pair)), am.reviser.namesToAvoid(m, a)...)
	if a.Seat != core.NoSeat {
		at.Speaker = a.Author
	}
	s, err := vocabulary.Read(words, at)
	if err != nil {
		return s, err
	}
	return s, cmp.Or(refuseRepeat(m, a, s), am.refuseIdle(pair, s))
}

// ruleNames lists the rules that are not marked secret.
func ruleNames(r *core.Rules) (names []string) {
	for _, rule := range r.Spec.Rules {
		if !rule.Secret {
			names = append(names, rule.Name)
		}
	}
	return names
}

// refuseRepeat refuses a sentence that its author has said before, if the rules
// that it was read against cannot show that.
func refuseRepeat(m *history.Moment, a *change.Amendment, s core.Sentence) error {
	for _, waiting := range m.Queued {
		isKnown := waiting.Author == a.Author || !waiting.IsSecret()
		if isKnown && !s.IsOneOff && waiting.Sentence != nil && waiting.Sentence.ReadBack == s.ReadBack {
			return core.Mistake("That has been said already, and takes effect when the present move ends. It counts once.")
		}
	}
	for _, secret := range m.Secrets {
		isOwn := secret.By == a.Author && secret.Rule != nil && secret.Rule.Text == s.ReadBack
		if isOwn && strings.Contains(m.Plan.Typed, secret.Rule.Source) && !strings.Contains(m.Public.Typed, secret.Rule.Source) {
			return core.Mistakef("That is a secret rule of yours already: %s. It counts once.", secret.Rule.Name)
		}
	}
	return nil
}

// refuseIdle refuses a sentence whose command would change nothing.
func (am *Amender) refuseIdle(pair plans.Pair, s core.Sentence) error {
	var command change.Amendment
	if s.Command == "" || command.Become(s, am.language) != nil {
		return nil //nolint:nilerr // the command's own error comes when it is submitted
	}
	state := stateAskedFor(am.builder.Rules(pair), pair.Plan, command.Change)
	if state == "" {
		return nil
	}
	if s.ReadBack == s.Command {
		return core.Mistakef("That is so already: %s.", state)
	}
	return core.Mistakef("%s That is so already: %s.", asSentence(s.ReadBack), state)
}

// stateAskedFor describes the state that a change leads to if the rules are in it, or gives "".
func stateAskedFor(rules *core.Rules, p *plans.Plan, c journal.Change) string {
	switch c.Kind {
	case change.Add:
		if file, inForce := rules.Spec.File(c.Target); inForce {
			return file.Name + " is in force"
		}
	case change.On, change.Off:
		if i, err := findRule(rules, c.Target, false); err == nil && rules.IsOn(i) == (c.Kind == change.On) {
			return rules.Spec.Rules[i].Name + " is " + c.Kind
		}
	case change.Set:
		s, value, err := parse.Setting(rules.Spec, p.Seats, c.Target, c.Text)
		if err == nil && rules.Show(value) == rules.Show(rules.Setting(core.IndexOf(rules.Spec.Settings, s.ID()))) {
			return s.Name + " is " + rules.Show(value)
		}
	}
	return ""
}

// asSentence gives a read-back with one full stop at its end.
func asSentence(readBack string) string { return strings.TrimSuffix(readBack, ".") + "." }

// describeSentence words what the author of a sentence did, and gives the lines that follow that.
// did is what its change comes to.
func describeSentence(s *core.Sentence, who, did string) (string, []string) {
	readBack := strings.TrimSuffix(s.ReadBack, ".")
	switch {
	case s.IsOneOff:
		return "has this done, once: " + readBack, s.Notes
	case s.Command == "":
		return "makes the rule " + s.Name + ": " + readBack, s.Notes
	case s.Command == s.ReadBack:
		return did, s.Notes
	default:
		return "makes the rule: " + readBack, slices.Concat(s.Notes, []string{"For that, " + who + " " + did + "."})
	}
}
