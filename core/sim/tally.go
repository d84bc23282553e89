package sim

import (
	"cmp"
	"errors"
	"slices"
	"strings"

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
	figureFaults     []failure
	cards            *cardTally // nil unless they are being ranked

	// These hold this side's results minus the first side's, deal by deal.
	pairs         int64 // finished by both
	finishedShare paired
	changes       []paired // by measure
}

// paired is one measure over the deals that two sides share.
type paired struct {
	before     moments // the first side's
	difference moments
}

func (p *paired) add(before, after int64) {
	p.before.add(before)
	p.difference.add(after - before)
}

func (p *paired) merge(other paired) {
	p.before.merge(other.before)
	p.difference.merge(other.difference)
}

// failure is one way in which games stalled or faulted.
type failure struct {
	games int64
	first int64 // the index of the first such game
	err   error // of that game
}

func newTally(s *side) *tally {
	n, rules := s.measures(), len(s.rules.Spec.Rules)
	return &tally{
		values: make([]moments, n), changes: make([]paired, n),
		applied: make([]moments, rules), refused: make([]moments, rules),
	}
}

func (t *tally) add(g *game) {
	t.games++
	t.decisions += int64(g.decisions)
	for i, a := range g.activity {
		t.applied[i].add(int64(a.Applied))
		t.refused[i].add(int64(a.Refused))
	}
	if g.err != nil {
		t.failures = addFailure(t.failures, failure{1, g.index, g.err})
		return
	}
	t.finished++
	for i, value := range g.values {
		if value != absent {
			t.values[i].add(value)
		}
	}
	for _, err := range g.figureFaults {
		t.figureFaults = addFailure(t.figureFaults, failure{1, g.index, err})
	}
	if g.team {
		t.scores.add(g.values[score]/int64(g.seats), 1)
		return
	}
	for seat := range g.seats {
		t.scores.add(g.values[seatScore(seat)], 1)
	}
}

// pair counts how this side's game differs from the first side's on one deal.
// counterparts gives the first side's measure for each of this side's.
func (t *tally) pair(before, after *game, counterparts []int) {
	finished := func(g *game) int64 {
		if g.err != nil {
			return 0
		}
		return 1
	}
	t.finishedShare.add(finished(before), finished(after))
	if before.err == nil && after.err == nil {
		t.pairs++
		for i, was := range counterparts {
			if was >= 0 && before.values[was] != absent && after.values[i] != absent {
				t.changes[i].add(before.values[was], after.values[i])
			}
		}
	}
}

func addFailure(failures []failure, s failure) []failure {
	i := slices.IndexFunc(failures, func(known failure) bool { return sameFailure(known.err, s.err) })
	if i < 0 {
		return append(failures, s)
	}
	known := &failures[i]
	known.games += s.games
	if s.first < known.first {
		known.first, known.err = s.first, s.err
	}
	return failures
}

func commonestFirst(a, b failure) int {
	return cmp.Or(cmp.Compare(b.games, a.games), cmp.Compare(a.first, b.first), strings.Compare(a.err.Error(), b.err.Error()))
}

func (t *tally) commonestFailure() error { return slices.MinFunc(t.failures, commonestFirst).err }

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
	t.pairs += other.pairs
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
		t.failures = addFailure(t.failures, s)
	}
	for _, s := range other.figureFaults {
		t.figureFaults = addFailure(t.figureFaults, s)
	}
}

// neverEnds reports whether at least half of the games were still going at the cap.
func (t *tally) neverEnds() bool {
	return slices.ContainsFunc(t.failures, func(s failure) bool { return kindOf(s.err) == Endless && 2*s.games >= t.games })
}
