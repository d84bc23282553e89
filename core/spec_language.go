package core

// Language is a Loader that can also read and write rules for people at a table.
type Language interface {
	Loader

	// Describe reads a file's heading without running it.
	Describe(Source) File
	// Recognize reports whether typed text is a rule or a declaration, and
	// whether it needs more lines.
	Recognize(typed string) (isRule, incomplete bool)
	// Compose turns a typed rule into script for [TypedFile]. known are the
	// rules that its author knows of, and taken the names that it must avoid.
	Compose(typed string, known *Rules, taken []string) (Composed, error)
	// Append adds a declaration to a script, in place of one of the same kind and name.
	Append(script, declaration string) string
	// Cut takes a declaration out of a script.
	Cut(script, name string) (rest string, found bool)
	// Export writes one script that holds a whole table's rules.
	Export(name string, r *Rules, asleep []string) string
	// Guide tells how to write rules for the game in play.
	Guide(r *Rules) Guide
}

// Composed is a typed rule as script.
type Composed struct {
	Name      string // of the declaration, if it has one
	Script    string
	Shorthand bool     // it was written in one line, and not as script
	Waives    []string // the rules that an `allow` waives
	Column    int      // where its condition or effect starts in the typed line
	Notes     []string // lines that tell its author what it may not do as they expect
}

// Guide is what a newcomer needs to write a rule for one game.
type Guide struct {
	Examples []string // lines that work in this game
	Terms    []Term
}

// Term is a group of things that a rule can name.
type Term struct {
	Title string
	Names []string
}
