package scripting

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// A sentence may become several declarations. They are one paragraph of the typed
// rules, under a comment that names it, and they come and go together.

const blankLine = "\n\n"

var (
	paragraphHeading = regexp.MustCompile(`(?m)^-- (\S+), in plain words\r?$`)
	paragraphBreak   = regexp.MustCompile(`\n[ \t\r]*\n|\n-- \S+, in plain words\r?\n`)
	leadingUse       = regexp.MustCompile(`^use "[^"\n]+"\n\n`)
)

// paragraph is where the declarations of one sentence are in a script, in bytes.
type paragraph struct {
	start, end int
}

// findParagraph gives the last paragraph that is wanted.
func (l *Lua) findParagraph(script string, wanted func(name string, start int) bool) (paragraph, bool) {
	for _, at := range slices.Backward(paragraphHeading.FindAllStringSubmatchIndex(script, -1)) {
		name := script[at[2]:at[3]]
		if !wanted(name, at[0]) {
			continue
		}
		if all := l.scanTyped(script); !isInsideCode(all, at[0]) {
			return paragraph{at[0], paragraphEnd(script, all, at[0])}, true
		}
	}
	return paragraph{}, false
}

func (l *Lua) paragraphCalled(script, name string) (paragraph, bool) {
	if !strings.Contains(script, "-- "+name+", ") {
		return paragraph{}, false
	}
	return l.findParagraph(script, func(other string, _ int) bool { return other == name })
}

// isInParagraph reports whether a byte of a script belongs to some sentence.
func (l *Lua) isInParagraph(script string, at int) bool {
	if !strings.Contains(script, ", in plain words") {
		return false
	}
	p, found := l.findParagraph(script, func(_ string, start int) bool { return start <= at })
	return found && at < p.end
}

// paragraphEnd finds the first break after start. Someone may have edited the
// paragraph, so a blank line inside a declaration does not count.
func paragraphEnd(script string, all []tokens.Token, start int) int {
	for from := start; ; {
		at := paragraphBreak.FindStringIndex(script[from:])
		if at == nil {
			return len(script)
		}
		if !isInsideCode(all, from+at[0]) {
			return from + at[0]
		}
		from += at[0] + 1
	}
}

// isInsideCode reports whether a byte is within a string or a declaration.
func isInsideCode(all []tokens.Token, at int) bool {
	for first, last := range namedDeclarations(all) {
		if all[first].Start < at && at < all[last].End {
			return true
		}
	}
	return slices.ContainsFunc(all, func(t tokens.Token) bool { return t.Start < at && at < t.End })
}

func (p paragraph) cutFrom(script string) string {
	return script[:p.start] + strings.TrimLeft(script[p.end:], " \r\n")
}

// withoutRepeatedUses drops the `use` paragraphs before a sentence's that script has already.
func withoutRepeatedUses(script, added string) string {
	use := leadingUse.FindString(added)
	if use == "" || !paragraphHeading.MatchString(added) {
		return added
	}
	rest := withoutRepeatedUses(script, added[len(use):])
	if strings.Contains(blankLine+script, blankLine+use) {
		return rest
	}
	return use + rest
}

// replaceUses replaces each line that does nothing but use the library with a key.
func replaceUses(script, key, lines string) string {
	return strings.ReplaceAll("\n"+script, "\nuse "+tokens.Quote(key)+"\n", "\n"+lines)[1:]
}

// withoutSleepers blanks the sentences that are asleep, and the uses of their libraries
// that are. The other lines keep their numbers.
func (l *Lua) withoutSleepers(source core.Source, asleep []string) core.Source {
	if source.Name != core.TypedFile {
		return source
	}
	for _, id := range asleep {
		name, isTyped := strings.CutPrefix(id, core.TypedFile+".")
		if isTyped && strings.HasPrefix(name, core.ShippedPrefix) {
			source.Text = replaceUses(source.Text, name, "--\n")
		} else if p, found := l.paragraphCalled(source.Text, name); isTyped && found {
			blanks := strings.Repeat("\n", strings.Count(source.Text[p.start:p.end], "\n"))
			source.Text = source.Text[:p.start] + blanks + source.Text[p.end:]
		}
	}
	return source
}
