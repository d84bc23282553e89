package table

import (
	"errors"

	"houserules/core"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/parse"
)

// SentencePrefix before a line makes it a rule in plain words, for [Person.Amend]
// and for the answer to a question that asks for a rule.
const SentencePrefix = change.SentencePrefix

// CutSentencePrefix gives the sentence in a line that is marked as one: "rule: WORDS",
// or "rule WORDS" if that is not script.
func (who Person) CutSentencePrefix(typed string) (words string, found bool) {
	return change.CutSentencePrefix(who.t.language, typed)
}

// LooksLikeCode reports whether a line has signs that scripts and paths have, and sentences lack.
func LooksLikeCode(typed string) bool { return change.LooksLikeCode(typed) }

// IsCommandOffer reports whether one of a [core.Unclear]'s offers is a change such
// as "add RULE", and not a sentence.
func IsCommandOffer(offer string) bool { return change.IsCommand(offer) }

// sentence gives a change in plain words of theirs, not yet read.
func (who Person) sentence(words string) *change.Amendment {
	q := who.question()
	isAnswer := q != nil && q.Param.Kind == core.RuleChange
	return &change.Amendment{Typed: words, Author: who.name, Seat: who.seat(), Scripted: isAnswer, Secret: isAnswer && q.Private}
}

// ReadSentence gives the change that some plain words of theirs stand for, without
// making it. houseRules are those that its offers may add. The error is a
// [*core.Unclear] if the words have no one reading.
func (who Person) ReadSentence(words string, houseRules []core.File) (core.Sentence, error) {
	return who.t.amender.Read(who.t.history.Now(), who.sentence(words), words, core.Occasion{HouseRules: houseRules})
}

// RequireRightToAmend gives the refusal, if any, that a rule of theirs would meet under
// the rules as told. So the reply to a mere typo never tells of a secret change.
func (who Person) RequireRightToAmend() error {
	if err := who.refuseWatcher("change the rules"); err != nil {
		return err
	}
	rules, position := who.t.Rules(), who.t.Position()
	if who.RulesMayBeSecret() {
		rules = who.t.guard.ToldRules(who.t.history.Now())
		position = rules.Carry(who.t.Rules(), position)
	}
	_, err := rules.Screen(position, core.Proposal{By: who.name, Seat: who.seat(), Kind: change.Rule})
	if _, refused := errors.AsType[*core.Refusal](err); !refused {
		return nil
	}
	return err
}

// NextWords lists what may follow the start of a sentence of theirs, and reports
// whether it is whole already.
func (who Person) NextWords(start string) (words []string, isWhole bool) {
	if vocabulary := who.t.amender.Vocabulary(who.t.history.Now(), who.sentence(start)); vocabulary != nil {
		return vocabulary.Next(start)
	}
	return nil, false
}

// ExampleSentences gives a few sentences that work under the rules as they know them.
func (who Person) ExampleSentences() []string {
	if vocabulary := who.t.amender.Vocabulary(who.t.history.Now(), who.sentence("")); vocabulary != nil {
		return vocabulary.Examples()
	}
	return nil
}

// LatestSentence gives the sentence of theirs that the latest step put in force, or nil.
func (who Person) LatestSentence() *core.Sentence {
	if now := who.t.history.Now(); now.Sentence != nil && now.SentenceBy == who.name {
		return new(*now.Sentence)
	}
	return nil
}

// MoveReading says how much of a line is a move or an answer, legal or not.
type MoveReading struct {
	IsWhole bool
	HasVerb bool   // it starts with the verb of a move
	Rest    string // what follows the part that was understood, unless that may be answers
	// RestIsCards says that those words only name cards, as in "take the 5 of spades".
	RestIsCards bool
	// Mistake is what to say of a move that has other words after it. To play the
	// line instead could cost a penalty.
	Mistake error
}

// ReadAsMove reads a line as [Person.Play] would, and makes no move.
func (who Person) ReadAsMove(typed string) MoveReading {
	reading := MoveReading{Rest: typed, HasVerb: parse.StartsWithVerb(who.knownRules(), typed)}
	if !who.HasSeat() {
		return reading
	}
	parser := who.parser()
	_, complete, err := parser.Line(who.seat(), typed)
	if err == nil && !complete && !who.access.SharedKeyboard {
		parser.Position = who.t.withWayCleared(who.seat())
		_, complete, err = parser.Line(who.seat(), typed)
	}
	if reading.IsWhole = err == nil && complete; reading.IsWhole {
		return reading
	}
	reading.Rest, reading.Mistake = parser.Excess(who.seat(), typed)
	reading.RestIsCards = parse.NamesOnlyCards(who.knownRules(), reading.Rest)
	switch {
	case reading.Mistake == nil:
	case parser.MayBeAnswers(reading.Rest):
		reading.Rest, reading.Mistake = "", nil
	case err != nil && !who.RulesMayBeSecret(): // or it would tell, for free, that the move is legal
		reading.Mistake = who.Redact(err)
	}
	return reading
}

// withWayCleared gives the position that [Table.clearWayFor] would lead to.
func (t *Table) withWayCleared(seat int) core.Position {
	rules, p := t.Rules(), t.Position()
	for seat == p.Turn() && p.Question() == nil {
		choices := rules.Choices(p)
		if choices.Seat == seat || choices.AskedAgain || len(choices.Legal) == 0 {
			break
		}
		outcome, err := rules.Play(p, core.Move{Action: core.Wait, Seat: choices.Seat})
		if err != nil {
			break
		}
		p = outcome.Position
	}
	return p
}
