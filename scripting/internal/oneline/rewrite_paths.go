package oneline

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// part is the start of a path, up to one of its names, indexes or calls.
// `seat.hand.cards[1]` has four parts, the last of which is the whole path.
type part struct {
	meaning.Meaning
	name      string // "" for an index or a call
	owner     string // the class that the name belongs to
	last      int    // the index of its last token
	guessed   bool   // only its name says that it is a card's field
	bracketed bool   // it ends in a bracket
}

// scope gives the meaning of a name that a one-line rule has in scope.
func (s *shorthand) scope(name string) (meaning.Meaning, bool) {
	move := meaning.Meaning{Class: "move", Action: s.action}
	switch {
	case name == "g":
		return meaning.Meaning{Class: "g"}, true
	case name == "move":
		return move, true
	case name == "last" && (s.action == nil || s.action.IsMove()):
		move.Maybe = true
		return move, true
	}
	m, problem := s.follow(move, name)
	everyMoveHasIt := name == "seat" || name == "action"
	m.Maybe = m.Maybe || s.action == nil && !everyMoveHasIt
	return m, problem == ""
}

// follow is [meaning.Dictionary.Follow], and also knows the types of a winner and of the
// arguments of any move.
func (s *shorthand) follow(from meaning.Meaning, name string) (meaning.Meaning, string) {
	to, problem := s.dict.Follow(from, name)
	if s.legacy || problem != "" || from.Class != "move" || to.Class != "" {
		return to, problem
	}
	if p := s.dict.MoveParam(name); from.Action == nil && p != nil {
		to = meaning.OfParam(p)
		to.Maybe = true
	} else if name == "winner" && from.Action != nil && from.Action.File == "" {
		to.Class = "seat"
	}
	return to, ""
}

// path follows the dotted name that starts at i, and gives its parts. It
// corrects the letter case of names, and a dot that should be a colon.
func (s *shorthand) path(code []tokens.Token, i int) []part {
	root, ok := s.root(code, i)
	if !ok {
		return nil
	}
	parts := []part{root}
	for {
		from := parts[len(parts)-1]
		next, ok := s.followName(code, from)
		if !ok && !s.legacy {
			next, ok = s.followBrackets(code, from)
		}
		if !ok {
			return parts
		}
		parts = append(parts, next)
	}
}

func (s *shorthand) root(code []tokens.Token, i int) (part, bool) {
	root := part{name: code[i].Text, last: i}
	switch {
	case code[i].Kind != tokens.Name:
		return root, false
	case isLocal(code, i):
		return root, !s.legacy
	case root.name == "card" && s.eachCard:
		root.Class = "card"
		return root, true
	}
	m, ok := s.scope(root.name)
	root.Meaning, root.owner = m, "move"
	return root, ok
}

// followName follows `.name` or `:name`.
func (s *shorthand) followName(code []tokens.Token, from part) (part, bool) {
	last := from.last + 2
	if !tokens.At(code, last-1).Is(".", ":") || !tokens.At(code, last).IsName() || from.Items != "" && !s.legacy {
		return part{}, false
	}
	name := &code[last]
	to, problem := s.follow(from.Meaning, name.Text)
	if lower := strings.ToLower(name.Text); problem != "" {
		if m, again := s.follow(from.Meaning, lower); again == "" {
			name.Text, to, problem = lower, m, ""
		}
	}
	if problem != "" {
		s.fail(name.Start, "%s", problem)
	}
	if c := s.dict.ClassNamed(from.Class); c != nil && c.IsMethod(name.Text) && !c.BuiltinYields(name.Text) {
		code[last-1].Text = ":"
	}
	next := part{Meaning: to, name: name.Text, owner: from.Class, last: last}
	if from.Class == "" && !s.legacy && s.dict.OnlyCardsHave(name.Text) {
		next.owner, next.guessed = "card", true
		if name.Text != "face" {
			next.Field = name.Text
		}
	}
	return next, true
}

// methodResults gives what the built-in methods return, where a rule can use that.
var methodResults = map[string]meaning.Meaning{
	"pile:find":     {Class: "card", Maybe: true},
	"pile:all":      {Items: "card"},
	"pile:how_many": {Kind: core.KindNumber},
	"pile:sum":      {Kind: core.KindNumber},
	"seat:plus":     {Class: "seat"},
	"g:piles":       {Items: "pile"},
}

// followBrackets follows a name in brackets, an index into a list, or a method's arguments.
func (s *shorthand) followBrackets(code []tokens.Token, from part) (part, bool) {
	open, inside := tokens.At(code, from.last+1), tokens.At(code, from.last+2)
	if open.Is("[") && inside.Kind == tokens.String && tokens.At(code, from.last+3).Is("]") {
		to, problem := s.follow(from.Meaning, inside.Unquoted())
		return part{Meaning: to, name: inside.Unquoted(), owner: from.Class, last: from.last + 3, bracketed: true}, problem == ""
	}
	result, isMethod := methodResults[from.owner+":"+from.name]
	isIndex := open.Is("[") && from.Items != ""
	isCall := isMethod && open.Is("(", "{")
	if !isIndex && !isCall {
		return part{}, false
	}
	last := tokens.Closing(code, from.last+1)
	if isIndex {
		isFirstOfSet := from.Param != nil && from.Param.Min > 0 && inside.Is("1") && last == from.last+3
		result = meaning.Meaning{Class: from.Items, Maybe: !isFirstOfSet && from.Items != "seat"}
	}
	return part{Meaning: result, last: last, bracketed: true}, last >= 0
}

// guard makes each test in a condition false, where it would fault because
// something that it names is missing: `card.number > 5` does not apply to a Skip.
func (s *shorthand) guard(code []tokens.Token) []tokens.Token {
	if len(code) == 0 || tokens.Contains(code, "function") {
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
	var guards []tokens.Token
	needed := s.mustExist(code)
	for i, name := range needed {
		if !slices.Contains(needed[:i], name) {
			guards = append(guards, tokens.Scan(name+" and")...)
		}
	}
	return append(guards, code...)
}

// mustExist lists the values that may be missing, and that one test cannot do without.
func (s *shorthand) mustExist(test []tokens.Token) []string {
	calculates := slices.ContainsFunc(test, func(t tokens.Token) bool { return t.IsOrdering() || t.IsArithmetic() })
	var owners, operands []string
	for i := range test {
		if !tokens.StartsPath(test, i) {
			continue
		}
		parts, bracketed := s.path(test, i), false
		for n, p := range parts {
			bracketed = bracketed || p.bracketed
			switch name := render(test[i : p.last+1]); {
			case !p.Maybe:
			case n < len(parts)-1:
				owners = append(owners, name)
			case !bracketed || calculates && !p.bracketed:
				operands = append(operands, name)
			}
		}
	}
	// Two missing values would count as equal.
	if calculates || len(operands) > 1 {
		return append(owners, operands...)
	}
	return owners
}
