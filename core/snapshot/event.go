package snapshot

// The kinds of [Event].
const (
	Moved    = "move"    // a seat made a move, or table talk
	Answered = "answer"  // a seat answered a question
	Drew     = "draw"    // a seat drew cards
	Carried  = "cards"   // cards went from one pile to another; it has no words
	Scored   = "score"   // a seat scored
	Skipped  = "skip"    // a seat missed its turn
	Reversed = "reverse" // play changed direction
	Dealt    = "deal"    // a new round was dealt
	Ended    = "result"  // the game ended
	Told     = "told"    // a rule said something
	Changed  = "rules"   // the rules changed
	Undone   = "undo"
	Redone   = "redo"
	Seated   = "seat"    // a seat went to another person, or to a bot
	Faulted  = "fault"   // a script has a fault
	Notice   = "notice"  // something else that is no part of the game
	Warned   = "warning" // a playtest has found fault with the person's change of rules
	Advised  = "advice"  // what to type about the event before it
	Started  = "start"   // a room began another game
	Chat     = "chat"    // Seat names the speaker, who may be a watcher
	Room     = "room"    // someone came, left or asked for something
)

// Event is one thing that happened, as one person heard it. A person's feed of
// events only grows: an undo is one more event.
type Event struct {
	Kind  string   `json:"kind"`
	Text  string   `json:"text,omitempty"`
	Seat  string   `json:"seat,omitempty"`  // whom it is about
	Cards []string `json:"cards,omitempty"` // those of its cards that the person saw
	Count int      `json:"count,omitempty"` // of the cards that went, seen or not
	From  string   `json:"from,omitempty"`  // a pile
	To    string   `json:"to,omitempty"`    // a pile
	// Remedy is a line that takes back the change that a warning is about.
	Remedy string `json:"remedy,omitempty"`
	// Private says that an onlooker did not hear these words.
	Private bool `json:"private,omitempty"`
}

// Line gives the event in words, or "" if it has none. Chat is marked, so that
// it cannot pass for a line of the table's own.
func (e Event) Line() string {
	if e.Kind == Chat {
		return "<" + e.Seat + "> " + e.Text
	}
	return e.Text
}

// Lines gives the words of some events.
func Lines(events []Event) (lines []string) {
	for _, event := range events {
		if line := event.Line(); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
