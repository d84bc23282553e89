package snapshot

// Look is a script's hints for drawing a card or a pile. The screen chooses
// whatever is "". The Lua reference lists the words that each field may hold.
type Look struct {
	Title   string `json:"title,omitempty"`
	Symbol  string `json:"symbol,omitempty"`
	Color   string `json:"color,omitempty"`
	Style   string `json:"style,omitempty"`
	Caption string `json:"caption,omitempty"` // a card's small print
	Place   string `json:"place,omitempty"`   // where a pile lies
	Tap     string `json:"tap,omitempty"`     // the action that a tap on a pile makes
}
