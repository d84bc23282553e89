package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

// The work is counted in moves and not timed, so every machine finds the same.
const (
	movesPerScript = 4000 // shared out among its games, seat counts and bots
	strongMoves    = 30   // for a bot that may think long
	manyGames      = 2    // above this, each game gets fewer tables
	lastMoves      = 5    // shown with a finding
	// secondLook is how many times more is played before a rule is said never to apply.
	secondLook = 2
)

// lineup is a table of like bots.
type lineup struct {
	*stack
	flags repl.TableFlags
	table *table.Table
	moves int // to make in one pass
}

func (c *checker) smoke(stacks []*stack) {
	var lineups []*lineup
	for _, s := range stacks {
		lineups = append(lineups, c.lineups(s, len(stacks) > manyGames)...)
	}
	// A script may well turn some games or numbers of seats away, but not all, nor one that it says it fits.
	for _, s := range stacks {
		dealt := slices.ContainsFunc(lineups, func(l *lineup) bool { return l.stack == s || c.file.Fits == nil })
		if s.refusal != nil && !dealt {
			c.add(findingOf(s.refusal))
			return
		}
	}
	for _, l := range lineups {
		if l.moves == 0 {
			l.moves = max(strongMoves, c.moves/len(lineups))
		}
	}
	pass := func() {
		for _, l := range lineups {
			c.play(l)
		}
	}
	pass()
	idle := c.withoutTested(c.idleRules(stacks))
	for n := 0; n < secondLook && slices.ContainsFunc(idle, idleRule.cannotApply); n++ {
		pass()
		idle = stillIdle(idle, stacks)
	}
	// Games that were cut short say nothing of which rules apply.
	if !c.reportTroubles(stacks) {
		c.reportIdle(idle)
	}
}

// lineups deals a table for the fewest, the usual and the most seats, with random
// and greedy bots, and one for each other bot that the script declares. If few is
// set, the two kinds of bot take the numbers of seats in turn.
func (c *checker) lineups(s *stack, few bool) (lineups []*lineup) {
	deal := func(name string, seats, moves int) {
		l := &lineup{stack: s, moves: moves}
		l.flags = repl.TableFlags{Seed: new(uint64(1)), Seats: strings.Join(slices.Repeat([]string{"bot:" + name}, seats), ",")}
		err := c.deal(l)
		if _, refused := errors.AsType[*core.Refusal](err); refused {
			s.refusal = err
		} else if err != nil {
			l.trouble(findingOf(err))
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
			deal(b.Name, game.UsualSeats, strongMoves)
		}
	}
	return lineups
}

func (c *checker) deal(l *lineup) error {
	if l.with != "" {
		l.flags.With = []string{l.with}
	}
	base := table.Recipe{Language: watched{c.language, l.watch}, Library: c.find}
	base.Game = l.game
	recipe, err := l.flags.Recipe(base)
	if err == nil {
		l.table, err = table.New(recipe)
	}
	return err
}

// play plays seed after seed, until the moves are spent or something goes wrong.
// A game that outlasts them may be endless by design, and is no trouble.
func (c *checker) play(l *lineup) {
	for left := l.moves; left > 0 && l.table != nil; left-- {
		choices, moved, err := l.table.Advance()
		over := l.table.Position().Result() != nil
		if faults := l.table.Faults(); err == nil && len(faults) > 0 {
			err = faults[0]
		}
		switch {
		case err != nil:
			l.trouble(findingOf(err))
		case !moved && !over:
			l.trouble(c.stuck(l, choices))
		case !over && left > 1:
			continue
		default:
			*l.flags.Seed++
			if err := l.table.Restart(*l.flags.Seed); err != nil {
				l.table = nil
				l.trouble(findingOf(err))
			}
		}
		c.Games++
	}
}

// stuck blames the script's rule that refuses most of the moves, if it has one.
func (c *checker) stuck(l *lineup, choices core.Choices) Finding {
	f, most := Finding{Message: "the table is stuck: nobody can move, and the game is not over"}, 0
	for i, activity := range choices.Activity {
		if rule := l.table.Rules().Spec.Rules[i]; activity.Refused > most && c.owns(l.stack, rule.Origin) {
			f.At, most = rule.At, activity.Refused
		}
	}
	return f
}

// trouble retires the lineup. The first trouble of each kind is kept, with the way to see it again.
func (l *lineup) trouble(f Finding) {
	command := "houserules play " + shellWord(l.game)
	if l.with != "" {
		command += " --with " + shellWord(l.with)
	}
	f.Details = append(f.Details, fmt.Sprintf("To see it: %s --seats %s --seed %d --open", command, l.flags.Seats, *l.flags.Seed))
	if l.table != nil {
		entries := l.table.Journal().Entries[1:]
		var moves []string
		for _, entry := range entries[max(0, len(entries)-lastMoves):] {
			moves = append(moves, entry.By+" "+entry.Line)
		}
		if moves != nil {
			f.Details = append(f.Details, fmt.Sprintf("After %s, the last: %s", text.Count(len(entries), "move"), strings.Join(moves, "; ")))
		}
	}
	if l.table = nil; !slices.ContainsFunc(l.troubles, func(other Finding) bool { return other.At == f.At }) {
		l.troubles = append(l.troubles, f)
	}
}

func shellWord(word string) string {
	if strings.ContainsAny(word, " '&();") {
		return `"` + word + `"`
	}
	return word
}

// reportTroubles reports faults and stuck tables. A house rule that does not
// say what it fits need only work, and do as much, in some other game.
func (c *checker) reportTroubles(stacks []*stack) (found bool) {
	var unfit []string
	for _, s := range stacks {
		worksElsewhere := c.file.Kind == core.HouseFile && c.file.Fits == nil && slices.ContainsFunc(stacks, func(other *stack) bool {
			return other.troubles == nil && c.rulesApplied(other) >= max(1, c.rulesApplied(s))
		})
		if s.troubles != nil && worksElsewhere {
			unfit = append(unfit, core.NameOf(s.game))
			continue
		}
		for _, f := range s.troubles {
			c.add(f)
			found = true
		}
	}
	if unfit != nil {
		c.add(Finding{Note: true, Message: fmt.Sprintf(
			`it faults or leaves the table stuck in %s. Name the games that it is for: houserule { fits = "NAME" }`, text.List(unfit, "and"))})
	}
	return found
}

func (c *checker) rulesApplied(s *stack) (n int) {
	for _, rule := range c.ownRules(s) {
		if s.watch.of(rule).applied {
			n++
		}
	}
	return n
}
