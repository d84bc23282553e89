package parse

import (
	"slices"
	"strings"
	"unicode"

	"houserules/core"
	"houserules/core/text"
)

// reader turns typed words into one seat's moves. Its messages draw only on
// known, the rules that the seat knows of.
type reader struct {
	*words
	view  core.View
	rules *core.Rules
	known *core.Rules
	// anywhere takes whatever the game has, even if the seat cannot use it now.
	anywhere bool
	// moreCardsFollow says that the next argument is a card too.
	moreCardsFollow bool
	// saved takes a hidden card by its face, as older saves name it.
	saved bool
	// mayBeSecret keeps what is on offer out of messages, since a secret rule may have shaped it.
	mayBeSecret bool
}

// actionsCalled lists the actions that a typed word is the verb of.
func actionsCalled(r *core.Rules, verb string) (ids []core.ActionID) {
	for i := range r.Spec.Actions {
		if action := &r.Spec.Actions[i]; !action.Event && SameWord(action.Verb, verb) {
			ids = append(ids, core.ActionID(i))
		}
	}
	return ids
}

// impliedActions lists the actions that a line may mean if it starts with a
// card: those of the first verb that takes one.
func impliedActions(r *core.Rules, line words) []core.ActionID {
	if !line.startsWithCard(r) || slices.Contains(smallWords, text.Fold(line.peek())) {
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
	seat, line := in.view.Seat(), *in.words
	verb := in.take()
	ids := actionsCalled(in.rules, verb)
	switch {
	case ids != nil:
	case SameWord(verb, "wait"):
		return core.Move{Action: core.Wait, Seat: seat}, nil
	case SameWord(verb, "answer"):
		return core.Move{}, core.Mistake("There is no question to answer.")
	default:
		*in.words, ids = line, impliedActions(in.rules, line)
		if ids == nil {
			return core.Move{}, core.Mistakef("There is no move %q.%s", text.Line(verb), text.DidYouMean(verb, verbs(in.known)))
		}
	}
	// Of several actions with one verb, the one that reads the most words is meant.
	var best core.Move
	var bestErr error
	start := in.rest
	for i, id := range ids {
		attempt := *in
		attempt.words = &words{rest: start, loose: in.loose}
		move, err := attempt.arguments(id)
		if err != nil {
			// With seats called Ann and Ann 2, the 2 of "Ann 2" may be the next argument.
			attempt.words = &words{rest: start, loose: in.loose, brief: true}
			if brief, briefErr := attempt.arguments(id); briefErr == nil && attempt.done() {
				move, err = brief, nil
			}
		}
		isBetter := err == nil && (bestErr != nil || len(attempt.rest) < len(in.rest))
		fitsBetter := err == nil && len(attempt.rest) == len(in.rest) && in.isBetterSet(move, best)
		if i == 0 || isBetter || fitsBetter {
			best, bestErr, in.rest = move, err, attempt.rest
		}
	}
	return best, bestErr
}

// isBetterSet chooses between two actions that each take cards which are alike in
// some way, such as a set and a run. The same cards can be read as either.
func (in *reader) isBetterSet(move, than core.Move) bool {
	takesAlike := func(m core.Move) bool {
		return slices.ContainsFunc(in.rules.Spec.Actions[m.Action].Params, func(p core.Param) bool { return p.Same != "" })
	}
	if !takesAlike(move) || !takesAlike(than) {
		return false
	}
	isRefusal := func(v core.Verdict) bool { return v.Ruling == core.Refused }
	verdicts, err := in.view.Why(move)
	otherVerdicts, otherErr := in.view.Why(than)
	if err != nil || otherErr != nil {
		return err == nil
	}
	return !slices.ContainsFunc(verdicts, isRefusal) && slices.ContainsFunc(otherVerdicts, isRefusal)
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
	known := slices.IndexFunc(in.known.Spec.Actions, func(a core.Action) bool {
		return a.ID() == action.ID() && len(a.Params) == len(action.Params)
	})
	for i := range action.Params {
		p := in.view.Param(move, i)
		describe := func() string { return "something else" }
		isOfferKnown := known >= 0 && p.Offer != nil && !in.mayBeSecret
		if isOfferKnown {
			describe = func() string { return in.rules.Describe(p) }
		} else if known >= 0 {
			describe = func() string { return in.known.Describe(&in.known.Spec.Actions[known].Params[i]) }
		}
		in.moreCardsFollow = i+1 < len(action.Params) && action.Params[i+1].Kind <= core.SomeCards
		if in.done() {
			err = core.Mistakef("%s also needs %s.", action.Verb, describe())
		} else {
			move.Args[i], err = in.value(p, describe)
		}
		if isEmptyRange := isOfferKnown && p.Kind == core.OneNumber && p.Min > p.Max; err != nil && isEmptyRange {
			return move, action.NothingOnOffer(p)
		} else if err != nil {
			return move, err
		}
	}
	return move, nil
}

// startsWithMove reports whether the next word is a move's verb, and not the
// start of an answer to q.
func (in *reader) startsWithMove(q *core.Question) bool {
	first := in.peek()
	if q.Param.Kind >= core.FreeText || actionsCalled(in.known, first) == nil || slices.Contains(wordsOf(&q.Param), text.Fold(first)) {
		return false
	}
	if !in.loose {
		return true
	}
	ahead := *in.words
	_, isWord := ahead.match(wordsOf(&q.Param))
	isCard := q.Param.Kind <= core.SomeCards && in.startsWithCard(in.rules)
	return !isWord && !isCard
}

// choosingVerbs may stand before the cards that answer a question, and mean nothing.
var choosingVerbs = strings.Fields("choose give pass pick")

// answer reads the answer to a question, with or without the word "answer".
func (in *reader) answer(q *core.Question) (core.Move, error) {
	// Asked which cards they discard, people say "discard" first.
	namesCards := q.Param.Kind == core.OneCard || q.Param.Kind == core.SomeCards
	isCard := in.startsWithCard(in.rules)
	prompt := strings.FieldsFunc(text.Fold(q.Prompt), func(r rune) bool { return !unicode.IsLetter(r) })
	first := text.Fold(in.peek())
	isLeadIn := slices.Contains(prompt, first) || slices.Contains(choosingVerbs, first)
	if first == "answer" || namesCards && !isCard && isLeadIn {
		in.take()
	}
	describe := func() string { return in.rules.Describe(&q.Param) }
	if in.done() {
		return core.Move{}, core.Mistakef("Answer with %s.", describe())
	}
	value, err := in.value(&q.Param, describe)
	return core.Move{Action: core.Answer, Seat: in.view.Seat(), Args: [core.MaxArgs]core.Value{value}}, err
}
