package oneline

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// write gives the declaration that a one-line rule stands for.
func (s *shorthand) write(c core.Composed, r *oneLineRule) string {
	var keys []string
	addFunction := func(key string, code []tokens.Token, statements string) {
		keys = append(keys, key+" = function(g, move)\n    "+s.locals(code)+statements+"\n  end")
	}
	sentence := s.trigger
	if len(r.condition) > 0 {
		joint := " if "
		if r.negated {
			joint = " unless "
		}
		sentence += joint + render(r.condition)
		addFunction("when", r.condition, s.whenStatements(r))
	}
	if s.eachCard {
		sentence += ", for any of its cards"
	}
	switch s.verb {
	case "forbid":
		keys = append(keys, "check = function() return "+tokens.Quote("House rule: no "+sentence+".")+" end")
		sentence = "No " + sentence + "."
	case "allow":
		keys = append(keys, "waives = "+tokens.QuoteAll(c.Waives))
		sentence = "You may " + sentence + "."
	default:
		addFunction("after", r.body, render(r.body))
		sentence = "After " + sentence + ": " + render(r.body)
	}
	keys = append([]string{"text = " + tokens.Quote(wording.Shorten(sentence)), "on = " + tokens.Quote(s.trigger)}, keys...)
	return "rule " + tokens.Quote(c.Name) + " {\n  " + strings.Join(keys, ",\n  ") + ",\n}"
}

// test gives the Lua expression that is true where the rule applies.
func (s *shorthand) test(r *oneLineRule) string {
	test := render(s.guard(r.condition))
	if r.negated {
		return "not (" + test + ")"
	}
	return test
}

func (s *shorthand) whenStatements(r *oneLineRule) string {
	if !s.eachCard {
		return "return " + s.test(r)
	}
	cards := "move" + memberAccess(s.cardParam().Name)
	if s.action == nil {
		cards += " or {}"
	}
	return "for _, card in ipairs(" + cards + ") do\n      if " + s.test(r) + " then return true end\n    end"
}

// locals declares the move's fields that code names.
func (s *shorthand) locals(code []tokens.Token) string {
	var names, values []string
	for i, t := range code {
		_, inScope := s.scope(t.Text)
		isDeclared := t.Is("g", "move") || t.Is("card") && s.eachCard || slices.Contains(names, t.Text)
		if !inScope || isDeclared || !tokens.StartsPath(code, i) {
			continue
		}
		value := "move." + t.Text
		if t.Is("last") && s.action != nil && tokens.IsLuaName(s.trigger) {
			value = "g.last." + s.trigger
		} else if t.Is("last") {
			value = "g.last[move.action]"
		}
		names, values = append(names, t.Text), append(values, value)
	}
	if names == nil {
		return ""
	}
	return "local " + strings.Join(names, ", ") + " = " + strings.Join(values, ", ") + "\n    "
}

// memberAccess gives `.name`, or `["a-name"]` where Lua needs that.
func memberAccess(name string) string {
	if tokens.IsLuaName(name) {
		return "." + name
	}
	return "[" + tokens.Quote(name) + "]"
}

// render joins tokens into Lua, with the spaces that a person would put.
func render(code []tokens.Token) string {
	var line strings.Builder
	for i, t := range code {
		switch {
		case t.Is(".") && tokens.At(code, i+1).Kind == tokens.Phrase:
			continue
		case t.Kind == tokens.Phrase && tokens.At(code, i-1).Is("."):
			t.Text = memberAccess(t.Text)
		case i > 0 && needsSpace(code, i):
			line.WriteByte(' ')
		}
		if t.Kind == tokens.Phrase && tokens.At(code, i+1).Is("=") && tokens.At(code, i-1).Is("{", ",") {
			t.Text = memberAccess(t.Text) // the key of a table
		}
		line.WriteString(t.Text)
	}
	return line.String()
}

// needsSpace reports whether a space goes before the token at i.
func needsSpace(code []tokens.Token, i int) bool {
	t, before, twoBefore := code[i], code[i-1], tokens.At(code, i-2)
	if t.Is(".", ":", ",", ")", "]") || before.Is(".", ":", "(", "[", "#") {
		return false
	}
	followsValue := before.Is(")", "]", "function") || before.IsName() && !before.IsKeyword()
	if t.Is("(", "[") && followsValue {
		return false
	}
	startsValue := i == 1 || twoBefore.IsKeyword() || twoBefore.Kind == tokens.Sign && !twoBefore.Is(")", "]", "}")
	isNegated := before.Is("-") && startsValue && !t.Is("-")
	return !isNegated
}
