package sim

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// How a search spends its games. It starts with a few at each of some values, spread
// over the range. It then doubles the games again and again, but only for the values
// that could still be the nearest, and halves the gaps in which a nearer one could lie.
const (
	firstValues = 17  // twice as many, less one, have these among them
	widestLook  = 129 // the most that are spread, while the goal is out of reach
	maxTrials   = 300 // values tried in all
	finalists   = 4   // values that get more games, until they have had as many as were asked for
	maxGaps     = 3   // halved at a time

	// These are in terms of the games that were asked for.
	firstGamesPart = 16 // each value starts with this part of them
	minFirstGames  = 20
	mostGamesTimes = 4  // and gets at most this many times as many
	budgetTimes    = 16 // for all the games after a value's first
)

// search is one run of a tuning. Nothing in it depends on time, or on the number of workers.
type search struct {
	*tuning
	playtest *Playtest
	seed     uint64 // of its deals, which every value shares

	trials       []*trial // in the order of their values
	first, games int64    // the games that a value starts with, and that a finalist now gets
	budget       int64
}

// trial is one value of the setting.
type trial struct {
	index  int // in the span
	side   *side
	tally  *tally
	reason string // why it has no figure, or ""
	figure Figure
	noise  float64 // the figure's standard error
}

func newSearch(p *Playtest) *search {
	asked := p.options.Games
	first := max(asked/firstGamesPart, min(asked, minFirstGames))
	return &search{tuning: p.tuning, playtest: p, seed: gameSeed(p.seed, -1), first: first, games: first, budget: p.tuning.budget(asked)}
}

// budget keeps a search among a few values cheaper than a sweep of them.
func (t *tuning) budget(asked int64) int64 {
	return asked * min(4*budgetTimes, 3*int64(t.len())) / 4
}

func (s *search) run(ctx context.Context) error {
	spread, most := firstValues, mostGamesTimes*s.playtest.options.Games
	wanted := s.spread(spread)
	for games := s.first; ctx.Err() == nil; {
		for _, index := range wanted {
			if err := s.try(ctx, index, games); err != nil {
				return err
			}
		}
		wanted, games = s.unsettled(), s.games
		switch best := s.best(); {
		case wanted != nil:
		case (best == nil || !best.figure.covers(s.goal)) && spread < min(widestLook, s.len()):
			spread = 2*spread - 1
			wanted, games = s.spread(spread), s.first
		case best != nil && s.games < most && s.games*int64(len(s.leaders(2*s.games))) <= s.budget && !s.isDecided():
			s.games = min(2*s.games, most)
		default:
			return nil
		}
	}
	return nil
}

// spread gives at most n indexes, evenly spaced from the first to the last.
func (s *search) spread(n int) (indexes []int) {
	for i := range int64(n) {
		indexes = append(indexes, int(i*int64(s.len()-1)/int64(n-1)))
	}
	return slices.Compact(indexes)
}

func (s *search) find(index int) (at int, found bool) {
	return slices.BinarySearchFunc(s.trials, index, func(t *trial, index int) int { return cmp.Compare(t.index, index) })
}

// try plays a value until it has had so many games.
func (s *search) try(ctx context.Context, index int, games int64) error {
	at, found := s.find(index)
	if ctx.Err() != nil {
		return nil //nolint:nilerr // an interrupted search reports what it has
	}
	if !found {
		t, err := s.newTrial(index)
		if err != nil {
			return err
		}
		s.trials = slices.Insert(s.trials, at, t)
	}
	t := s.trials[at]
	if t.reason != "" || t.tally.games >= games {
		return nil
	}
	s.budget -= games - max(t.tally.games, s.first)
	tallies, err := s.playtest.runBatch(ctx, []*side{t.side}, deals{seed: s.seed, from: t.tally.games, to: games})
	if err == nil {
		t.tally.merge(tallies[0])
		s.judge(t)
	}
	return err
}

func (s *search) newTrial(index int) (*trial, error) {
	r := s.playtest.sides[0].withSetting(s.assignment(s.at(index)))
	side, err := s.playtest.newRival(r)
	_, isRefused := errors.AsType[*core.Refusal](err)
	_, isFaulty := errors.AsType[*core.Fault](err)
	switch {
	case isRefused || isFaulty:
		return &trial{index: index, reason: text.Line(err.Error())}, nil
	case err != nil:
		return nil, err
	}
	return &trial{index: index, side: side, tally: newTally(side)}, nil
}

func (s *search) judge(t *trial) {
	summary := Summary{gauges: t.side.gauges(t.tally)}
	figure, hasValue := summary.figureCalled(s.figure, t.tally)
	switch {
	case t.tally.games == 0:
		t.reason = "The search was interrupted."
	case 2*t.tally.finished <= t.tally.games:
		t.reason = "Most games did not finish. " + t.side.explain(t.tally.commonestFailure())
	case !hasValue:
		t.reason = "No game had a value for " + s.figure + "."
	default:
		t.figure, t.noise = figure, t.tally.values[figure.measure].standardError()/figure.scale
	}
}

// usable gives the trials that have a figure, in the order of their values.
func (s *search) usable() []*trial {
	return slices.DeleteFunc(slices.Clone(s.trials), func(t *trial) bool { return t.reason != "" })
}

