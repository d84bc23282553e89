package table

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/parse"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// IsMove reports whether a line is meant as a move or an answer, rather than a
// command or a change of rules.
func (who Person) IsMove(typed string) bool {
	if parse.StartsWithVerb(who.t.Rules(), typed) {
		return !who.isIdleSecretVerb(typed)
	}
	switch q := who.question(); {
	case q == nil:
		return parse.StartsWithFace(who.t.Rules(), typed)
	case q.Param.Kind == core.RuleChange:
		return change.Recognize(who.t.language, typed) || slices.Contains(q.Param.Words, text.Fold(typed))
	default:
		return parse.IsAnswer(who.view(), q, typed)
	}
}

// isIdleSecretVerb reports whether a line starts with a verb that they do not know,
// and is no move that they can make now. At their own screen such a line is answered
// as any unknown word is, or they could search for secret verbs unseen.
func (who Person) isIdleSecretVerb(typed string) bool {
	t := who.t
	if who.access.SharedKeyboard || parse.StartsWithVerb(who.knownRules(), typed) {
		return false
	}
	if !who.HasSeat() {
		return true
	}
	moves, _, err := who.parser().Line(who.seat(), typed)
	return err != nil || t.Rules().Judge(t.Position(), moves[0]) != nil
}

// parser reads their lines.
func (who Person) parser() parse.Parser {
	p := who.t.parser(who.knownRules())
	p.OwnScreen = !who.access.SharedKeyboard
	return p
}

// StartsWithCard reports whether a line starts with a card in any spelling. Such
// a line is a move too, unless it is a command.
func (who Person) StartsWithCard(typed string) bool {
	return parse.StartsWithCard(who.t.Rules(), typed)
}

// Play makes the move, or gives the answer, that a line spells. Words that follow
// a move answer their own questions, and if any is wrong nothing is done.
func (who Person) Play(typed string) error {
	return who.Redact(who.noteCatch(typed, who.play(typed)))
}

func (who Person) play(typed string) error {
	t, seat := who.t, who.seat()
	if !who.access.SharedKeyboard {
		if parse.IsWait(who.knownRules(), typed) && who.question() == nil {
			return core.Mistake("Nobody has to wait here. A move out of turn is there for whoever makes it first.")
		}
		if err := t.clearWayFor(seat); err != nil {
			return err
		}
	}
	if seat == core.NoSeat {
		return core.Mistake("Only a player with a seat can move.")
	}
	moves, _, err := who.parser().Line(seat, typed)
	if err != nil {
		return err
	}
	for _, move := range moves {
		if err := t.Make(move, false); err != nil {
			return err
		}
	}
	return nil
}

// clearWayFor makes everyone who might move out of turn wait, if seat is on turn.
// They can still move, until it does.
func (t *Table) clearWayFor(seat int) error {
	for p := t.Position(); seat == p.Turn() && p.Question() == nil && t.Rules().Awaited(p) == nil; p = t.Position() {
		choices := t.Choices()
		if choices.Seat == seat || choices.AskedAgain || len(choices.Legal) == 0 {
			break
		}
		if err := t.Make(core.Move{Action: core.Wait, Seat: choices.Seat}, true); err != nil {
			return err
		}
	}
	return nil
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
		isKnown := core.IndexOf(who.knownRules().Spec.Actions, action.ID()) >= 0
		if isKnown && action.Talk && len(action.Params) == 1 && action.Params[0].Kind == core.FreeText {
			talk := core.Move{Action: core.ActionID(id), Seat: who.seat(), Args: [core.MaxArgs]core.Value{core.Word(said)}}
			return who.Redact(rules.Judge(who.t.Position(), talk))
		}
	}
	return nil
}

