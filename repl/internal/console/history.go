package console

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core/text"
)

const (
	historyLength   = 1000 // lines
	historyLineSize = 500  // bytes
	historyFileSize = 16 << 20
)

// A history is the lines typed lately, oldest first. It is a convenience, so a
// file that cannot be read or written never gets in the way of a game.
type history struct {
	path  string
	lines []string
}

func loadHistory(path string) history {
	h := history{path: path}
	saved, err := text.ReadFile(path, historyFileSize)
	if err != nil {
		return h
	}
	for line := range strings.Lines(saved) {
		h.add(strings.TrimSuffix(line, "\n"))
	}
	if strings.Count(saved, "\n") > 2*historyLength { // trim the file, but not at every start
		h.write(os.O_TRUNC, h.lines...)
	}
	return h
}

// add keeps line in memory, and reports whether it was worth keeping.
func (h *history) add(line string) bool {
	if len(line) > historyLineSize || strings.ContainsAny(line, "\r\n") {
		return false
	}
	line = strings.TrimSpace(text.Line(line))
	if line == "" || line == h.last() {
		return false
	}
	if len(h.lines) == historyLength {
		h.lines = slices.Delete(h.lines, 0, 1)
	}
	h.lines = append(h.lines, line)
	return true
}

// last returns the newest line, or "" if there is none.
func (h *history) last() string {
	if len(h.lines) == 0 {
		return ""
	}
	return h.lines[len(h.lines)-1]
}

// saveLast adds the newest line to the file.
func (h *history) saveLast() { h.write(os.O_APPEND, h.last()) }

func (h *history) write(flag int, lines ...string) {
	if h.path == "" || os.MkdirAll(filepath.Dir(h.path), 0o700) != nil {
		return
	}
	file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_CREATE|flag, 0o600)
	if err != nil {
		return
	}
	defer file.Close()
	_, _ = file.WriteString(strings.Join(lines, "\n") + "\n")
}
