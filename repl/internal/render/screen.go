// Package render lays snapshots, rulebooks and errors out as lines of text.
package render

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"houserules/core/text"
)

// Screen is where the text is going. Color is never the only signal, so the
// words are the same with it and without.
type Screen struct {
	Width int
	Color bool
}

var styles = map[string]string{
	"bold": "1", "dim": "2",
	"red": "91", "green": "92", "yellow": "93", "blue": "94", "magenta": "95", "cyan": "96",
	"purple": "95", "orange": "33", "white": "97", "on black": "40",
}

func (s Screen) paint(style, words string) string {
	if code := styles[style]; s.Color && code != "" && words != "" {
		return "\x1b[" + code + "m" + words + "\x1b[0m"
	}
	return words
}

var styling = regexp.MustCompile("\x1b\\[[0-9]+m")

// Width gives the columns that a text takes.
func Width(s string) int { return uniseg.StringWidth(styling.ReplaceAllString(s, "")) }

// Wrap breaks plain text into lines. Those after the first get the indent.
// A blank text gives no line.
func (s Screen) Wrap(words, indent string) []string {
	if strings.TrimSpace(words) == "" {
		return nil
	}
	lead := words[:len(words)-len(strings.TrimLeft(words, " "))]
	lines := strings.Split(text.Wrap(words[len(lead):], s.Width-1-len(lead), indent), "\n")
	for i := range lines {
		lines[i] = lead + lines[i]
	}
	return lines
}

// Flow sets items after a lead, as many to a line as fit.
func (s Screen) Flow(lead string, items []string, gap string) []string {
	lines, indent := []string{lead}, strings.Repeat(" ", min(Width(lead), s.Width/2))
	for i, item := range items {
		last := &lines[len(lines)-1]
		switch {
		case i == 0:
			*last += item
		case Width(*last)+len(gap)+Width(item) >= s.Width-1:
			*last += strings.TrimRight(gap, " ")
			lines = append(lines, indent+item)
		default:
			*last += gap + item
		}
	}
	return lines
}

// glue stands for a space that Columns must not break at. It is a private-use
// character, one column wide.
const glue = "\ue000"

// Unbroken keeps a short phrase on one line of a column.
func Unbroken(phrase string) string {
	if Width(phrase) > 30 {
		return phrase
	}
	return strings.ReplaceAll(phrase, " ", glue)
}

// Columns lines rows up. The last column wraps.
func (s Screen) Columns(indent string, rows [][]string) (lines []string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	for _, row := range rows {
		lead := indent
		for i, cell := range row[:len(row)-1] {
			if widths[i] > 0 {
				lead += cell + strings.Repeat(" ", widths[i]-Width(cell)+2)
			}
		}
		for _, line := range s.Flow(lead, strings.Fields(row[len(row)-1]), " ") {
			lines = append(lines, strings.TrimRight(strings.ReplaceAll(line, glue, " "), " "))
		}
	}
	return lines
}

// Heading gives a title in bold.
func (s Screen) Heading(title string) string { return s.paint("bold", title) }

// Clean takes out of a text whatever could steer a terminal, except the styles
// that this package paints with. It is for text that has come over a network.
func Clean(s string) string {
	if !strings.Contains(s, "\x1b") {
		return text.Clean(s)
	}
	var clean strings.Builder
	codes := styling.FindAllString(s, -1)
	for i, part := range styling.Split(s, -1) {
		clean.WriteString(text.Clean(part))
		if i < len(codes) && isOwnStyle(codes[i]) {
			clean.WriteString(codes[i])
		}
	}
	return clean.String()
}

func isOwnStyle(sequence string) bool {
	code := strings.Trim(sequence, "\x1b[m")
	return code == "0" || slices.Contains(slices.Collect(maps.Values(styles)), code)
}
