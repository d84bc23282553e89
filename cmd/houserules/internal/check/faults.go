package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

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

// fail stops the lineup's games, and keeps a finding with the command that shows it again.
func (l *lineup) fail(f Finding) {
	f.Details = append(f.Details, "To see it: "+l.command())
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
	l.table = nil
	l.keep(f)
}

// keep adds a fault to the lineup's game, unless it has one at that place.
func (l *lineup) keep(f Finding) {
	if !slices.ContainsFunc(l.faults, func(other Finding) bool { return other.At == f.At }) {
		l.faults = append(l.faults, f)
	}
}

// command gives the shell command that plays the lineup's present game.
func (l *lineup) command() string {
	command := l.commandFor(l.flags.Seats, *l.flags.Seed)
	// With every card face up, a status line that peeks at hidden cards would not fault.
	if !l.statusFaulted {
		command += " --open"
	}
	return command
}

// simCommand gives the shell command that playtests the lineup's game.
func (l *lineup) simCommand() string {
	return strings.Replace(l.commandFor(l.flags.Seats, *l.flags.Seed), " play ", " sim ", 1)
}

func (l *lineup) commandFor(seats string, seed uint64) string {
	words := []string{l.playCommand, text.QuotePath(l.game)}
	if l.with != "" {
		words = append(words, "--with", text.Quote(l.with))
	}
	return strings.Join(append(words, "--seats", text.Quote(seats), "--seed", strconv.FormatUint(seed, 10)), " ")
}

// reportFaults reports faults and stuck tables. If a house rule does not say what
// it fits, and as many of its rules work in another game, that is only a note.
func (c *checker) reportFaults(stacks []*stack) (found bool) {
	var unfit []string
	for _, s := range stacks {
		enough := c.rulesApplied(s)
		if s.spec.Files[0].Shipped { // the script is to blame, so it must really do something elsewhere
			enough = max(1, enough)
		}
		worksElsewhere := c.fitsAnyGame() && slices.ContainsFunc(stacks, func(other *stack) bool {
			return other.faults == nil && c.rulesApplied(other) >= enough
		})
		if s.faults != nil && worksElsewhere {
			unfit = append(unfit, core.NameOf(s.game))
			continue
		}
		for _, f := range s.faults {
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

func (c *checker) fitsAnyGame() bool { return c.file.Kind == core.HouseFile && c.file.Fits == nil }

func (c *checker) rulesApplied(s *stack) (n int) {
	for _, rule := range c.ownRules(s) {
		if s.watch.of(rule).applied {
			n++
		}
	}
	return n
}
