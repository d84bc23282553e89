package text

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

// Quote gives a word as it must be typed in a shell, for a command that a
// message tells people to run. A word that needs no quotes gets none.
func Quote(word string) string { return quoteFor(runtime.GOOS, word) }

// QuotePath is [Quote] for a path, which a command must not take for a flag.
func QuotePath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "." + string(filepath.Separator) + path
	}
	return Quote(path)
}

func quoteFor(system, word string) string {
	safeSigns := "-_./:=,@+"
	if system == "windows" {
		safeSigns = `-_./:=\`
	}
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(safeSigns, r)
	}
	switch {
	case word != "" && !strings.ContainsFunc(word, needsQuotes):
		return word
	case system == "windows":
		return `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
	default:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
}

// Unquote takes the quotes off a name that is typed at the prompt: those that
// [Quote] gave it, or any that a person put round it.
func Unquote(typed string) string {
	if len(typed) > 1 && typed[0] == '\'' && typed[len(typed)-1] == '\'' && strings.Contains(typed, `'\''`) {
		return strings.ReplaceAll(typed[1:len(typed)-1], `'\''`, "'")
	}
	return strings.Trim(typed, `"'“”‘’`)
}

// ExpandHome puts the user's home folder in place of a path's leading "~".
func ExpandHome(path string) string {
	rest, found := strings.CutPrefix(path, "~")
	if !found || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return filepath.Join(home, rest)
}
