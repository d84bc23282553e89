package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"houserules/core"
)

// What a search may spend, in decisions played ahead. It is counted and never
// timed, so that a seed gives the same game on any machine.
const (
	budget      = 3000 // for finding the best move, and again for confirming it
	horizon     = 400  // for one playout
	playoutCost = 4    // of setting a playout up

	maxWorlds = 100 // in one stage, for choices whose playouts are short
	// patience is how many playouts may reach the horizon with nothing scored
	// before the search takes it that there is nothing to learn.
	patience = 3
	// clearLead is the standard errors that it takes to overrule a game's own bot.
	clearLead = 1.5
)

// search plays any game. It deals worlds that fit what its seat sees, plays each
// candidate move to the end of the round in every one, and takes the best.
type search struct{}

// Choose spends its budget in stages, and drops the worse half of the
// candidates after each, so that the close ones get the most worlds.
func (search) Choose(v core.View, legal []core.Move) (int, error) {
	if len(legal) == 1 {
		return 0, nil
	}
	l := &lookahead{view: v, legal: legal, dice: v.Random()}
	if l.sampler = v.Sampler(l.answer); l.sampler == nil {
		return quick(v.Rules()).Choose(v, legal)
	}
	defer l.sampler.Close()
	candidates := l.survey()
	if candidates == nil {
		return quick(v.Rules()).Choose(v, legal)
	}
	for stages := bits.Len(uint(len(candidates) - 1)); stages > 0; stages-- {
		limit := l.spent + (budget-l.spent)/stages
		for world := 0; world < maxWorlds && l.spent < limit; world++ {
			l.deal()
			for i := range candidates {
				l.try(&candidates[i])
			}
		}
		candidates = l.betterHalf(candidates)
	}
	best := candidates[0].index
	// A few noisy playouts know less than a game's own bot, unless they are clear.
	if own := declared(v.Rules(), Greedy); own != nil {
		if advice, err := own.Choose(v, legal); err == nil && advice != best && !l.clearlyBeats(best, advice) {
			return advice, nil
		}
	}
	return best, nil
}

// candidate is a legal move, with the sums of how it has done in the worlds so far.
type candidate struct {
	index        int
	wins, points float64
}

// lookahead is one search under way.
type lookahead struct {
	view    core.View
	legal   []core.Move
	sampler *core.Sampler

	dice    core.Random // deals the worlds
	luck    core.Random // what players starts from in this world, for every candidate
	players core.Random // picks the moves of a playout

	spent       int
	least, most float64 // the points seen at the end of any playout
	playouts    int
	cutOff      int // playouts that reached the horizon
}

// survey tries the legal moves once each, in a random order so that ties fall
// evenly. Of hundreds, it gives only those that the budget reached. It gives nil
// if playing ahead shows nothing.
func (l *lookahead) survey() []candidate {
	candidates := make([]candidate, len(l.legal))
	for i := range candidates {
		j := l.dice.IntN(i + 1)
		candidates[i] = candidates[j]
		candidates[j].index = i
	}
	l.deal()
	for i := range candidates {
		l.try(&candidates[i])
		if l.cutOff == min(patience, len(candidates)) && l.cutOff == l.playouts && l.least == l.most {
			return nil
		}
		if l.spent > budget {
			l.spent = 0 // choosing among them gets a budget of its own
			return candidates[:i+1]
		}
	}
	return candidates
}

// worth lets a win outweigh any difference in points that was seen. Converting
// a product rounds it, so that no processor fuses it with the sum that follows.
func (l *lookahead) worth(c candidate) float64 {
	return float64((1+l.most-l.least)*c.wins) + c.points
}

// betterHalf ranks candidates that have been tried in the same worlds.
func (l *lookahead) betterHalf(candidates []candidate) []candidate {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(l.worth(b), l.worth(a)) })
	return candidates[:(len(candidates)+1)/2]
}

// clearlyBeats sets two moves against each other in new worlds, on a budget of
// their own, and reports whether the first leads by more than luck would give it.
func (l *lookahead) clearlyBeats(move, other int) bool {
	var sum, squares float64
	l.spent = 0
	for world := 0; world < maxWorlds && l.spent < budget; world++ {
		first, second := candidate{index: move}, candidate{index: other}
		l.deal()
		l.try(&first)
		l.try(&second)
		lead := l.worth(first) - l.worth(second)
		sum, squares = sum+lead, squares+float64(lead*lead)
	}
	return sum > clearLead*math.Sqrt(squares)
}

func (l *lookahead) deal() {
	l.sampler.Deal(&l.dice)
	l.luck = core.NewRandom(l.dice.Uint64())
}

// try plays a candidate out in the world that was dealt last. Whatever stops a
// playout, the round's end, a fault or a change of rules, it is judged as it stands.
func (l *lookahead) try(c *candidate) {
	l.players = l.luck
	start := l.spent
	playout, err := l.sampler.Try(l.legal[c.index])
	p := playout.Position()
	for err == nil && p.Result() == nil {
		if l.spent-start >= horizon {
			l.cutOff++
			break
		}
		var legal []core.Move
		if _, legal, err = playout.Legal(); err != nil || len(legal) == 0 {
			break
		}
		err = playout.Play(&legal[l.pick(legal)])
	}
	l.spent += playoutCost
	points := l.points(p)
	if l.playouts++; l.playouts == 1 {
		l.least, l.most = points, points
	}
	l.least, l.most = min(l.least, points), max(l.most, points)
	c.wins, c.points = c.wins+l.share(p), c.points+points
}

func (l *lookahead) answer(_ core.View, options []core.Move) (int, error) {
	return l.pick(options), nil
}

// secondThoughts is how often a playout picks again to find a move with a card.
const secondThoughts = 6

// pick makes a move for anyone in a playout. It leans to moves that use a card:
// players who draw or pass as readily as they play take ages over a round.
func (l *lookahead) pick(legal []core.Move) int {
	l.spent++
	i := l.players.IntN(len(legal))
	for n := 0; n < secondThoughts && len(legal) > 1 && legal[i].Action != core.Answer && !usesCards(&legal[i]); n++ {
		i = l.players.IntN(len(legal))
	}
	return i
}

func usesCards(move *core.Move) bool {
	for _, arg := range move.Args {
		if arg.Kind() == core.KindCard || arg.Kind() == core.KindCards {
			return true
		}
	}
	return false
}

// share gives how much of a win a position is for the searching seat. One that
// is not over counts as an even chance.
func (l *lookahead) share(p core.Position) float64 {
	rules, result := l.view.Rules(), p.Result()
	seats := len(rules.Options.Seats)
	team := rules.Spec.Game.Cooperative || seats == 1
	switch {
	case result == nil && team:
		return 0.5
	case result == nil:
		return 1 / float64(seats)
	case !slices.Contains(result.Winners, l.view.Seat()):
		return 0
	case team:
		return 1
	default:
		return 1 / float64(len(result.Winners))
	}
}

// points gives a team's score, or a seat's lead over the mean of the others.
// More is better.
func (l *lookahead) points(p core.Position) float64 {
	rules := l.view.Rules()
	seats, own, total := len(rules.Options.Seats), p.Score(l.view.Seat()), 0
	for seat := range seats {
		total += p.Score(seat)
	}
	points := float64(total)
	if !rules.Spec.Game.Cooperative && seats > 1 {
		points = float64(own) - float64(total-own)/float64(seats-1)
	} else if result := p.Result(); result != nil && result.Score.Kind() == core.KindNumber {
		points = float64(result.Score.Int())
	}
	if rules.Spec.Game.LowWins {
		return -points
	}
	return points
}
