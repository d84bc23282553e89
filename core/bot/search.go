package bot

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"

	"houserules/core"
)

// A search measures its effort in decisions played ahead. Effort is counted and
// never timed, so that a seed gives the same game on any machine.
const (
	budget      = 3000 // for finding the best move, and again for confirming it
	horizon     = 400  // the most that one playout may spend
	playoutCost = 4    // for setting a playout up

	// A decision counts as several if it has very many moves to list, or slow
	// rules to run: as one for each workPerDecision of [core.Playout.Work].
	workPerDecision = 5000
	// workPerOption is added to that work for each move or answer on offer.
	workPerOption = 50
)

const (
	maxWorlds = 100 // in one stage, for choices whose playouts are short
	// patience is how many playouts may reach the horizon with nothing scored
	// before the search decides that playing ahead shows nothing.
	patience = 3
	// clearLead is by how many standard errors a move must beat the choice of
	// the game's own bot to be played in its place.
	clearLead = 1.5
)

// search plays any game. It deals worlds, which are guesses at where the hidden
// cards lie. In each world it plays every candidate move on to the end of the
// round (a playout), and it takes the move that did best.
type search struct{}

func (search) Choose(v core.View, legal []core.Move) (int, error) {
	if len(legal) == 1 {
		return 0, nil
	}
	l := &lookahead{view: v, legal: legal, dice: v.Random()}
	if l.sampler = v.Sampler(l.answer); l.sampler == nil {
		return quick(v.Rules()).Choose(v, legal)
	}
	defer l.sampler.Close()
	candidates := l.tryEachOnce()
	if err := v.Context().Err(); err != nil {
		return 0, err
	}
	if candidates == nil {
		return quick(v.Rules()).Choose(v, legal)
	}
	best := l.preferOwnBot(l.narrowDown(candidates))
	return best, v.Context().Err()
}

// narrowDown gives the best of the candidates. It spends the budget in stages,
// and drops the worse half after each, so that close rivals get the most worlds.
func (l *lookahead) narrowDown(candidates []candidate) int {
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
	return candidates[0].index
}

// preferOwnBot gives the choice of the game's own bot, unless best is clearly
// better. That bot knows the game, and a few playouts can be wrong by luck.
func (l *lookahead) preferOwnBot(best int) int {
	own := declared(l.view.Rules(), Greedy)
	if own == nil {
		return best
	}
	advice, err := own.Choose(l.view, l.legal)
	if err != nil || advice == best || l.clearlyBeats(best, advice) {
		return best
	}
	return advice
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

	dice      core.Random // deals the worlds
	moveDice  core.Random // picks the moves of a playout
	worldDice core.Random // moveDice starts from this, so each candidate has the same luck in a world

	spent       int
	least, most float64 // the points seen at the end of any playout
	playouts    int
	cutOff      int // playouts that reached the horizon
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
		if l.spent > budget {
			l.spent = 0 // choosing among them gets a budget of its own
			return candidates[:i+1]
		}
	}
	return candidates
}

// worth rates a candidate, so that a win outweighs any difference in points seen
// so far. float64() rounds the product: without it, some processors would
// multiply and add in one operation, and get another last bit.
func (l *lookahead) worth(c candidate) float64 {
	return float64((1+l.most-l.least)*c.wins) + c.points
}

// betterHalf keeps the better half of candidates that were tried in the same worlds.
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
	l.worldDice = core.NewRandom(l.dice.Uint64())
}

// try plays a candidate out in the world that was dealt last. The position is
// judged as it stands when the playout stops, be it at the end of the round, at
// a fault or at a change of rules.
func (l *lookahead) try(c *candidate) {
	if l.interrupted() {
		l.spent += budget // which ends every loop of the search
		return
	}
	l.moveDice = l.worldDice
	start := l.spent
	playout, err := l.sampler.Try(l.legal[c.index])
	l.spent += playout.Work() / workPerDecision
	p := playout.Position()
	for err == nil && p.Result() == nil && !l.interrupted() {
		if l.spent-start >= horizon {
			l.cutOff++
			break
		}
		err = l.playOneMove(playout)
	}
	l.spent += playoutCost
	points := l.points(p)
	l.playouts++
	if l.playouts == 1 {
		l.least, l.most = points, points
	}
	l.least, l.most = min(l.least, points), max(l.most, points)
	c.wins, c.points = c.wins+l.shareOfWin(p), c.points+points
}

func (l *lookahead) interrupted() bool { return l.view.Context().Err() != nil }

var errNoMove = errors.New("the seat that must act has no legal move")

// playOneMove makes the next move of a playout, and pays for it.
func (l *lookahead) playOneMove(playout *core.Playout) error {
	_, legal, err := playout.Legal()
	work := playout.Work()
	if err == nil && len(legal) == 0 {
		err = errNoMove
	}
	if err == nil {
		err = playout.Play(&legal[l.pick(legal)])
		work += playout.Work()
	}
	l.payForDecision(work, len(legal))
	return err
}

// answer answers a question that arises in a playout, and pays for it.
func (l *lookahead) answer(_ core.View, options []core.Move) (int, error) {
	l.payForDecision(0, len(options))
	return l.pick(options), nil
}

func (l *lookahead) payForDecision(work, options int) {
	l.spent += max(1, (work+options*workPerOption)/workPerDecision)
}

// maxRepicks is how often a playout picks again to find a move with a card.
const maxRepicks = 6

// pick makes a move for anyone in a playout. It leans to moves that use a card:
// players who draw or pass as readily as they play take ages over a round.
func (l *lookahead) pick(legal []core.Move) int {
	i := l.moveDice.IntN(len(legal))
	if len(legal) == 1 || legal[i].Action == core.Answer {
		return i
	}
	for n := 0; n < maxRepicks && !usesCards(&legal[i]); n++ {
		i = l.moveDice.IntN(len(legal))
	}
	return i
}

func usesCards(move *core.Move) bool {
	for _, arg := range move.Args {
		if arg.Kind() == core.KindCard || arg.Kind() == core.KindCards || arg.HoldsHidden() {
			return true
		}
	}
	return false
}

// shareOfWin gives how much of a win a position is for the searching seat. A
// game that is not over counts as an even chance.
func (l *lookahead) shareOfWin(p core.Position) float64 {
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
