// Package snapshot holds all that one person may know of a table, as plain
// data: a [Snapshot] of how it stands, and a feed of each [Event] so far.
//
// Nothing here leads back to the game, so code that has only these types cannot
// give a hidden card or a secret rule away. A card appears only as its face, and
// a hidden card only in a count. Values are shared, and must not be changed.
package snapshot

import "slices"

// Snapshot is the table as one person sees it now. Seats go by their names.
type Snapshot struct {
	Seat      string `json:"seat"`  // the person's own, or "" if they have none
	Round     int    `json:"round"` // 0 while people gather, before the deal
	Seats     []Seat `json:"seats"`
	Turn      string `json:"turn"`
	Clockwise bool   `json:"clockwise"` // play goes down the list of seats
	// Totals has a line for each round before this one: each seat's score at its end.
	Totals [][]int `json:"totals"`

	Piles    []Pile   `json:"piles"`
	Facts    []Fact   `json:"facts"`
	Statuses []string `json:"statuses"` // the game's own lines about the position

	// Waiting names those without whom play cannot go on.
	Waiting []string `json:"waiting"`
	// Moves are what the person may try now, in turn or out of it, without table
	// talk. Where the rules may hold secrets, they follow the rules as told.
	Moves    []Move    `json:"moves"`
	Question *Question `json:"question"` // the person's own
	Stuck    bool      `json:"stuck"`    // nobody can move
	Result   *Result   `json:"result"`

	Rules *Rulebook `json:"rules"`

	// People and Request are empty where everyone shares a keyboard.
	People  []Person `json:"people"`
	Request *Request `json:"request"`
	Plan    *Plan    `json:"plan"` // only while people gather
}

// Seat is one player of the game.
type Seat struct {
	Name  string `json:"name"`
	Bot   bool   `json:"bot,omitempty"`
	Score int    `json:"score"`
}

// Who may see the cards of a [Pile].
const (
	SeenByNone  = "none"
	SeenByOwner = "owner"
	SeenTop     = "top" // everyone sees the top card alone
	SeenByAll   = "all"
)

// The roles of the piles that dealing and drawing use.
const (
	Stock = "stock"
	Hand  = "hand"
)

// Pile is a pile, with as much of it as the person sees.
type Pile struct {
	Name  string `json:"name"` // "Ann.hand" for a seat's own
	Owner string `json:"owner,omitempty"`
	Count int    `json:"count"`
	// Cards runs from bottom to top. It is the whole pile if Visible is set, and
	// otherwise the top card or nothing.
	Cards   []string `json:"cards,omitempty"`
	Visible bool     `json:"visible,omitempty"`
	Facts   []Fact   `json:"facts,omitempty"`

	Seen   string `json:"seen,omitempty"`
	Role   string `json:"role,omitempty"`
	Label  string `json:"label,omitempty"`
	Empty  string `json:"empty,omitempty"`  // what to show while it has no cards
	Quiet  bool   `json:"quiet,omitempty"`  // leave it out while it has no cards
	Spread bool   `json:"spread,omitempty"` // show every card, not the top alone
	Aside  bool   `json:"aside,omitempty"`  // a change of rules has put it out of play
}

// Fact is a variable that the game shows.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
	Seat  string `json:"seat,omitempty"` // whose it is, if anyone's
}

// The actions of a [Move] that every game has.
const (
	Answer = "answer" // answers the person's question
	Wait   = "wait"   // declines to move out of turn, at a shared keyboard
)

// Move is a line that makes a move, and its parts.
type Move struct {
	Line   string `json:"line"`
	Action string `json:"action"` // the name of an [Action], or Answer or Wait
	// Args has one value for each [Param] of the action. Several cards are one
	// value, with spaces between the faces.
	Args []string `json:"args,omitempty"`
}

// Question is something that the person must answer before play goes on.
type Question struct {
	Prompt  string `json:"prompt"`
	Takes   Param  `json:"takes"`
	Private bool   `json:"private,omitempty"` // the others do not hear the answer
}

// Result is how the game ended.
type Result struct {
	Winners []string `json:"winners"`
	Score   *int     `json:"score,omitempty"` // the team's, where there is one
	Text    string   `json:"text"`
	Secrets []string `json:"secrets,omitempty"` // the secret changes and rules, in words
}

// Person is someone in the room. One who has the name of no [Seat] is watching.
type Person struct {
	Name    string `json:"name"`
	Host    bool   `json:"host,omitempty"`
	Creator bool   `json:"creator,omitempty"`
	Away    bool   `json:"away,omitempty"`
}

// Request is something that a player has asked the others to agree to.
type Request struct {
	Prompt  string   `json:"prompt"`
	Waiting []string `json:"waiting"` // who has yet to agree
}

// Dealt reports whether a game is on the table.
func (s *Snapshot) Dealt() bool { return s.Round > 0 }

// MustAct reports whether play is waiting for the person.
func (s *Snapshot) MustAct() bool { return slices.Contains(s.Waiting, s.Seat) }

// Lines gives the line of each of the person's moves.
func (s *Snapshot) Lines() []string {
	lines := make([]string, len(s.Moves))
	for i, move := range s.Moves {
		lines[i] = move.Line
	}
	return lines
}
