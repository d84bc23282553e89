package scripting

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/oneline"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

// recognize answers [Lua.Recognize] by reading the whole text.
func recognize(typed string) (isRule, incomplete bool) {
	all := tokens.Scan(typed)
	if len(all) == 0 {
		return strings.HasPrefix(strings.TrimSpace(typed), "--"), false
	}
	first := strings.ToLower(all[0].Text)
	if oneline.IsVerb(first) {
		return true, first == "after" && endsInOpenBlock(all, typed)
	}
	if !startsDeclaration(all) {
		return false, false
	}
	takesBraces := declarationKeys[first] != nil || first == "replace"
	if takesBraces && len(all) == 2 && all[1].Kind == tokens.String {
		return true, true // the braces follow on the next line
	}
	_, err := sandbox.Compile(promptChunk, tokens.RewriteSigns(typed))
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || hidesClosingBrace(all) {
		return true, false
	}
	// A mistake inside braces waits for the closing one, so that the rest of a
	// paste is not taken for commands.
	return true, failure.Incomplete || hasOpenBrace(all)
}

func hasOpenBrace(all []tokens.Token) bool {
	open := 0
	for _, t := range all {
		if t.Is("{") {
			open++
		} else if t.Is("}") {
			open--
		}
	}
	return open > 0
}

// hidesClosingBrace reports whether a missing quote has swallowed a closing
// brace. More lines would not help then.
func hidesClosingBrace(all []tokens.Token) bool {
	return slices.ContainsFunc(all, func(t tokens.Token) bool { return t.Kind == tokens.Unclosed && strings.Contains(t.Text, "}") })
}

func startsDeclaration(all []tokens.Token) bool {
	if len(all) < 2 {
		return all[0].Kind == tokens.Unclosed && strings.HasPrefix(all[0].Text, "--")
	}
	first, second := all[0], all[1]
	switch {
	case first.Is("local", "function"):
		return true
	case first.Is("cards", "set") || headingKinds[first.Text] != "":
		return second.Is("{")
	case first.Is("replace", "remove", "use", "offer") || declarationKeys[first.Text] != nil:
		return second.Kind == tokens.String || second.Is("{", "(")
	}
	return false
}

// endsInOpenBlock reports whether an `after` was left open on purpose: it ends in
// `do`, or has run over several lines and still lacks an `end`.
func endsInOpenBlock(all []tokens.Token, typed string) bool {
	if !all[len(all)-1].Is("do", "then") && !strings.Contains(typed, "\n") {
		return false
	}
	depth := 0
	for _, t := range all {
		if t.Is("do", "then", "function") {
			depth++
		} else if t.Is("end", "elseif") && depth > 0 {
			depth--
		}
	}
	return depth > 0
}

// Compose turns a typed rule into script.
func (l *Lua) Compose(typed string, known *core.Rules, taken []string) (core.Composed, error) {
	all := tokens.Scan(typed)
	if len(all) > 0 && oneline.IsVerb(all[0].Text) {
		return oneline.Compose(typed, known, dictionaryOf(known), taken)
	}
	if isRule, _ := l.Recognize(typed); !isRule || len(all) == 0 {
		return core.Composed{}, core.Mistake("That is not a rule. A rule starts with forbid, allow, after or rule.")
	}
	if headingKinds[all[0].Text] != "" {
		return core.Composed{}, core.Mistakef("A %s heading belongs in a file. Here, just type the rules.", all[0].Text)
	}
	script := strings.TrimSpace(tokens.RewriteSigns(typed))
	_, err := sandbox.Compile(promptChunk, script)
	if failure, ok := errors.AsType[*sandbox.Error](err); ok {
		fault := (&unit{File: core.File{Source: core.Source{Text: script}}, shownAs: "typed rule"}).fault(failure.Line, "%s", failure.Message)
		fault.Column = failure.Column
		return core.Composed{}, fault
	}
	return core.Composed{Name: declarationAt(tokens.Scan(script), 1), Script: script}, nil
}

// Guide gives examples of one-line rules that work in a game, and the names
// that its rules can use.
func (l *Lua) Guide(r *core.Rules) core.Guide { return oneline.Guide(r, dictionaryOf(r)) }

// namedDeclarations yields the first and last token of each `keyword "name" ...`.
func namedDeclarations(all []tokens.Token) iter.Seq2[int, int] {
	return func(yield func(first, last int) bool) {
		for i := 0; i+1 < len(all); i++ {
			isKeyword := declarationKeys[all[i].Text] != nil || all[i].Is("replace", "remove", "off")
			if isKeyword && all[i+1].Kind == tokens.String {
				last := tokens.CallEnd(all, i)
				if !yield(i, last) {
					return
				}
				i = last
			}
		}
	}
}

// declarationAt names the declaration that a line is part of, if there is one.
func declarationAt(all []tokens.Token, line int) string {
	for first, last := range namedDeclarations(all) {
		if all[first].Line <= line && line <= all[last].Line {
			return all[first+1].Unquoted()
		}
	}
	return ""
}

// Append adds a declaration to a script, in place of one of the same kind and name.
func (l *Lua) Append(script, declaration string) string {
	declaration = withoutRepeatedUses(script, declaration)
	added := tokens.Scan(declaration)
	for first, last := range namedDeclarations(added) {
		keyword, name := added[first].Text, added[first+1].Unquoted()
		// A correction to a sentence's rule stays in that sentence's paragraph.
		isAlone := first == 0 && last == len(added)-1 && added[0].Start == 0
		if start, end, found := l.find(script, keyword, name); found && isAlone && l.isInParagraph(script, start) {
			return script[:start] + declaration + script[end:]
		}
		script, _ = l.cut(script, keyword, name)
	}
	return script + declaration + blankLine
}

// Cut takes a declaration out of a script: a rule, if one has the name. The name of
// a sentence takes out all that the sentence became, and the key of a shipped
// library each line that uses it.
func (l *Lua) Cut(script, name string) (rest string, found bool) {
	if strings.HasPrefix(name, core.ShippedPrefix) {
		rest = replaceUses(script, name, "")
		return rest, rest != script
	}
	if p, found := l.paragraphCalled(script, name); found {
		return p.cutFrom(script), true
	}
	if rest, found = l.cut(script, "rule", name); found {
		return rest, true
	}
	return l.cut(script, "", name)
}

// cut takes out the first declaration of a name. keyword is "" for any kind.
func (l *Lua) cut(script, keyword, name string) (rest string, found bool) {
	start, end, found := l.find(script, keyword, name)
	switch {
	case !found:
		return script, false
	case l.isInParagraph(script, start):
		return strings.TrimRight(script[:start], " \n") + script[end:], true
	default:
		return script[:start] + strings.TrimLeft(script[end:], " \n"), true
	}
}

// find gives the bytes that the first declaration of a name takes up.
func (l *Lua) find(script, keyword, name string) (start, end int, found bool) {
	if !strings.Contains(script, name) {
		return 0, 0, false
	}
	all := l.scanTyped(script)
	for first, last := range namedDeclarations(all) {
		if all[first+1].Unquoted() == name && (keyword == "" || all[first].Is(keyword)) {
			return all[first].Start, all[last].End, true
		}
	}
	return 0, 0, false
}

// scanTyped gives the tokens of the typed rules, from the cache if it can.
func (l *Lua) scanTyped(text string) []tokens.Token {
	if s, err := l.compiled.Get(core.TypedFile, text); err == nil {
		return s.Tokens
	}
	return tokens.Scan(text)
}
