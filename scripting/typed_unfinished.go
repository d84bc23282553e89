package scripting

import (
	"strings"

	"houserules/scripting/internal/tokens"
)

// longRule is the size in bytes from which a rule is surely being pasted.
const longRule = 1000

// An unfinishedRule is the latest typed text that needed more lines. The prompt
// asks about the whole text again after each line. Parsing it each time would
// make the cost of a paste grow with the square of its length.
type unfinishedRule struct {
	text           string
	braces, blocks int // how many are open
}

// Recognize reports whether typed text is a one-line rule or a declaration,
// and whether it needs more lines.
func (l *Lua) Recognize(typed string) (isRule, incomplete bool) {
	if len(typed) < longRule {
		return recognize(typed)
	}
	if last := l.unfinished.Load(); last != nil {
		added, continues := strings.CutPrefix(typed, last.text+"\n")
		if continues && l.keepIfOpen(*last, typed, added) {
			return true, true
		}
	}
	isRule, incomplete = recognize(typed)
	if incomplete {
		l.keepIfOpen(unfinishedRule{}, typed, typed)
	}
	return isRule, incomplete
}

// keepIfOpen reports whether typed is surely unfinished, and if so keeps it for
// the next line. It scans only what was added to the text before.
func (l *Lua) keepIfOpen(before unfinishedRule, typed, added string) bool {
	now := before
	now.text = typed
	for _, t := range tokens.Scan(added) {
		switch {
		case t.Kind == tokens.Unclosed: // the next line could not be scanned by itself
			return false
		case t.Is("{"):
			now.braces++
		case t.Is("}"):
			now.braces--
		case t.Is("function", "if", "do", "repeat"):
			now.blocks++
		case t.Is("end", "until"):
			now.blocks--
		}
	}
	// The last brace may end a rule even though an "end" is missing.
	closedLastBrace := before.braces > 0 && now.braces <= 0
	open := now.braces > 0 || now.blocks > 0 && !closedLastBrace
	if open {
		l.unfinished.Store(&now)
	}
	return open
}
