package english

import (
	_ "embed"
	"regexp"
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

// Reworded gives a sentence in plainer words of the same meaning.
func Reworded(sentence string) string {
	return OutsideQuotes(straightQuotes.Replace(sentence), func(words string) string {
		words = strings.ToLower(words)
		for _, r := range rewordings() {
			if r.from.MatchString(words) {
				words = spaces.ReplaceAllString(r.from.ReplaceAllString(words, r.to), "$1")
			}
		}
		return words
	})
}
