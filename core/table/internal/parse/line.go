package parse

import (
	"errors"
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/text"
)

// Parser reads lines as the moves and answers of one position.
type Parser struct {
	Rules    *core.Rules
	Known    *core.Rules // the rules that the speaker knows of; messages draw on no others
	Position core.Position
	// OwnScreen takes no answer on the line of a move that shows its maker a new
	// card. Nobody would see that line fail, so it could be used to probe the card.
	OwnScreen bool
	// MayBeSecret says that there may be secret rules, so no message may show whether there are.
	MayBeSecret bool
}

func (p Parser) reader(w *words) *reader {
	return &reader{words: w, rules: p.Rules, known: p.Known, mayBeSecret: p.MayBeSecret}
}

// Line gives the move and the answers that a line spells, read strictly or
// else loosely. complete is false if the move fails and words are left over.
func (p Parser) Line(seat int, typed string) (moves []core.Move, complete bool, err error) {
	moves, complete, err = p.moves(newWords(typed), seat)
	if err == nil && complete {
		return moves, true, nil
	}
	return p.moves(looseWords(typed), seat)
}

// Saved reads one move or answer, as a save spells it.
func (p Parser) Saved(seat int, line string) (core.Move, error) {
	in := p.reader(newWords(line))
	in.saved = true
	return in.moveOrAnswer(p.Position, seat)
}

// Supposed reads the move that a line starts with, even if it cannot be made now.
func (p Parser) Supposed(view core.View, typed string) (core.Move, error) {
	strict, loose := p.reader(newWords(typed)), p.reader(looseWords(typed))
	strict.view, loose.view = view, view
	if move, err := strict.move(); err == nil && strict.done() {
		return move, nil
	}
	if moves, _, err := p.Line(view.Seat(), typed); err == nil && moves[0].Action != core.Answer {
		return moves[0], nil
	}
	return loose.move()
}

// moves reads a move, and then the answers to the questions that it puts to its maker.
func (p Parser) moves(w *words, seat int) (moves []core.Move, complete bool, err error) {
	in, position := p.reader(w), p.Position
	for {
		read, isFirst := in.followUp, moves == nil
		if isFirst {
			read = in.moveOrAnswer
		}
		move, err := read(position, seat)
		if err != nil {
			return nil, false, err
		}
		moves = append(moves, move)
		if isFirst && in.done() {
			return moves, true, nil
		}
		// Trying such an answer out would show what the hidden ones lead to.
		if q := position.QuestionFor(seat); q != nil && q.Together && !in.done() {
			return nil, false, in.tooManyWords(moves)
		}
		if p.OwnScreen && isFirst && p.seemsToEnd(move) {
			return moves, true, nil
		}
		outcome, _, err := Play(in.rules, position, move)
		if err != nil && isFirst {
			return moves, false, nil // the caller makes the move, so that a penalty can follow
		}
		if err != nil {
			return nil, false, err
		}
		if in.done() || !p.OwnScreen && hasEnded(position, outcome.Position) {
			return moves, true, nil
		}
		if outcome.Position.QuestionFor(seat) == nil || p.OwnScreen && p.showsCard(outcome.Position, seat) {
			return nil, false, in.tooManyWords(moves)
		}
		position = outcome.Position
	}
}

func hasEnded(before, after core.Position) bool {
	return after.Round() != before.Round() || after.Result() != nil
}

// seemsToEnd reports whether a move ends the round, for all that its maker can tell,
// so that the words after it do not matter. Going by the true cards would let them
// try a guess for free: it would be made if it ended the round, and taken back if not.
func (p Parser) seemsToEnd(move core.Move) bool {
	if p.Position.Question() != nil {
		return false
	}
	guess := p.Rules.View(p.Position, move.Seat).Guess(0)
	outcome, _, err := Play(p.Rules, guess, move)
	return err == nil && hasEnded(guess, outcome.Position)
}

// showsCard reports whether a seat sees a card in a later position that it does not see now.
func (p Parser) showsCard(later core.Position, seat int) bool {
	seen := p.Rules.View(p.Position, seat).Cards()
	return slices.ContainsFunc(p.Rules.View(later, seat).Cards(), func(card core.Card) bool { return !slices.Contains(seen, card) })
}

func (in *reader) tooManyWords(moves []core.Move) error {
	params := in.rules.Spec.Actions[moves[0].Action].Params
	takesOneCard := len(moves) == 1 && len(params) == 1 && params[0].Kind == core.OneCard && in.startsWithCard(in.rules)
	problem := fmt.Sprintf("%q is more than that move takes.", text.Line(in.takeAll()))
	if takesOneCard {
		problem += " It takes one card at a time."
	}
	return &advice.Error{Problem: problem, Remedy: advice.ShortenMove, Line: formatAll(in.rules, moves)}
}

// formatAll gives one line that makes a move and gives its answers.
func formatAll(rules *core.Rules, moves []core.Move) string {
	line := rules.Format(moves[0])
	for _, answer := range moves[1:] {
		line += " " + rules.Show(answer.Args[0])
	}
	return line
}

func (in *reader) moveOrAnswer(p core.Position, seat int) (core.Move, error) {
	in.view = in.rules.View(p, seat)
	switch q := p.QuestionFor(seat); {
	case q == nil && p.Question() != nil:
		return core.Move{}, in.rules.StillWaiting(p, seat)
	case q == nil && p.Result() != nil:
		return core.Move{}, &advice.Error{Problem: "The game is over.", Remedy: advice.PlayAgain}
	case q == nil:
		return in.move()
	case in.startsWithMove(q):
		return core.Move{}, core.Mistakef("Answer the question first, with %s.", in.rules.Describe(&q.Param))
	default:
		return in.answer(q)
	}
}

// followUp reads the answer to a question that the same line's move has
// raised, and that its maker has therefore not seen.
func (in *reader) followUp(p core.Position, seat int) (core.Move, error) {
	if q := p.QuestionFor(seat); in.startsWithMove(q) {
		return core.Move{}, core.Mistakef("%q is not %s.", text.Line(in.peek()), in.rules.Describe(&q.Param))
	}
	return in.moveOrAnswer(p, seat)
}

// Play plays a move. A line names faces and not cards, so if the move fails
// and the same line is legal with other cards of those faces, they are meant.
func Play(rules *core.Rules, p core.Position, move core.Move) (core.Outcome, core.Move, error) {
	outcome, err := rules.Play(p, move)
	if _, mistaken := errors.AsType[core.Mistake](err); err == nil || mistaken {
		return outcome, move, err
	}
	line := rules.Format(move)
	for _, twin := range rules.MovesOf(p, move.Seat) {
		if twin.Action == move.Action && rules.Format(twin) == line {
			outcome, err = rules.Play(p, twin)
			return outcome, twin, err
		}
	}
	return outcome, move, err
}
