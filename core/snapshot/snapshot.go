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
	// Phase names the part of the round, in a game that has phases. AllAtOnce says
	// that it has no turns.
	Phase     string `json:"phase"`
	AllAtOnce bool   `json:"all_at_once"`
	// Totals has a line for each round before this one: each seat's score at its end.
	Totals [][]int `json:"totals"`
	// Opening has each seat's score before the first round, such as its chips.
	Opening []int `json:"opening"`

	Piles    []Pile   `json:"piles"`
	Facts    []Fact   `json:"facts"`
	Statuses []string `json:"statuses"` // the game's own lines about the position

	// Waiting names those without whom play cannot go on.
	Waiting []string `json:"waiting"`
	// Moves are what the person may try now, in turn or out of it, without table
	// talk. Where the rules may hold secrets, they follow the rules as told.
	Moves    []Move    `json:"moves"`
	Ranges   []Range   `json:"ranges"`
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
	Team  int    `json:"team,omitempty"` // from 1
	Out   string `json:"out,omitempty"`  // of the "round" or of the "game"
}

// Who may see the cards of a [Pile].
const (
	SeenByNone   = "none"
	SeenByOwner  = "owner"
	SeenTop      = "top" // everyone sees the top card alone
	SeenByAll    = "all"
	SeenByOthers = "others" // every player but the owner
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
	// Places has every card from the bottom, wherever Cards cannot say all that the
	// person knows: some are face down, shown or hinted. A move counts them from 1.
	Places []Place `json:"places,omitempty"`
	Facts  []Fact  `json:"facts,omitempty"`

	// The slots of a Layout lie side by side, so many Columns to a row.
	Layout  string `json:"layout,omitempty"`
	Slot    int    `json:"slot,omitempty"` // from 1
	Columns int    `json:"columns,omitempty"`
	Passing bool   `json:"passing,omitempty"` // it is there only while it holds cards

	Seen   string `json:"seen,omitempty"`
	Role   string `json:"role,omitempty"`
	Label  string `json:"label,omitempty"`
	Empty  string `json:"empty,omitempty"`  // what to show while it has no cards
	Quiet  bool   `json:"quiet,omitempty"`  // leave it out while it has no cards
	Spread bool   `json:"spread,omitempty"` // show every card, not the top alone
	Aside  bool   `json:"aside,omitempty"`  // a change of rules has put it out of play
}

// Place is one card of a pile, as far as the person knows it.
type Place struct {
	Face  string `json:"face,omitempty"`  // "" if it is hidden
	Shown bool   `json:"shown,omitempty"` // it lies face down, and the person knows it only from before
	Hints []Hint `json:"hints,omitempty"`
}

// Hint is what has been said about one field of a card.
type Hint struct {
	Field string `json:"field"`
	Text  string `json:"text"`           // "red", "red or blue" or "not green"
	Sure  bool   `json:"sure,omitempty"` // Text is the field's value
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
	// Hidden says where each card lies that Args names by its place.
	Hidden []HiddenCard `json:"hidden,omitempty"`
}

// HiddenCard is a card that a move names by its place, since its face is hidden.
type HiddenCard struct {
	Name  string `json:"name"` // as it stands in the move
	Pile  string `json:"pile"`
	Place int    `json:"place"` // from 1
}

// Range is a number argument of which only a few values are among the listed moves.
// Any other from Min to Max may be tried in their place.
type Range struct {
	Action string `json:"action"`
	Arg    int    `json:"arg"` // from 0
	Min    int    `json:"min"`
	Max    int    `json:"max"`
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

// OwnHand gives the person's hand, which is empty if they have no seat.
func (s *Snapshot) OwnHand() Pile {
	for _, pile := range s.Piles {
		if pile.Role == Hand && pile.Owner == s.Seat {
			return pile
		}
	}
	return Pile{}
}

// Lines gives the line of each of the person's moves.
func (s *Snapshot) Lines() []string {
	lines := make([]string, len(s.Moves))
	for i, move := range s.Moves {
		lines[i] = move.Line
	}
	return lines
}
