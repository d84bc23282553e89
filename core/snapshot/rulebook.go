package snapshot

import (
	"slices"
	"strings"
)

// Rulebook is the rules as one person knows them.
type Rulebook struct {
	Game     Game      `json:"game"`
	Creator  string    `json:"creator,omitempty"` // a person's name; "" for a bot or nobody
	Files    []File    `json:"files"`
	Actions  []Action  `json:"actions"`
	Settings []Setting `json:"settings"`
	Rules    []Rule    `json:"rules"`
	Deck     []Card    `json:"deck"` // each face once, in the order that a hand is sorted
	// PileLooks goes by a pile's name without its seat.
	PileLooks map[string]Look `json:"pile_looks,omitempty"`

	Removed []string `json:"removed,omitempty"` // rules of the game as shipped that are gone
	Asleep  []string `json:"asleep,omitempty"`  // house rules that do not fit this game
	// Droppable lists the house rules and typed rules, asleep or not.
	Droppable []string `json:"droppable,omitempty"`
	// OwnSecrets tells each change that the person has made in secret, where
	// they do not know all the rules.
	OwnSecrets []string `json:"own_secrets,omitempty"`

	Scored     bool `json:"scored,omitempty"`      // some rule scores a round
	BotCreator bool `json:"bot_creator,omitempty"` // a bot changes the rules
	// OwnerOnly says that some pile or variable is seen by its owner alone.
	OwnerOnly bool `json:"owner_only,omitempty"`
	// MayHoldSecrets says that the true rules may be other than these.
	MayHoldSecrets bool `json:"may_hold_secrets,omitempty"`
}

// Game is the heading of a game.
type Game struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Text    string `json:"text,omitempty"`
	By      string `json:"by,omitempty"`
	Players string `json:"players,omitempty"` // "2 to 5 players"
}

// File is a script in force.
type File struct {
	Name  string   `json:"name"`
	House bool     `json:"house,omitempty"` // it is a house rule
	Typed bool     `json:"typed,omitempty"` // it collects the rules typed at this table
	About string   `json:"about,omitempty"`
	Uses  []string `json:"uses,omitempty"` // the files that it brings
}

// Action is a kind of move, or of table talk.
type Action struct {
	Name   string  `json:"name"`
	Verb   string  `json:"verb"`  // the word to type; two actions may share one
	Usage  string  `json:"usage"` // "play CARD PILE"
	Text   string  `json:"text,omitempty"`
	Talk   bool    `json:"talk,omitempty"`
	Params []Param `json:"params,omitempty"`
}

// The types of [Param].
const (
	OneCard    = "card"
	SomeCards  = "cards"
	OnePile    = "pile"
	OneSeat    = "seat"
	OneNumber  = "number"
	OneWord    = "word"
	FreeText   = "text"
	RuleChange = "rule"
)

// Param is the type of an argument, or of an answer.
type Param struct {
	Name  string   `json:"name"`
	Type  string   `json:"type"`
	Text  string   `json:"text"`          // the type in a player's words
	Min   int      `json:"min,omitempty"` // a number's range, or the size of a set of cards
	Max   int      `json:"max,omitempty"`
	Words []string `json:"words,omitempty"` // the words to choose from
}

// YesOrNo is the type of a [Setting] that is "true" or "false".
const YesOrNo = "boolean"

// Setting is a constant that the table can change.
type Setting struct {
	File    string   `json:"file"`
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Value   string   `json:"value"`
	Type    string   `json:"type"` // OneNumber, OneWord if it has Choices, YesOrNo or FreeText
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Choices []string `json:"choices,omitempty"`
	Differs string   `json:"differs,omitempty"` // from the game as shipped: "added" or "was 10"
}

// Rule is one named rule, with the settings filled into its text.
type Rule struct {
	File    string `json:"file"`
	Name    string `json:"name"`
	Text    string `json:"text,omitempty"`
	Off     bool   `json:"off,omitempty"`
	Differs string `json:"differs,omitempty"` // from the game as shipped: "added", "changed", "off" or "on"
	Left    string `json:"left,omitempty"`    // of a timed rule: "this turn and 2 more turns", or "run out"
	Judges  bool   `json:"judges,omitempty"`  // it refuses moves, or lets through what others refuse
}

// Card is how a face looks.
type Card struct {
	Face string `json:"face"`
	Name string `json:"name,omitempty"` // to show in place of its face
	Text string `json:"text,omitempty"` // what it does
	Ink  string `json:"ink,omitempty"`  // its color
	Look Look   `json:"look,omitzero"`
	// Fields are given if it has no Look, for a screen to make one from.
	Fields map[string]string `json:"fields,omitempty"`
}

// Action finds an action by its name.
func (b *Rulebook) Action(name string) (Action, bool) {
	for _, action := range b.Actions {
		if action.Name == name {
			return action, true
		}
	}
	return Action{}, false
}

// HasVerb reports whether a line starts with the verb of one of the game's actions.
func (b *Rulebook) HasVerb(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return slices.ContainsFunc(b.Actions, func(a Action) bool { return strings.EqualFold(a.Verb, word) })
}
