package sim

import (
	"errors"
	"slices"

	"houserules/core"
)

// tally holds the sums over some games of one side. It does not grow with the
// number of games, and their order makes no difference to it.
type tally struct {
	games, finished, decisions int64
	givenUp                    bool

	values           []moments // by measure, over the finished games
	applied, refused []moments // by rule, over all games
	scores           histogram
	failures         []failure

	// These hold this side's results minus the first side's, deal by deal.
	deals, pairs  int64 // played by both, and finished by both
	finishedShare paired
	changes       []paired // by measure
}

// paired is one measure over the deals that two sides share.
type paired struct {
	before     int64 // the first side's sum
	difference moments
}

func (p *paired) add(before, after int64) {
	p.before += before
	p.difference.add(after - before)
}

func (p *paired) merge(other paired) {
	p.before += other.before
	p.difference.merge(other.difference)
}

// failure is one way in which games stalled or faulted.
type failure struct {
	games int64
	first int64 // the index of the first such game
	err   error // of that game
}

func newTally(s *side) *tally {
	n, rules := measures(len(s.recipe.Seats)), len(s.rules.Spec.Rules)
	return &tally{
		values: make([]moments, n), changes: make([]paired, n),
		applied: make([]moments, rules), refused: make([]moments, rules),
	}
}

func (t *tally) add(g *game) {
	t.games++
	t.decisions += int64(g.decisions)
	for i, a := range g.activity {
		if a != (core.Activity{}) {
			t.applied[i].add(int64(a.Applied))
			t.refused[i].add(int64(a.Refused))
		}
	}
	if g.err != nil {
		t.addFailure(failure{1, g.index, g.err})
		return
	}
	t.finished++
	for i, value := range g.values {
		t.values[i].add(value)
	}
	seats := seatsOf(g.values)
	if g.team {
		t.scores.add(g.values[score]/int64(seats), 1)
		return
	}
	for seat := range seats {
		t.scores.add(g.values[seatScore(seat)], 1)
	}
}

// pair counts how this side's game differs from the first side's on one deal.
func (t *tally) pair(before, after *game) {
	finished := func(g *game) int64 {
		if g.err != nil {
			return 0
		}
		return 1
	}
	t.deals++
	t.finishedShare.add(finished(before), finished(after))
	if before.err == nil && after.err == nil {
		t.pairs++
		for i := range t.changes {
			t.changes[i].add(before.values[i], after.values[i])
		}
	}
}

func (t *tally) addFailure(s failure) {
	i := slices.IndexFunc(t.failures, func(known failure) bool { return sameFailure(known.err, s.err) })
	if i < 0 {
		t.failures = append(t.failures, s)
		return
	}
	known := &t.failures[i]
	known.games += s.games
	if s.first < known.first {
		known.first, known.err = s.first, s.err
	}
}

// sameFailure reports whether two games went wrong in the same way.
func sameFailure(a, b error) bool {
	first, isFault := errors.AsType[*core.Fault](a)
	second, alsoFault := errors.AsType[*core.Fault](b)
	if isFault || alsoFault {
		return isFault && alsoFault && first.SameAs(second)
	}
	return kindOf(a) == kindOf(b)
}

func (t *tally) merge(other *tally) {
	t.games, t.finished, t.decisions = t.games+other.games, t.finished+other.finished, t.decisions+other.decisions
	t.deals, t.pairs = t.deals+other.deals, t.pairs+other.pairs
	t.finishedShare.merge(other.finishedShare)
	for i := range t.values {
		t.values[i].merge(other.values[i])
		t.changes[i].merge(other.changes[i])
	}
	for i := range t.applied {
		t.applied[i].merge(other.applied[i])
		t.refused[i].merge(other.refused[i])
	}
	t.scores.merge(&other.scores)
	for _, s := range other.failures {
		t.addFailure(s)
	}
}

// neverEnds reports whether at least half of the games were still going at the cap.
func (t *tally) neverEnds() bool {
	return slices.ContainsFunc(t.failures, func(s failure) bool { return kindOf(s.err) == Endless && 2*s.games >= t.games })
}
