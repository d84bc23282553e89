package scripting

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

const maxDoubts = 20

// warnings collects what looks wrong in users' files, though they load.
type warnings struct {
	ld    *loading
	found []*core.Fault
}

// doubts finds the names in users' files that will fault when they are reached,
// comparisons that can never hold, and calls that do nothing.
func (ld *loading) doubts() []*core.Fault {
	w := &warnings{ld: ld}
	isUsers := func(u *unit) bool { return !u.Shipped && u.Kind != core.LibraryFile }
	if name := ld.stack.Proofread; name != "" {
		isUsers = func(u *unit) bool { return u.Name == name }
	}
	for _, u := range ld.units {
		if isUsers(u) {
			w.warnOfComparisons(u)
			w.warnOfNames(u)
			w.warnOfBareSettings(u)
		}
	}
	// Advice comes last, so that it never takes the place of a likely typo.
	for _, u := range ld.units {
		if isUsers(u) {
			w.adviseOnComparisons(u)
		}
	}
	for _, d := range ld.ofKind("rule") {
		if !d.origin.Shipped {
			w.warnOfIdleCalls(d)
		}
	}
	w.adviseOnSheets()
	return w.found
}

// warnOfNames follows each dotted name. It trusts only g, move and card to be
// what they are called.
func (w *warnings) warnOfNames(u *unit) {
	for _, path := range u.Paths {
		if !slices.Contains([]string{"g", "move", "card"}, path.Names[0]) {
			continue
		}
		at := meaning.Meaning{Class: path.Names[0]}
		for _, name := range path.Names[1:] {
			var problem string
			mayBeColumn := at.Class == "card" && len(w.ld.sheets) > 0
			at, problem = w.ld.rt.dict.Follow(at, name)
			if problem == "" {
				continue
			}
			// A name that is also written in quotes is probably guarded by g:has. But a
			// column is often in quotes for other reasons, as in sort_by.
			isGuarded := strings.Contains(u.Text, tokens.Quote(name)) && (!mayBeColumn || asksWhetherThereIs(u.Tokens, name))
			if !isGuarded {
				w.add(doubtAt(u, path.Line, problem))
			}
		}
	}
}

// warnOfComparisons looks at each `card.FIELD == LITERAL`.
func (w *warnings) warnOfComparisons(u *unit) {
	for i, t := range u.Tokens {
		if !t.Is("card", "top") {
			continue
		}
		if field, literal, ok := fieldComparison(u.Tokens, i+1); ok {
			if problem := w.ld.rt.neverEqual(field, literal); problem != "" {
				w.add(doubtAt(u, t.Line, problem))
			}
		}
	}
}

// adviseOnComparisons looks at card fields that are reached in any other way:
// `cards[1].rank == 2`, `2 == c.rank`, `has { rank = 2 }` and `move.cards.rank`.
func (w *warnings) adviseOnComparisons(u *unit) {
	rt, code := w.ld.rt, u.Tokens
	filterEnd := -1
	for i, t := range code {
		if t.Kind != tokens.Sign {
			continue
		}
		name, problem := tokens.At(code, i+1).Text, ""
		switch {
		case t.Is("{") && meaning.IsFilter(code, i):
			filterEnd = tokens.Closing(code, i)
		case i < filterEnd && t.Is("=") && tokens.At(code, i+2).Is(",", "}"):
			problem = rt.neverEqual(code[i-1].Text, code[i+1])
		case !t.Is(".") || !rt.dict.IsCardField(name):
		case tokens.At(code, i-1).Is("cards") && tokens.At(code, i-2).Is(".") && !rt.dict.IsDeclared("cards"):
			problem = "cards is a list, so cards." + name + " is always nil. For the first card's, write cards[1]." + name
		case rt.dict.OnlyCardsHave(name) && !rt.dict.AnyActionHas(name):
			if _, literal, ok := fieldComparison(code, i); ok {
				problem = rt.neverEqual(name, literal)
			} else if literal, ok := literalBefore(code, i); ok {
				problem = rt.neverEqual(name, literal)
			}
		}
		if problem != "" {
			doubt := doubtAt(u, t.Line, problem)
			doubt.Advice = true
			w.add(doubt)
		}
	}
}

