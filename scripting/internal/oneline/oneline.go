// Package oneline turns one line, such as `forbid play if card.value == 7`, into
// the named rule that it stands for. It forgives what a newcomer plainly means,
// and explains the rest. It writes Lua, but runs none.
package oneline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// MaxLength is the size of the longest one-line rule, in bytes.
const MaxLength = 800

// IsVerb reports whether a word starts a one-line rule.
func IsVerb(word string) bool {
	return slices.Contains([]string{"forbid", "allow", "after"}, strings.ToLower(word))
}

// Compose gives the named rule that a typed line stands for. The line must start
// with a verb. The rule gets a name that is not among taken.
func Compose(typed string, known *core.Rules, dict *meaning.Dictionary, taken []string) (core.Composed, error) {
	return (&shorthand{typed: typed, rules: known, dict: dict}).compose(tokens.Scan(typed), taken)
}

// shorthand is a typed line on its way to being a named rule.
type shorthand struct {
	typed string
	rules *core.Rules
	dict  *meaning.Dictionary

	verb, trigger string
	action        *core.Action // nil for any move
	legacy        bool         // see [core.Legacy.OldOneLineRules]
	phrases       phrases
	inBody        bool // what follows "do" is being rewritten
	eachCard      bool // the condition is tried on each card of the move

	fault *core.Fault
	notes []string
}

// oneLineRule is `if CONDITION do BODY end`. Either part may be missing.
type oneLineRule struct {
	condition, body []tokens.Token
	negated         bool // by `unless`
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
	if len(s.typed) > MaxLength {
		return core.Composed{}, core.Mistakef("That is too long for one line: the limit is %d letters. Write it as a named rule.", MaxLength)
	}
	s.verb = strings.ToLower(all[0].Text)
	s.legacy = s.rules.Options.Legacy.OldOneLineRules
	if !s.legacy {
		s.phrases = s.findPhrases()
	}
	r := s.split(s.scan(s.typed, s.readTrigger(all[1:])))
	if s.fault == nil {
		r.condition, r.body = s.rewrite(r.condition, true), s.rewrite(r.body, false)
	}
	s.checkSyntax("return", r.condition)
	s.checkSyntax("", r.body)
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
	if code := slices.Concat(r.condition, r.body); len(code) > 0 {
		composed.Column = code[0].Start + 1
	}
	s.noteLoneLiterals(r.condition)
	s.noteEvent(&r)
	composed.Script, composed.Notes = s.write(composed, &r), s.notes
	return composed, nil
}

// readTrigger reads the move or event, and gives the byte at which it ends.
func (s *shorthand) readTrigger(rest []tokens.Token) (end int) {
	first := tokens.At(rest, 0)
	startsName := first.Kind == tokens.Name || first.Kind == tokens.Number && !s.legacy
	if !startsName || first.Is("if") {
		at := len(s.typed)
		if len(rest) > 0 {
			at = rest[0].Start
		}
		s.fail(at, "say which move the rule is about, as in: %s", s.example())
		return len(s.typed)
	}
	// An action's name may hold hyphens, which Lua would take for minus signs.
	n := 1
	for n < len(rest) && rest[n].Start == rest[n-1].End {
		n++
	}
	name := s.typed[rest[0].Start:rest[n-1].End]
	known := s.dict.TriggerNames()
	i := slices.IndexFunc(known, sameLetters(name))
	if i < 0 {
		s.fail(rest[0].Start, "%s has no move %q.%s For example: %s", s.dict.Spec.Game.Name, name, text.DidYouMean(name, known), s.example())
		return len(s.typed)
	}
	s.trigger = known[i]
	if id, ok := s.dict.Action(s.trigger); ok {
		s.action = &s.dict.Spec.Actions[id]
		if !s.action.Judged && s.verb != "after" {
			s.fail(rest[0].Start, "%s is an event, which cannot be refused. Use: after %s do ... end", name, name)
		}
	}
	return rest[n-1].End
}

