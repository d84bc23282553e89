package oneline

import (
	"fmt"
	"slices"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// A move may take several cards, and people still write `rank is 2`, `card.rank`
// or `cards.rank`. Where the cards must agree on a field, it is read from the
// first. Any other field makes the condition a test of each card in turn.

// cardParam gives the argument that `card` stands for, in a move that has no
// argument of that name. It is nil if there is no such argument, or several.
func (s *shorthand) cardParam() *core.Param {
	if s.legacy {
		return nil
	}
	var params []*core.Param
	if s.action == nil {
		for _, name := range s.dict.AllMoveFields() {
			params = append(params, s.dict.MoveParam(name))
		}
	} else if !s.action.Event {
		for i := range s.action.Params {
			params = append(params, &s.action.Params[i])
		}
	}
	params = slices.DeleteFunc(params, func(p *core.Param) bool {
		return p == nil || p.Kind != core.OneCard && p.Kind != core.SomeCards
	})
	if len(params) != 1 || params[0].Name == "card" {
		return nil
	}
	return params[0]
}

// rewriteCardSet rewrites the path at i, if it reads a set of cards as one card.
func (s *shorthand) rewriteCardSet(code []tokens.Token, i int, isCondition bool) []tokens.Token {
	if p := s.cardParam(); p != nil && !isLocal(code, i) {
		switch {
		case code[i].Is("card"):
			code = s.splice(code, i, i+1, argumentName(p))
			if p.Kind == core.SomeCards && !s.sharedField(p, code, i) {
				return s.testEachCard(code, i, isCondition)
			}
		case code[i].Is("last", "move") && tokens.At(code, i+2).Is("card"):
			first := map[core.ParamKind]string{core.SomeCards: "[1]"}[p.Kind]
			code = s.splice(code, i+1, i+3, "."+p.Name+first)
		}
	}
	parts := s.path(code, i)
	if len(parts) == 0 {
		return code
	}
	list := parts[len(parts)-1]
	field := tokens.At(code, list.last+2)
	if list.Items == "" || !tokens.At(code, list.last+1).Is(".", ":") {
		return code
	}
	isOwnSet := len(parts) == 1 || len(parts) == 2 && code[i].Is("move")
	switch {
	case s.sharedField(list.Param, code, i):
		return s.splice(code, list.last+1, list.last+1, "[1]")
	case list.Items == "card" && s.dict.IsCardField(field.Text) && isOwnSet && s.cardParam() != nil:
		return s.testEachCard(code, i, isCondition)
	case field.Is("count"):
		code = slices.Delete(code, list.last+1, list.last+3)
		return s.splice(code, i, i, "#")
	default:
		s.fail(field.Start, "a list has no %q. %s", field.Text, listAdvice(code[i:list.last+1], list))
		return code
	}
}

func listAdvice(path []tokens.Token, list part) string {
	return fmt.Sprintf("Write %[1]s[1] for its first %[2]s, or #%[1]s for how many it has", render(path), list.Items)
}

// argumentName gives the Lua by which a one-line rule names an argument.
func argumentName(p *core.Param) string {
	if tokens.IsLuaName(p.Name) {
		return p.Name
	}
	return "move." + p.Name
}

// sharedField reports whether the path at i goes on to a field that all the
// cards of a set have in common, such as their value, if they agree in rank.
func (s *shorthand) sharedField(set *core.Param, code []tokens.Token, i int) bool {
	parts := s.path(code, i)
	if set == nil || set.Same == "" || len(parts) == 0 {
		return false
	}
	last := parts[len(parts)-1].last
	field := tokens.At(code, last+2).Text
	if !tokens.At(code, last+1).Is(".") || !s.dict.Cards.HasField(field) {
		return false
	}
	valueFor := map[core.Value]core.Value{}
	for _, card := range s.dict.Spec.Cards {
		if v, seen := valueFor[card.Fields[set.Same]]; seen && v != card.Fields[field] {
			return false
		}
		valueFor[card.Fields[set.Same]] = card.Fields[field]
	}
	return true
}

// testEachCard puts `card` in place of the move's set at i, and has the
// condition tried on each card.
func (s *shorthand) testEachCard(code []tokens.Token, i int, isCondition bool) []tokens.Token {
	set, parts := argumentName(s.cardParam()), s.path(code, i)
	if !isCondition || len(parts) == 0 {
		s.fail(code[i].Start, "the move may have several cards, so say which: %[1]s[1] is the first, and %[1]s is all of them. "+
			`Or put the test before "do", where it is tried on each card`, set)
		return code
	}
	s.eachCard = true
	return s.splice(code, i, parts[len(parts)-1].last+1, "card")
}