func (s *search) distance(t *trial) float64 { return math.Abs(t.figure.Mean - s.goal) }

// ranked gives the usable trials, the nearest to the goal first. Among equals,
// that is the one that changes the game least.
func (s *search) ranked() []*trial {
	change := func(t *trial) int { return max(s.at(t.index)-s.inForce, s.inForce-s.at(t.index)) }
	trials := s.usable()
	slices.SortStableFunc(trials, func(a, b *trial) int {
		return cmp.Or(cmp.Compare(s.distance(a), s.distance(b)), cmp.Compare(change(a), change(b)))
	})
	return trials
}

// best gives the nearest trial that has been tested well, or nil. One with far
// fewer games than the others may be near by luck.
func (s *search) best() *trial {
	ranked, most := s.ranked(), int64(0)
	for _, t := range ranked {
		most = max(most, t.tally.games)
	}
	for _, t := range ranked {
		if 2*t.tally.games >= most {
			return t
		}
	}
	return nil
}

// contenders gives the trials whose intervals allow that they are the nearest, the likeliest first.
func (s *search) contenders() []*trial {
	trials, bound := s.ranked(), math.Inf(1)
	for _, t := range trials {
		bound = min(bound, max(t.figure.High-s.goal, s.goal-t.figure.Low))
	}
	return slices.DeleteFunc(trials, func(t *trial) bool { return max(t.figure.Low-s.goal, s.goal-t.figure.High) > bound })
}

// isDecided reports whether more games could not bring another value forward.
func (s *search) isDecided() bool {
	left := s.contenders()
	at, _ := s.find(left[0].index)
	hasUntriedNeighbor := s.untriedBeside(at, -1) != nil || s.untriedBeside(at, 1) != nil
	return len(left) == 1 && (!hasUntriedNeighbor || left[0].noise == 0)
}

// leaders gives the contenders that are worth so many games each.
func (s *search) leaders(games int64) []*trial {
	trials, n := s.contenders(), finalists
	if games > s.playtest.options.Games {
		n /= 2
	}
	return trials[:min(n, len(trials))]
}

// unsettled gives the indexes that need games before the finalists get more.
func (s *search) unsettled() (indexes []int) {
	leaders := s.leaders(s.games)
	if len(leaders) == 0 || s.budget <= 0 {
		return nil
	}
	for _, t := range leaders {
		if t.tally.games < s.games {
			indexes = append(indexes, t.index)
		}
	}
	isNearEnough := s.distance(leaders[0]) <= leaders[0].noise/4
	if indexes != nil || isNearEnough || len(s.trials) >= maxTrials {
		return indexes
	}
	return s.inGaps(leaders)
}

// inGaps gives untried indexes that may be nearer than the leaders: where the figure
// crosses the goal, or else beside them, since it may have a peak there.
func (s *search) inGaps(leaders []*trial) (indexes []int) {
	var crossings [][2]*trial
	usable := s.usable()
	for i := 1; i < len(usable); i++ {
		if a, b := usable[i-1], usable[i]; (a.figure.Mean < s.goal) != (b.figure.Mean < s.goal) {
			crossings = append(crossings, [2]*trial{a, b})
		}
	}
	nearerEnd := func(c [2]*trial) float64 { return min(s.distance(c[0]), s.distance(c[1])) }
	slices.SortStableFunc(crossings, func(a, b [2]*trial) int { return cmp.Compare(nearerEnd(a), nearerEnd(b)) })
	leaderCrosses := false
	for _, c := range crossings {
		a, b := c[0], c[1]
		leaderCrosses = leaderCrosses || a == leaders[0] || b == leaders[0]
		isSteep := a.figure.High < b.figure.Low || b.figure.High < a.figure.Low
		isPromising := slices.Contains(leaders, a) || slices.Contains(leaders, b)
		if (isSteep || isPromising) && len(indexes) < maxGaps {
			indexes = append(indexes, s.untriedBetween(a, b)...)
		}
	}
	if indexes != nil || leaderCrosses && leaders[0].figure.covers(s.goal) {
		return indexes
	}
	for _, t := range leaders[:min(len(leaders), finalists/2)] {
		at, _ := s.find(t.index)
		indexes = slices.Concat(indexes, s.untriedBeside(at, -1), s.untriedBeside(at, 1))
	}
	return indexes
}

// untriedBetween gives what to try between two usable trials. If values in between
// were refused, that is the edge of those on each side, and the middle.
func (s *search) untriedBetween(a, b *trial) []int {
	from, _ := s.find(a.index)
	to, _ := s.find(b.index)
	indexes := slices.Concat(s.untriedBeside(from, 1), s.untriedBeside(to, -1))
	for index := (a.index + b.index) / 2; index < b.index; index++ {
		if _, tried := s.find(index); !tried {
			indexes = append(indexes, index)
			break
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// untriedBeside gives the middle of the first gap on one side of s.trials[at], if one
// comes before the next usable trial.
func (s *search) untriedBeside(at, direction int) []int {
	for next := at + direction; next >= 0 && next < len(s.trials); at, next = next, next+direction {
		a, b := s.trials[at], s.trials[next]
		if max(a.index-b.index, b.index-a.index) > 1 {
			return []int{(a.index + b.index) / 2}
		}
		if b.reason == "" {
			break
		}
	}
	return nil
}
