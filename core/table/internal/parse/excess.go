package parse

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// Excess gives the end of a line, from the first word that is no part of the move or
// the answer that it starts with. If that move is whole, tooMany says that more follows.
// It tries no move, so it tells nothing of what the rules allow.
func (p Parser) Excess(seat int, typed string) (rest string, tooMany error) {
	in := p.reader(looseWords(typed))
	move, err := in.moveOrAnswer(p.Position, seat)
	if rest = strings.TrimSpace(in.rest); err == nil && !in.done() {
		return rest, in.tooManyWords([]core.Move{move})
	}
	if rest == strings.TrimSpace(typed) && StartsWithVerb(p.Known, typed) {
		_, _ = in.move() // it cannot be made now, and only its length matters
	}
	return in.takeAll(), nil
}

// MayBeAnswers reports whether each of some words is what a move's question tends
// to take: a number, a seat, a card, the value of a card's field, or a short form.
func (p Parser) MayBeAnswers(typed string) bool {
	const longestShortForm = 1
	names := slices.Concat(p.Known.Options.Seats, []string{"yes", "no"})
	for _, card := range p.Known.Cards {
		names = append(names, card.Face)
		for _, value := range card.Fields {
			names = append(names, p.Known.Show(value))
		}
	}
	return !slices.ContainsFunc(strings.FieldsFunc(text.Fold(typed), isGap), func(word string) bool {
		isName := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(strings.Fields(text.Fold(name)), word) })
		return !isName && !spelling.IsNumber(word) && len(word) > longestShortForm
	})
}