// fieldComparison reads `.FIELD == LITERAL`, from the dot.
func fieldComparison(code []tokens.Token, dot int) (field string, literal tokens.Token, ok bool) {
	at := func(offset int) tokens.Token { return tokens.At(code, dot+offset) }
	return at(1).Text, at(3), at(0).Is(".") && at(2).Is("==", "~=") && !at(4).Is("..")
}

// literalBefore reads `LITERAL == a.b[1].FIELD`, from the last dot.
func literalBefore(code []tokens.Token, dot int) (tokens.Token, bool) {
	i := dot
	for t := code[i]; t.Is(".", "[", "]") || t.Kind == tokens.Number || t.IsName() && !t.IsKeyword(); t = tokens.At(code, i) {
		i--
	}
	after := tokens.At(code, dot+2)
	standsAlone := !after.Is(".", ":", "[") && !after.IsArithmetic() && !tokens.IsOperand(code, i-1)
	return tokens.At(code, i-1), standsAlone && tokens.At(code, i).Is("==", "~=")
}

// neverEqual says why a card field can never equal a literal: it is of the other
// type, or is nearly, but not quite, a text that the field holds. Otherwise it gives "".
func (rt *runtime) neverEqual(field string, literal tokens.Token) string {
	if literal.Kind != tokens.Number && literal.Kind != tokens.String {
		return ""
	}
	words := rt.dict.FieldWords(field)
	holdsText := words != nil || field == "face"
	holdsNumbers := func() bool {
		return slices.ContainsFunc(rt.spec.Cards, func(c core.CardDecl) bool { return c.Fields[field].Kind() == core.KindNumber })
	}
	switch {
	case literal.Kind == tokens.Number && holdsText && !holdsNumbers():
		return "a card's " + field + " is text, and never equals a number. Write it in quotes: " + tokens.Quote(literal.Text)
	case literal.Kind == tokens.Number || slices.Contains(words, literal.Unquoted()):
	case field == "face":
		isSpelling := func(c core.CardDecl) bool { return slices.Contains(c.Spellings, text.Fold(literal.Unquoted())) }
		if i := slices.IndexFunc(rt.spec.Cards, isSpelling); i >= 0 {
			return "a player may type that, but the card's face is " + tokens.Quote(rt.spec.Cards[i].Face)
		}
	case words == nil && holdsNumbers():
		return "a card's " + field + " is a number, and never equals a text. Leave out the quotes"
	case text.Suggest(literal.Unquoted(), words) != "":
		return "no card has that " + field + "." + text.DidYouMean(literal.Unquoted(), words)
	}
	return ""
}

func doubtAt(u *unit, line int, problem string) *core.Fault {
	doubt := u.fault(line, "%s", problem)
	if name := declarationAt(u.Tokens, line); name != "" {
		doubt.Rule = u.Name + "." + name
	}
	return doubt
}

// advise adds a warning about a rule, at a line of u. The message may have several lines.
func (w *warnings) advise(u *unit, d *declaration, line int, message string) {
	doubt := u.fault(line, "")
	doubt.Message, doubt.Rule, doubt.Advice = message, d.id(), true
	if u.Name == core.TypedFile {
		// Its author has never seen that file, or its line numbers.
		doubt.At, doubt.Source = core.Place{}, ""
	}
	w.add(doubt)
}

func (w *warnings) add(doubt *core.Fault) {
	isAsleep := slices.Contains(w.ld.stack.Asleep, doubt.Rule)
	if len(w.found) < maxDoubts && !isAsleep && !slices.ContainsFunc(w.found, doubt.SameAs) {
		w.found = append(w.found, doubt)
	}
}
