package console

import (
	"regexp"
	"strings"
)

const (
	ctrlC  = "\x03"
	ctrlD  = "\x04"
	ctrlZ  = "\x1a"
	escape = "\x1b"

	wordLeft  = "\x1bb"
	wordRight = "\x1bf"
)

var (
	// escapeKey matches what a terminal sends for one special key. A second
	// escape in front means Alt.
	escapeKey = regexp.MustCompile(`^\x1b\x1b?(\[\[[A-E]|\[[0-9]+\$|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~])|^\x1b\x1b?[^\[O\x00-\x1f]`)
	// unfinishedKey matches the start of such a key, when the rest is yet to come.
	unfinishedKey = regexp.MustCompile(`^\x1b\x1b?(\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?$`)
	// knownKey matches the special keys that liner acts on. It would type most
	// others into the line, as in "[1;3D".
	knownKey = regexp.MustCompile(`^\x1b(\[[A-DFHZ]|\[[13478]~|\[1;5[CD]|O[cdFH]|[bdfy\x7f])$`)
)

// keyAliases gives keys that liner does not know the meaning that they have in a shell.
var keyAliases = map[string]string{
	// Alt-Left and Alt-Right, as various terminals send them.
	"\x1b[1;3D": wordLeft, "\x1b[1;9D": wordLeft, "\x1b\x1b[D": wordLeft,
	"\x1b[1;3C": wordRight, "\x1b[1;9C": wordRight, "\x1b\x1b[C": wordRight,
	// The arrows and Enter, when a program has left the keypad in its other mode.
	"\x1bOA": "\x1b[A", "\x1bOB": "\x1b[B", "\x1bOC": "\x1b[C", "\x1bOD": "\x1b[D", "\x1bOM": "\n",
	// Liner takes either as Enter, but only "\n" in a very narrow window.
	"\r": "\n",
}

// nextKey returns the length of the key, or the run of ordinary text, that
// input starts with. It returns 0 if more input is needed to tell.
func nextKey(input string) int {
	special := strings.IndexAny(input, "\r\n"+ctrlC+ctrlD+ctrlZ+escape)
	switch {
	case special < 0:
		return len(input)
	case special > 0:
		return special
	case !strings.HasPrefix(input, escape):
		return 1
	case unfinishedKey.MatchString(input):
		return 0
	}
	return max(len(escapeKey.FindString(input)), 1)
}

// translateKey returns what liner should get for a key: "" for one that it
// would not understand.
func translateKey(key string) string {
	if alias, ok := keyAliases[key]; ok {
		return alias
	}
	if strings.HasPrefix(key, escape) && key != escape && !knownKey.MatchString(key) {
		return ""
	}
	return key
}
