package table

import (
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// reader turns typed words into one seat's moves. Its messages draw only on
// book, the rules that the seat knows of.
type reader struct {
	*words
	view  core.View
	rules *core.Rules
	book  *core.Rules
}

// actionsCalled lists the actions that a typed word is the verb of.
func actionsCalled(r *core.Rules, verb string) (ids []core.ActionID) {
	for i := range r.Spec.Actions {
		if action := &r.Spec.Actions[i]; !action.Event && sameWord(action.Verb, verb) {
			ids = append(ids, core.ActionID(i))
		}
	}
	return ids
}

// impliedActions lists the actions that a line may mean if it starts with a
// card: those of the first verb that takes one.
func impliedActions(r *core.Rules, line string) []core.ActionID {
	if _, ok := newWords(line).face(r); !ok || slices.Contains(smallWords, text.Fold(newWords(line).peek())) {
		return nil
	}
	for _, action := range r.Spec.Actions {
		if action.IsMove() && len(action.Params) > 0 && action.Params[0].Kind <= core.SomeCards {
			return actionsCalled(r, action.Verb)
		}
	}
	return nil
}

// move reads a move, and leaves what follows it.
func (in *reader) move() (core.Move, error) {
	seat, line := in.view.Seat(), in.rest
	verb := in.take()
	ids := actionsCalled(in.rules, verb)
	switch {
	case ids != nil:
	case sameWord(verb, "wait"):
		return core.Move{Action: core.Wait, Seat: seat}, nil
	case sameWord(verb, "answer"):
		return core.Move{}, core.Mistake("There is no question to answer.")
	default:
		if in.rest, ids = line, impliedActions(in.rules, line); ids == nil {
			return core.Move{}, core.Mistakef("There is no move %q.%s", text.Line(verb), text.DidYouMean(verb, verbs(in.book)))
		}
	}
	// Of several actions with one verb, the one that reads the most words is meant.
	var best core.Move
	var bestErr error
	start := in.rest
	for i, id := range ids {
		attempt := *in
		attempt.words = &words{rest: start}
		move, err := attempt.arguments(id)
		if err != nil {
			// With seats called Ann and Ann 2, the 2 of "Ann 2" may be the next argument.
			attempt.words = &words{rest: start, brief: true}
			if brief, briefErr := attempt.arguments(id); briefErr == nil && attempt.done() {
				move, err = brief, nil
			}
		}
		if i == 0 || err == nil && (bestErr != nil || len(attempt.rest) < len(in.rest)) {
			best, bestErr, in.rest = move, err, attempt.rest
		}
	}
	return best, bestErr
}

func verbs(r *core.Rules) (verbs []string) {
	for _, action := range r.Spec.Actions {
		if !action.Event && !slices.Contains(verbs, action.Verb) {
			verbs = append(verbs, action.Verb)
		}
	}
	return verbs
}

func (in *reader) arguments(id core.ActionID) (move core.Move, err error) {
	action := &in.rules.Spec.Actions[id]
	move = core.Move{Action: id, Seat: in.view.Seat()}
	known := slices.IndexFunc(in.book.Spec.Actions, func(a core.Action) bool {
		return a.ID() == action.ID() && len(a.Params) == len(action.Params)
	})
	for i := range action.Params {
		describe := func() string { return "something else" }
		if known >= 0 {
			describe = func() string { return in.book.Describe(&in.book.Spec.Actions[known].Params[i]) }
		}
		if in.done() {
			return move, core.Mistakef("%s also needs %s.", action.Verb, describe())
		}
		if move.Args[i], err = in.value(&action.Params[i], describe); err != nil {
			return move, err
		}
	}
	return move, nil
}

// answer reads the answer to a question, with or without the word "answer".
func (in *reader) answer(q *core.Question) (core.Move, error) {
	if sameWord(in.peek(), "answer") {
		in.take()
	}
	describe := func() string { return in.rules.Describe(&q.Param) }
	if in.done() {
		return core.Move{}, core.Mistakef("Answer with %s.", describe())
	}
	value, err := in.value(&q.Param, describe)
	return core.Move{Action: core.Answer, Seat: in.view.Seat(), Args: [core.MaxArgs]core.Value{value}}, err
}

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
		for n := p.Min; n <= p.Max; n++ {
			names, values = append(names, strconv.Itoa(n)), append(values, core.Number(n))
		}
	case core.OneWord:
		for _, word := range p.Words {
			names, values = append(names, word), append(values, core.Word(word))
		}
	case core.OneSeat:
		for seat, name := range in.rules.Options.Seats {
			names, values = append(names, name), append(values, core.SeatValue(seat))
		}
	case core.OnePile:
		names, values = in.piles(p)
	}
	if i, ok := in.match(names); ok {
		return values[i], nil
	}
	description, word := describe(), text.Line(in.peek())
	// The description comes from the public rules, and so must a suggestion.
	names = slices.DeleteFunc(names, func(name string) bool {
		return p.Kind == core.OneNumber || p.Kind != core.OneSeat && !strings.Contains(description, name)
	})
	return core.Value{}, core.Mistakef("%q is not %s.%s", word, description, text.DidYouMean(word, names))
}

// piles lists the piles that an argument may name. A seat's own need no owner's name.
func (in *reader) piles(p *core.Param) (names []string, values []core.Value) {
	for _, decl := range p.From {
		for i, pile := range in.rules.Piles {
			if pile.PileDecl != &in.rules.Spec.Piles[decl] {
				continue
			}
			names, values = append(names, pile.Name), append(values, core.PileValue(i))
			if pile.Owner == in.view.Seat() {
				names, values = append(names, pile.PileDecl.Name), append(values, core.PileValue(i))
			} else if pile.Owner != core.NoSeat {
				names, values = append(names, strings.Replace(pile.Name, ".", " ", 1)), append(values, core.PileValue(i))
			}
		}
	}
	return names, values
}

func (in *reader) cards(p *core.Param, describe func() string) (core.Value, error) {
	held := in.view.Within(p)
	var cards []core.Card
	for len(cards) == 0 || p.Kind == core.SomeCards && len(cards) < p.Max {
		face, ok := in.face(in.rules)
		if !ok && len(cards) > 0 {
			break
		}
		if word := text.Line(in.peek()); !ok {
			return core.Value{}, core.Mistakef("There is no card %q.%s", word, text.DidYouMean(word, in.rules.Faces(held)))
		}
		i := slices.IndexFunc(held, func(c core.Card) bool { return in.rules.Cards[c].Face == face })
		fromHand := p.Where == nil && len(p.From) == 1 && in.rules.Spec.Piles[p.From[0]].Role == core.HandRole
		if i < 0 && fromHand && len(cards) == 0 {
			return core.Value{}, core.Mistakef("You have no %s in your hand.", face)
		} else if i < 0 {
			return core.Value{}, core.Mistakef("You have no %s to use here: that takes %s.", face, describe())
		}
		cards, held = append(cards, held[i]), slices.Delete(held, i, i+1)
	}
	if p.Kind == core.OneCard {
		return core.CardValue(cards[0]), nil
	}
	slices.Sort(cards)
	return core.CardsValue(cards), nil
}
