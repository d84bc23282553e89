package sim

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// Tuned is the value of a setting that comes nearest to a goal.
type Tuned struct {
	Setting string  `json:"setting"`
	Value   int     `json:"value"`
	Goal    float64 `json:"goal"`
	// Figure is from fresh deals, which had no part in choosing the value.
	Figure Figure `json:"figure"`
	// Reached says that the goal lies within the figure's interval.
	Reached  bool    `json:"reached"`
	Games    int64   `json:"games"` // that the search played
	Tried    []Tried `json:"tried"`
	Skipped  []Skip  `json:"skipped"`
	Sentence string  `json:"sentence"`

	note string // what the goal was taken to mean, if that is not plain
}

// Tried is what the search found at one value.
type Tried struct {
	Value int   `json:"value"`
	Games int64 `json:"games"`
	Estimate
}

// Skip is a value that has no figure, and why.
type Skip struct {
	Value  int    `json:"value"`
	Reason string `json:"reason"`
}

// tuning is what [Playtest.Tune] was asked for.
type tuning struct {
	span
	inForce int
	figure  string // the name of a gauge
	goal    float64
	note    string

	chosen *side // once the search is over
}

// Tune makes the playtest a search among the values of NAME=A..B or NAME=A..B:STEP,
// for the one that comes nearest to FIGURE=VALUE. The report is then of that value.
func (p *Playtest) Tune(values, goal string) error {
	s, err := readSpan("--tune", values, math.MaxInt)
	if err != nil {
		return err
	}
	base, t := p.sides[0], &tuning{span: s}
	setting, inForce, err := base.numberSetting(s.setting)
	if err != nil {
		return err
	}
	if s.from < setting.Min || s.at(s.len()-1) > setting.Max {
		s.from, s.to = max(s.from, setting.Min), min(s.to, setting.Max)
		if s.from > s.to {
			s.from, s.to = setting.Min, setting.Max
		}
		return core.Mistakef("%s runs from %s to %s. Type: %s", s.setting, Whole(int64(setting.Min)), Whole(int64(setting.Max)), s.suggestion(math.MaxInt))
	}
	if err := t.readGoal(base, goal); err != nil {
		return err
	}
	t.inForce, p.tuning = inForce, t
	return nil
}

func (t *tuning) readGoal(s *side, typed string) error {
	gauges := s.gauges(newTally(s))
	var names []string
	for _, g := range gauges {
		names = append(names, g.Name)
	}
	choices := "This game has " + text.Line(text.List(names, "and")) + "."
	name, number, hasValue := strings.Cut(typed, "=")
	name, number = text.Line(strings.TrimSpace(name)), strings.TrimSpace(number)
	if typed == "" {
		return core.Mistakef("--tune needs a goal, as in: --goal %s=0.5\n%s", names[0], choices)
	}
	i := gaugeCalled(gauges, name)
	if i < 0 {
		i = gaugeCalled(gauges, "mean_"+name)
	}
	if i < 0 && text.Fold(name) == winRate {
		i, t.note = 0, "Somebody has to lose this game, so "+winRate+" is taken as "+gauges[0].noun+". "+s.teams.fairShare()
	}
	if i < 0 {
		return core.Mistakef("There is no figure %q.%s %s", name, text.DidYouMean(name, names), choices)
	}
	g := gauges[i]
	digits, isPercent := strings.CutSuffix(number, "%")
	goal, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if isPercent {
		goal /= 100
	}
	switch {
	case !hasValue || err != nil || !(math.Abs(goal) <= core.MaxNumber):
		return core.Mistakef("--goal takes a figure and a number, as %s=0.5 or mean_turns=40, not %q.", names[0], text.Line(typed))
	case g.Share && (goal < 0 || goal > 1):
		return core.Mistakef("%s is a share, from 0 to 1. For one in two, type: --goal %[1]s=0.5", g.Name)
	case isPercent && !g.Share && !g.scripted:
		return core.Mistakef("%s is no share, so its goal is a plain number, as in: --goal %[1]s=%s", g.Name, strings.TrimSpace(digits))
	}
	t.figure, t.goal = g.Name, goal
	return nil
}

// runTuning searches on deals of its own. It then plays the value that it chose on
// the playtest's deals, so that the luck that favored a value is not in its figure.
func (p *Playtest) runTuning(ctx context.Context, report *Report) error {
	s := newSearch(p)
	if err := s.run(ctx); err != nil {
		return err
	}
	best := s.best()
	if best == nil && ctx.Err() != nil {
		report.Summary = p.sides[0].summarize(newTally(p.sides[0]), p.seed)
		return nil //nolint:nilerr // a run that is stopped reports what it has
	}
	if best == nil {
		first := s.trials[0]
		return core.Mistakef("No value of %s that was tried gives a figure. At %d: %s", s.setting, s.at(first.index), first.reason)
	}
	_, total := p.Progress()
	p.played.Store(total - p.options.Games)
	tallies, err := p.runBatch(ctx, []*side{best.side}, p.deals())
	if err != nil {
		return err
	}
	p.tuning.chosen = best.side
	report.Summary = best.side.summarize(tallies[0], p.seed)
	report.Tuned = s.result(best)
	fresh, isConfirmed := report.figureCalled(s.figure, tallies[0])
	if isConfirmed {
		report.Tuned.Figure, report.Tuned.Reached = fresh, fresh.covers(s.goal)
	}
	report.Tuned.Sentence = s.sentence(report.Tuned, tallies[0].values[fresh.measure].n, isConfirmed, ctx.Err() != nil)
	return nil
}

// figureCalled estimates one figure, and reports whether any game had a value for it.
func (s *Summary) figureCalled(name string, t *tally) (Figure, bool) {
	i := slices.IndexFunc(s.gauges, func(g Gauge) bool { return g.Name == name })
	if i < 0 || t.values[s.gauges[i].measure].n == 0 {
		return Figure{}, false
	}
	return s.gauges[i].figure(t), true
}

func (s *search) result(best *trial) *Tuned {
	tuned := &Tuned{Setting: s.setting, Value: s.at(best.index), Goal: s.goal, Figure: best.figure, Tried: []Tried{}, Skipped: []Skip{}, note: s.note}
	for _, t := range s.trials {
		if t.tally != nil {
			tuned.Games += t.tally.games
		}
		if t.reason == "" {
			tuned.Tried = append(tuned.Tried, Tried{s.at(t.index), t.tally.games, t.figure.Estimate})
		} else {
			tuned.Skipped = append(tuned.Skipped, Skip{s.at(t.index), t.reason})
		}
	}
	return tuned
}
