package core

import (
	"slices"
	"strings"
)

// Spec is everything that a stack of scripts declares, in stack order.
type Spec struct {
	Game     Game
	Files    []File
	Sheets   []Source // of cards, but for those that lie inside a script
	Columns  []Column // of all sheets
	Cards    []CardDecl
	Piles    []PileDecl
	Settings []Setting
	Vars     []Var
	Actions  []Action // starts with [Builtins]
	Rules    []Rule
	Phases   []Phase // the first is the one that a round starts in
	Statuses []Status
	Figures  []Figure
	Bots     []Bot
	Looks    Looks
	Amends   bool // some script may ask for a change of rules
	// DependsOnProcessor is set under [Legacy.ProcessorMath], if a user's script
	// seems to use the math that it affects.
	DependsOnProcessor bool

	// Doubts are warnings about likely typos in scripts that load all the same.
	Doubts []*Fault
	// FindLostField gives a place where a user's script names a field that no card
	// has, or nil. It may itself be nil.
	FindLostField func(field string) *Fault
	// Interpreter is where the hooks run.
	Interpreter Interpreter
	// Meter, if it is set, is told of the scripts' work.
	Meter *Meter
}

// Interpreter runs code that is typed at the table.
type Interpreter interface {
	// Eval runs a chunk, and gives what it printed or returned.
	Eval(c *Call, chunk string) ([]string, error)
}

// Game is the heading of the game in play.
type Game struct {
	Name, Title, Text, By string
	Base                  string // the game that a variant extends, or Name
	MinSeats, MaxSeats    int
	UsualSeats            int
	Cooperative           bool
	OwnDeal               bool   // it cannot take over another game's cards
	Teams                 int    // the seats are counted off into so many, if not 0
	LowWins               bool   // fewer points are better
	SortBy                string // the card field that orders a hand, if not deck order
}

// StartingTeam gives the team, from 1, that a seat is counted off into. The game must have Teams.
func (g Game) StartingTeam(seat int) int { return 1 + seat%g.Teams }

// FileKind is what a file's heading says that it is.
type FileKind string

// The kinds of file.
const (
	GameFile    FileKind = "game"
	VariantFile FileKind = "variant"
	HouseFile   FileKind = "house rule"
	LibraryFile FileKind = "library"
	// A PhraseFile is a shipped library that joins no stack. It only adds to the vocabulary.
	PhraseFile FileKind = "file of phrases"
)

// File is one script of a stack.
type File struct {
	Source
	Kind    FileKind
	Title   string
	About   string
	Family  string   // the heading that lists put a game under
	Fits    []string // the games that a house rule is for; none means any
	Uses    []string // the keys of the files that it brings
	Lasting bool     // it stays after a swap, even if the old game brought it
	Inside  string   // the file that holds its text, if it is not a file of its own
}

// FitsWith reports whether the file may join the files in force: it names no game, or one of those.
func (f File) FitsWith(isInForce func(name string) bool) bool {
	return len(f.Fits) == 0 || slices.ContainsFunc(f.Fits, isInForce)
}

// HasFile reports whether a file of that key or name is in force.
func (s *Spec) HasFile(name string) bool {
	_, ok := s.File(name)
	return ok
}

// File finds a file by its key, or else by its name.
func (s *Spec) File(name string) (File, bool) {
	i := slices.IndexFunc(s.Files, func(f File) bool { return f.Key() == name })
	if i < 0 {
		i = slices.IndexFunc(s.Files, func(f File) bool { return f.Name == name })
	}
	if i < 0 {
		return File{}, false
	}
	return s.Files[i], true
}

// Decl is what every named declaration has.
type Decl struct {
	File, Name string
	Text       string // may hold {setting} placeholders
	At         Place
	Origin     string // the key of the file that last wrote it: its own, unless it was replaced
	Source     string // its text in the script
	Yields     bool   // see [Source.Yields], for its own file
	GivesWay   bool   // its short name means another declaration, if there is one
}

// fileKey gives the [Source.Key] of the declaration's own file.
func (d Decl) fileKey() string {
	return Source{Name: strings.TrimPrefix(d.File, ShippedPrefix), Yields: d.Yields}.Key()
}

// ID gives "file.name".
func (d Decl) ID() string { return d.File + "." + d.Name }

