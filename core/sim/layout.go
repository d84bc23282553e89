package sim

import (
	"slices"
	"strings"

	"houserules/core"
)

// The measures of a finished game, as indexes into its values. After these come
// three for each seat, and then two for each figure that a script declares.
const (
	won   = iota
	score // the mean score times the number of seats, so that it is a whole number
	turns
	rounds
	choices // the share of turns with a real choice, out of fullShare
	firstOfSeats
)

// fullShare stands for 100%. Any number of winners up to [core.MaxSeats] divides it.
const fullShare = 720720

func seatWins(seat int) int  { return firstOfSeats + 3*seat }
func seatScore(seat int) int { return firstOfSeats + 3*seat + 1 }
func teamWins(team int) int  { return firstOfSeats + 3*team + 2 }

// layout says which measures a side's games have.
type layout struct {
	seats   int
	teams   teams
	figures []string // their ids
}

func layoutOf(rules *core.Rules) layout {
	l := layout{seats: len(rules.Options.Seats), teams: teamsOf(rules)}
	for _, f := range rules.Spec.Figures {
		l.figures = append(l.figures, f.ID())
	}
	return l
}

func (l layout) figureValue(i int) int { return firstOfSeats + 3*l.seats + 2*i }

// figureIsNumber is 1 in a game for which the figure is a number, and not true or false.
func (l layout) figureIsNumber(i int) int { return l.figureValue(i) + 1 }

func (l layout) measures() int { return l.figureValue(len(l.figures)) }

// counterparts gives, for each measure, the same one in another layout with as
// many seats, or -1. Two figures are the same if they have the same short name.
func (l layout) counterparts(other layout) []int {
	found := slices.Repeat([]int{-1}, l.measures())
	for i := range l.figureValue(0) {
		found[i] = i
	}
	for i, id := range l.figures {
		at := slices.Index(other.figures, id)
		if at < 0 {
			at = slices.IndexFunc(other.figures, func(otherID string) bool { return shortName(otherID) == shortName(id) })
		}
		if at >= 0 {
			found[l.figureValue(i)] = other.figureValue(at)
		}
	}
	return found
}

func shortName(id string) string { return id[strings.LastIndex(id, ".")+1:] }
