// Package wire is the protocol between a room and the screens that show it:
// lines go in, and updates come out. README.md describes it for other programs.
package wire

import (
	"context"
	"errors"

	"houserules/core/snapshot"
)

// Version is the version of the protocol. New fields do not change it.
const Version = 1

// Limits on what one request may hold, in bytes.
const (
	MaxMessage = 1 << 20
	MaxLine    = 64 << 10
	MaxID      = 64
)

// Conn is one screen's connection to a room, in this process or over a network.
type Conn interface {
	// Send passes a request on. Its reply comes in a later update.
	Send(ctx context.Context, r Request) error
	// Next waits for an update. After one that says goodbye there are no more.
	Next(ctx context.Context) (Update, error)
	Close()
}

// The types of [Request].
const (
	Line     = "line"     // a line that a person typed
	Complete = "complete" // asks for the ways to finish a line
	Build    = "build"    // asks what may follow the start of a rule in plain words
	Look     = "look"     // asks for data, and changes nothing
	Cancel   = "cancel"   // stops the work on the present line, such as a playtest
	Sync     = "sync"     // asks for an empty update, unless Got is the room's last Seq
)

// Request is what a screen sends.
type Request struct {
	Type string `json:"type"`
	// ID tells the request from the person's others. A line is carried out once,
	// however often its ID is sent.
	ID   string `json:"id,omitempty"`
	Line string `json:"line,omitempty"`
	// At is what a [Look] is at.
	At string `json:"at,omitempty"`
	// Rule says that the line comes from a box for rules, and is no move or other command.
	Rule bool `json:"rule,omitempty"`
	// Buttons says that the screen draws buttons, and needs no advice on what to type.
	Buttons bool `json:"buttons,omitempty"`
	// Watch asks for updates that tell the progress of a playtest.
	Watch bool `json:"watch,omitempty"`
	// Run and View say which update the person was looking at. Left out, they
	// mean the latest.
	Run  string `json:"run,omitempty"`
	View int    `json:"view,omitempty"`
	// File is a script from the person's own device, for the line to add or swap to.
	File *File `json:"file,omitempty"`
	// Width and Color say how to lay the reply out.
	Width int  `json:"width,omitempty"`
	Color bool `json:"color,omitempty"`

	// Seq counts a socket's requests from 1, and Got is the last count that came
	// the other way. They show up a message that a faulty proxy has lost, and may
	// be left out.
	Seq int `json:"seq,omitempty"`
	Got int `json:"got,omitempty"`
}

// File is a script that travels with a request or a reply.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Update tells a screen that what its person sees has changed, or answers a
// request, or both.
type Update struct {
	// Run and You come with a connection's first update. Run is new each time
	// that the room's program starts, and View and Heard then count afresh.
	Run string `json:"run,omitempty"`
	You string `json:"you,omitempty"`
	// View counts the changes that this person has been shown.
	View int `json:"view"`
	// Events are new in the person's feed, and Heard is its length with them.
	Events []snapshot.Event `json:"events,omitempty"`
	Heard  int              `json:"heard"`
	// Table is whole here. On the wire, only what has changed is sent.
	Table *snapshot.Snapshot `json:"-"`

	Reply *Reply `json:"reply,omitempty"`
	// Progress is that of this screen's playtest.
	Progress *Progress `json:"progress,omitempty"`
	// Goodbye says why the person may not stay, or come back with this token.
	Goodbye string `json:"goodbye,omitempty"`

	// Lost is never sent. It says that the connection has dropped, and is being
	// made again.
	Lost bool `json:"-"`
}

// Reply is what came of one request, for its sender alone.
type Reply struct {
	ID    string   `json:"id"`
	Lines []string `json:"lines,omitempty"`
	Error *Error   `json:"error,omitempty"`

	Completions []string   `json:"completions,omitempty"`
	File        *File      `json:"file,omitempty"`         // what "export" wrote
	Invitation  string     `json:"invitation,omitempty"`   // a link to show as a QR code
	QR          []string   `json:"qr,omitempty"`           // that code's rows, with a 1 for each dark module
	CreatorLink string     `json:"creator_link,omitempty"` // for a creator who has not joined
	Again       string     `json:"again,omitempty"`        // the line that deals again, after a change that came too late
	Found       *Found     `json:"found,omitempty"`
	Playtest    *Playtest  `json:"playtest,omitempty"`
	Next        *NextWords `json:"next,omitempty"`

	More   bool `json:"more,omitempty"`   // the rule is unfinished: send it again with its next line
	Secret bool `json:"secret,omitempty"` // the line must stay out of any history
	Quit   bool `json:"quit,omitempty"`   // the person asked to leave
	Page   bool `json:"page,omitempty"`   // the lines may be many, and are to be read from the top
}

// NextWords is what may follow the start of a rule in plain words.
type NextWords struct {
	Words       []string `json:"words"`
	TakesNumber bool     `json:"number,omitempty"`   // so may any number
	TakesQuote  bool     `json:"quote,omitempty"`    // so may any words in double quotes
	IsWhole     bool     `json:"whole,omitempty"`    // the start is a rule already
	Examples    []string `json:"examples,omitempty"` // whole rules, if the start is empty
}

// The kinds of [Error].
const (
	Usage   = "usage"   // the line could not be used
	Refused = "refused" // a rule, or a lack of rights, said no
	Script  = "script"  // a script has a fault
)

// Error is why a line was not carried out.
type Error struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	Rule    string `json:"rule,omitempty"`
	At      string `json:"at,omitempty"` // the file and line of the rule
	// Offers are lines that may be what an unclear rule meant, the likeliest first.
	// Each works if it is sent back as it is.
	Offers []string `json:"offers,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Position is how far a screen had got, so that a new connection goes on from there.
type Position struct {
	Run   string
	Heard int
}

// ErrClosed is for using a connection to a room after it has ended.
var ErrClosed = errors.New("the connection to the room has ended")
