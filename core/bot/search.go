package bot

import (
	"cmp"
	"math"
	"slices"

	"houserules/core"
)

// What a search may spend. It is counted and never timed, so that a seed gives
// the same game on any machine.
const (
	budget        = 8000 // decisions played ahead for one of its own
	maxWorlds     = 120  // for each stage of a search
	horizon       = 400  // decisions in one playout
	playoutCost   = 4    // of setting a world up, in decisions
	maxCandidates = 64
)

// search plays any game. It deals worlds that fit what its seat sees, plays each
// candidate move out at random in every one, and takes the move that did best.
type search struct{}

// candidate is a move with what it has been worth over the worlds so far.
type candidate struct {
	index int
	worth float64
}

// Choose spends its budget in stages, and drops the worse half of the
// candidates after each, so that the close ones get the most worlds.
func (search) Choose(v core.View, legal []core.Move) (int, error) {
	if len(legal) == 1 {
		return 0, nil
	}
	ahead := &lookahead{view: v, dice: v.Random()}
	if ahead.sampler = v.Sampler(ahead.pick); ahead.sampler == nil {
		return usualQuick(v.Rules()).Choose(v, legal)
	}
	defer ahead.sampler.Close()
	candidates := ahead.shortlist(len(legal))
	for stages := int(math.Ceil(math.Log2(float64(len(candidates))))); stages > 0; stages-- {
		limit := ahead.spent + (budget-ahead.spent)/stages
		for world := 0; world == 0 || world < maxWorlds && ahead.spent < limit; world++ {
			ahead.tryAll(candidates, legal)
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].index, nil
}

func usualQuick(r *core.Rules) Bot {
	if b := declared(r, Greedy); b != nil {
		return b
	}
	return random{}
}

// lookahead is one search under way.
type lookahead struct {
	view    core.View
	sampler *core.Sampler
	dice    core.Random // deals the worlds
	players core.Random // makes the moves in them
	spent   int
}

// shortlist gives the moves to try, in a random order so that ties fall evenly.
func (l *lookahead) shortlist(n int) []candidate {
	candidates := make([]candidate, n)
	for i := range candidates {
		j := l.dice.IntN(i + 1)
		candidates[i] = candidates[j]
		candidates[j].index = i
	}
	return candidates[:min(n, maxCandidates)]
}

func (l *lookahead) pick(_ core.View, legal []core.Move) (int, error) {
	l.spent++
	return l.players.IntN(len(legal)), nil
}

// tryAll plays every candidate out in one new world, with the same luck.
func (l *lookahead) tryAll(candidates []candidate, legal []core.Move) {
	l.sampler.Deal(&l.dice)
	luck := core.NewRandom(l.dice.Uint64())
	for i := range candidates {
		l.players = luck
		candidates[i].worth += l.playOut(legal[candidates[i].index])
	}
}

func (l *lookahead) playOut(move core.Move) float64 {
	l.spent += playoutCost
	playout, err := l.sampler.Try(move)
	p := playout.Position()
	for n, round := 0, p.Round(); err == nil && n < horizon && p.Result() == nil && p.Round() == round; n++ {
		var legal []core.Move
		if _, legal, err = playout.Legal(); err != nil || len(legal) == 0 {
			break
		}
		i, _ := l.pick(core.View{}, legal)
		err = playout.Play(&legal[i])
	}
	return l.worth(p)
}

func (l *lookahead) worth(p core.Position) float64 {
	game, me, seats := l.view.Rules().Spec.Game, l.view.Seat(), len(l.view.Rules().Options.Seats)
	points := float64(p.Score(me))
	if !game.Cooperative && seats > 1 {
		for seat := range seats {
			if seat != me {
				points -= float64(p.Score(seat)) / float64(seats-1)
			}
		}
	}
	result := p.Result()
	if result != nil && result.Score.Kind() == core.KindNumber {
		points = float64(result.Score.Int())
	}
	if game.LowWins {
		points = -points
	}
	if result != nil && slices.Contains(result.Winners, me) {
		points += 20
	}
	return points
}
