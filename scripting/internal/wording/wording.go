// Package wording has the pieces that messages about scripts share.
package wording

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// Hint gives a sentence that suggests the nearest known name, or else lists
// them all if they are few.
func Hint(name string, known []string) string {
	const mostListed = 30
	others := slices.DeleteFunc(slices.Clone(known), func(k string) bool { return k == name })
	if suggestion := text.DidYouMean(name, known); suggestion != "" || len(others) == 0 || len(others) > mostListed {
		return suggestion
	}
	return " There is " + text.List(others, "and") + "."
}

// Shorten makes a text one line, no longer than the engine keeps.
// Shorten cleans a script's text into one line, and cuts it to the limit.
func Shorten(s string) string { return Clip(text.Line(Clip(s))) }

// Clip cuts a text to the length that the engine keeps.
func Clip(s string) string {
	if len(s) > core.MaxWord {
		return strings.ToValidUTF8(s[:core.MaxWord-len("...")], "") + "..."
	}
	return s
}