func (s *shorthand) example() string {
	for _, example := range newGuide(s.rules, s.dict).examples() {
		if strings.HasPrefix(example, s.verb) {
			return example
		}
	}
	return s.verb + " MOVE if CONDITION"
}

// split finds the condition and the body in what follows the trigger.
func (s *shorthand) split(rest []tokens.Token) (r oneLineRule) {
	if s.fault != nil {
		return r
	}
	isOneOf := func(words ...string) func(tokens.Token) bool {
		return func(t tokens.Token) bool {
			return t.Kind == tokens.Name && slices.Contains(words, strings.ToLower(t.Text))
		}
	}
	if s.verb == "after" {
		i := slices.IndexFunc(rest, isOneOf("do", "then"))
		if i < 0 || i == len(rest)-1 {
			s.fail(len(s.typed), "say what happens, between do and end, as in: %s", s.example())
			return r
		}
		rest, r.body = rest[:i], withoutLastEnd(rest[i+1:])
	}
	switch {
	case len(rest) == 0:
		return r
	case !isOneOf("if", "when", "unless")(rest[0]):
		s.fail(rest[0].Start, `expected "if" here, as in: %s`, s.example())
	case len(rest) == 1:
		s.fail(rest[0].End, "a condition must follow, as in: %s", s.example())
	}
	r.condition, r.negated = rest[1:], isOneOf("unless")(rest[0])
	return r
}

// withoutLastEnd drops the `end` that closes the rule, which may be left out.
func withoutLastEnd(body []tokens.Token) []tokens.Token {
	isEnd := func(t tokens.Token) bool { return t.Kind == tokens.Name && strings.EqualFold(t.Text, "end") }
	depth := 0
	for _, t := range body {
		if t.Is("do", "if", "function") {
			depth++
		} else if isEnd(t) {
			depth--
		}
	}
	if last := len(body) - 1; depth < 0 && isEnd(body[last]) {
		return body[:last]
	}
	return body
}

// checkSyntax compiles code with each token on its own line, so that the line
// of an error tells which typed word is wrong.
func (s *shorthand) checkSyntax(prefix string, code []tokens.Token) {
	if len(code) == 0 || s.fault != nil {
		return
	}
	if _, err := sandbox.Compile("typed", prefix+" "+render(code)); err == nil {
		return
	}
	source, starts := prefix+" ", []int{}
	for i, t := range code {
		// Lua rejects a call whose bracket starts a line.
		if i == 0 || !t.Is("(") {
			source, starts = source+"\n", append(starts, t.Start)
		}
		if t.Kind == tokens.Phrase {
			t.Text = "name"
		}
		source += t.Text
	}
	_, err := sandbox.Compile("typed", source)
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || failure.Incomplete {
		s.fail(code[len(code)-1].End, "the rule stops too soon here. For example: %s", s.example())
		return
	}
	at := starts[max(0, min(failure.Line-2, len(starts)-1))]
	s.fail(at, "this does not fit here. For example: %s", s.example())
}

// checksInForce lists the rules that an `allow` waives: every check on its move,
// except the one that keeps seats to their turn.
func (s *shorthand) checksInForce() (refs []string) {
	id, _ := s.dict.Action(s.trigger)
	for i, rule := range s.dict.Spec.Rules {
		if rule.Check == nil || !s.rules.IsOn(i) || s.rules.IsSecret(i) || s.rules.Spec.SaysWhen(i) {
			continue
		}
		onAMove := slices.ContainsFunc(rule.On, func(on core.ActionID) bool { return s.dict.Spec.Actions[on].IsMove() })
		judgesTrigger := slices.Contains(rule.On, id) || s.action == nil && onAMove
		if !judgesTrigger {
			continue
		}
		// A "?" lets the waived rule be dropped later without breaking this one.
		switch file, _ := s.dict.Spec.File(rule.File); {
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