// CardDecl is one card of the deck.
type CardDecl struct {
	Face    string
	Short   string // another way to type it
	Ink     string // the color to print it in
	Fields  map[string]Value
	PerSeat bool   // each seat has its own copy
	Home    string // the pile that a deal puts it in, if not the stock
	Extra   string // the house rule that brings it, if the game does not

	// Spellings are the ways to type it besides Face and Short.
	Spellings []string
}

// Seen tells who sees a pile or a variable.
type Seen uint8

// Who sees it. SeenTop is for piles: all see the top card alone.
const (
	SeenByNone Seen = iota
	SeenByOwner
	SeenTop
	SeenByAll
	SeenByOthers // for piles: every player but the owner
)

// IsPublic reports whether everyone sees a card as it is laid on such a pile.
func (s Seen) IsPublic() bool { return s == SeenTop || s == SeenByAll }

// Role marks the two piles that dealing and drawing need.
type Role uint8

// The roles of a pile.
const (
	NoRole Role = iota
	StockRole
	HandRole
)

// PileDecl is a pile, or one for each seat.
type PileDecl struct {
	Decl
	PerSeat bool
	Seen    Seen
	Role    Role
	Group   string
	Label   string // shown beside its name
	Empty   string // shown while it has no cards
	Spread  bool   // show every card, not the top alone
	Fields  map[string]Value
	// SilentIfEmpty leaves it off the table display while it has no cards.
	SilentIfEmpty bool

	// One declaration may make several piles, which are the slots of a Layout.
	Layout   string // the name that was declared
	Slot     int    // from 1, or 0 for any other pile
	Columns  int    // how many slots lie side by side
	AsNeeded bool   // the slot is there only while it holds cards
}

// IsCalled reports whether a name is that of the pile, of its group or of its layout.
func (p *PileDecl) IsCalled(name string) bool {
	return name != "" && (name == p.Name || name == p.Group || name == p.Layout)
}

// Setting is a constant that the table can change.
type Setting struct {
	Decl
	Defaults [MaxSeats + 1]Value // by the number of seats
	Min, Max int
	Choices  []string
}

// Scope tells what a variable belongs to.
type Scope uint8

// The scopes of a variable.
const (
	PerTable Scope = iota
	PerSeat
	PerPile
	PerCard
	PerPileAndSeat
	PerTeam // each seat has a copy, and a change goes to all in its team
)

func (s Scope) hasSeat() bool { return s == PerSeat || s == PerPileAndSeat || s == PerTeam }

// Lifetime tells when a variable returns to its default.
type Lifetime uint8

// The lifetimes of a variable.
const (
	ForGame Lifetime = iota
	ForRound
	ForTurn
)

// Var is a fact that changes during play.
type Var struct {
	Decl
	Scope    Scope
	Lifetime Lifetime
	Seen     Seen
	Default  Value
	Label    string // shown beside its value; if it is "", the variable is not shown
}

// Hook is a script's function. It may reach the game only through its Call.
type Hook func(*Call) (Reply, error)

// Reply is what a Hook returns.
type Reply struct {
	Yes   bool   // a `when` applies, or a check refuses
	Text  string // a check's reason, or a status line
	Steps int    // the script instructions that it took
}

// TurnRule names the check that keeps seats to their turn. Wherever it is
// waived, replaced or off, the other seats are offered their moves first.
const TurnRule = "your-turn"

// Rule is one named rule.
type Rule struct {
	Decl
	On                         []ActionID
	When, Check, Effect, After Hook
	Waives                     []int // indexes into Spec.Rules
	LastResort                 bool  // it acts only on a move that a check which it waives would have refused
	Conceals                   bool  // while it applies, changes of rules are secret
	Secret                     bool
	Off                        bool
	Expires                    Expiry
	// Become changes the fields of cards while the rule is on. Such a rule has no hooks.
	Become CardChange
}

// Status is a line of the table display.
type Status struct {
	Decl
	Show Hook
}

// Bot is a player written as a script. Either function may be nil.
type Bot struct {
	Decl
	// Choose picks an index into legal. The question is nil for a move.
	Choose func(c *Call, legal []Move, question *Question) (int, error)
	// Talk gives the table talk to make as a turn starts.
	Talk func(c *Call) ([]Move, error)
	// KnowsBest lists the actions that a bot which plays ahead should take its word for.
	KnowsBest []ActionID
}
