package table

import (
	"context"
	"slices"

	"houserules/core"
	"houserules/core/table/internal/secrecy"
)

// This file holds the first release's way to a table. It is kept for the programs
// that use it, as thin adapters over [Person]. Nothing new belongs here.

// Sight is a table as one person at a shared keyboard may know it.
//
// Use [Person] instead: [Sight.View] and [Sight.Recipe] lead to every secret, so
// a Sight must not be handed to code that shows the table to others.
type Sight struct{ who Person }

// As gives a person's Sight. An unknown name gives an onlooker's. open turns
// every card face up, and no secret rule.
func (t *Table) As(name string, open bool) Sight {
	return Sight{t.Person(name, Access{SharedKeyboard: true, Disk: true, Open: open})}
}

// Name gives whose Sight it is.
func (s Sight) Name() string { return s.who.Name() }

// Seat gives their seat, or [core.NoSeat].
func (s Sight) Seat() int { return s.who.seat() }

// IsHost is [Person.IsCreator].
func (s Sight) IsHost() bool { return s.who.IsCreator() }

// Veiled is [Person.RulesMayBeSecret].
func (s Sight) Veiled() bool { return s.who.RulesMayBeSecret() }

// HasSecrets is [Person.HasSecrets].
func (s Sight) HasSecrets() bool { return s.who.HasSecrets() }

// Censor is [Person.Redact].
func (s Sight) Censor(err error) error { return s.who.Redact(err) }

// View gives the cards as they see them.
func (s Sight) View() core.View { return s.who.view() }

// Status gives the game's own lines for the table display.
func (s Sight) Status() []string { return s.who.Statuses() }

// Question gives the pending question as they may hear it, or nil. Of another
// seat's private or secret question, they learn only who is asked.
func (s Sight) Question() *core.Question {
	if own := s.who.question(); own != nil {
		return own
	}
	q := s.who.t.Position().Question()
	if q != nil && (q.Private && !s.who.access.Open || q.Secret && s.Veiled()) {
		return &core.Question{Seat: q.Seat, Prompt: secrecy.RedactedPrompt, Param: core.Param{Name: "answer", Kind: core.FreeText}, Private: q.Private, Vote: q.Vote, Secret: q.Secret}
	}
	return q
}

// Log gives what they have heard since the table had taken some [Table.Steps].
func (s Sight) Log(from int) []string { return s.who.logFrom(from) }

// Notices takes the notices that they may hear. Secret ones wait for the creator.
func (s Sight) Notices() (heard []string) {
	return s.who.t.feed.TakeNotices(s.who.listener(), s.Veiled())
}

// Moves gives their moves, if it is for them to act. Where judged is false the
// rules may hold secrets, and the moves are candidates that may yet be refused.
func (s Sight) Moves() (moves []core.Move, judged bool) {
	t := s.who.t
	choices := t.Choices()
	if choices.Seat != s.Seat() {
		return nil, !s.Veiled()
	}
	if !s.Veiled() || t.Position().Question() != nil {
		return choices.Legal, true
	}
	moves = s.Candidates(false)
	if choices.Seat != t.Position().Turn() {
		moves = append(moves, core.Move{Action: core.Wait, Seat: choices.Seat})
	}
	return moves, false
}

// Candidates lists their moves, or their table talk, without judging any.
func (s Sight) Candidates(talk bool) []core.Move {
	actual, known := s.who.t.present.actual(), s.who.knownRules().Spec.Actions
	return slices.DeleteFunc(s.who.candidatesUnder(actual, talk), func(move core.Move) bool {
		action := &actual.rules.Spec.Actions[move.Action]
		return known[core.IndexOf(known, action.ID())].Verb != action.Verb // a secret change has renamed it
	})
}

// IsMove is [Person.IsMove].
func (s Sight) IsMove(typed string) bool { return s.who.IsMove(typed) }

// Play is [Person.Play].
func (s Sight) Play(typed string) error { return s.who.Play(typed) }

// Amend is [Person.Amend].
func (s Sight) Amend(typed string) (core.Composed, error) { return s.who.Amend(typed) }

// Reload is [Person.Reload].
func (s Sight) Reload() (bool, error) { return s.who.Reload() }

// Retype is [Person.Retype].
func (s Sight) Retype(script string) error { return s.who.Retype(script) }

// Watch is [Person.Watch].
func (s Sight) Watch() { s.who.Watch() }

// Undo takes back the last move or change of rules, and says what that was.
func (s Sight) Undo() (string, error) { return s.who.undoOrRedo("undo", s.who.t.undo) }

// Redo brings back what Undo took, and says what that was.
func (s Sight) Redo() (string, error) { return s.who.undoOrRedo("redo", s.who.t.redo) }

// Why is [Person.Why].
func (s Sight) Why(typed string) ([]core.Verdict, error) { return s.who.Why(typed) }

// Trace is [Person.Trace].
func (s Sight) Trace() ([]Trace, error) { return s.who.Trace() }

// Eval runs script that reads what they see, and gives what it prints.
func (s Sight) Eval(chunk string) ([]string, error) { return s.who.Eval(context.Background(), chunk) }

// Suggest gives the move that the strongest bot would make in their place.
func (s Sight) Suggest() (string, error) {
	d, err := s.who.Suggest()
	if err == nil {
		err = d.Think(context.Background())
	}
	if err != nil {
		return "", err
	}
	return d.Advice()
}

// Rulebook gives the rules as they know them.
func (s Sight) Rulebook() Rulebook { return s.who.declarations() }

// Differences tells how the rules that they know differ from the game as shipped.
func (s Sight) Differences() []Difference { return s.who.differences() }

// Guide is [Person.Guide].
func (s Sight) Guide() core.Guide { return s.who.Guide() }

// File is [Person.File].
func (s Sight) File(name string) (core.File, error) { return s.who.File(name) }

// Export is [Person.Export].
func (s Sight) Export(name string) (string, error) { return s.who.Export(name) }

// Doubts is [Person.Doubts].
func (s Sight) Doubts() []*core.Fault { return s.who.Doubts() }

// Recipe gives what starts a new game under the rules that the players know.
func (s Sight) Recipe() Recipe { return s.who.t.NextRecipe(s.who.t.files.Library()) }

// Playtest gives what starts a game under the true rules, and under those before
// the last change if there was one. Both have the table's own seed.
func (s Sight) Playtest() (now Recipe, before *Recipe, err error) {
	now, before, err = s.who.Playtest()
	now.Seed = s.who.t.header.Seed
	if before != nil {
		before.Seed = now.Seed
	}
	return now, before, err
}
