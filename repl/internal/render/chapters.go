package render

import (
	"slices"

	"houserules/core/snapshot"
)

// Chapter is the rules of the game, or those of one house rule, for a rulebook on paper.
type Chapter struct {
	Title, About string
	Rules        []snapshot.Rule // those that are on
}

// Chapters divides a rulebook as [Screen.Rulebook] does.
func Chapters(book *snapshot.Rulebook) (chapters []Chapter) {
	for _, s := range sections(book) {
		on := slices.DeleteFunc(s.rules, func(rule snapshot.Rule) bool { return rule.Off })
		if len(on) > 0 || s.about != "" {
			chapters = append(chapters, Chapter{s.title, s.about, on})
		}
	}
	return chapters
}
