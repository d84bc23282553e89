package table

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// ReadMove reads a line as the prompt does for the seat that must act, and
// makes no move. It gives the move as [core.Rules.Format] spells it, and reports
// whether the line would be accepted. A line that names nothing in this game is
// an error; one that only names a card that the seat lacks, say, is not legal.
// It sees every card and rule, and so is for tests.
func (t *Table) ReadMove(typed string) (line string, legal bool, err error) {
	rules, position, seat := t.Rules(), t.Position(), t.Choices().Seat
	moves, complete, err := t.readLine(seat, typed, rules)
	if err != nil || !complete {
		if err := t.checkNames(seat, typed); err != nil {
			return "", false, err
		}
	}
	if err != nil {
		return "", false, nil //nolint:nilerr // the names are right, so the move is just not legal
	}
	line = rules.Format(moves[0])
	// Table talk and answers in free words are never listed, so they have to be tried.
	if rules.Spec.Actions[moves[0].Action].Talk || takesFreeWords(rules, position, moves[0]) {
		_, _, err := playFace(rules, position, moves[0])
		return line, err == nil, nil
	}
	return line, slices.ContainsFunc(t.Choices().Legal, func(m core.Move) bool { return rules.Format(m) == line }), nil
}

func takesFreeWords(rules *core.Rules, p core.Position, move core.Move) bool {
	isFree := func(p core.Param) bool { return p.Kind == core.FreeText || p.Kind == core.RuleChange }
	if q := p.Question(); q != nil {
		return isFree(q.Param)
	}
	return slices.ContainsFunc(rules.Spec.Actions[move.Action].Params, isFree)
}

// checkNames gives an error unless a line could be a move or an answer in some
// position of this game.
func (t *Table) checkNames(seat int, typed string) error {
	rules, q := t.Rules(), t.Position().Question()
	in := &reader{words: looseWords(typed), view: rules.View(t.Position(), seat), rules: rules, book: rules, anywhere: true}
	var err error
	switch first := in.peek(); {
	case q != nil && actionsCalled(rules, first) == nil && !sameWord(first, "wait"):
		_, err = in.answer(q)
	case sameWord(first, "answer"):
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

func (w *words) takeNumber() bool {
	if !spelling.IsNumber(w.peek()) {
		return false
	}
	w.take()
	return true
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
	for _, card := range r.Cards {
		for _, value := range card.Fields {
			known = append(known, r.Show(value))
		}
	}
	slices.Sort(known)
	return slices.Compact(known)
}

// WithFaces gives a text with each card that it names written as its face.
func WithFaces(r *core.Rules, typed string) string {
	spellings, faces := cardSpellings(r, true)
	index := spelling.NewIndex(spellings)
	var written []string
	for in := looseWords(typed); !in.done(); {
		if i, rest := in.longest(spellings, index); i >= 0 {
			written, *in = append(written, faces[i]), rest
		} else {
			written = append(written, in.take())
		}
	}
	return strings.Join(written, " ")
}
