package sim

import (
	"cmp"
	"errors"
	"slices"
	"strings"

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
	Tuned       *Tuned      `json:"tuned,omitempty"`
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
	TeamWins   []float64 `json:"team_wins,omitempty"` // where seats have partners

	Figures      []Figure  `json:"figures"`
	Scores       []Bin     `json:"scores"`
	Rules        []RuleUse `json:"rules"`
	NeverApplied []string  `json:"never_applied"`
	Problems     []Problem `json:"problems"`

	// FigureFaults tells of the errors in scripts' figures.
	FigureFaults []string     `json:"figure_faults,omitempty"`
	Cards        []CardEffect `json:"cards,omitempty"` // with [Options.ByCard]

	game       core.Game
	teams      teams
	gauges     []Gauge
	playedNote string
	botRival   bool
	lead       string // the first words of the sentence that compares it with the first side
}

// Figure is one measure of the finished games.
type Figure struct {
	Gauge
	Estimate

	games    int64 // that had a value for it
	constant bool  // that was the same in each
}

// RuleUse is how often a rule acted in a game, on average.
type RuleUse struct {
	ID      string   `json:"id"`
	Applied Estimate `json:"applied"`
	Refused Estimate `json:"refused"`

	alwaysApplied, alwaysRefused bool // equally often in every game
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
		Label: s.label, Title: text.Line(cmp.Or(game.Title, game.Name)), Bots: s.bots(),
		game: game, lead: s.lead, botRival: s.botRival, teams: s.teams, gauges: s.gauges(t),
		Games: t.games, Finished: t.finished, Decisions: t.decisions, NeverEnds: t.neverEnds(), StoppedEarly: t.givenUp,
		SeatWins: make([]float64, len(s.recipe.Seats)), Scores: t.scores.bins(),
		Figures: []Figure{}, Rules: []RuleUse{}, NeverApplied: []string{}, Problems: []Problem{},
	}
	if t.cards != nil {
		sum.Cards, sum.playedNote = t.cards.effects(s.faces), playedNote(s.rules.Spec)
		nameCards(sum.Cards, s.rules)
	}
	for _, fault := range slices.SortedFunc(slices.Values(t.figureFaults), commonestFirst) {
		sum.FigureFaults = append(sum.FigureFaults, "A figure faulted in "+count(fault.games, "game")+", which it leaves out. "+strings.TrimSuffix(s.explain(fault.err), ".")+".")
	}
	if t.finished > 0 {
		sum.measure(t)
	}
	if t.games > 0 {
		sum.countRules(s.rules, t)
	}
	slices.SortFunc(t.failures, commonestFirst)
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
	if len(s.teams) == 1 {
		s.WinRate = mean(won, 1)
	}
	for seat := range seats {
		s.SeatWins[seat] = *mean(seatWins(seat), fullShare)
	}
	if s.teams.hasPartners() {
		for team := range s.teams {
			s.TeamWins = append(s.TeamWins, *mean(teamWins(team), fullShare))
		}
	}
	for _, g := range s.gauges {
		m := t.values[g.measure]
		leftOut := g.goalOnly || m.n == 0 || g.optional && m.isZero()
		if !leftOut {
			s.Figures = append(s.Figures, g.figure(t))
		}
	}
}

// timesInAGame estimates how often something happens.
func timesInAGame(m moments) Estimate { return m.mean(1, m.outlier(1)).within(0, unbounded) }

func (s *Summary) countRules(rules *core.Rules, t *tally) {
	for i, rule := range rules.Spec.Rules {
		switch {
		case !t.applied[i].isZero() || !t.refused[i].isZero():
			applied, refused := t.applied[i], t.refused[i]
			s.Rules = append(s.Rules, RuleUse{rule.ID(), timesInAGame(applied), timesInAGame(refused), applied.isConstant(), refused.isConstant()})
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
