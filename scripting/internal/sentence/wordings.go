package sentence

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"houserules/scripting/internal/grammar"
)

//go:embed wordings.txt
var wordingsText string

// wording is one line of wordings.txt.
type wording struct {
	category     string
	pattern      *grammar.Pattern
	meaning      *recipe // nil for a class of words
	plain, guess bool
}

// recipe makes a term from a pattern's slots: "$1", "2", or "op(recipe, ...)".
type recipe struct {
	slot int // from 1, or 0
	op   string
	args []*recipe
}

var wordingLine = regexp.MustCompile(`^(\S+):\s+([!?]?)\s*(.+?)(?:\s+=>\s+(.+))?$`)

// wordings is the part of the grammar that is the same for every game.
var wordings = sync.OnceValue(func() (all []wording) {
	for n, line := range strings.Split(wordingsText, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		w, err := readWording(line)
		if err != nil {
			panic(fmt.Sprintf("wordings.txt:%d: %v", n+1, err)) // any test finds this
		}
		all = append(all, w)
	}
	return all
})

func readWording(line string) (w wording, err error) {
	parts := wordingLine.FindStringSubmatch(line)
	if parts == nil {
		return w, fmt.Errorf("%q is no wording", line)
	}
	w.category, w.plain, w.guess = parts[1], parts[2] == "!", parts[2] == "?"
	if w.pattern, err = grammar.Compile(parts[3]); err != nil {
		return w, err
	}
	if parts[4] != "" {
		pieces := recipePiece.FindAllString(parts[4], -1)
		if w.meaning, pieces = readRecipe(pieces); len(pieces) > 0 {
			return w, fmt.Errorf("%q has a bracket too many", parts[4])
		}
	}
	return w, nil
}

var recipePiece = regexp.MustCompile(`[()]|[^\s(),]+`)

func readRecipe(pieces []string) (r *recipe, rest []string) {
	r, rest = &recipe{op: pieces[0]}, pieces[1:]
	if number, isSlot := strings.CutPrefix(r.op, "$"); isSlot {
		r.slot, _ = strconv.Atoi(number)
	}
	if len(rest) == 0 || rest[0] != "(" {
		return r, rest
	}
	for rest = rest[1:]; rest[0] != ")"; {
		var arg *recipe
		arg, rest = readRecipe(rest)
		r.args = append(r.args, arg)
	}
	return r, rest[1:]
}

// follow makes a recipe's term. ok is false if some part of it makes no sense.
// The term is nil for "-", and for a slot that was left out.
func (v *Vocabulary) follow(r *recipe, filled slots) (t *term, ok bool) {
	switch {
	case r.slot > 0:
		return filled[r.slot-1], true
	case r.op == "-":
		return nil, true
	case r.op[0] >= '0' && r.op[0] <= '9':
		return leaf("number", r.op), true
	case r.op[0] == '\'':
		return leaf("text", strings.Trim(r.op, "'")), true
	case r.op[0] == '"':
		return leaf("choice", strings.Trim(r.op, `"`)), true
	}
	args := make([]*term, len(r.args))
	for i, arg := range r.args {
		if args[i], ok = v.follow(arg, filled); !ok {
			return nil, false
		}
	}
	t = v.make(r.op, args...)
	return t, t != nil
}

// anyWording is the meaning of a class of words, which have none of their own.
var anyWording = leaf("words", "")

// canMake reports whether this game has every phrase that a recipe names.
func (v *Vocabulary) canMake(r *recipe) bool {
	isConstant := r.slot > 0 || strings.ContainsAny(r.op[:1], `-'"0123456789`)
	isPhrase := v.parts[r.op] != nil && v.parts[r.op].Is != isImpossible
	lacksScale := slices.Contains(comparisons, r.op) && v.deck.scale == ""
	isKnown := isConstant || isPhrase || makers[r.op] != nil && !lacksScale
	return isKnown && !slices.ContainsFunc(r.args, func(arg *recipe) bool { return !v.canMake(arg) })
}

func (v *Vocabulary) addEnglish() {
	for _, w := range wordings() {
		if w.meaning != nil && !v.canMake(w.meaning) {
			continue
		}
		v.grammar.Add(w.category, &production{Pattern: w.pattern, Plain: w.plain, Guess: w.guess, Build: func(filled slots) *term {
			if w.meaning == nil {
				return anyWording
			}
			t, _ := v.follow(w.meaning, filled)
			return t
		}})
	}
}
