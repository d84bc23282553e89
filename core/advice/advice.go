// Package advice holds the mistakes that have a known way out. An [Error] gives
// that as data, since how to word it depends on where the line was typed, and by whom.
package advice

import "houserules/core"

// Remedy is a way out of a mistake.
type Remedy int

// The remedies that come with an [Error.Line].
const (
	ShortenMove    Remedy = iota + 1 // make the move without the extra words
	CompleteChange                   // give the change of rules all its words
	DealAnew                         // swap to the game in play, for a new deal
	SwapAfresh                       // swap with a new deal, since the cards cannot stay
	DropFile                         // drop a file, which has no switch
	SwitchOff                        // switch off a rule that cannot be dropped
	SwitchEachOff                    // switch off the rules of a file that cannot be dropped
)

// The remedies that are up to the program that has the table.
const (
	ListRules      Remedy = iota + SwitchEachOff + 1 // look the name up among the rules in force
	PlayAgain                                        // start another game, or undo the end of this one
	ReloadFile                                       // read a file in force again
	WriteFileAgain                                   // write [Error.File] out from the table's own copy
	SendFile                                         // send a file's text, rather than its path
)

// Error is a [core.Mistake] with a remedy.
type Error struct {
	Problem string // one or more whole sentences
	Remedy  Remedy
	Line    string // the move or the change of rules to try instead, if there is one
	File    string // the file that the remedy is for, if it needs one
}

// Error gives the problem, and the line to try if there is one.
func (e *Error) Error() string {
	if e.Line == "" {
		return e.Problem
	}
	return e.Problem + " Try: " + e.Line
}

// Unwrap gives the same text as a [core.Mistake].
func (e *Error) Unwrap() error { return core.Mistake(e.Error()) }