// Amend changes the rules by a line such as "set trick 5", or a typed rule, or a
// sentence after [SentencePrefix]. For a typed rule it also gives what that became.
func (who Person) Amend(typed string) (core.Composed, error) {
	if err := who.refuseWatcher("change the rules"); err != nil {
		return core.Composed{}, err
	}
	a := &change.Amendment{Typed: typed, Author: who.name, Reach: plans.Reach{Disk: who.access.Disk}}
	err := who.t.amend(a, false)
	return a.Composed, who.redactSecrets(err)
}

// Send changes the rules by a script from their own device, which typed adds or
// swaps to. If a script or a sheet of that name is in force, this takes its place.
func (who Person) Send(typed string, script core.Source) error {
	if err := who.refuseWatcher("change the rules"); err != nil {
		return err
	}
	sent := &core.Source{Name: script.Name, Text: script.Text}
	a := &change.Amendment{Typed: typed, Author: who.name, Reach: plans.Reach{Sent: sent}}
	dealsAnew := strings.HasSuffix(typed, change.FreshFlag)
	file, inForce := who.knownRules().Spec.File(script.Name)
	canBeReloaded := inForce && file.Inside == "" && file.Name != core.TypedFile
	if canBeReloaded && !dealsAnew {
		if file.Text == script.Text {
			return core.Mistakef("%s is in force already, with just that text.", script.Name)
		}
		a.Kind, a.Target, a.Typed = change.Reload, file.Key(), change.Reload+" "+script.Name
	}
	for _, sheet := range who.knownRules().Spec.Sheets {
		if path.Base(sheet.Name) == script.Name && a.Kind == "" {
			sent.Name = sheet.Name
			a.Kind, a.Target, a.Typed = change.Reload, sheet.Name, change.Reload+" "+script.Name
		}
	}
	return who.redactSecrets(who.t.amend(a, false))
}

// Edit puts a script from their own device in the place of the file in force that
// has its name. Unlike a reload, it is refused if it brings a likely typo.
func (who Person) Edit(script core.Source) error {
	if err := who.refuseWatcher("change the rules"); err != nil {
		return err
	}
	file, err := who.File(script.Name)
	switch {
	case err != nil:
		return err
	case file.Name != script.Name:
		return core.Mistakef("%s is a part of %s. Edit that.", text.Line(script.Name), file.Name)
	case file.Text == script.Text:
		return core.Mistake("That is the text in force, so nothing has changed.")
	}
	a := who.retyping(script.Text + "\n")
	if file.Name != core.TypedFile {
		a = &change.Amendment{Typed: change.Reload + " " + file.Name, Author: who.name}
		a.Kind, a.Target, a.Reach.Sent = change.Reload, file.Key(), &core.Source{Name: script.Name, Text: script.Text}
	}
	a.Proofread = file.Name
	return who.redactSecrets(who.t.amend(a, false))
}

// mayAmend gives the refusal that any reload of theirs would meet.
func (who Person) mayAmend() error {
	if err := who.refuseWatcher("change the rules"); err != nil && !who.access.Disk {
		return err
	}
	a := &change.Amendment{Change: journal.Change{Kind: change.Reload}, Author: who.name, Seat: who.seat()}
	_, err := who.t.Rules().Screen(who.t.Position(), a.Proposal())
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
	return true, who.redactSecrets(who.t.amend(change.Reloading(who.name, names), false))
}

// Retype replaces all typed rules with a script.
func (who Person) Retype(script string) error {
	return who.redactSecrets(who.t.amend(who.retyping(script), false))
}

func (who Person) retyping(script string) *change.Amendment {
	edit := journal.Change{Kind: change.Reload, Target: core.TypedFile, Text: script}
	return &change.Amendment{Change: edit, Typed: "edit " + core.TypedFile, Author: who.name, Reach: plans.Reach{Disk: who.access.Disk}}
}

// Watch reloads the files that were saved since it last looked. The reload is
// the creator's, or else theirs. A failure becomes a notice.
func (who Person) Watch() {
	by := cmp.Or(who.t.Host(), who.name)
	who.t.watcher.Poll(by, func(keys []string) error { return who.t.amend(change.Reloading(by, keys), true) })
}
