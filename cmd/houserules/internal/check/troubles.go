package check

import (
	"fmt"
	"slices"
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
		enough := c.rulesApplied(s)
		if s.spec.Files[0].Shipped { // which is sound without the script, as a user's game may not be
			enough = max(1, enough)
		}
		worksElsewhere := c.fitsAnyGame() && slices.ContainsFunc(stacks, func(other *stack) bool {
			return other.troubles == nil && c.rulesApplied(other) >= enough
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

func (c *checker) fitsAnyGame() bool { return c.file.Kind == core.HouseFile && c.file.Fits == nil }

func (c *checker) rulesApplied(s *stack) (n int) {
	for _, rule := range c.ownRules(s) {
		if s.watch.of(rule).applied {
			n++
		}
	}
	return n
}
