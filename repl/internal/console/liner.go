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
	keyboard *keyboard
	complete func(string) []string
	// first changed the terminal's mode, and changes it back when it is closed.
	// So it stays open, while forget replaces current.
	first, current *liner.State
	columns        int // the width that current last saw
}

// openLineEditor returns nil for a terminal on which lines cannot be edited.
// Ctrl-Z at a prompt calls suspend.
func openLineEditor(t *terminal, complete func(string) []string, suspend func()) *lineEditor {
	columns, _ := t.size()
	if !t.escapes || !liner.TerminalSupported() || columns < len(shortPrompt)+typingRoom {
		return nil
	}
	keyboard, err := openKeyboard(suspend)
	if err != nil {
		return nil
	}
	e := &lineEditor{terminal: t, keyboard: keyboard, complete: complete, first: keyboard.newLiner()}
	e.forget()
	return e
}

// forget drops the history, and the deleted text that Ctrl-Y would bring back.
// Liner cannot drop that text, so a new liner takes over.
func (e *lineEditor) forget() {
	if e.current != nil {
		e.current.Close()
	}
	e.current = e.keyboard.newLiner()
	e.columns, _ = e.terminal.size()
	e.current.SetCtrlCAborts(true)
	e.current.SetTabCompletionStyle(liner.TabPrints)
	e.current.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		letters := []rune(line)
		head, choices := completeAt(string(letters[:cursor]), e.complete)
		return head, choices, string(letters[cursor:])
	})
}

func (e *lineEditor) remember(lines ...string) {
	for _, line := range lines {
		e.current.AppendHistory(line)
	}
}

// fits reports whether prompt leaves room to type on the same line.
func (e *lineEditor) fits(prompt string) bool {
	columns, _ := e.terminal.size()
	return uniseg.StringWidth(prompt)+typingRoom <= min(columns, e.columns)
}

func (e *lineEditor) read(prompt string) (string, error) {
	// Liner draws letter by letter, which makes a long paste slow.
	if line, ok := e.keyboard.takePastedLine(); ok {
		fmt.Println(prompt + line)
		return line, nil
	}
	stop := e.keyboard.forward()
	defer stop()
	line, err := e.current.Prompt(prompt)
	e.columns, _ = e.terminal.size()
	if errors.Is(err, liner.ErrPromptAborted) {
		err = ErrInterrupted
	}
	return line, err
}

func (e *lineEditor) close() {
	e.current.Close()
	e.first.Close()
	e.keyboard.close()
}

var colorCodes = regexp.MustCompile(`\x1b\[[0-9;:]*m`)

// cleanPrompt drops what makes liner refuse a prompt: colors, and invisible
// characters such as the joiner within an emoji.
func cleanPrompt(prompt string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.C, r) {
			return -1
		}
		return r
	}, text.Line(colorCodes.ReplaceAllString(prompt, "")))
}
