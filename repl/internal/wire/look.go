package wire

import "houserules/core/snapshot"

// What a [Look] can be at. The request's line says more, where that is needed.
const (
	AtGames      = "games"       // those that the person can name
	AtHouseRules = "house_rules" // those that could be added to the game in play
	AtPlan       = "plan"        // what the line, as the arguments of "new", would deal
	AtScript     = "script"      // the Lua of the rule, setting or action that the line names
	AtRights     = "rights"      // whether the person may change the rules now
	AtHowToPlay  = "how_to_play" // the manual's account of the game, if it is a shipped one
	AtDesk       = "desk"        // the creator's
)

// Found is the answer to a [Look]. Only the fields for that look are filled in.
type Found struct {
	Games      []Choice `json:"games,omitempty"`
	HouseRules []Choice `json:"house_rules,omitempty"`
	BotKinds   []Choice `json:"bot_kinds,omitempty"`

	Plan  *snapshot.Plan     `json:"plan,omitempty"`
	Rules *snapshot.Rulebook `json:"rules,omitempty"` // of the plan
	// MinSeats and MaxSeats are those of the plan's game.
	MinSeats int `json:"min_seats,omitempty"`
	MaxSeats int `json:"max_seats,omitempty"`

	HowToPlay []string `json:"how_to_play,omitempty"` // paragraphs of plain text

	Script *Declaration   `json:"script,omitempty"`
	Desk   *snapshot.Desk `json:"desk,omitempty"`
	// Locked says why the person may not change the rules, or edit the script.
	Locked string `json:"locked,omitempty"`
}

// Choice is a game, a house rule or a kind of bot, for a list to pick from.
type Choice struct {
	Name    string `json:"name"`
	Title   string `json:"title,omitempty"`
	Text    string `json:"text,omitempty"`
	Family  string `json:"family,omitempty"`  // of a game: the heading to list it under
	Players string `json:"players,omitempty"` // of a game: "2 to 5 players"
}

// Declaration is the Lua of one rule, setting or action.
type Declaration struct {
	Text string `json:"text"`
	At   string `json:"at"` // its file and line
	// File is the whole script that holds it, if the person may edit that.
	File *File `json:"file,omitempty"`
}

// Progress is how far a playtest has got.
type Progress struct {
	Done  int64 `json:"done"`
	Total int64 `json:"total"`
}

// Playtest is the gist of a playtest's report.
type Playtest struct {
	Deals   int64    `json:"deals"`
	Plain   string   `json:"plain"` // the verdict in a few words, without its margins
	Verdict string   `json:"verdict"`
	Notes   []string `json:"notes,omitempty"` // what to know before trusting it, and what went wrong
	// Figures is a table, whose first row is its head.
	Figures [][]string `json:"figures,omitempty"`
}
