package scripting

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

const maxShorthand = 800

// shorthand turns one line, such as `forbid play if card.value == 7`, into the
// named rule that it stands for.
type shorthand struct {
	typed string
	rules *core.Rules
	rt    *runtime

	verb, trigger string
	action        *core.Action // nil for any move
	fault         *core.Fault
}

// fail keeps the first mistake, marked at its place in the typed line.
func (s *shorthand) fail(at int, format string, args ...any) {
	if s.fault == nil {
		start := strings.LastIndex(s.typed[:at], "\n") + 1
		line, _, _ := strings.Cut(s.typed[start:], "\n")
		s.fault = &core.Fault{Message: text.Line(fmt.Sprintf(format, args...)), Source: line, Column: at - start + 1}
	}
}

func (s *shorthand) compose(all []tokens.Token, taken []string) (core.Composed, error) {
	if len(s.typed) > maxShorthand {
		return core.Composed{}, core.Mistakef("That is too long for one line: the limit is %d letters. Write it as a named rule.", maxShorthand)
	}
	s.verb = strings.ToLower(all[0].Text)
	rest := s.readTrigger(all[1:])
	condition, body, negated := s.split(rest)
	if s.fault == nil {
		condition, body = s.mend(condition, true), s.mend(body, false)
	}
	s.checkSyntax("return", condition)
	s.checkSyntax("", body)
	composed := core.Composed{Shorthand: true, Column: 1}
	if s.verb == "allow" && s.fault == nil {
		composed.Waives = s.checksInForce()
	}
	if s.fault != nil {
		return composed, s.fault
	}
	for n := 1; composed.Name == "" || slices.Contains(taken, composed.Name); n++ {
		composed.Name = fmt.Sprintf("%s-%d", s.verb, n)
	}
	if code := slices.Concat(condition, body); len(code) > 0 {
		composed.Column = code[0].Start + 1
	}
	composed.Script = s.write(composed, condition, body, negated)
	return composed, nil
}

func (s *shorthand) readTrigger(rest []tokens.Token) []tokens.Token {
	if len(rest) == 0 || rest[0].Kind != tokens.Name || rest[0].Is("if") {
		at := len(s.typed)
		if len(rest) > 0 {
			at = rest[0].Start
		}
		s.fail(at, "say which move the rule is about, as in: %s", s.example())
		return nil
	}
	// An action's name may hold hyphens, which Lua would take for minus signs.
	n := 1
	for n < len(rest) && rest[n].Start == rest[n-1].End {
		n++
	}
	name := s.typed[rest[0].Start:rest[n-1].End]
	known := s.rt.triggerNames()
	i := slices.IndexFunc(known, func(k string) bool { return text.Fold(k) == text.Fold(name) })
	if i < 0 {
		s.fail(rest[0].Start, "%s has no move %q.%s For example: %s", s.rt.spec.Game.Name, name, text.DidYouMean(name, known), s.example())
		return nil
	}
	s.trigger = known[i]
	if id, ok := s.rt.action(s.trigger); ok {
		if s.action = &s.rt.spec.Actions[id]; !s.action.Judged && s.verb != "after" {
			s.fail(rest[0].Start, "%s is an event, which cannot be refused. Use: after %s do ... end", name, name)
		}
	}
	return rest[n:]
}

func (s *shorthand) example() string {
	for _, example := range s.rt.examples(s.rules) {
		if strings.HasPrefix(example, s.verb) {
			return example
		}
	}
	return s.verb + " MOVE if CONDITION"
}

// split parts `if CONDITION do BODY end`. Either may be missing.
func (s *shorthand) split(rest []tokens.Token) (condition, body []tokens.Token, negated bool) {
	if s.fault != nil {
		return nil, nil, false
	}
	is := func(words ...string) func(tokens.Token) bool {
		return func(t tokens.Token) bool {
			return t.Kind == tokens.Name && slices.Contains(words, strings.ToLower(t.Text))
		}
	}
	if s.verb == "after" {
		i := slices.IndexFunc(rest, is("do", "then"))
		if i < 0 || i == len(rest)-1 {
			s.fail(len(s.typed), "say what happens, between do and end, as in: %s", s.example())
			return nil, nil, false
		}
		if rest, body = rest[:i], rest[i+1:]; closes(body) {
			body = body[:len(body)-1]
		}
	}
	switch {
	case len(rest) == 0:
		return nil, body, false
	case !is("if", "when", "unless")(rest[0]):
		s.fail(rest[0].Start, `expected "if" here, as in: %s`, s.example())
	case len(rest) == 1:
		s.fail(rest[0].End, "a condition must follow, as in: %s", s.example())
	}
	return rest[1:], body, is("unless")(rest[0])
}

// closes reports whether a body ends in an `end` that none of its own blocks needs.
func closes(body []tokens.Token) bool {
	depth := 0
	for _, t := range body {
		if t.Is("do", "if", "function") {
			depth++
		} else if strings.EqualFold(t.Text, "end") {
			depth--
		}
	}
	return depth < 0 && strings.EqualFold(body[len(body)-1].Text, "end")
}

