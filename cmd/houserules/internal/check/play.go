package check

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
	"houserules/repl"
)

// The work is counted in moves and not timed, so every machine finds the same.
const (
	movesPerScript = 4000 // shared out among its games, seat counts and bots
	slowBotMoves   = 30   // for a bot that may think long
	manyGames      = 2    // above this, each game gets fewer tables
	lastMoves      = 5    // shown with a finding
	// extraPasses is how many more passes are played before a rule is said never to apply.
	extraPasses = 2
)

// lineup is a table whose seats all have the same kind of bot.
type lineup struct {
	*stack
	bot   string
	flags repl.TableFlags
	table *table.Table
	moves int // to make in one pass

	playCommand   string
	statusFaulted bool // its fault was in a status line
}

// playAll has bots play under the script, and reports what goes wrong.
func (c *checker) playAll(stacks []*stack) {
	var lineups []*lineup
	for _, s := range stacks {
		lineups = append(lineups, c.lineups(s, len(stacks) > manyGames)...)
	}
	// A script may refuse some games or numbers of seats. It may not refuse them all, or a game that it says it fits.
	for _, s := range stacks {
		dealt := slices.ContainsFunc(lineups, func(l *lineup) bool { return l.stack == s || c.file.Fits == nil })
		if s.refusal != nil && !dealt {
			c.add(findingOf(s.refusal))
			return
		}
	}
	for _, l := range lineups {
		if l.moves == 0 {
			l.moves = max(slowBotMoves, c.moves/len(lineups))
		}
	}
	pass := func() {
		for _, l := range lineups {
			c.play(l)
		}
	}
	pass()
	for _, l := range lineups {
		if !l.started && l.faults == nil {
			l.fail(Finding{Message: "every game is over before anyone has moved"})
		}
	}
	for _, l := range lineups {
		if l.table != nil {
			c.probe(l, max(2, c.moves/movesPerProbe/len(lineups)))
		}
	}
	// If it does not say what it fits, leave out the games in which it fails at once, as a swap does.
	started := slices.DeleteFunc(slices.Clone(stacks), func(s *stack) bool { return !s.started })
	if c.fitsAnyGame() && len(started) > 0 {
		stacks = started
	}
	idle := c.withoutTested(c.idleRules(stacks))
	for n := 0; n < extraPasses && slices.ContainsFunc(idle, idleRule.cannotApply); n++ {
		pass()
		idle = stillIdle(idle, stacks)
	}
	// Games that were cut short say nothing of which rules apply.
	if !c.reportFaults(stacks) {
		c.reportIdle(idle)
	}
}

// lineups deals a table for the fewest, the usual and the most seats, with random
// and greedy bots, and one for each other bot that the script declares. If few is
// set, the two kinds of bot take the numbers of seats in turn.
func (c *checker) lineups(s *stack, few bool) (lineups []*lineup) {
	deal := func(name string, seats, moves int) {
		l := &lineup{stack: s, bot: name, moves: moves, playCommand: c.playCommand}
		l.flags = repl.TableFlags{Seed: new(uint64(1)), Seats: strings.Join(slices.Repeat([]string{"bot:" + name}, seats), ",")}
		err := c.deal(l)
		if _, refused := errors.AsType[*core.Refusal](err); refused {
			s.refusal = err
		} else if err != nil {
			l.fail(findingOf(err))
		} else {
			lineups = append(lineups, l)
		}
	}
	game, bots := s.spec.Game, []string{bot.Random}
	if slices.ContainsFunc(s.spec.Bots, func(b core.Bot) bool { return b.Name == bot.Greedy }) {
		bots = append(bots, bot.Greedy)
	}
	counts := slices.Compact([]int{game.MinSeats, game.UsualSeats, game.MaxSeats})
	for i, seats := range counts {
		for j, name := range bots {
			if !few || i%len(bots) == j {
				deal(name, seats, 0)
			}
		}
	}
	for _, b := range s.spec.Bots {
		if b.Name != bot.Greedy && c.owns(s, b.Origin) {
			deal(b.Name, game.UsualSeats, slowBotMoves)
		}
	}
	return lineups
}

func (c *checker) deal(l *lineup) error {
	if l.with != "" {
		l.flags.With = []string{l.with}
	}
	base := table.Recipe{Language: l.watch.over(c.language), Library: c.find}
	base.Game = l.game
	recipe, err := l.flags.Recipe(base)
	if err != nil {
		return err
	}
	t, err := table.New(recipe)
	if err == nil {
		l.table = t
	}
	return err
}

// play plays seed after seed, until the moves are spent or something goes wrong.
// A game that outlasts them may be endless by design, and is no fault.
func (c *checker) play(l *lineup) {
	hasStatus := slices.ContainsFunc(l.spec.Statuses, func(s core.Status) bool { return c.owns(l.stack, s.Origin) })
	for left := l.moves; left > 0 && l.table != nil; left-- {
		choices, moved, err := l.table.Advance()
		if hasStatus && err == nil && len(l.table.Faults()) == 0 {
			l.table.As(l.table.Seats()[choices.Seat].Name, false).Status() // for its faults
			l.statusFaulted = len(l.table.Faults()) > 0
		}
		over := l.table.Position().Result() != nil
		if faults := l.table.Faults(); err == nil && len(faults) > 0 {
			err = faults[0]
		}
		l.started = l.started || moved && err == nil
		switch {
		case err != nil:
			l.fail(findingOf(err))
		case !moved && !over:
			l.fail(c.stuck(l, choices))
		case !over && left > 1:
			continue
		default:
			if over {
				c.readFigures(l)
			}
			*l.flags.Seed++
			if err := l.table.Restart(*l.flags.Seed); err != nil {
				l.table = nil
				l.fail(findingOf(err))
			}
		}
		c.Games++
	}
}

// readFigures works out the script's figures for a game that is over, as a playtest does.
func (c *checker) readFigures(l *lineup) {
	rules := l.table.Rules()
	for _, figure := range rules.Spec.Figures {
		if !c.owns(l.stack, figure.Origin) {
			continue
		}
		if _, err := rules.View(l.table.Position(), core.NoSeat).Opened().Measure(figure); err != nil {
			f := findingOf(err)
			f.Details = append(f.Details, "To see it: "+l.simCommand())
			l.keep(f)
		}
	}
}
