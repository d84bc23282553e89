package console

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"houserules/core/text"
)

const onWindows = runtime.GOOS == "windows"

// Edit opens path in $VISUAL or $EDITOR, or else in a common editor, and waits
// for it. Editors that are known to take a line start there, if it is above 0.
func (c *Console) Edit(path string, line int) error {
	hasTerminal := onTerminal(c.options)
	words, err := chooseEditor(hasTerminal)
	if err != nil {
		return err
	}
	// An absolute path cannot be taken for an option.
	if path, err = filepath.Abs(path); err != nil {
		return fmt.Errorf("Cannot find the file to edit: %w.", err)
	}
	cmd := exec.Command(words[0], editorArguments(words, path, line)...)
	if isBatchFile(cmd.Path) && strings.ContainsAny(path, `&|<>^%!"`) {
		return fmt.Errorf("The editor %q cannot open %s safely. Rename the file without & ^ %% or !.", words[0], text.Line(path))
	}
	// In a pipe the editor must not eat our input or write among our results.
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	if hasTerminal {
		cmd.Stdin, cmd.Stdout = os.Stdin, os.Stdout
	}
	err = c.lendTo(cmd)
	switch {
	case err == nil:
		return nil
	case cmd.Process == nil:
		return fmt.Errorf("Cannot start the editor %q. Set VISUAL or EDITOR to one that is installed, such as nano.", words[0])
	}
	return fmt.Errorf("The editor %q stopped with an error (%w). Check that your changes were saved.", words[0], err)
}

// chooseEditor returns the editor's program and its own arguments.
func chooseEditor(hasTerminal bool) ([]string, error) {
	for _, variable := range []string{"VISUAL", "EDITOR"} {
		command := strings.TrimSpace(os.Getenv(variable))
		if command == "" {
			continue
		}
		if _, err := exec.LookPath(command); err == nil {
			return []string{command}, nil // a path with spaces needs no quotes
		}
		words, ok := splitCommand(command)
		if !ok {
			return nil, fmt.Errorf("Cannot start the editor: %s has a quote that is never closed. Correct it and try again.", variable)
		}
		return words, nil
	}
	defaults := []string{"nano", "editor", "vim", "vi"} // the easiest to leave comes first
	if onWindows {
		defaults = []string{"notepad"}
	}
	for _, program := range defaults {
		if _, err := exec.LookPath(program); err == nil && hasTerminal {
			return []string{program}, nil
		}
	}
	return nil, errors.New("No editor is set. Set EDITOR to the one that you use, such as nano.")
}

// splitCommand splits at spaces outside quotes, as a shell does, but expands
// nothing. On Windows a backslash is part of a path, and no escape.
func splitCommand(command string) (words []string, ok bool) {
	var (
		word            strings.Builder
		quote           rune
		inWord, escaped bool
	)
	for _, r := range command + " " {
		switch {
		case escaped:
			if quote != 0 && !strings.ContainsRune("\"\\$`", r) {
				word.WriteByte('\\')
			}
			word.WriteRune(r)
			escaped = false
		case r == '\\' && quote != '\'' && !onWindows:
			escaped, inWord = true, true
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words = append(words, word.String())
			word.Reset()
			inWord = false
		}
	}
	return words, !inWord && len(words) > 0
}

// isBatchFile reports whether Windows runs program, and its arguments, through its shell.
func isBatchFile(program string) bool {
	extension := strings.ToLower(filepath.Ext(program))
	return onWindows && (extension == ".cmd" || extension == ".bat")
}