// checkSyntax compiles code with each token on its own line, so that the line
// of an error tells which typed word is wrong.
func (s *shorthand) checkSyntax(prefix string, code []tokens.Token) {
	if len(code) == 0 || s.fault != nil {
		return
	}
	if _, err := sandbox.Compile(promptChunk, prefix+" "+render(code)); err == nil {
		return
	}
	source, starts := prefix+" ", []int{}
	for i, t := range code {
		// Lua will not have a call's bracket on a line of its own.
		if i == 0 || !t.Is("(") {
			source, starts = source+"\n", append(starts, t.Start)
		}
		source += t.Text
	}
	_, err := sandbox.Compile(promptChunk, source)
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || failure.Incomplete {
		s.fail(code[len(code)-1].End, "the rule stops too soon here. For example: %s", s.example())
		return
	}
	at := starts[max(0, min(failure.Line-2, len(starts)-1))]
	s.fail(at, "this does not fit here. For example: %s", s.example())
}

// checksInForce lists what an `allow` lifts: every check but whose turn it is.
func (s *shorthand) checksInForce() (refs []string) {
	id, _ := s.rt.action(s.trigger)
	for i, rule := range s.rt.spec.Rules {
		if rule.Check == nil || !s.rules.IsOn(i) || s.rules.IsSecret(i) || rule.Name == core.TurnRule {
			continue
		}
		onAMove := slices.ContainsFunc(rule.On, func(on core.ActionID) bool { return s.rt.spec.Actions[on].IsMove() })
		if !slices.Contains(rule.On, id) && (s.action != nil || !onAMove) {
			continue
		}
		// A house rule may be dropped, and that should not break this one.
		switch file, _ := s.rt.spec.File(rule.File); {
		case rule.File == core.TypedFile:
			refs = append(refs, rule.Name+"?")
		case file.Kind == core.HouseFile:
			refs = append(refs, rule.ID()+"?")
		default:
			refs = append(refs, rule.ID())
		}
	}
	if refs == nil {
		s.fail(0, "no rule refuses %s, so there is nothing to allow", s.trigger)
	}
	return refs
}

func (s *shorthand) write(c core.Composed, condition, body []tokens.Token, negated bool) string {
	sentence, test := s.trigger, render(s.guard(condition))
	if negated {
		sentence, test = sentence+" unless "+render(condition), "not ("+test+")"
	} else if len(condition) > 0 {
		sentence += " if " + render(condition)
	}
	var parts []string
	function := func(key string, code []tokens.Token, statement string) {
		parts = append(parts, key+" = function(g, move)\n    "+s.locals(code)+statement+"\n  end")
	}
	if len(condition) > 0 {
		function("when", condition, "return "+test)
	}
	switch s.verb {
	case "forbid":
		sentence = "No " + sentence + "."
		parts = append(parts, "check = function() return "+quote("House rule: n"+sentence[1:])+" end")
	case "allow":
		sentence = "You may " + sentence + "."
		parts = append(parts, "waives = "+quoteAll(c.Waives))
	default:
		sentence = "After " + sentence + ": " + render(body)
		function("after", body, render(body))
	}
	parts = append([]string{"text = " + quote(shorten(sentence)), "on = " + quote(s.trigger)}, parts...)
	return "rule " + quote(c.Name) + " {\n  " + strings.Join(parts, ",\n  ") + ",\n}"
}

// locals declares the move's fields that code names.
func (s *shorthand) locals(code []tokens.Token) string {
	var names, values []string
	for i, t := range code {
		if _, ok := s.scope(t.Text); !ok || t.Is("g", "move") || !isRoot(code, i) || slices.Contains(names, t.Text) {
			continue
		}
		value := "move." + t.Text
		if t.Is("last") {
			value = "g.last[move.action]"
			if s.action != nil && luaName.MatchString(s.trigger) && !slices.Contains(keywords, s.trigger) {
				value = "g.last." + s.trigger
			}
		}
		names, values = append(names, t.Text), append(values, value)
	}
	if names == nil {
		return ""
	}
	return "local " + strings.Join(names, ", ") + " = " + strings.Join(values, ", ") + "\n    "
}

// render joins tokens with the spaces that a person would put.
func render(code []tokens.Token) string {
	var line strings.Builder
	for i, t := range code {
		if i > 0 {
			before := code[i-1]
			call := t.Is("(", "[") && (before.Is(")", "]", "function") || before.Kind == tokens.Name && !before.Is(keywords...))
			sign := before.Is("-") && !t.Is("-") && (i == 1 || code[i-2].Is(keywords...) || code[i-2].Kind == tokens.Sign && !code[i-2].Is(")", "]", "}"))
			if !call && !sign && !t.Is(".", ":", ",", ")", "]") && !before.Is(".", ":", "(", "[", "#") {
				line.WriteByte(' ')
			}
		}
		line.WriteString(t.Text)
	}
	return line.String()
}
