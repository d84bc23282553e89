package bot

import (
	"slices"

	"houserules/core"
)

// shareOfWin gives how much of a win a position is for the view's seat. Partners win
// as one. A game that is not over counts as an even chance.
func shareOfWin(v core.View, p core.Position) float64 {
	rules, result := v.Rules(), p.Result()
	seats := len(rules.Options.Seats)
	together := rules.Spec.Game.Cooperative || seats == 1
	switch {
	case result == nil && together:
		return 0.5
	case result == nil:
		return float64(len(sideOf(v, p))) / float64(seats)
	case !slices.Contains(result.Winners, v.Seat()):
		return 0
	case together:
		return 1
	default:
		return min(1, float64(len(sideOf(v, p)))/float64(len(result.Winners)))
	}
}

// pointsOf gives the score of a table that plays together, or else the lead of the
// view's seat over the mean of its opponents. More is better.
func pointsOf(v core.View, p core.Position) float64 {
	rules, side := v.Rules(), sideOf(v, p)
	seats, ours, theirs := len(rules.Options.Seats), 0, 0
	for seat := range seats {
		if slices.Contains(side, seat) {
			ours += p.Score(seat)
		} else {
			theirs += p.Score(seat)
		}
	}
	points := float64(ours + theirs)
	if opponents := seats - len(side); !rules.Spec.Game.Cooperative && opponents > 0 {
		points = float64(ours)/float64(len(side)) - float64(theirs)/float64(opponents)
	} else if result := p.Result(); result != nil && result.Score.Kind() == core.KindNumber {
		points = float64(result.Score.Int())
	}
	if rules.Spec.Game.LowWins {
		return -points
	}
	return points
}

// sideOf lists the view's seat and its partners.
func sideOf(v core.View, p core.Position) []int { return v.Rules().Teammates(p, v.Seat()) }
