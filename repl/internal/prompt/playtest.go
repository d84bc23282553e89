package prompt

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
func (l *Line) playtest(games string) error {
	options := sim.Options{Games: playtestGames, Budget: playtestTime}
	if games != "" {
		n, err := strconv.ParseInt(strings.ReplaceAll(games, ",", ""), 10, 64)
		if err != nil || n < 1 || n > sim.MaxGames {
			return core.Mistakef(`%q is no number of games. Type "%s 500", or just "%[2]s" for two seconds' worth.`, text.Line(games), l.Offer("sim"))
		}
		options = sim.Options{Games: n}
	}
	now, before, err := l.Who.Playtest()
	if err != nil {
		return err
	}
	if timed := l.Who.TimedRules(); timed != nil {
		l.Say(l.Screen.Wrap("The playtest deals new games, so it leaves out what is only for this one: "+text.List(timed, "and")+".", "")...)
	}
	// The quick bot takes every seat, or two seconds would be only a few games.
	now.Seats = slices.Clone(now.Seats)
	for i := range now.Seats {
		now.Seats[i].Bot = table.AnyBot
	}
	options.Jobs = l.PlaytestJobs
	l.later(func() { err = l.runPlaytest(now, before, options) }, func() error { return err })
	return nil
}

// runPlaytest touches no table, so that a room can go on meanwhile.
func (l *Line) runPlaytest(now table.Recipe, before *table.Recipe, options sim.Options) error {
	playtest, err := sim.New(now, options)
	if err != nil {
		return err
	}
	if before != nil {
		if err := playtest.Since(*before); err != nil {
			l.Say(l.Screen.Wrap("The rules before the last change cannot be dealt, so there is no comparison. "+text.Line(err.Error()), "")...)
		}
	}
	defer l.showProgress(playtest)()
	report, err := playtest.Run(l.Ctx)
	if err == nil {
		l.Playtest = gist(report, now.Seats, l.Lines)
		l.Say(report.Lines()...)
	}
	return err
}
