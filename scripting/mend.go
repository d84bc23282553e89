package scripting

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
)

var (
	keywords = strings.Fields("and break do else elseif end false for function if in local nil not or repeat return then true until while")
	luaName  = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

// scope gives the meaning of a name that a one-line rule has in scope.
func (s *shorthand) scope(name string) (meaning, bool) {
	switch {
	case name == "g":
		return meaning{class: "g"}, true
	case name == "move":
		return meaning{class: "move", action: s.action}, true
	case name == "last" && (s.action == nil || s.action.IsMove()):
		return meaning{class: "move", action: s.action, maybe: true}, true
	case name == "action":
		return meaning{}, true
	}
	m, problem := s.rt.followMove(s.action, name)
	m.maybe = m.maybe || s.action == nil && name != "seat"
	return m, problem == ""
}

// isRoot reports whether the token at i starts a dotted name.
func isRoot(code []tokens.Token, i int) bool {
	isKey := i > 0 && code[i-1].Is("{", ",") && i+1 < len(code) && code[i+1].Is("=")
	return code[i].Kind == tokens.Name && !code[i].Is(keywords...) && !isKey && (i == 0 || !code[i-1].Is(".", ":"))
}

// mend rewrites what a newcomer plainly means as Lua, and checks every name.
func (s *shorthand) mend(typed []tokens.Token, isCondition bool) (code []tokens.Token) {
	braces, testing := 0, isCondition
	for i := 0; i < len(typed); i++ {
		t := rewriteToken(typed[i])
		if lower := strings.ToLower(t.Text); t.Kind == tokens.Name && slices.Contains(keywords, lower) {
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
			testing = !t.Is("then")
		case t.Is("is") && testing && i+1 < len(typed) && typed[i+1].Is("not"):
			t.Kind, t.Text = tokens.Sign, "~="
			i++
		case t.Is("=", "is") && testing && braces == 0:
			t.Kind, t.Text = tokens.Sign, "=="
		}
		code = append(code, t)
	}
	own := declaredNames(code)
	for i := 0; i < len(code); i++ {
		if isRoot(code, i) && !slices.Contains(own, code[i].Text) {
			code = s.mendRoot(code, i)
			code = s.mendComparison(code, i)
		}
	}
	return code
}

// declaredNames lists the locals that code makes for itself.
func declaredNames(code []tokens.Token) (names []string) {
	declaring := false
	for _, t := range code {
		switch {
		case t.Is("for", "local", "function"):
			declaring = true
		case t.Is("=", "in", ")"):
			declaring = false
		case declaring && t.Kind == tokens.Name:
			names = append(names, t.Text)
		}
	}
	return names
}

// spell puts the tokens of some Lua in place of the one at i.
func spell(code []tokens.Token, i int, lua string) []tokens.Token {
	added := tokens.Scan(lua)
	for j := range added {
		added[j].Start, added[j].End = code[i].Start, code[i].End
	}
	return slices.Replace(code, i, i+1, added...)
}

// mendRoot completes a bare name that can mean only one thing: `up1` is a
// pile, `value` is the card's, and `red` is a word.
func (s *shorthand) mendRoot(code []tokens.Token, i int) []tokens.Token {
	rt, name := s.rt, code[i].Text
	env := rt.vm.NewEnv(rt.globals)
	_, hasCard := s.scope("card")
	for _, name := range []string{name, strings.ToLower(name)} {
		if _, ok := s.scope(name); ok {
			return spell(code, i, name)
		}
		var meanings []string
		if hasCard && (rt.cards.hasField(name) || name == "face") {
			meanings = append(meanings, "card."+name)
		}
		called := i+1 < len(code) && code[i+1].Is("(", "{")
		for _, c := range []*class{rt.game, rt.seats} {
			if called && c.methods[name] != nil {
				meanings = append(meanings, c.name+":"+name)
			} else if !called && (c.members[name] != nil || c == rt.game && c.fields[name].get != nil) {
				meanings = append(meanings, c.name+"."+name)
			}
		}
		compared := i > 0 && code[i-1].Is("==", "~=", "=")
		if word := slices.Contains(rt.fieldWords(""), name) || slices.Contains(s.rules.Options.Seats, name); word && compared {
			meanings = []string{quote(name)}
		}
		switch {
		case len(meanings) == 1:
			return spell(code, i, meanings[0])
		case len(meanings) > 1:
			s.fail(code[i].Start, "%q could be %s: write the one you mean", name, text.List(meanings, "or"))
			return code
		case rt.vm.UnknownGlobal(env, name) == "" && !isDeclarer(name):
			return spell(code, i, name)
		}
	}
	known := []string{"g", "seat", "last"}
	if s.action != nil {
		known = append(moveFields(s.action), "g", "last")
	}
	suggestion := text.DidYouMean(name, slices.Concat(known, rt.cards.declared(), rt.game.declared(), rt.fieldWords("")))
	if suggestion == "" {
		suggestion = " This rule can use " + text.List(known, "and") + `. Text goes in quotes. Type "help rules" for more.`
	}
	s.fail(code[i].Start, "%q means nothing here.%s", name, suggestion)
	return code
}

func isDeclarer(name string) bool { return declarationKeys[name] != nil || name == "cards" }

// fieldWords lists the words that a card field holds, or that any does.
func (rt *runtime) fieldWords(field string) (words []string) {
	if known, ok := rt.knownWords[field]; ok {
		return slices.Clone(known)
	}
	for _, card := range rt.spec.Cards {
		for name, v := range card.Fields {
			if v.Kind() == core.KindWord && (field == "" || name == field) {
				words = append(words, v.Word())
			}
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	rt.knownWords[field] = slices.Clone(words)
	return words
}

// path follows the dotted name that starts at i. It gives the meaning of each
// of its parts, and the index of its last token.
func (s *shorthand) path(code []tokens.Token, i int) (parts []meaning, last int) {
	at, ok := s.scope(code[i].Text)
	if !ok || code[i].Kind != tokens.Name {
		return nil, i
	}
	parts = append(parts, at)
	for ; i+2 < len(code) && code[i+1].Is(".", ":") && code[i+2].Kind == tokens.Name; i += 2 {
		name := &code[i+2]
		next, problem := s.rt.follow(at, name.Text)
		if lower, again := s.rt.follow(at, strings.ToLower(name.Text)); problem != "" && again == "" {
			name.Text, next, problem = strings.ToLower(name.Text), lower, ""
		}
		if problem != "" {
			s.fail(name.Start, "%s", problem)
		}
		if c := s.rt.classNamed(at.class); c != nil && c.methods[name.Text] != nil {
			code[i+1].Text = ":"
		}
		at = next
		parts = append(parts, at)
	}
	return parts, i
}

// mendComparison looks at `path == literal`, which Lua would let be false for
// ever: a pile is never equal to a text, nor a color to a misspelt one.
func (s *shorthand) mendComparison(code []tokens.Token, i int) []tokens.Token {
	parts, last := s.path(code, i)
	if parts != nil && parts[len(parts)-1].class == "card" && last+1 < len(code) && code[last+1].Is("<", ">", "<=", ">=", "+", "-", "%") {
		s.fail(code[last].Start, "a card is not a number. Name one of its fields: card.%s", strings.Join(s.rt.cards.declared(), ", card."))
	}
	if parts == nil || last+2 >= len(code) || !code[last+1].Is("==", "~=") {
		return code
	}
	if other := last + 2; isRoot(code, other) && !slices.Contains(declaredNames(code), code[other].Text) {
		code = s.mendRoot(code, other)
	}
	literal, m := code[last+2], parts[len(parts)-1]
	word := literal.Text
	if literal.Kind == tokens.String {
		word = literal.Unquoted()
	} else if literal.Kind != tokens.Number || last+3 < len(code) && code[last+3].Is("+", "-", "*", "/", "%", "^", "..") {
		return code
	}
	if key := map[string]string{"card": "face", "pile": "name", "seat": "name"}[m.class]; key != "" {
		code = spell(code, last, code[last].Text+"."+key)
		return s.mendComparison(code, i)
	}
	owner := ""
	if len(parts) > 1 {
		owner = parts[len(parts)-2].class
	}
	known, spelt := s.valuesOf(owner, code[last].Text, m.field)
	found := slices.IndexFunc(known, func(k string) bool { return text.Fold(k) == text.Fold(word) })
	switch {
	case found >= 0:
		return spell(code, last+2, spelt[found])
	case known != nil && (literal.Kind == tokens.String || m.field == "" || spelt[0][0] == '"'):
		s.fail(literal.Start, "no %s has that %s.%s", owner, code[last].Text, hint(word, known))
	}
	return code
}

// valuesOf lists the values that a constant field can have, as read and as Lua.
func (s *shorthand) valuesOf(owner, key, cardField string) (known, spelt []string) {
	add := func(v core.Value) {
		if word := s.rules.Show(v); !v.IsNil() && !slices.Contains(known, word) {
			known, spelt = append(known, word), append(spelt, s.rt.literal(v))
		}
	}
	for _, card := range s.rt.spec.Cards {
		if cardField != "" {
			add(card.Fields[cardField])
		} else if owner == "card" && key == "face" {
			add(core.Word(card.Face))
		}
	}
	for _, pile := range s.rules.Piles {
		if owner == "pile" && key == "name" {
			add(core.Word(pile.Name))
		}
	}
	for _, name := range s.rules.Options.Seats {
		if owner == "seat" && key == "name" {
			add(core.Word(name))
		}
	}
	return known, spelt
}

func (rt *runtime) literal(v core.Value) string {
	if v.Kind() == core.KindWord {
		return quote(v.Word())
	}
	return sandbox.ToString(rt.plain(v))
}

// guard makes each test in a condition fail, and not fault, where something
// that it names is missing: `card.number > 5` does not apply to a Skip.
func (s *shorthand) guard(code []tokens.Token) []tokens.Token {
	if len(code) == 0 || slices.ContainsFunc(code, func(t tokens.Token) bool { return t.Is("function") }) {
		return code
	}
	for i := 0; i < len(code); i++ {
		if code[i].Is("(", "{", "[") {
			i = tokens.Closing(code, i)
		} else if code[i].Is("and", "or") {
			return slices.Concat(s.guard(code[:i]), code[i:i+1], s.guard(code[i+1:]))
		}
	}
	if n := len(code); code[0].Is("(") && tokens.Closing(code, 0) == n-1 {
		return slices.Concat(code[:1], s.guard(code[1:n-1]), code[n-1:])
	}
	var needed, optional []string
	for i := range code {
		if !isRoot(code, i) {
			continue
		}
		parts, _ := s.path(code, i)
		for n, part := range parts {
			if name := render(code[i : i+2*n+1]); part.maybe && n < len(parts)-1 {
				needed = append(needed, name)
			} else if part.maybe {
				optional = append(optional, name)
			}
		}
	}
	calculates := slices.ContainsFunc(code, func(t tokens.Token) bool { return t.Is("<", ">", "<=", ">=", "+", "-", "*", "/", "%", "^", "..") })
	if calculates || len(optional) > 1 {
		needed = append(needed, optional...)
	}
	var guards []tokens.Token
	for i, name := range needed {
		if !slices.Contains(needed[:i], name) {
			guards = append(guards, tokens.Scan(name+" and")...)
		}
	}
	return append(guards, code...)
}
