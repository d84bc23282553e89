package sentence

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"houserules/core"
)

// RandomSentence strings words together as the grammar allows, in any of its wordings.
func (v *Vocabulary) RandomSentence(random *rand.Rand) string {
	scanned := map[string]string{"number": "2", "integer": "3", "ordinal": "third", "text": `"well played"`, "words": "well played", "<pause>": ","}
	return strings.Join(strings.Fields(strings.Join(v.grammar.Sample("sentence", random, scanned), " ")), " ")
}

// SameMeaning reports whether two sentences come to one tree.
func (v *Vocabulary) SameMeaning(a, b string, at core.Occasion) bool {
	key := func(sentence string) string {
		_, meanings := v.parse(sentence, occasion{Occasion: at})
		if len(meanings) != 1 {
			return sentence
		}
		t, _ := v.resolve(meanings[0])
		if t == nil || isChange(t) {
			return "" // commands are compared by their lines
		}
		return t.key
	}
	return key(a) == key(b)
}

// LuaProblems compiles the code of every phrase, shipped ones too.
func (v *Vocabulary) LuaProblems() (problems []error) {
	for _, p := range v.order {
		if err := p.checkLua(); err != nil && p.Is != isImpossible {
			problems = append(problems, fmt.Errorf("%s: %w", p.Name, err))
		}
	}
	return problems
}
