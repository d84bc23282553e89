package sim

import (
	"errors"

	"houserules/core"
)

// caps are how many decisions a round and a game may take. A game that passes
// either counts as endless.
type caps struct{ round, game int }

var (
	// Random play in the shipped games stays well below these.
	usualCaps = caps{round: 30_000, game: 100_000}
	// A bot that searches takes far longer over a decision, but needs far fewer.
	searchCaps = caps{round: 3_000, game: 20_000}
)

// The reasons, other than a fault, why a game has no result.
var (
	errStuck   = errors.New("nobody has a legal move")
	errEndless = errors.New("the game does not end")
)

// game is the record of one game. A worker uses it again for the next.
type game struct {
	caps     caps
	index    int64
	err      error // nil if it finished
	activity []core.Activity
	values   []int64 // by measure
	team     bool    // the result has one score for all

	decisions   int
	turn, round int // at the last move
	roundStart  int // decisions before this round
	choiceTurns int // turns with a real choice
	lastChoice  int // the last such turn
}

func newGame(s *side) game {
	return game{caps: s.caps(), activity: make([]core.Activity, len(s.rules.Spec.Rules)), values: make([]int64, measures(len(s.recipe.Seats)))}
}

func (g *game) reset(index int64) {
	*g = game{caps: g.caps, index: index, activity: g.activity, values: g.values}
}

// isNewTurn reports whether no move has been made yet in the turn of p.
func (g *game) isNewTurn(p core.Position) bool { return p.Turns() != g.turn || g.round == 0 }

// mayGoOn notes the turn and round of the next move, and reports whether the
// game is still within its caps.
func (g *game) mayGoOn(p core.Position) bool {
	g.turn = p.Turns()
	if p.Round() != g.round {
		g.round, g.roundStart = p.Round(), g.decisions
	}
	return g.decisions-g.roundStart < g.caps.round && g.decisions < g.caps.game
}

// countDecision counts a move or an answer, which was picked from so many options.
func (g *game) countDecision(options int) {
	g.decisions++
	if options > 1 && g.lastChoice != g.turn {
		g.choiceTurns, g.lastChoice = g.choiceTurns+1, g.turn
	}
}

// finish records the measures of a game that has a result.
func (g *game) finish(p core.Position) {
	result, seats := p.Result(), seatsOf(g.values)
	clear(g.values)
	for seat := range seats {
		g.values[seatScore(seat)] = int64(p.Score(seat))
		g.values[score] += int64(p.Score(seat))
	}
	g.team = result.Score.Kind() == core.KindNumber
	if g.team {
		g.values[score] = int64(result.Score.Int() * seats)
	}
	for _, seat := range result.Winners {
		g.values[won], g.values[seatWins(seat)] = 1, fullShare/int64(len(result.Winners))
	}
	g.values[turns], g.values[rounds] = int64(p.Turns()), int64(p.Round())
	g.values[choices] = fullShare * int64(g.choiceTurns) / int64(max(p.Turns(), 1))
}

// The measures of a finished game, as indexes into its values. After these come
// two for each seat: its wins and its score.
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

func seatWins(seat int) int      { return firstOfSeats + 2*seat }
func seatScore(seat int) int     { return firstOfSeats + 2*seat + 1 }
func measures(seats int) int     { return firstOfSeats + 2*seats }
func seatsOf(values []int64) int { return (len(values) - firstOfSeats) / 2 }
