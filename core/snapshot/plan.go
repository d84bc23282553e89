package snapshot

// Plan is the game that a room is to play next.
type Plan struct {
	Game    string   `json:"game"`           // "" until the host has picked one
	With    []string `json:"with,omitempty"` // house rules
	Set     []string `json:"set,omitempty"`  // settings, each as NAME=VALUE
	Creator string   `json:"creator,omitempty"`
	// Bots is how many the host has asked for, or nil for as many as the game needs.
	Bots *int   `json:"bots,omitempty"`
	Bot  string `json:"bot,omitempty"` // their kind, or "" for the game's best
	// Seats are those that a deal would have now.
	Seats []Seat `json:"seats,omitempty"`
}

// Desk is what the creator alone knows.
type Desk struct {
	Secrets []Secret `json:"secrets"` // the oldest first
	Catches []Catch  `json:"catches"` // the latest last
}

// Secret is a change of rules that the players have not been told of.
type Secret struct {
	Round int    `json:"round"`
	Turn  int    `json:"turn"`
	Text  string `json:"text"`
}

// Catch counts the moves of one seat that one secret rule has refused.
type Catch struct {
	Seat  string `json:"seat"`
	Rule  string `json:"rule"`
	Text  string `json:"text,omitempty"` // the rule's
	Count int    `json:"count"`
	// Tried is the last of those moves. A card that was refused is still hidden, so
	// another seat's move is given by its first word alone.
	Tried string `json:"tried,omitempty"`
}
