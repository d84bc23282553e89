package english

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed rewording.txt
var rewordingText string

// rewording is one line of rewording.txt.
type rewording struct {
	from *regexp.Regexp
	to   string
}

var rewordings = sync.OnceValue(func() (all []rewording) {
	for line := range strings.Lines(rewordingText) {
		if from, to, ok := strings.Cut(line, " =>"); ok && line[0] != '#' {
			// The spaces make it match whole words. Its own groups keep their numbers.
			from = strings.ReplaceAll(from, "^", `\A *`)
			all = append(all, rewording{regexp.MustCompile(`(?:\A|\b)(?:` + from + `)(?:\b|\B[ ]|\z)`), strings.TrimSpace(to) + " "})
		}
	}
	return all
})

var spaces = regexp.MustCompile(` +([ ,.])`)

//go:embed synonyms.txt
var synonymsText string

// synonyms gives the stems that each stem may stand for.
var synonyms = sync.OnceValue(func() map[string][]string {
	plainer := map[string][]string{}
	for line := range strings.Lines(synonymsText) {
		if plain, others, ok := strings.Cut(line, ": "); ok && line[0] != '#' {
			for _, stem := range Stems(others) {
				plainer[stem] = append(plainer[stem], Stem(plain))
			}
		}
	}
	return plainer
})

// Reworded splits a sentence into plainer words of the same meaning. It reports
// whether any differ from those that [Split] gives.
func Reworded(sentence string) (words []Word, differs bool) {
	words = Split(OutsideQuotes(straightQuotes.Replace(sentence), reword))
	differs = !Same(words, Split(sentence))
	for i, w := range words {
		if !w.Quoted && synonyms()[w.Stems[0]] != nil {
			words[i].Stems, differs = slices.Concat(w.Stems, synonyms()[w.Stems[0]]), true
		}
	}
	return words, differs
}

func reword(words string) string {
	words = strings.ToLower(words)
	for _, r := range rewordings() {
		if r.from.MatchString(words) {
			words = spaces.ReplaceAllString(r.from.ReplaceAllString(words, r.to), "$1")
		}
	}
	return words
}
