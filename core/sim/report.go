package sim

import (
	"cmp"
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// Report is what a playtest found. README.md describes its JSON.
type Report struct {
	Summary
	Seed        uint64      `json:"seed,string"`
	Asked       int64       `json:"games_asked"`
	Interrupted bool        `json:"interrupted"`
	Seconds     float64     `json:"seconds"`
	Vs          *Comparison `json:"vs,omitempty"`
	Sweep       *Sweep      `json:"sweep,omitempty"`
	Profile     *Profile    `json:"profile,omitempty"` // see [Playtest.Profile]
}

// Summary is how the games under one set of rules went. The means are over the
// finished games, and nil if there are none.
type Summary struct {
	Label string   `json:"label"`
	Title string   `json:"title"`
	Bots  []string `json:"bots"` // by seat

	Games     int64 `json:"games"`
	Finished  int64 `json:"finished"`
	Stalled   int64 `json:"stalled"`
	Faulted   int64 `json:"faulted"`
	Decisions int64 `json:"decisions"`

	NeverEnds    bool `json:"never_ends"`
	StoppedEarly bool `json:"stopped_early"` // because it never ends

	WinRate    *float64  `json:"win_rate"`
	MeanScore  *float64  `json:"mean_score"`
	MeanRounds *float64  `json:"mean_rounds"`
	MeanTurns  *float64  `json:"mean_turns"`
	SeatWins   []float64 `json:"seat_wins"`

	Figures      []Figure  `json:"figures"`
	Scores       []Bin     `json:"scores"`
	Rules        []RuleUse `json:"rules"`
	NeverApplied []string  `json:"never_applied"`
	Problems     []Problem `json:"problems"`

	game core.Game
	lead string // the first words of the sentence that compares it with the first side
}

// Figure is one measure of the finished games.
type Figure struct {
	Gauge
	Estimate
}

// RuleUse is how often a rule acted in a game, on average.
type RuleUse struct {
	ID      string   `json:"id"`
	Applied Estimate `json:"applied"`
	Refused Estimate `json:"refused"`
}

// Kind is why games have no result.
type Kind string

// The kinds of problem. The first two count as stalls.
const (
	Stuck   Kind = "stuck"
	Endless Kind = "endless"
	Fault   Kind = "fault"
)

func kindOf(err error) Kind {
	switch {
	case errors.Is(err, errStuck):
		return Stuck
	case errors.Is(err, errEndless):
		return Endless
	}
	return Fault
}

// Problem is one way in which games stalled or faulted, with the first of them.
type Problem struct {
	Kind    Kind   `json:"kind"`
	Games   int64  `json:"games"`
	Message string `json:"message"`
	Seed    uint64 `json:"seed,string"`
	Replay  string `json:"replay"`
}

func (s *side) summarize(t *tally, seed uint64) Summary {
	game := s.rules.Spec.Game
	sum := Summary{
		Label: s.label, Title: text.Line(cmp.Or(game.Title, game.Name)), game: game, lead: s.lead,
		Games: t.games, Finished: t.finished, Decisions: t.decisions, NeverEnds: t.neverEnds(), StoppedEarly: t.givenUp,
		SeatWins: make([]float64, len(s.recipe.Seats)), Scores: t.scores.bins(),
		Figures: []Figure{}, Rules: []RuleUse{}, NeverApplied: []string{}, Problems: []Problem{},
	}
	for _, seat := range s.recipe.Seats {
		sum.Bots = append(sum.Bots, seat.Bot)
	}
	if t.finished > 0 {
		sum.measure(t)
	}
	if t.games > 0 {
		sum.countRules(s.rules, t)
	}
	slices.SortFunc(t.failures, func(a, b failure) int { return cmp.Or(cmp.Compare(b.games, a.games), cmp.Compare(a.first, b.first)) })
	for _, failure := range t.failures {
		p := Problem{Kind: kindOf(failure.err), Games: failure.games, Message: s.explain(failure.err), Seed: gameSeed(seed, failure.first)}
		p.Replay = s.replay(p.Seed)
		if p.Kind == Fault {
			sum.Faulted += p.Games
		} else {
			sum.Stalled += p.Games
		}
		sum.Problems = append(sum.Problems, p)
	}
	return sum
}

func (s *side) explain(err error) string {
	switch kindOf(err) {
	case Stuck:
		return "The game is not over, but the player on turn has no legal move."
	case Endless:
		round, game := Whole(int64(s.caps().round)), Whole(int64(s.caps().game))
		return "Play was still going after " + round + " decisions in one round, or " + game + " in all."
	default:
		return text.Line(err.Error())
	}
}

func (s *Summary) measure(t *tally) {
	seats := len(s.Bots)
	mean := func(measure int, scale float64) *float64 {
		return new(float64(t.values[measure].sum) / scale / float64(t.finished))
	}
	s.MeanScore, s.MeanRounds, s.MeanTurns = mean(score, float64(seats)), mean(rounds, 1), mean(turns, 1)
	if s.isTeam() {
		s.WinRate = mean(won, 1)
	}
	for seat := range seats {
		s.SeatWins[seat] = *mean(seatWins(seat), fullShare)
	}
	for _, g := range s.gauges() {
		if m := t.values[g.measure]; !g.optional || !m.isZero() {
			s.Figures = append(s.Figures, Figure{g, g.estimate(m, t.finished)})
		}
	}
}

// isTeam reports whether the seats win or lose as one.
func (s *Summary) isTeam() bool { return s.game.Cooperative || len(s.Bots) == 1 }

func (s *Summary) countRules(rules *core.Rules, t *tally) {
	for i, rule := range rules.Spec.Rules {
		switch {
		case !t.applied[i].isZero() || !t.refused[i].isZero():
			use := RuleUse{rule.ID(), t.applied[i].mean(t.games, 1), t.refused[i].mean(t.games, 1)}
			use.Applied.Low, use.Refused.Low = max(use.Applied.Low, 0), max(use.Refused.Low, 0)
			s.Rules = append(s.Rules, use)
		case rules.IsOn(i) && botsCanReach(rules.Spec, rule):
			s.NeverApplied = append(s.NeverApplied, rule.ID())
		}
	}
}

// botsCanReach reports whether bots could set a rule off. They cannot if it is
// only about changing the rules, talking, or trying a move that is not legal.
func botsCanReach(spec *core.Spec, rule core.Rule) bool {
	forPeople := []core.ActionID{core.OnAmend, core.OnValidate, core.OnAdopt, core.OnRetire, core.OnRefused}
	return rule.Name != core.TurnRule && slices.ContainsFunc(rule.On, func(id core.ActionID) bool {
		return !slices.Contains(forPeople, id) && !spec.Actions[id].Talk
	})
}
