package core

import (
	"fmt"
	"strconv"
	"strings"
)

// Source is the text of one script, or of one sheet of cards.
type Source struct {
	Name    string // what rule ids start with: "hate" in "hate.same-color"
	Path    string // the file that it was read from, if it is a user's
	Text    string
	Shipped bool
	// Yields marks a script that was shipped after the first release, or the
	// copy of one that is being edited at a table. A user's file of the same
	// name is found first, and one table may hold both.
	Yields bool
}

// ShippedPrefix before a name asks for the shipped script, even if a user's
// file has that name.
const ShippedPrefix = "shipped:"

// Key tells a source from every other at its table. It is the name, with
// [ShippedPrefix] if the source yields that name to users' files.
func (s Source) Key() string {
	if s.Yields {
		return ShippedPrefix + s.Name
	}
	return s.Name
}

// WantsShipped reports whether the files that the script uses are shipped ones,
// whatever files a user has.
func (s Source) WantsShipped() bool { return s.Shipped || s.Yields }

// TypedFile names the source that collects the rules typed at the table.
const TypedFile = "table"

// Library finds the source that ref names. from is the script that asks, or
// the zero Source if a person does.
type Library func(ref string, from Source) (Source, error)

// Stack is what a Loader loads.
type Stack struct {
	Sources []Source // the game, then house rules in order
	Library Library  // finds the files that those bring
	Asleep  []string // ids of declarations to leave out
	Legacy  Legacy
	// Proofread names the one file in which to look for likely typos, be it shipped or a library.
	Proofread string
}

// Loader turns scripts into declarations. Its errors are of type [*Fault].
type Loader interface {
	Load(Stack) (*Spec, error)
}

// Place is a line of a script.
type Place struct {
	File string // as shown to people: "hate.lua"
	Line int
}

// String gives "file:line", or as much of it as is known.
func (p Place) String() string {
	if p.Line <= 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// Fault is an error in a script. The step that met it has changed nothing.
type Fault struct {
	Message string
	File    string // the name of the source at fault
	Rule    string // the id of the declaration at fault, if there is one
	At      Place
	Column  int    // in bytes from 1, or 0 if unknown
	Source  string // the text of the line
	Secret  bool   // the rule is one that players may not see
	Advice  bool   // of a [Spec.Doubts]: it is only a warning, and never keeps a typed rule out

	// runaway marks a fault that stops the whole move, not just one candidate:
	// the rules have passed a limit, or ask each other in a circle.
	runaway bool
}

// Error gives "file:line: message (rule id)".
func (f *Fault) Error() string {
	message := f.Message
	if f.Rule != "" {
		message += " (in " + f.Rule + ")"
	}
	if f.At.File == "" {
		return message
	}
	return f.At.String() + ": " + message
}

// Refusal is a rule saying no to a move or to a change of rules.
type Refusal struct {
	Reason string
	Rule   string
	At     Place
	// Secret says that the rule or its reason would give a secret away.
	Secret bool
}

// Error gives the reason.
func (r *Refusal) Error() string { return r.Reason }

// Mistake is a request that makes no sense, so that no rule is asked about it:
// naming a card that the player does not hold, for one.
type Mistake string

// Mistakef formats a Mistake.
func Mistakef(format string, args ...any) error { return Mistake(fmt.Sprintf(format, args...)) }

// Error gives the message.
func (m Mistake) Error() string { return string(m) }

// NameOf gives the name of the source that a path or a reference stands for.
func NameOf(ref string) string {
	name := ref[strings.LastIndexAny(ref, `/\`)+1:]
	for _, extension := range []string{".txt", ".lua"} {
		if n := len(name) - len(extension); n > 0 && strings.EqualFold(name[n:], extension) {
			name = name[:n]
		}
	}
	return name
}
