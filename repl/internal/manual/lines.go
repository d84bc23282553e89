package manual

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

const (
	margin = "  "
	// noBreak stands for a space at which a line is broken only if it must be.
	noBreak = "\u00a0"

	bold      = "\x1b[1m"
	italic    = "\x1b[3m"
	codeColor = "\x1b[36m"
	noColor   = "\x1b[0m"
)

var colorCodes = regexp.MustCompile(`\x1b\[[0-9]+m`)

// paint colors each word by itself, so that no color runs past the end of a line.
func (s Style) paint(color, text string) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		words[i] = s.paintLine(color, word)
	}
	return strings.Join(words, " ")
}

// paintLine colors text that will not be wrapped.
func (s Style) paintLine(color, text string) string {
	if !s.Color || text == "" {
		return text
	}
	return color + text + noColor
}

func unbroken(text string) string  { return strings.ReplaceAll(text, " ", noBreak) }
func breakable(text string) string { return strings.ReplaceAll(text, noBreak, " ") }
func spaces(n int) string          { return strings.Repeat(" ", n) }

// widthOf returns the columns that text takes on the screen.
func widthOf(text string) int { return uniseg.StringWidth(colorCodes.ReplaceAllString(text, "")) }

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, widthOf(line))
	}
	return width
}

// wrap breaks text at spaces into at least one line. Unlike text.Wrap, it
// knows of colors and of [noBreak].
func wrap(text string, width int) (lines []string) {
	var words []string
	for word := range strings.SplitSeq(text, " ") {
		words = append(words, splitToFit(word, width)...)
	}
	line := ""
	for _, word := range words {
		switch {
		case word == "":
		case line == "":
			line = word
		case widthOf(line+" "+word) <= width:
			line += " " + word
		default:
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

// splitToFit splits a word that is wider than a line: at each [noBreak], and
// then anywhere, as long as that cannot cut a color code.
func splitToFit(word string, width int) (parts []string) {
	if widthOf(word) <= width {
		return []string{breakable(word)}
	}
	for part := range strings.SplitSeq(word, noBreak) {
		if colorCodes.MatchString(part) {
			parts = append(parts, part)
			continue
		}
		for letters := range slices.Chunk([]rune(part), max(width, 1)) {
			parts = append(parts, string(letters))
		}
	}
	return parts
}

// indent puts first before the first line, and rest before the others.
func indent(first, rest string, lines []string) (indented []string) {
	prefix := first
	for _, line := range lines {
		indented = append(indented, strings.TrimRight(prefix+line, " "))
		prefix = rest
	}
	return indented
}
