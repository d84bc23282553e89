package table

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// IsMove reports whether a line is meant as a move or an answer, rather than a
// command or a change of rules.
func (who Person) IsMove(typed string) bool {
	rules, in := who.t.Rules(), newWords(typed)
	first := in.peek()
	if actionsCalled(rules, first) != nil || sameWord(first, "answer") || sameWord(first, "wait") {
		return true
	}
	q := who.question()
	if q == nil {
		return impliedActions(rules, *in) != nil
	}
	if q.Param.Kind == core.RuleChange {
		isRule, _ := who.t.language.Recognize(typed)
		return isRule || usages[text.Fold(first)] != "" || slices.Contains(q.Param.Words, text.Fold(typed))
	}
	if q.Param.Kind == core.FreeText || slices.Contains(smallWords, text.Fold(first)) && !slices.Contains(q.Param.Words, text.Fold(first)) {
		return false
	}
	_, err := (&reader{words: in, view: who.view(), rules: rules, book: rules}).answer(q)
	return err == nil
}

// StartsWithCard reports whether a line starts with a card in any spelling. Such
// a line is a move too, unless it is a command.
func (who Person) StartsWithCard(typed string) bool {
	return impliedActions(who.t.Rules(), *looseWords(typed)) != nil
}

// Play makes the move, or gives the answer, that a line spells.
func (who Person) Play(typed string) error {
	if !who.access.SharedKeyboard {
		if isWait := sameWord(newWords(typed).peek(), "wait") && actionsCalled(who.book(), "wait") == nil; isWait && who.question() == nil {
			return core.Mistake("Nobody has to wait here. A move out of turn is there for whoever makes it first.")
		}
		if err := who.t.clearWayFor(who.seat()); err != nil {
			return who.Redact(err)
		}
	}
	return who.Redact(who.t.play(who.seat(), typed, who.book()))
}

// CheckChat gives the refusal, if any, that the game's limits on talk have for
// something that they want to say. Those limits are the checks on its table talk
// in free words, and bind the players until the game is over.
func (who Person) CheckChat(said string) error {
	if !who.HasSeat() || who.t.Position().Result() != nil {
		return nil
	}
	rules := who.t.Rules()
	for id, action := range rules.Spec.Actions {
		if action.Talk && len(action.Params) == 1 && action.Params[0].Kind == core.FreeText {
			talk := core.Move{Action: core.ActionID(id), Seat: who.seat(), Args: [core.MaxArgs]core.Value{core.Word(said)}}
			return who.Redact(rules.Judge(who.t.Position(), talk))
		}
	}
	return nil
}

// Amend changes the rules by a line such as "set trick 5", or a typed rule. For
// a typed rule it also gives what that became.
func (who Person) Amend(typed string) (core.Composed, error) {
	if err := who.requirePart("change the rules"); err != nil {
		return core.Composed{}, err
	}
	a := &amendment{typed: typed, author: who.name, reach: reach{disk: who.access.Disk}}
	err := who.t.amend(a, false)
	return a.composed, who.Redact(err)
}

// Send changes the rules by a script from their own device, which typed adds or
// swaps to. If a file of that name is in force, the script takes its place.
func (who Person) Send(typed string, script core.Source) error {
	if err := who.requirePart("change the rules"); err != nil {
		return err
	}
	sent := &core.Source{Name: script.Name, Text: script.Text}
	a := &amendment{typed: typed, author: who.name, reach: reach{sent: sent}}
	dealsAnew := strings.HasSuffix(typed, freshFlag)
	if file, inForce := who.book().Spec.File(script.Name); inForce && file.Inside == "" && file.Name != core.TypedFile && !dealsAnew {
		if file.Text == script.Text {
			return core.Mistakef("%s is in force already, with just that text.", script.Name)
		}
		a.Kind, a.Target, a.typed = kindReload, file.Key(), kindReload+" "+script.Name
	}
	return who.Redact(who.t.amend(a, false))
}

// mayAmend gives the refusal that any reload of theirs would meet.
func (who Person) mayAmend() error {
	if err := who.requirePart("change the rules"); err != nil && !who.access.Disk {
		return err
	}
	a := &amendment{Change: journal.Change{Kind: kindReload}, author: who.name, seat: who.seat()}
	_, err := who.t.Rules().Screen(who.t.Position(), a.proposal())
	return who.Redact(err)
}

// Reload rereads the files that have changed, and reports whether any had.
func (who Person) Reload() (bool, error) {
	if err := who.mayAmend(); err != nil {
		return false, err
	}
	names, err := who.t.Stale(true)
	if len(names) == 0 {
		return false, err
	}
	return true, who.Redact(who.t.amend(reloading(who.name, names), false))
}

// Retype replaces all typed rules with a script.
func (who Person) Retype(script string) error {
	change := journal.Change{Kind: kindReload, Target: core.TypedFile, Text: script}
	return who.Redact(who.t.amend(&amendment{Change: change, typed: "edit " + core.TypedFile, author: who.name, reach: reach{disk: who.access.Disk}}, false))
}

// Watch reloads the files that were saved since it last looked. The reload is
// the creator's, or else theirs. A failure becomes a notice.
func (who Person) Watch() { who.t.watch(cmp.Or(who.t.Host(), who.name)) }
