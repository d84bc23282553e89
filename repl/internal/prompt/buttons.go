package prompt

import (
	"strings"

	"houserules/core/table"
)

// TakeRule takes what was typed into a box for rules. That is script, a change such
// as "set target 50", or else a sentence. It is never a move or another command.
func (l *Line) TakeRule(line string) {
	line = strings.TrimSpace(line)
	isScript, _ := l.Scripts.Language.Recognize(line)
	switch {
	case !isScript && !table.IsCommandOffer(line):
		words, _ := l.Who.CutSentencePrefix(line)
		l.Err = l.sentence(words)
		l.keepOffers()
	case !l.isAskedForRule():
		l.Take(":" + line)
	case isScript:
		l.Take(line)
	default:
		l.Take("answer " + line)
	}
}
