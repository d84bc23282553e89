package core

// Looks holds the scripts' hints for drawing the table. No rule depends on them.
type Looks struct {
	Cards map[string]Look // by face
	Piles map[string]Look // by the name in their declaration
	// PrintedPlain has the faces that get no art on paper, as a publisher's cards must not.
	PrintedPlain map[string]bool
	// PrintedCorner has, by face, what goes in the top corner on paper.
	PrintedCorner map[string]string
}

// Look is how a card or a pile is drawn. The screen chooses whatever is "".
type Look struct {
	Title, Symbol, Color string
	Style                string
	Caption              string // a card's small print
	Place                string // where a pile lies
	Tap                  string // the action that a tap on a pile makes
}
