package plans

import (
	"fmt"
	"slices"

	"houserules/core/journal"
	"houserules/core/table/internal/parse"
)

// AnyBot is the bot of a seat that takes the best one that the game in play has.
const AnyBot = "any"

// BotName gives the first of Bot1, Bot2 and so on that no seat has.
func BotName(seats []journal.Seat) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("Bot%d", n)
		if !slices.ContainsFunc(seats, func(s journal.Seat) bool { return parse.SameWord(s.Name, name) }) {
			return name
		}
	}
}

// SeatOf gives the seat that has a name, or [core.NoSeat].
func (p *Plan) SeatOf(name string) int {
	return slices.IndexFunc(p.Seats, func(s journal.Seat) bool { return s.Name == name })
}

func (p *Plan) seatNames() (names []string) {
	for _, seat := range p.Seats {
		names = append(names, seat.Name)
	}
	return names
}
