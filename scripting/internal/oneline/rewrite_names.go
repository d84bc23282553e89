package oneline

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// The program prints names that Lua cannot read, such as red-1, side-pile or
// Mary Ann. This file lets a one-line rule use them as they are printed.

// phrases are the names at a table that are not Lua names, longest first.
type phrases struct {
	afterDot []string // piles, variables, fields, arguments, actions and files
	bare     []string // of those and of cards, seats and words, the ones in the typed line
}

func (s *shorthand) findPhrases() phrases {
	dict := s.dict
	members := slices.Concat(dict.AllMoveFields(), dict.TriggerNames())
	for _, c := range dict.Classes() {
		members = append(members, c.Declared()...)
	}
	for _, file := range dict.Spec.Files {
		members = append(members, file.Name)
	}
	spellings, _ := s.rules.Spellings()
	bare := slices.Concat(members, s.rules.Options.Seats, spellings, s.words())
	typed := strings.ToLower(s.typed)
	bare = slices.DeleteFunc(bare, func(name string) bool {
		return !strings.Contains(typed, strings.ToLower(name)) || tokens.IsLuaName(name) || tokens.IsKeyword(name)
	})
	return phrases{s.keepPhrases(members), s.keepPhrases(bare)}
}

func (s *shorthand) keepPhrases(names []string) []string {
	names = slices.DeleteFunc(names, func(name string) bool { return tokens.IsLuaName(name) || s.readsAsLua(name) })
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	return names
}

// readsAsLua reports whether a name already means something in a rule, as "37"
// and "value-1" do. That meaning comes first.
func (s *shorthand) readsAsLua(name string) bool {
	mayBeNumber := func(t tokens.Token) bool {
		return t.Kind == tokens.Number || t.Kind == tokens.Name && s.mayBeNumber(t.Text)
	}
	all := tokens.Scan(name)
	for i, t := range all {
		if t.Kind == tokens.String || t.Is("(", ")", "{", "}", "[", "]", "#") && len(all) == 1 {
			return true
		}
		twoOperands := i > 0 && mayBeNumber(t) && mayBeNumber(all[i-1])
		if twoOperands || !mayBeNumber(t) && !t.IsArithmetic() {
			return false
		}
	}
	return true
}

func (s *shorthand) mayBeNumber(name string) bool {
	for _, c := range s.dict.Classes() {
		if members := c.Members[name]; members != nil && members[0].Kind != meaning.PileMember || c.Fields[name].Kind == core.KindNumber {
			return true
		}
	}
	p := s.dict.MoveParam(name)
	return p != nil && p.Kind == core.OneNumber
}

// scan splits code into tokens from a byte on, with each printed name as one token.
func (s *shorthand) scan(code string, from int) []tokens.Token {
	return tokens.ScanPhrases(code, from, func(before tokens.Token, rest string) string {
		names := s.phrases.bare
		switch {
		case before.Is(".", ":"):
			names = s.phrases.afterDot
		case endsOperand(before):
			return ""
		}
		for _, name := range names {
			if startsWithName(rest, name) {
				return name
			}
		}
		return ""
	})
}

// endsOperand reports whether a sign must come after a token, and not a name.
func endsOperand(t tokens.Token) bool {
	word := strings.ToLower(t.Text)
	joins := tokens.IsKeyword(word) || word == "is" || word == "when" || word == "unless"
	return t.Kind == tokens.Name && !joins || t.Kind == tokens.Number
}

func startsWithName(code, name string) bool {
	if len(code) < len(name) || !strings.EqualFold(code[:len(name)], name) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(code[len(name):])
	return next != '_' && !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

// words lists the texts that a rule may compare something with, apart from cards and seats.
func (s *shorthand) words() []string {
	spec := s.dict.Spec
	words := s.dict.FieldWords("")
	for _, action := range spec.Actions[core.FirstDeclared:] {
		words = append(words, action.Name, action.Verb)
		for _, p := range action.Params {
			words = append(words, p.Words...)
		}
	}
	for _, setting := range spec.Settings {
		words = append(words, setting.Choices...)
	}
	for _, pile := range spec.Piles {
		for _, name := range slices.Sorted(maps.Keys(pile.Fields)) {
			if v := pile.Fields[name]; v.Kind() == core.KindWord {
				words = append(words, v.Word())
			}
		}
	}
	return append(words, spec.Game.Base)
}

// face finds the card that a text names, in any of its spellings.
func (s *shorthand) face(typed string) (string, bool) {
	spellings, faces := s.rules.Spellings()
	if i := findName(typed, spellings); i >= 0 {
		return faces[i], true
	}
	return "", false
}

// sameLetters makes a test for the names that differ from one only in letter case.
func sameLetters(name string) func(string) bool {
	folded := text.Fold(name)
	return func(other string) bool { return text.Fold(other) == folded }
}

// findName finds the name that a person means by what they typed, or gives -1.
func findName(typed string, names []string) int {
	if i := slices.Index(names, typed); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(names, sameLetters(typed)); i >= 0 {
		return i
	}
	return spelling.NewIndex(names).Find(typed)
}
