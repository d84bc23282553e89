// Package journal reads and writes saved games. A save is an append-only file
// of JSON Lines: a header, then one entry for each step of the game. The
// package knows the format and nothing of any game; README.md describes it.
package journal

import "houserules/core"

// Version is the version of the format that this package writes, and the
// newest that it reads.
const Version = 2

// The kinds of [Entry].
const (
	Start   = "start"   // the first deal, with the scripts in force
	Move    = "move"    // a move that was made
	Answer  = "answer"  // the answer to a question
	Refused = "refused" // a refused move that the rules did something about
	Amend   = "amend"   // a change of rules
	Undo    = "undo"
	Redo    = "redo"
	Reseat  = "seat" // a seat went to another person, or to a bot
)

// A Journal is a whole saved game.
type Journal struct {
	Header  Header
	Entries []Entry
}

// A Header says how the table was set up.
type Header struct {
	// OlderFormat is the version of the format that the game was started in, if
	// that is older than [Version], and otherwise 0. The game stays in it.
	OlderFormat int `json:"-"`

	// Seed is written as a string, because most JSON tools round large numbers.
	Seed    uint64   `json:"seed,string"`
	Seats   []Seat   `json:"seats,omitempty"`
	Host    string   `json:"host,omitempty"`
	HostBot bool     `json:"host_bot,omitempty"`
	Game    string   `json:"game,omitempty"`
	With    []string `json:"with,omitempty"`
	Set     []string `json:"set,omitempty"`
	Deck    []string `json:"deck,omitempty"`
	// SeedChosen says that a person chose the seed, and so may know the cards.
	SeedChosen bool `json:"seed_chosen,omitempty"`

	// Sentences are the rules in plain words that the game was started with. They are
	// only told: what they became is in the other fields.
	Sentences []Reading `json:"sentences,omitempty"`

	// Typed, On and Off carry one game's typed rules and switches into the next.
	Typed string   `json:"typed,omitempty"`
	On    []string `json:"on,omitempty"`
	Off   []string `json:"off,omitempty"`
}

// A Seat is a person, or a bot if Bot names one.
type Seat struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
}

// An Entry is one step of a game.
type Entry struct {
	Kind   string  `json:"kind"`
	By     string  `json:"by,omitempty"`
	Line   string  `json:"line,omitempty"`
	Bot    bool    `json:"bot,omitempty"`
	Change *Change `json:"change,omitempty"`
	Files  []File  `json:"files,omitempty"`
	// Readings say what the step's sentences became, in the order that they were read.
	Readings []Reading `json:"readings,omitempty"`
	// Seat is what the seat of By became, in a [Reseat] entry.
	Seat *Seat `json:"seat,omitempty"`
	// Hash is of the state after the entry.
	Hash string `json:"hash,omitempty"`
	// Game names the game in play after the entry, at the start and when it changes.
	Game string `json:"game,omitempty"`
	// Over says that the game had a result after the entry. It is written
	// last, so that [Latest] finds it in a file's last few bytes.
	Over bool `json:"over,omitempty"`
	// Number is the entry's line in the file. It is set by reading, and not written.
	Number int `json:"-"`
}

// A Change is what an [Amend] entry did to the rules.
type Change struct {
	Kind   string `json:"kind"`
	Target string `json:"target,omitempty"`
	Text   string `json:"text,omitempty"`
}

// A Reading is how a line was read as a rule in plain words. A replay takes it as
// it stands, so that a save outlives the grammar.
type Reading struct {
	Line     string         `json:"line"`
	Sentence *core.Sentence `json:"sentence,omitempty"`
	Error    string         `json:"error,omitempty"` // why there is no Sentence
}

// A File is a script's full source, and the reference that it was asked for by.
type File struct {
	Ref     string `json:"ref,omitempty"`
	Name    string `json:"name,omitempty"`
	Path    string `json:"path,omitempty"`
	Text    string `json:"text"`
	Shipped bool   `json:"shipped,omitempty"`
	Yields  bool   `json:"yields,omitempty"` // shipped under a name that a user's file may have too
}

func knownKind(kind string) bool {
	switch kind {
	case Start, Move, Answer, Refused, Amend, Undo, Redo, Reseat:
		return true
	}
	return false
}
