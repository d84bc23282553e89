package sim

import (
	"context"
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
	layout
	caps     caps
	index    int64
	err      error // nil if it finished
	activity []core.Activity
	values   []int64 // by measure
	team     bool    // the result has one score for all

	figureFaults []error
	watch        *handWatch // nil unless the cards are being ranked

	decisions   int
	turn, round int // at the last move
	roundStart  int // decisions before this round
	choiceTurns int // turns with a real choice
	lastChoice  int // the last such turn
}

func newGame(s *side) game {
	return game{layout: s.layout, caps: s.caps(), activity: make([]core.Activity, len(s.rules.Spec.Rules)), values: make([]int64, s.measures())}
}

func (g *game) reset(index int64) {
	*g = game{layout: g.layout, caps: g.caps, index: index, activity: g.activity, values: g.values, watch: g.watch}
	if g.watch != nil {
		g.watch.reset()
	}
}

// noteMove notes a move or an answer that is about to be made in p.
func (g *game) noteMove(rules *core.Rules, p core.Position, move *core.Move) {
	if g.watch != nil {
		g.watch.look(rules, p)
		g.watch.note(p, *move)
	}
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
func (g *game) finish(ctx context.Context, rules *core.Rules, p core.Position) {
	result, seats := p.Result(), g.seats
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
	for team, seats := range g.teams {
		for _, seat := range seats {
			g.values[teamWins(team)] += g.values[seatWins(seat)]
		}
	}
	g.values[turns], g.values[rounds] = int64(p.Turns()), int64(p.Round())
	g.values[choices] = fullShare * int64(g.choiceTurns) / int64(max(p.Turns(), 1))
	g.readFigures(ctx, rules, p)
	if g.watch != nil {
		g.watch.finish(rules, p, g.values)
	}
}
