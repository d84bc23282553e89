package sim

import (
	"errors"

	"houserules/core"
)

// caps are the decisions after which a game is taken never to end.
type caps struct{ round, game int }

var (
	// Random play in the shipped games stays well below these.
	usualCaps = caps{round: 30_000, game: 100_000}
	// A bot that searches is far slower to decide, and far quicker to go out.
	searchCaps = caps{round: 3_000, game: 20_000}
)

// Why a game has no result, if not for a fault.
var (
	errStuck   = errors.New("nobody has a legal move")
	errEndless = errors.New("the game does not end")
	errHalted  = errors.New("the playtest was interrupted")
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
	openTurns   int // turns with a real choice
	lastOpen    int // the last such turn
}

func newGame(s *side) game {
	return game{caps: s.caps(), activity: make([]core.Activity, len(s.rules.Spec.Rules)), values: make([]int64, measures(len(s.recipe.Seats)))}
}

func (g *game) reset(index int64) {
	*g = game{caps: g.caps, index: index, activity: g.activity, values: g.values}
}

// reach notes that play has got to a new move, and reports whether it may go on.
func (g *game) reach(p core.Position) bool {
	if g.turn = p.Turns(); p.Round() != g.round {
		g.round, g.roundStart = p.Round(), g.decisions
	}
	return g.decisions-g.roundStart < g.caps.round && g.decisions < g.caps.game
}

// decide counts a move or an answer that was one of so many.
func (g *game) decide(options int) {
	if g.decisions++; options > 1 && g.lastOpen != g.turn {
		g.openTurns, g.lastOpen = g.openTurns+1, g.turn
	}
}

// finish takes the measures of a game that has a result.
func (g *game) finish(p core.Position) {
	result, seats := p.Result(), seatsOf(g.values)
	clear(g.values)
	for seat := range seats {
		g.values[seatScore(seat)] = int64(p.Score(seat))
		g.values[score] += int64(p.Score(seat))
	}
	if g.team = result.Score.Kind() == core.KindNumber; g.team {
		g.values[score] = int64(result.Score.Int() * seats)
	}
	for _, seat := range result.Winners {
		g.values[won], g.values[seatWins(seat)] = 1, whole/int64(len(result.Winners))
	}
	g.values[turns], g.values[rounds] = int64(p.Turns()), int64(p.Round())
	g.values[choices] = whole * int64(g.openTurns) / int64(max(p.Turns(), 1))
}

// The measures of a finished game, as indexes. Each seat's follow these.
const (
	won   = iota
	score // times the number of seats, which keeps their mean whole
	turns
	rounds
	choices // the share of turns with a real choice, of whole
	firstOfSeats
)

// whole stands for 100%. Any number of winners up to [core.MaxSeats] divides it.
const whole = 720720

func seatWins(seat int) int      { return firstOfSeats + 2*seat }
func seatScore(seat int) int     { return firstOfSeats + 2*seat + 1 }
func measures(seats int) int     { return firstOfSeats + 2*seats }
func seatsOf(values []int64) int { return (len(values) - firstOfSeats) / 2 }
