package bot

import (
	"errors"

	"houserules/core"
)

const (
	horizon        = 400  // the most decisions in one playout
	maxPlayoutCost = 2000 // and the most that it may spend
	playoutCost    = 4    // for setting a playout up

	// A decision counts as several if it has very many moves to list, or slow
	// rules to run: as one for each workPerDecision of [core.Playout.Work].
	workPerDecision = 5000
	// workPerOption is added to that work for each move or answer on offer.
	workPerOption = 50
	// A script bot's steps count for more, because no cache answers for them.
	botWorkPerDecision = 100
)

// lookahead is one search under way.
type lookahead struct {
	view    core.View
	legal   []core.Move
	sampler *core.Sampler

	own    Bot  // the game's quick bot, or nil
	guided bool // that bot makes the moves of a playout, and not chance

	dice      core.Random // deals the worlds
	moveDice  core.Random // picks the moves of a playout
	worldDice core.Random // moveDice starts from this, so each candidate has the same luck in a world

	tally
}

// tally sums up the playouts so far.
type tally struct {
	spent       int
	least, most float64 // the points seen at the end of any
	playouts    int
	cutOff      int // those that reached the horizon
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
		l.spent += confirmingBudget // which ends every loop of the search
		return
	}
	l.moveDice = l.worldDice
	playout, err := l.sampler.Try(l.legal[c.index])
	l.spent += playout.Work() / workPerDecision
	p := playout.Position()
	for start, decisions := l.spent, 0; err == nil && p.Result() == nil && !l.interrupted(); decisions++ {
		if decisions == horizon || l.spent-start >= maxPlayoutCost {
			l.cutOff++
			break
		}
		err = l.playOneMove(playout)
	}
	l.spent += playoutCost
	points := pointsOf(l.view, p)
	l.playouts++
	if l.playouts == 1 {
		l.least, l.most = points, points
	}
	l.least, l.most = min(l.least, points), max(l.most, points)
	c.wins, c.points = c.wins+shareOfWin(l.view, p), c.points+points
}

func (l *lookahead) interrupted() bool { return l.view.Context().Err() != nil }

var errNoMove = errors.New("the seat that must act has no legal move")

// playOneMove makes the next move of a playout, and pays for it.
func (l *lookahead) playOneMove(playout *core.Playout) error {
	seat, legal, err := playout.Legal()
	work := playout.Work()
	if err == nil && len(legal) == 0 {
		err = errNoMove
	}
	if err == nil {
		view := l.view.Rules().View(playout.Position(), seat).WithContext(l.view.Context())
		err = playout.Play(&legal[l.pick(view, legal)])
		work += playout.Work()
	}
	l.payForDecision(work, len(legal))
	return err
}

// answer answers a question that arises in a playout, and pays for it.
func (l *lookahead) answer(v core.View, options []core.Move) (int, error) {
	l.payForDecision(0, len(options))
	return l.pick(v, options), nil
}

func (l *lookahead) payForDecision(work, options int) {
	l.spent += max(1, (work+options*workPerOption)/workPerDecision)
}

// maxRepicks is how often a playout picks again to find a move with a card.
const maxRepicks = 6

// pick makes a move for anyone in a playout.
func (l *lookahead) pick(v core.View, legal []core.Move) int {
	if l.guided && len(legal) > 1 {
		before := v.Rules().BotWork()
		i, err := l.own.Choose(v, legal)
		l.spent += 1 + (v.Rules().BotWork()-before)/botWorkPerDecision
		if err == nil {
			return i
		}
	}
	return l.pickAtRandom(legal)
}

// pickAtRandom leans to moves that use a card: players who draw or pass as readily
// as they play take ages over a round.
func (l *lookahead) pickAtRandom(legal []core.Move) int {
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
