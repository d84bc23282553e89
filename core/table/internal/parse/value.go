package parse

import (
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// value reads one argument. describe puts its type in words, for a message.
func (in *reader) value(p *core.Param, describe func() string) (core.Value, error) {
	var names []string
	var values []core.Value
	switch p.Kind {
	case core.OneCard, core.SomeCards:
		return in.cards(p, describe)
	case core.FreeText:
		return core.Word(strings.Join(strings.Fields(text.Line(in.takeAll())), " ")), nil
	case core.RuleChange:
		return core.Word(text.Clean(in.takeAll())), nil
	case core.OneNumber:
		if p.Offer != nil {
			return in.anyNumber(p, describe)
		}
		for n := p.Min; n <= p.Max; n++ {
			names, values = append(names, strconv.Itoa(n)), append(values, core.Number(n))
		}
	case core.OneWord:
		for _, word := range wordsOf(p) {
			names, values = append(names, word), append(values, core.Word(word))
		}
	case core.OneSeat:
		for seat, name := range in.rules.Options.Seats {
			names, values = append(names, name), append(values, core.SeatValue(seat))
		}
		if ahead := *in.words; in.loose && ahead.skipSelf() && !slices.ContainsFunc(names, isSelf) {
			*in.words = ahead
			return core.SeatValue(in.view.Seat()), nil
		}
	case core.OnePile:
		names, values = in.piles(p)
	}
	if i, ok := in.match(names); ok {
		return values[i], nil
	}
	if i := abbreviated(in.peek(), names); i >= 0 && p.Kind == core.OneWord {
		in.take()
		return values[i], nil
	}
	if i := abbreviated(spelling.NumberInDigits(text.Fold(in.peek())), names); i >= 0 && p.Kind == core.OneWord && in.loose {
		in.take()
		return values[i], nil
	}
	if p.Kind == core.OnePile && in.loose {
		if pile, ok := in.pileByTopCard(p); ok {
			return core.PileValue(pile), nil
		}
	}
	if in.anywhere && in.skipUnoffered(p) {
		return core.Value{}, nil
	}
	description, word := describe(), text.Line(in.peek())
	// The description comes from the public rules, and so must a suggestion.
	names = slices.DeleteFunc(names, func(name string) bool {
		isPublic := p.Kind == core.OneSeat || strings.Contains(description, name)
		return p.Kind == core.OneNumber || !isPublic
	})
	return core.Value{}, core.Mistakef("%q is not %s.%s", word, description, text.DidYouMean(word, names))
}

func isSelf(word string) bool { return SameWord(word, "me") || SameWord(word, "myself") }

// skipSelf reads a word by which a speaker names their own seat.
func (w *words) skipSelf() bool {
	for slices.Contains(smallWords, text.Fold(w.peek())) {
		w.take()
	}
	return isSelf(w.take())
}

// anyNumber reads a whole number, or a word for an end of the range. It leaves it to
// the rules to say if a number is out of range.
func (in *reader) anyNumber(p *core.Param, describe func() string) (core.Value, error) {
	word := in.take()
	for slices.Contains(smallWords, text.Fold(word)) && !in.done() {
		word = in.take()
	}
	switch end := text.Fold(word); {
	case in.mayBeSecret:
	case end == "min":
		return core.Number(p.Min), nil
	case end == "all" && text.Fold(in.peek()) == "in":
		in.take()
		return core.Number(p.Max), nil
	case end == "max" || end == "all":
		return core.Number(p.Max), nil
	}
	n, err := strconv.Atoi(spelling.NumberInDigits(text.Fold(word)))
	if err != nil || n > core.MaxNumber || n < -core.MaxNumber {
		return core.Value{}, core.Mistakef("%q is not %s.", text.Line(word), describe())
	}
	return core.Number(n), nil
}

// wordsOf lists the words that an argument takes now.
func wordsOf(p *core.Param) []string {
	if p.Kind != core.OneWord || p.Offer == nil {
		return p.Words
	}
	words := make([]string, len(p.Offer.Values))
	for i, v := range p.Offer.Values {
		words[i] = v.Word()
	}
	return words
}

// abbreviated finds the one name that a word is the plural or the start of, or gives -1.
func abbreviated(word string, names []string) int {
	word = text.Fold(word)
	if i := slices.IndexFunc(names, func(name string) bool { return text.Fold(name)+"s" == word }); i >= 0 || word == "" || isDigit(word[0]) {
		return i
	}
	starts := func(name string) bool { return strings.HasPrefix(text.Fold(name), word) }
	if i := slices.IndexFunc(names, starts); i >= 0 && !slices.ContainsFunc(names[i+1:], starts) {
		return i
	}
	return -1
}

// piles lists the piles that an argument may name. A seat's own need no owner's name,
// and the slots of one layout need only their numbers.
func (in *reader) piles(p *core.Param) (names []string, values []core.Value) {
	piles := in.pilesFor(p)
	isOtherLayout := func(i int) bool { return in.rules.Piles[i].Layout != in.rules.Piles[piles[0]].Layout }
	oneLayout := !slices.ContainsFunc(piles, isOtherLayout)
	for _, i := range piles {
		pile := in.rules.Piles[i]
		add := func(name string) { names, values = append(names, name), append(values, core.PileValue(i)) }
		add(pile.Name)
		isOthers := pile.Owner != core.NoSeat && pile.Owner != in.view.Seat()
		if isOthers {
			add(strings.Replace(pile.Name, ".", " ", 1))
		} else if pile.Owner != core.NoSeat {
			add(pile.PileDecl.Name)
		}
		if !isOthers && oneLayout && pile.Slot > 0 {
			add(strconv.Itoa(pile.Slot))
		}
	}
	return names, values
}

// pileByTopCard reads a card, if the seat sees it on top of just one of an argument's piles.
func (in *reader) pileByTopCard(p *core.Param) (pile int, ok bool) {
	rest := *in.words
	face, isCard := rest.face(in.rules)
	if !isCard {
		return 0, false
	}
	var found []int
	inView := in.view.Piles()
	for _, i := range in.pilesFor(p) {
		showsFace := func(seen core.PileView) bool {
			n := len(seen.Cards)
			return seen.Name == in.rules.Piles[i].Name && n > 0 && in.rules.Cards[seen.Cards[n-1]].Face == face
		}
		if slices.ContainsFunc(inView, showsFace) && !slices.Contains(found, i) {
			found = append(found, i)
		}
	}
	if len(found) != 1 {
		return 0, false
	}
	*in.words = rest
	return found[0], true
}

// pilesFor lists an argument's piles. If a script offers them, it adds the others of
// their layouts, so that one that is not on offer is still understood.
func (in *reader) pilesFor(p *core.Param) (piles []int) {
	for _, decl := range p.From {
		for i, pile := range in.rules.Piles {
			if pile.PileDecl == &in.rules.Spec.Piles[decl] {
				piles = append(piles, i)
			}
		}
	}
	if p.Offer == nil {
		return piles
	}
	for i, pile := range in.rules.Piles {
		isAlike := func(offered core.Value) bool {
			return offered.Int() == i || pile.Slot > 0 && in.rules.Piles[offered.Int()].Layout == pile.Layout
		}
		if slices.ContainsFunc(p.Offer.Values, isAlike) {
			piles = append(piles, i)
		}
	}
	return piles
}
