package sim

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The workers pause after firstCheck games, and again each time that the count
// has grown checkGrowth times, so that sides that never end can be given up. The
// counts are fixed, so the same games are played however many workers there are.
const (
	firstCheck  = 10
	checkGrowth = 10
)

// maxClaim is the most deals that a worker claims at once.
const maxClaim = 256

// deals are some of the games that follow from a seed: from one index, up to another.
type deals struct {
	seed     uint64
	from, to int64
	byCard   bool // their hands are counted
}

// batch is some sides being played on the same deals.
type batch struct {
	*Playtest
	deals        deals
	sides        []*side
	counterparts [][]int      // by side; see [tally.pair]
	cards        []*cardTally // by side, or nil for each
	givenUp      []bool       // by side; it changes only while the workers pause

	next      atomic.Int64 // the first deal that no worker has claimed
	outOfTime atomic.Bool  // games under way are finished, but no more start
}

// worker plays every side's game of each deal that it claims.
type worker struct {
	players []player
	games   []game

	mu      sync.Mutex // an interrupted run reads these two without waiting for the worker
	tallies []*tally
	err     error
}

func newBatch(p *Playtest, sides []*side, d deals) *batch {
	b := &batch{Playtest: p, deals: d, sides: sides, cards: make([]*cardTally, len(sides)), givenUp: make([]bool, len(sides))}
	for i, s := range sides {
		b.counterparts = append(b.counterparts, s.counterparts(sides[0].layout))
		if d.byCard {
			b.cards[i] = newCardTally(len(s.faces))
		}
	}
	b.next.Store(d.from)
	return b
}

// runBatch plays the sides, and gives a tally for each. If ctx ends first, the
// tallies are of the deals that were complete by then.
func (p *Playtest) runBatch(ctx context.Context, sides []*side, d deals) ([]*tally, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b := newBatch(p, sides, d)
	if p.options.Budget > 0 {
		defer time.AfterFunc(p.options.Budget, func() { b.outOfTime.Store(true) }).Stop()
	}
	workers := make([]worker, min(int64(p.options.Jobs), d.to-d.from))
	for check := int64(firstCheck); ; check *= checkGrowth {
		end := min(d.from+check, d.to)
		b.playUpTo(ctx, stop, workers, end)
		tallies, err := b.sumUp(workers)
		stopped := ctx.Err() != nil || b.outOfTime.Load()
		if err != nil || stopped || end == d.to {
			return tallies, err
		}
		for i, t := range tallies {
			t.givenUp = t.neverEnds()
			b.givenUp[i] = t.givenUp
		}
		if !slices.Contains(b.givenUp, false) {
			return tallies, nil
		}
		b.next.Store(end)
	}
}

// playUpTo has the workers play the deals before end. One that fails calls stop.
//
// Once ctx ends it returns at once. A worker may then be loading rules or
// changing them, which cannot be interrupted; it quits when that is done.
func (b *batch) playUpTo(ctx context.Context, stop func(), workers []worker, end int64) {
	quit := make(chan struct{}, len(workers))
	for i := range workers {
		w := &workers[i]
		go func() {
			if err := b.work(ctx, w, end); err != nil {
				w.fail(err)
				stop()
			}
			quit <- struct{}{}
		}()
	}
	for range workers {
		select {
		case <-quit:
		case <-ctx.Done():
			return
		}
	}
}

func (w *worker) fail(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.err = err
}

// sumUp adds up what the workers have counted so far.
func (b *batch) sumUp(workers []worker) ([]*tally, error) {
	sums := make([]*tally, len(b.sides))
	for i, s := range b.sides {
		sums[i] = newTally(s)
		sums[i].givenUp, sums[i].cards = b.givenUp[i], b.cards[i]
	}
	for i := range workers {
		if err := workers[i].addTo(sums); err != nil {
			return nil, err
		}
	}
	return sums, nil
}

func (w *worker) addTo(sums []*tally) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, t := range w.tallies {
		sums[i].merge(t)
	}
	return w.err
}

// work plays deals until all before end are claimed.
func (b *batch) work(ctx context.Context, w *worker, end int64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("houserules has a bug, and could not finish the playtest (%v)", cause)
		}
	}()
	// Claims grow only while they are quick, so that slow games still show progress.
	for claim := int64(1); ; {
		started := time.Now()
		from := b.next.Add(claim) - claim
		if from >= end {
			return nil
		}
		if err := b.loadRules(ctx, w); err != nil {
			return err
		}
		to := min(from+claim, end)
		for index := from; index < to; index++ {
			if b.outOfTime.Load() || !b.playDeal(ctx, w, index) {
				return nil
			}
			b.countDeal(w)
		}
		b.played.Add(to - from)
		if time.Since(started) < time.Millisecond {
			claim = min(2*claim, maxClaim)
		}
	}
}

// loadRules gives a worker its own copy of every side's rules, if it has none
// yet. It stops early if ctx ends.
func (b *batch) loadRules(ctx context.Context, w *worker) error {
	for _, s := range b.sides[len(w.players):] {
		p, err := newPlayer(ctx, s)
		if err != nil {
			return err
		}
		g := newGame(s)
		if b.deals.byCard {
			g.watch = newHandWatch(s)
		}
		w.players, w.games = append(w.players, p), append(w.games, g)
		w.mu.Lock()
		w.tallies = append(w.tallies, newTally(s))
		w.mu.Unlock()
		if isDone(ctx) {
			break
		}
	}
	return nil
}

// playDeal plays one deal on every side. It reports false if it was interrupted.
func (b *batch) playDeal(ctx context.Context, w *worker, index int64) bool {
	seed := gameSeed(b.deals.seed, index)
	for i, p := range w.players {
		if b.givenUp[i] {
			continue
		}
		g := &w.games[i]
		g.reset(index)
		g.err = p.play(seed, g)
		if isDone(ctx) {
			return false
		}
	}
	return !isDone(ctx)
}

func isDone(ctx context.Context) bool { return ctx.Err() != nil }

// countDeal adds the deal that a worker has just played to its tallies.
func (b *batch) countDeal(w *worker) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, t := range w.tallies {
		if b.givenUp[i] {
			continue
		}
		g := &w.games[i]
		t.add(g)
		if g.watch != nil && g.err == nil {
			b.cards[i].add(g.index, g.watch.hands)
		}
		if i > 0 && !b.givenUp[0] {
			t.pair(&w.games[0], g, b.counterparts[i])
		}
	}
}
