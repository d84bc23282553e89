package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The workers meet after firstCheck games, and then each time that the count
// has grown by checkGrowth, to give up on the sides that never end. The counts
// are fixed, so the same games are played however many workers there are.
const (
	firstCheck  = 10
	checkGrowth = 10
)

// maxBatch bounds the games that a worker claims at once.
const maxBatch = 256

// heat is some sides being played on the same deals.
type heat struct {
	*Playtest
	sides   []*side
	givenUp []bool // by side; it changes only while the workers rest

	next    atomic.Int64 // the first game that no worker has claimed
	closing atomic.Bool  // no more games start
	halted  atomic.Bool  // games under way are dropped too
}

// worker plays every side's game of each deal that it claims.
type worker struct {
	players []player
	tallies []*tally
	games   []game
	err     error
}

func (p *Playtest) runHeat(ctx context.Context, sides []*side) ([]*tally, error) {
	h := &heat{Playtest: p, sides: sides, givenUp: make([]bool, len(sides))}
	defer context.AfterFunc(ctx, h.halt)()
	if ctx.Err() != nil {
		h.halt()
	}
	if p.options.Budget > 0 {
		defer time.AfterFunc(p.options.Budget, func() { h.closing.Store(true) }).Stop()
	}
	workers := make([]worker, min(int64(p.options.Jobs), p.options.Games))
	for check := int64(firstCheck); ; check *= checkGrowth {
		end := min(check, p.options.Games)
		var group sync.WaitGroup
		for i := range workers {
			group.Go(func() { h.work(&workers[i], end) })
		}
		group.Wait()
		tallies, err := h.gather(workers)
		if err != nil || end == p.options.Games || h.closing.Load() {
			return tallies, err
		}
		for i, t := range tallies {
			t.givenUp = t.neverEnds()
			h.givenUp[i] = t.givenUp
		}
		if !slices.Contains(h.givenUp, false) {
			return tallies, nil
		}
		h.next.Store(end)
	}
}

func (h *heat) halt() {
	h.closing.Store(true)
	h.halted.Store(true)
}

// gather adds up what the workers have counted so far.
func (h *heat) gather(workers []worker) ([]*tally, error) {
	sums := make([]*tally, len(h.sides))
	for i, s := range h.sides {
		sums[i] = newTally(s)
		sums[i].givenUp = h.givenUp[i]
	}
	for _, w := range workers {
		if w.err != nil {
			return nil, w.err
		}
		for i, t := range w.tallies {
			sums[i].merge(t)
		}
	}
	return sums, nil
}

// work plays games until all before end are claimed.
func (h *heat) work(w *worker, end int64) {
	defer func() {
		if cause := recover(); cause != nil {
			w.err = fmt.Errorf("houserules has a bug, and could not finish the playtest (%v)", cause)
		}
		if w.err != nil {
			h.halt()
		}
	}()
	// Batches grow while they are quick, so that slow games still show progress.
	for batch := int64(1); ; {
		started := time.Now()
		from := h.next.Add(batch) - batch
		if from >= end || w.players == nil && !h.equip(w) {
			return
		}
		for index := from; index < min(from+batch, end); index++ {
			if h.closing.Load() || !h.playDeal(w, index) {
				return
			}
		}
		if h.played.Add(min(batch, end-from)); time.Since(started) < time.Millisecond {
			batch = min(2*batch, maxBatch)
		}
	}
}

// equip loads a worker's own copy of every side's rules.
func (h *heat) equip(w *worker) bool {
	for _, s := range h.sides {
		p, err := newPlayer(s, &h.halted)
		if w.err = err; err != nil {
			return false
		}
		w.players, w.tallies = append(w.players, p), append(w.tallies, newTally(s))
		w.games = append(w.games, newGame(s))
	}
	return true
}

// playDeal plays one deal on every side. It reports false if it was cut short,
// and then counts it on none.
func (h *heat) playDeal(w *worker, index int64) bool {
	seed := gameSeed(h.seed, index)
	for i, p := range w.players {
		if h.givenUp[i] {
			continue
		}
		g := &w.games[i]
		g.reset(index)
		if g.err = p.play(seed, g); g.err != nil && errors.Is(g.err, errHalted) {
			return false
		}
	}
	for i, t := range w.tallies {
		if h.givenUp[i] {
			continue
		}
		if t.add(&w.games[i]); i > 0 && !h.givenUp[0] {
			t.pair(&w.games[0], &w.games[i])
		}
	}
	return true
}
