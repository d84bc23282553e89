package core

import (
	"strconv"
	"strings"
)

// Format gives a move as the line that makes it.
func (r *Rules) Format(move Move) string { return r.format(&move, AllCards) }

func (r *Rules) format(move *Move, seen CardSet) string {
	action := &r.Spec.Actions[move.Action]
	line := action.Verb
	for i := range action.Params {
		line += " " + r.showArg(move, i, seen)
	}
	return line
}

// ShowArg gives an argument of a move as it is typed.
func (r *Rules) ShowArg(move Move, arg int) string { return r.showArg(&move, arg, AllCards) }

func (r *Rules) showArg(move *Move, arg int, seen CardSet) string {
	v, takesOwn := move.Args[arg], r.Spec.Actions[move.Action].Params[arg].Own
	if takesOwn && v.kind == KindPile && r.Piles[v.n].Owner == move.Seat {
		return r.Piles[v.n].PileDecl.Name
	}
	return r.showSeen(v, seen)
}

// showSeen is [Rules.Show], but only counts the cards unless all are in seen.
func (r *Rules) showSeen(v Value, seen CardSet) string {
	if cards := v.Cards(); !seen.hasAll(cards) {
		return someCards(len(cards))
	}
	return r.Show(v)
}

// Show gives a value as people read and type it.
func (r *Rules) Show(v Value) string {
	switch v.kind {
	case KindBool:
		return strconv.FormatBool(v.Truth())
	case KindNumber:
		return strconv.Itoa(v.Int())
	case KindWord:
		return v.Word()
	case KindCard, KindCards:
		return strings.Join(r.Faces(v.Cards()), " ")
	case KindHiddenCard, KindHiddenCards:
		return r.showChosen(v)
	case KindPile:
		return r.Piles[v.n].Name
	case KindSeat:
		return r.Options.Seats[v.n]
	default:
		return "nothing"
	}
}

func (r *Rules) showEach(values []Value) []string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = r.Show(v)
	}
	return words
}

// Faces gives the faces of cards.
func (r *Rules) Faces(cards []Card) []string {
	faces := make([]string, len(cards))
	for i, c := range cards {
		faces[i] = r.Cards[c].Face
	}
	return faces
}

func someCards(n int) string {
	if n == 1 {
		return "a card"
	}
	return strconv.Itoa(n) + " cards"
}

func orList(words []string) string { return joinList(words, "or") }

// joinList is core/text's List. That package needs outside libraries, which core does without.
func joinList(words []string, conjunction string) string {
	if n := len(words); n > 1 {
		return strings.Join(words[:n-1], ", ") + " " + conjunction + " " + words[n-1]
	}
	return strings.Join(words, "")
}
