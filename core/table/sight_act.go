package table

import (
	"cmp"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// IsMove reports whether a line is meant as a move or an answer, rather than a
// command or a change of rules.
func (s Sight) IsMove(typed string) bool {
	rules, in := s.t.Rules(), newWords(typed)
	first := in.peek()
	if actionsCalled(rules, first) != nil || sameWord(first, "answer") || sameWord(first, "wait") {
		return true
	}
	q := s.t.Position().Question()
	if q == nil || q.Seat != s.Seat() {
		return impliedActions(rules, *in) != nil
	}
	if q.Param.Kind == core.RuleChange {
		isRule, _ := s.t.language.Recognize(typed)
		return isRule || usages[text.Fold(first)] != "" || slices.Contains(q.Param.Words, text.Fold(typed))
	}
	if q.Param.Kind == core.FreeText || slices.Contains(smallWords, text.Fold(first)) && !slices.Contains(q.Param.Words, text.Fold(first)) {
		return false
	}
	_, err := (&reader{words: in, view: s.View(), rules: rules, book: rules}).answer(q)
	return err == nil
}

// HasVerb reports whether a line starts with the verb of a move that they know of.
func (s Sight) HasVerb(typed string) bool {
	return actionsCalled(s.book(), newWords(typed).peek()) != nil
}

// StartsWithCard reports whether a line starts with a card in any spelling. Such
// a line is a move too, unless it is a command.
func (s Sight) StartsWithCard(typed string) bool {
	return impliedActions(s.t.Rules(), *looseWords(typed)) != nil
}

// Play makes the move, or gives the answer, that a line spells.
func (s Sight) Play(typed string) error { return s.Censor(s.t.play(s.Seat(), typed, s.book())) }

// Amend changes the rules by a line such as "set trick 5", or a typed rule. For
// a typed rule it also gives what that became.
func (s Sight) Amend(typed string) (core.Composed, error) {
	a := &amendment{typed: typed, author: s.name}
	err := s.t.amend(a, false)
	return a.composed, s.Censor(err)
}

// mayAmend gives the refusal that any reload of theirs would meet.
func (s Sight) mayAmend() error {
	a := &amendment{Change: journal.Change{Kind: kindReload}, author: s.name, seat: s.Seat()}
	_, err := s.t.Rules().Screen(s.t.Position(), a.proposal())
	return s.Censor(err)
}

// Reload rereads the files that have changed, and reports whether any had.
func (s Sight) Reload() (bool, error) {
	if err := s.mayAmend(); err != nil {
		return false, err
	}
	names, err := s.t.Stale(true)
	if len(names) == 0 {
		return false, err
	}
	return true, s.Censor(s.t.amend(reloading(s.name, names), false))
}

// Retype replaces all typed rules with a script.
func (s Sight) Retype(script string) error {
	change := journal.Change{Kind: kindReload, Target: core.TypedFile, Text: script}
	return s.Censor(s.t.amend(&amendment{Change: change, typed: "edit " + core.TypedFile, author: s.name}, false))
}

// Watch reloads the files that were saved since it last looked. The reload is
// the host's, or else theirs. A failure becomes a notice.
func (s Sight) Watch() { s.t.watch(cmp.Or(s.t.Host(), s.name)) }

// Undo takes back the last move or change of rules, and says what that was.
func (s Sight) Undo() (string, error) { return s.travel("undo", s.t.undo) }

// Redo brings back what Undo took, and says what that was.
func (s Sight) Redo() (string, error) { return s.travel("redo", s.t.redo) }

func (s Sight) travel(name string, travel func(by string) (*moment, error)) (string, error) {
	if host := s.t.Host(); host != "" && !s.IsHost() {
		return "", &core.Refusal{Reason: "Only " + host + " may " + name + "."}
	}
	m, err := travel(s.name)
	if err != nil {
		return "", err
	}
	if m.by == s.name && m.kind != journal.Answer {
		return text.Line(m.line), nil
	}
	// Another's line may name hidden cards, or a secret rule.
	return cmp.Or(m.by, "the table") + "'s last step", nil
}
