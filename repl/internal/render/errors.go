package render

import (
	"regexp"
	"strings"
)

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

// Error gives an error's message for a person, with the rule that refused, if
// there is one. Lines after the first quote a script, and are left as they are.
func (s Screen) Error(message, refusingRule string) []string {
	message, source, _ := strings.Cut(message, "\n")
	if refusingRule != "" {
		message += " (" + refusingRule + ")"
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
