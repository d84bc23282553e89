package render

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/core"
	"houserules/core/text"
)

// Message gives an error as plain text. A script's fault comes with its line,
// and a mark under the place.
func Message(err error) string {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || fault.Source == "" {
		return text.Clean(err.Error())
	}
	message := text.Line(fault.Error())
	if first, size := utf8.DecodeRuneInString(message); fault.At.File == "" {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	const before, after = 60, 100 // bytes of a long line to keep around the place
	at := max(0, min(fault.Column-1, len(fault.Source)))
	left := fault.Source[max(0, at-before):at]
	line := strings.TrimLeft(flat(left+fault.Source[at:min(len(fault.Source), at+after)]), " ")
	if message += "\n    " + line; fault.Column > 0 {
		message += "\n    " + strings.Repeat(" ", width(strings.TrimLeft(flat(left), " "))) + "^"
	}
	return message
}

// endsInCommand matches a message that ends by offering a command.
var endsInCommand = regexp.MustCompile(`^(.*?(?:[Tt]ype|Type just|with):) (.+)$`)

// Prose wraps a message. A command at its end stays in one piece, to be copied.
func (s Screen) Prose(message string) []string {
	lines := s.Wrap(message, "  ")
	parts := endsInCommand.FindStringSubmatch(message)
	if parts == nil || strings.HasSuffix(lines[len(lines)-1], parts[2]) || strings.HasSuffix(parts[2], ".") {
		return lines
	}
	return append(s.Wrap(parts[1], "  "), "  "+parts[2])
}

func flat(s string) string { return text.Clean(strings.ReplaceAll(s, "\t", " ")) }

// Error gives an error for a person, with the rule that refused if they may know it.
func (s Screen) Error(err error) []string {
	message, source, _ := strings.Cut(Message(err), "\n")
	if refusal, ok := errors.AsType[*core.Refusal](err); ok && refusal.Rule != "" {
		message += " (" + refusal.Rule + ")"
	}
	lines := s.Prose(message)
	for i := range lines {
		lines[i] = s.paint("red", lines[i])
	}
	if source != "" {
		lines = append(lines, strings.Split(source, "\n")...)
	}
	return lines
}
