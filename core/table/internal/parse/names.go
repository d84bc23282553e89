package parse

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// CheckNames gives an error unless a line could be a move or an answer in some
// position of this game.
func (p Parser) CheckNames(seat int, typed string) error {
	rules, q := p.Rules, p.Position.Question()
	in := &reader{words: looseWords(typed), view: rules.View(p.Position, seat), rules: rules, known: rules, anywhere: true}
	var err error
	switch first := in.peek(); {
	case q != nil && actionsCalled(rules, first) == nil && !SameWord(first, "wait"):
		_, err = in.answer(q)
	case SameWord(first, "answer"):
		in.take()
	default:
		_, err = in.move()
	}
	// What is left would answer questions that the move has not got as far as asking.
	for names := allNames(rules); err == nil && !in.done(); {
		if _, ok := in.match(names); !ok && !in.takeNumber() {
			word := text.Line(in.peek())
			err = core.Mistakef("%q names nothing in this game.%s", word, text.DidYouMean(word, names))
		}
	}
	return err
}

// skipUnoffered reads a number, pile or word that the game knows of, though an
// argument does not offer it. It reports whether there was one.
func (in *reader) skipUnoffered(p *core.Param) bool {
	var found bool
	switch p.Kind {
	case core.OneNumber:
		found = in.takeNumber()
	case core.OnePile:
		_, found = in.match(pileNames(in.rules))
	case core.OneWord:
		_, found = in.match(knownWords(in.rules))
	}
	return found
}

func allNames(r *core.Rules) []string {
	spellings, _ := cardSpellings(r, true)
	return slices.Concat(spellings, pileNames(r), r.Options.Seats, knownWords(r))
}

func pileNames(r *core.Rules) (names []string) {
	for _, pile := range r.Piles {
		names = append(names, pile.Name, pile.PileDecl.Name, strings.Replace(pile.Name, ".", " ", 1))
	}
	return names
}

// knownWords lists the words that actions take and that cards' fields hold, and
// those that answer a vote.
func knownWords(r *core.Rules) []string {
	known := []string{"yes", "no"}
	for _, action := range r.Spec.Actions {
		for _, p := range action.Params {
			known = append(known, p.Words...)
		}
	}
	for _, card := range r.Spec.Cards { // as declared, since a rule that changes them may be secret
		for _, value := range card.Fields {
			known = append(known, r.Show(value))
		}
	}
	slices.Sort(known)
	return slices.Compact(known)
}
