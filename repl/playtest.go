package repl

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"houserules/core"
	"houserules/core/sim"
	"houserules/core/table"
	"houserules/core/text"
)

// A playtest that names no number of games stops at the first of these.
const (
	playtestTime  = 1800 * time.Millisecond
	playtestGames = 100_000
)

// playtest compares the rules in force with those before the last change.
func (t *turn) playtest(games string) error {
	options := sim.Options{Games: playtestGames, Budget: playtestTime}
	if games != "" {
		n, err := strconv.ParseInt(strings.ReplaceAll(games, ",", ""), 10, 64)
		if err != nil || n < 1 || n > sim.MaxGames {
			return core.Mistakef(`%q is no number of games. Type "sim 500", or just "sim" for two seconds' worth.`, text.Line(games))
		}
		options = sim.Options{Games: n}
	}
	now, before, err := t.who.Playtest()
	if err != nil {
		return err
	}
	// The quick bot takes every seat, or two seconds would be only a few games.
	now.Seats = slices.Clone(now.Seats)
	for i := range now.Seats {
		now.Seats[i].Bot = table.AnyBot
	}
	playtest, err := sim.New(now, options)
	if err != nil {
		return err
	}
	if before != nil {
		if err := playtest.Since(*before); err != nil {
			t.say(t.screen.Wrap("The rules before the last change cannot be dealt, so there is no comparison. "+text.Line(err.Error()), "")...)
		}
	}
	report, err := playtest.Run(t.ctx)
	if err == nil {
		t.say(report.Lines()...)
	}
	return err
}
