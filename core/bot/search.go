package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"houserules/core"
)

// A search measures its effort in random decisions played ahead. Effort is counted
// and never timed, so that a seed gives the same game on any machine.
const (
	findingBudget    = 8000  // for finding the best move
	confirmingBudget = 16000 // for setting it against the choice of the game's own bot
	maxWorlds        = 200   // in one stage, for choices whose playouts are short

	// patience is how many playouts may reach the horizon with nothing scored
	// before the search decides that playing ahead shows nothing.
	patience = 3
	// fewestWorlds is how many it takes for a comparison of moves to mean anything.
	fewestWorlds = 6
	// clearLead is by how many standard errors a move must beat the choice of
	// the game's own bot to be played in its place.
	clearLead = 1.0
)

// search plays any game. It deals worlds, which are guesses at where the hidden
// cards lie. In each world it plays every candidate move on to the end of the
// round (a playout), and it takes the move that did best.
type search struct{}

func (search) Choose(v core.View, legal []core.Move) (int, error) {
	if len(legal) == 1 {
		return 0, nil
	}
	l := &lookahead{view: v, legal: legal, dice: v.Random(), own: declared(v.Rules(), Greedy)}
	// Where a move can be taken back, putting the end off may look best for ever.
	if l.own != nil && v.StepsThisRound() > horizon {
		return l.own.Choose(v, legal)
	}
	if l.sampler = v.Sampler(l.answer); l.sampler == nil {
		return quick(v.Rules()).Choose(v, legal)
	}
	defer l.sampler.Close()
	advice, err := quick(v.Rules()).Choose(v, legal)
	if err != nil {
		l.own, advice = nil, 0 // a broken bot is no guide
	} else if knowsBest(v.Rules(), legal[advice].Action) {
		return advice, nil
	}
	return l.improveOn(advice), v.Context().Err()
}

// Talk says what the game's own bot would, since its partners may count on that.
func (search) Talk(v core.View) ([]core.Move, error) {
	if talker, ok := quick(v.Rules()).(Talker); ok {
		return talker.Talk(v)
	}
	return nil, nil
}

// improveOn gives the best move that it can find. The game's own bot knows the game,
// and a few playouts can be wrong by luck. So its advice stands, unless another
// move does clearly better when that bot plays on from both.
func (l *lookahead) improveOn(advice int) int {
	if l.own != nil {
		cost := l.costOfGuidedPlayout(advice)
		if 2*fewestWorlds*cost > confirmingBudget {
			return advice
		}
		l.guided = fewestWorlds*len(l.legal)*cost <= findingBudget
	}
	candidates := l.tryEachOnce()
	if candidates == nil {
		return advice
	}
	best := l.narrowDown(candidates)
	if l.own != nil && best != advice && !l.clearlyBeats(best, advice) {
		return advice
	}
	return best
}

func (l *lookahead) costOfGuidedPlayout(move int) int {
	l.guided, l.spent = true, 0
	l.deal()
	l.try(&candidate{index: move})
	cost := l.spent
	l.tally = tally{}
	return cost
}

// candidate is a legal move, with the sums of how it has done in the worlds so far.
type candidate struct {
	index        int
	wins, points float64
}

// tryEachOnce tries the legal moves in a random order, so that ties fall evenly.
// If the budget runs out, it gives only the moves that it has tried. It gives
// nil if playing ahead shows nothing.
func (l *lookahead) tryEachOnce() []candidate {
	candidates := make([]candidate, len(l.legal))
	for i := range candidates {
		j := l.dice.IntN(i + 1)
		candidates[i] = candidates[j]
		candidates[j].index = i
	}
	l.deal()
	for i := range candidates {
		l.try(&candidates[i])
		noneFinished, nothingScored := l.cutOff == l.playouts, l.least == l.most
		if noneFinished && nothingScored && l.playouts == min(patience, len(candidates)) {
			return nil
		}
		if l.spent > findingBudget {
			l.spent = 0 // choosing among them gets a budget of its own
			return candidates[:i+1]
		}
	}
	return candidates
}

// narrowDown gives the best of the candidates. It spends the budget in stages,
// and drops the worse half after each, so that close rivals get the most worlds.
func (l *lookahead) narrowDown(candidates []candidate) int {
	for stages := bits.Len(uint(len(candidates) - 1)); stages > 0; stages-- {
		limit := l.spent + (findingBudget-l.spent)/stages
		for world := 0; world < maxWorlds && l.spent < limit; world++ {
			l.deal()
			for i := range candidates {
				l.try(&candidates[i])
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(l.worth(b), l.worth(a)) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].index
}

// worth rates a candidate, so that a win outweighs any difference in points seen
// so far. float64() rounds the product: without it, some processors would
// multiply and add in one operation, and get another last bit.
func (l *lookahead) worth(c candidate) float64 {
	return float64((1+l.most-l.least)*c.wins) + c.points
}

// clearlyBeats sets two moves against each other in new worlds, on a budget of their
// own, and reports whether the first leads by more than luck would give it.
func (l *lookahead) clearlyBeats(move, other int) bool {
	// A lead this large, either way, is not worth more worlds.
	const decisiveLead, hopelessLead = 3, -1.5
	var sum, squares float64
	l.guided, l.spent = true, 0
	for world := 0; world < maxWorlds && l.spent < confirmingBudget; world++ {
		first, second := candidate{index: move}, candidate{index: other}
		l.deal()
		l.try(&first)
		l.try(&second)
		lead := l.worth(first) - l.worth(second)
		sum, squares = sum+lead, squares+float64(lead*lead)
		if luck := math.Sqrt(squares); sum > decisiveLead*luck || sum < hopelessLead*luck {
			break
		}
	}
	return sum > clearLead*math.Sqrt(squares)
}
