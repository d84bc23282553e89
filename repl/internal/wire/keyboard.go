package wire

import (
	"context"

	"houserules/core/snapshot"
)

// Keyboard is a table whose people share one terminal or one pipe. It is never
// reached over a network.
type Keyboard interface {
	// Do takes one line from whoever's prompt it is.
	Do(ctx context.Context, r Request) Outcome
	// Complete gives the ways to finish the last word of a line, as whole lines.
	Complete(line string) []string
	// Prompt tells whose prompt it is.
	Prompt() Prompt
	// Abandon drops an unfinished rule, or else closes a private prompt.
	Abandon()
	// Playtest starts the quick playtest of any change of rules that has not had one.
	Playtest()
	// Warning gives a function that waits for a playtest's warning, or nil if none can
	// come. alone is whoever has the screen to themselves, if anyone has. The function
	// may run on another goroutine, but must return before the next line.
	Warning(alone string) func(context.Context) []string

	// Snapshot gives the table as a person sees it. "" is an onlooker.
	Snapshot(name string) *snapshot.Snapshot
	// Feed gives what a person has heard since a mark, and the mark for now. Marks
	// start at 0 in each game, and are the same for everyone.
	Feed(name string, mark int) ([]snapshot.Event, int)
	// Report gives what "play --json" prints of the table.
	Report() Report
	// Close closes the room, if one was opened.
	Close()
	// Parting gives what to say as the people leave, or "".
	Parting() string
}

// Prompt is the state of a shared keyboard's prompt.
type Prompt struct {
	Name    string
	Private bool // it leaves nothing on the screen
	More    bool // a rule needs more lines
}

// Outcome is what came of one line at a shared keyboard. Its Lines hold the
// speaker's feed too, in order.
type Outcome struct {
	Reply
	Changed bool // the table looks different
	Shown   bool // but Lines end with it as it is now
	NewGame bool
	// OwnNews says that Lines tell the speaker something that the others may not know.
	OwnNews bool
	// Hush says that the line and its reply must not stay on a screen that others read.
	Hush bool
	// SpokenFor is the person whom the line named with "as", if any.
	SpokenFor string
	// Room is set if the line opened the table to guests. Play goes on through it.
	Room Conn
}

// Report is the table for a program that plays every seat.
type Report struct {
	Table *snapshot.Snapshot
	Seat  string   // who must act
	Legal []string // that seat's true legal moves, whatever rules are secret
}
