package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap breaks s at spaces into lines of at most width terminal columns. Every
// line after the first starts with indent, which counts toward the width.
// Newlines and runs of spaces within a line are kept, and a word that is too
// long for any line stays whole. A width of zero or less means no limit.
func Wrap(s string, width int, indent string) string {
	var out strings.Builder
	margin := uniseg.StringWidth(indent)
	for i, line := range strings.Split(s, "\n") {
		column := 0
		if i > 0 {
			out.WriteByte('\n')
			if strings.Trim(line, " ") != "" {
				out.WriteString(indent)
				column = margin
			}
		}
		for first := true; ; first = false {
			var gap, word string
			gap, word, line = nextWord(line)
			if word == "" {
				break
			}
			wordWidth := uniseg.StringWidth(word)
			if !first && width > 0 && column+len(gap)+wordWidth > width {
				out.WriteString("\n" + indent)
				gap, column = "", margin
			}
			out.WriteString(gap + word)
			column += len(gap) + wordWidth
		}
	}
	return out.String()
}

// nextWord splits off the first word of line, and the spaces before it.
func nextWord(line string) (gap, word, rest string) {
	word, _, _ = strings.Cut(strings.TrimLeft(line, " "), " ")
	start := len(line) - len(strings.TrimLeft(line, " "))
	return line[:start], word, line[start+len(word):]
}
