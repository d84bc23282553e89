// Package sim playtests rules: bots play many games on all cores, and a
// [Report] says what came of them.
//
// All counting is in whole numbers, so a report does not depend on which
// worker played which game.
package sim

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"houserules/core"
	"houserules/core/table"
)

// Limits on what may be asked for.
const (
	MaxGames = 1_000_000_000_000
	MaxJobs  = 256
)

// Options say how to playtest.
type Options struct {
	Games int64
	Jobs  int    // 0 uses every core
	Bot   string // for the seats that name none; "" is the game's quick bot
	// ByCard ranks the cards, in [Summary.Cards].
	ByCard bool
	// Budget, if set, is the time after which no more games are started.
	Budget time.Duration
	// Command holds the first words of a shell command that replays a game: all
	// that comes before the game's name. If it is nil, replays are lines for the prompt.
	Command []string
}

// Playtest is a set of rules that is ready to be played, with any rival sets to
// compare it with.
type Playtest struct {
	options Options
	seed    uint64
	sides   []*side // the first is the one that the others are compared with
	sweep   *sweep
	tuning  *tuning
	played  atomic.Int64
}

// New checks that bots can play a recipe. The games' seeds follow from the recipe's.
func New(r table.Recipe, o Options) (*Playtest, error) {
	if o.Jobs == 0 {
		o.Jobs = min(runtime.GOMAXPROCS(0), MaxJobs)
	}
	s, err := newSide(r, o)
	if err != nil {
		return nil, err
	}
	return &Playtest{options: o, seed: r.Seed, sides: []*side{s}}, nil
}

// newRival gives other rules, to be played by the same seats on the same deals.
func (p *Playtest) newRival(r table.Recipe) (*side, error) {
	r.Seed, r.Seats = p.seed, p.sides[0].asked.Seats
	return newSide(r, p.options)
}

func (p *Playtest) addRival(r table.Recipe) (*side, error) {
	s, err := p.newRival(r)
	if err == nil {
		p.sides = append(p.sides, s)
	}
	return s, err
}

// Rulebooks gives the rules that are tested, and those of [Report.Vs] if any.
// After a run that tunes a setting, it gives those that were chosen.
func (p *Playtest) Rulebooks() []table.Rulebook {
	if p.tuning != nil && p.tuning.chosen != nil {
		return []table.Rulebook{p.tuning.chosen.book}
	}
	books := []table.Rulebook{p.sides[0].book}
	if p.sweep == nil && len(p.sides) > 1 {
		books = append(books, p.sides[1].book)
	}
	return books
}

// maxRivals is the most rivals in one batch. It limits memory: every worker
// holds a loaded table for each.
const maxRivals = 8

// batches splits the sides into the groups that are played together. Each has
// the first side and some of its rivals.
func (p *Playtest) batches() (batches [][]*side) {
	for rivals := range slices.Chunk(p.sides[1:], maxRivals) {
		batches = append(batches, slices.Concat(p.sides[:1], rivals))
	}
	if batches == nil {
		return [][]*side{p.sides}
	}
	return batches
}

// Progress gives how many deals have been played, of how many. It may be called
// while Run is under way. For a tuning, the total is a guess.
func (p *Playtest) Progress() (done, total int64) {
	if p.tuning != nil {
		total = p.tuning.budget(p.options.Games) + 2*p.options.Games
		return min(p.played.Load(), total-1), total
	}
	return p.played.Load(), p.options.Games * int64(len(p.batches()))
}

// Run plays the games. If ctx ends first, it at once reports those finished so far.
func (p *Playtest) Run(ctx context.Context) (*Report, error) {
	started := time.Now()
	report := &Report{Seed: p.seed, Asked: p.options.Games}
	play := p.runSides
	if p.tuning != nil {
		play = p.runTuning
	}
	if err := play(ctx, report); err != nil {
		return nil, err
	}
	report.Interrupted, report.Seconds = ctx.Err() != nil, time.Since(started).Seconds()
	return report, nil
}

// deals gives the games that were asked for.
func (p *Playtest) deals() deals {
	return deals{seed: p.seed, to: p.options.Games, byCard: p.options.ByCard}
}

func (p *Playtest) runSides(ctx context.Context, report *Report) error {
	var rivals []Comparison
	for n, sides := range p.batches() {
		if n > 0 && ctx.Err() != nil {
			break
		}
		tallies, err := p.runBatch(ctx, sides, p.deals())
		if err != nil {
			return err
		}
		if n == 0 {
			report.Summary = sides[0].summarize(tallies[0], p.seed)
		}
		for i := 1; i < len(sides); i++ {
			rivals = append(rivals, compare(&report.Summary, sides[i].summarize(tallies[i], p.seed), tallies[i]))
		}
	}
	if p.sweep != nil {
		report.Sweep = p.sweep.arrange(report.Summary, rivals)
	} else if rivals != nil {
		report.Vs = &rivals[0]
	}
	return nil
}

// gameSeed gives the seed of a run's game. It is a hash, so that runs from
// neighbouring seeds do not overlap.
func gameSeed(seed uint64, index int64) uint64 {
	random := core.NewRandom(seed, uint64(index))
	return random.Uint64()
}
