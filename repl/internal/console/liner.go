package console

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/peterh/liner"
	"github.com/rivo/uniseg"

	"houserules/core/text"
)

const (
	// typingRoom is the columns that liner wants after the prompt. With fewer it
	// stops editing, and no longer hears Ctrl-C.
	typingRoom  = 10
	shortPrompt = "> "
)

// A lineEditor reads lines with cursor keys, history and completion.
type lineEditor struct {
	terminal *terminal
	state    *liner.State
}

// openLineEditor returns nil for a terminal on which lines cannot be edited.
func openLineEditor(t *terminal, complete func(string) []string) *lineEditor {
	if columns, _ := t.size(); !t.escapes || !liner.TerminalSupported() || columns < len(shortPrompt)+typingRoom {
		return nil
	}
	state := liner.NewLiner()
	state.SetCtrlCAborts(true)
	state.SetTabCompletionStyle(liner.TabPrints)
	state.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		letters := []rune(line)
		head, choices := completeAt(string(letters[:cursor]), complete)
		return head, choices, string(letters[cursor:])
	})
	return &lineEditor{terminal: t, state: state}
}

func (e *lineEditor) read(prompt string, history []string) (string, error) {
	e.state.ClearHistory()
	for _, line := range history {
		e.state.AppendHistory(line)
	}
	if columns, _ := e.terminal.size(); uniseg.StringWidth(prompt)+typingRoom > columns {
		fmt.Println(prompt)
		prompt = shortPrompt
	}
	line, err := e.state.Prompt(prompt)
	if errors.Is(err, liner.ErrPromptAborted) {
		err = ErrInterrupted
	}
	return line, err
}

func (e *lineEditor) close() { e.state.Close() }

var colorCodes = regexp.MustCompile(`\x1b\[[0-9;:]*m`)

// cleanPrompt drops what makes liner refuse a prompt: colours, and invisible
// characters such as the joiner within an emoji.
func cleanPrompt(prompt string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.C, r) {
			return -1
		}
		return r
	}, text.Line(colorCodes.ReplaceAllString(prompt, "")))
}
