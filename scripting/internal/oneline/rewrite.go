package oneline

import (
	"fmt"
	"slices"
	"strings"

	"houserules/core/text"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// rewrite turns what a newcomer plainly means into Lua, and checks every name.
func (s *shorthand) rewrite(typed []tokens.Token, isCondition bool) []tokens.Token {
	s.inBody = !isCondition
	code := s.rewriteSigns(typed, isCondition)
	if !s.legacy {
		s.rewriteFilters(code)
	}
	for i := 0; i < len(code); i++ {
		if !tokens.StartsPath(code, i) {
			continue
		}
		if !isLocal(code, i) {
			code = s.completeName(code, i)
		}
		if !s.legacy {
			code = s.rewriteCardSet(code, i, isCondition)
			code, i = s.putLiteralLast(code, i)
		}
		code = s.rewriteComparison(code, i)
	}
	if !s.legacy {
		s.rewriteCalculations(code)
		s.refuseZeroIndex(code)
	}
	return code
}

// rewriteSigns gives Lua's signs for those of other languages and of plain English.
func (s *shorthand) rewriteSigns(typed []tokens.Token, isCondition bool) (code []tokens.Token) {
	braces, inTest := 0, isCondition
	for i := 0; i < len(typed); i++ {
		t := typed[i].AsLua()
		if lower := strings.ToLower(t.Text); t.Kind == tokens.Name && tokens.IsKeyword(lower) {
			t.Text = lower
		}
		switch {
		case t.Kind == tokens.Unclosed:
			s.fail(t.Start, "this text has no closing quote")
		case t.Is("{"):
			braces++
		case t.Is("}"):
			braces--
		case t.Is("if", "elseif", "then") && !isCondition:
			inTest = !t.Is("then")
		case t.Is("is") && inTest && tokens.At(typed, i+1).Is("not"):
			t.Kind, t.Text = tokens.Sign, "~="
			i++
		case t.Is("=", "is") && inTest && braces == 0:
			t.Kind, t.Text = tokens.Sign, "=="
		}
		code = append(code, t)
	}
	return code
}

// isLocal reports whether the name at i is one that code declares for itself.
func isLocal(code []tokens.Token, i int) bool {
	declaring := false
	for _, t := range code {
		switch {
		case t.Is("for", "local", "function"):
			declaring = true
		case t.Is("=", "in", ")"):
			declaring = false
		case declaring && t.Kind == tokens.Name && t.Text == code[i].Text:
			return true
		}
	}
	return false
}

// splice puts some Lua in place of code[from:to]. A mistake in it is marked
// where the token at from was typed.
func (s *shorthand) splice(code []tokens.Token, from, to int, lua string) []tokens.Token {
	added, at := s.scan(lua, 0), code[min(from, len(code)-1)]
	for i := range added {
		added[i].Start, added[i].End = at.Start, at.End
	}
	return slices.Replace(code, from, to, added...)
}

// completeName completes a bare name that can mean only one thing: `up1` is a
// pile, `value` is the card's, and `red` is a text.
func (s *shorthand) completeName(code []tokens.Token, i int) []tokens.Token {
	name := code[i].Text
	readers := []func(code []tokens.Token, i int, name string) []string{s.usualMeanings}
	if !s.legacy {
		readers = append(readers, s.fallbackMeanings)
	}
	for _, read := range readers {
		for _, name := range []string{name, strings.ToLower(name)} {
			switch meanings := read(code, i, name); len(meanings) {
			case 0:
			case 1:
				return s.splice(code, i, i+1, meanings[0])
			default:
				s.fail(code[i].Start, "%q could be %s: write the one you mean", name, text.List(meanings, "or"))
				return code
			}
		}
	}
	s.fail(code[i].Start, "%s", s.explainUnknown(name))
	return code
}

// usualMeanings lists, as Lua, what a bare name may stand for. To keep the
// meaning of lines that work today, add new meanings to fallbackMeanings.
func (s *shorthand) usualMeanings(code []tokens.Token, i int, name string) (meanings []string) {
	dict := s.dict
	if _, ok := s.scope(name); ok && code[i].Kind == tokens.Phrase {
		return []string{"move." + name}
	} else if ok {
		return []string{name}
	}
	isSeat := slices.Contains(s.rules.Options.Seats, name) && (s.legacy || !wantsSeat(code, i))
	if tokens.At(code, i-1).Is("==", "~=", "=") && (isSeat || slices.Contains(dict.FieldWords(""), name)) {
		return []string{tokens.Quote(name)}
	}
	if _, hasCard := s.scope("card"); hasCard && dict.IsCardField(name) {
		meanings = append(meanings, "card."+name)
	}
	meanings = append(meanings, s.memberMeanings(code, i, name, false)...)
	if meanings == nil && dict.IsOldGlobal(name) {
		return []string{name}
	}
	return meanings
}

// memberMeanings reads a bare name as a member of the table or of the seat.
// The built-ins that yield to users' names count only if withYielding is set.
func (s *shorthand) memberMeanings(code []tokens.Token, i int, name string, withYielding bool) (meanings []string) {
	called := tokens.At(code, i+1).Is("(", "{")
	for _, c := range []*meaning.Class{s.dict.Game, s.dict.Seats} {
		builtinCounts := withYielding || !c.MayYield(name)
		isMethod := c.IsMethod(name) && builtinCounts
		_, isBuiltinField := c.Fields[name]
		isField := c.Members[name] != nil || c == s.dict.Game && isBuiltinField && builtinCounts
		if called && isMethod {
			meanings = append(meanings, c.Name+":"+name)
		} else if !called && isField {
			meanings = append(meanings, c.Name+"."+name)
		}
	}
	return meanings
}

// fallbackMeanings lists what a bare name may stand for, if it has no usual meaning.
func (s *shorthand) fallbackMeanings(code []tokens.Token, i int, name string) []string {
	dict, before, after := s.dict, tokens.At(code, i-1), tokens.At(code, i+1)
	compared := before.Is("==", "~=", "=") || after.Is("==", "~=")
	seat := slices.IndexFunc(s.rules.Options.Seats, sameLetters(name))
	words := s.words()
	word := slices.IndexFunc(words, sameLetters(name))
	face, isFace := s.face(name)
	switch {
	case s.cardParam() != nil && name == "card":
		return []string{"card"}
	case s.cardParam() != nil && dict.IsCardField(name):
		return []string{"card." + name}
	case seat >= 0 && compared && !wantsSeat(code, i):
		return []string{tokens.Quote(s.rules.Options.Seats[seat])}
	case seat >= 0:
		return []string{fmt.Sprintf("g.seats[%d]", seat+1)}
	case word >= 0 && compared:
		return []string{tokens.Quote(words[word])}
	case isFace && compared:
		return []string{tokens.Quote(face)}
	case isFace && meaning.IsFilter(code, i):
		return []string{"{ face = " + tokens.Quote(face) + " }"}
	case dict.IsGlobal(name):
		return []string{name}
	}
	return s.memberMeanings(code, i, name, true)
}

// wantsSeat reports whether the seat's name at i stands for the seat itself, and
// not for a text, though it follows an equals sign.
func wantsSeat(code []tokens.Token, i int) bool {
	assignedToASeat := tokens.At(code, i-1).Is("=") && tokens.At(code, i-2).Is("turn", "winners", "by")
	return assignedToASeat || tokens.At(code, i+1).Is(".", ":")
}

// explainUnknown says what to write in place of a name that has no meaning.
func (s *shorthand) explainUnknown(name string) string {
	dict, lower := s.dict, strings.ToLower(name)
	hand := "seat." + handName(dict.Spec)
	if s.inBody && dict.Game.IsMethod(lower) {
		return fmt.Sprintf("%q needs brackets, so write: g:%s()", name, lower)
	}
	if dict.IsCardField(lower) {
		return fmt.Sprintf("there is no card in %q, so say whose %s you mean, as in: %s.top.%s", s.trigger, lower, hand, lower)
	}
	for _, c := range []*meaning.Class{dict.Piles, dict.Seats} {
		if c.Members[lower] != nil || c.IsBuiltin(lower) {
			owner := map[*meaning.Class]string{dict.Piles: hand, dict.Seats: "seat"}[c]
			return fmt.Sprintf("%q belongs to %s, so say which, as in: %s.%s", lower, c.What, owner, lower)
		}
	}
	for _, field := range append(dict.Cards.Declared(), "face") {
		_, isFace := s.face(name)
		if field == "face" && isFace || slices.ContainsFunc(dict.FieldWords(field), sameLetters(name)) {
			return fmt.Sprintf("%q is a card's %s, so say which card has it, as in: %s.%s == %s", name, field, s.someCard(), field, name)
		}
	}
	if test := s.testForInk(lower); test != "" {
		return fmt.Sprintf("%q is only the ink of some cards, so write: %s", name, test)
	}
	inScope := []string{"g", "seat", "last"}
	if s.action != nil {
		inScope = append(meaning.MoveFields(s.action), "g")
		if s.action.IsMove() {
			inScope = append(inScope, "last")
		}
	}
	_, faces := s.rules.Spellings()
	suggestion := text.DidYouMean(name, slices.Concat(inScope, dict.Cards.Declared(), dict.Game.Declared(), dict.FieldWords(""), faces))
	if suggestion == "" {
		suggestion = " This rule can use " + text.List(inScope, "and") + `. Text goes in quotes. Type "help rules" for more.`
	}
	return fmt.Sprintf("%q means nothing here.%s", name, suggestion)
}

// someCard gives a way for the rule to name a card.
func (s *shorthand) someCard() string {
	if _, ok := s.scope("card"); ok || s.cardParam() != nil {
		return "card"
	}
	return "seat." + handName(s.dict.Spec) + ".top"
}
