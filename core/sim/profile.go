package sim

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"houserules/core"
)

// A profile stops dealing once its games have taken this much.
const (
	maxProfileSteps     = 20_000_000
	maxProfileDecisions = 200_000
)

// startSteps is about what it costs to start one run of a function, in steps.
const startSteps = 25

// Profile tells where the scripts do their work. The work is counted and not timed,
// so the same seed gives the same profile on every machine.
type Profile struct {
	Games            int64   `json:"games"`
	StepsPerDecision float64 `json:"steps_per_decision"`
	Costs            []Cost  `json:"costs"` // the highest first
}

// Cost is the work of one rule or bot. It leaves out that of the rules that it sets off.
type Cost struct {
	ID   string `json:"id"`
	Kind string `json:"kind"` // "rule" or "bot"
	ScriptLine
	Share   float64    `json:"share"` // of all the work
	Runs    float64    `json:"runs"`  // in a game, without those that the cache answered
	Steps   float64    `json:"steps"` // in a run
	Busiest ScriptLine `json:"busiest"`

	name string
}

// ScriptLine is a line of a script.
type ScriptLine struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Profile plays the first deals of the first rules again, on one core, and counts the
// scripts' work. If ctx ends first, it gives what it has.
func (p *Playtest) Profile(ctx context.Context) (*Profile, error) {
	s, counts := *p.sides[0], &workCounts{}
	s.recipe.Language = metered(s.recipe.Language, &core.Meter{Ran: counts.ran, Seen: counts.seen})
	player, err := newPlayer(ctx, &s)
	if err != nil {
		return nil, err
	}
	*counts = workCounts{} // setting the table up is no part of a game
	var games, decisions int64
	for g := newGame(&s); games < p.options.Games && !isDone(ctx); {
		g.reset(games)
		_ = player.play(gameSeed(p.seed, games), &g) // the report tells of games that go wrong
		games, decisions = games+1, decisions+int64(g.decisions)
		if counts.steps > maxProfileSteps || max(decisions, games) > maxProfileDecisions {
			break
		}
	}
	return &Profile{games, float64(counts.steps) / float64(max(decisions, 1)), counts.costs(s.rules.Spec, games)}, nil
}

// metered gives a language that puts a meter on all that it loads, so that rules
// are still counted after they change.
func metered(language core.Language, meter *core.Meter) core.Language {
	l := meteredLanguage{language, meter}
	if words, ok := language.(core.PlainWords); ok {
		return struct {
			meteredLanguage
			core.PlainWords
		}{l, words}
	}
	return l
}

type meteredLanguage struct {
	core.Language
	meter *core.Meter
}

func (l meteredLanguage) Load(stack core.Stack) (*core.Spec, error) {
	spec, err := l.Language.Load(stack)
	if err == nil {
		spec.Meter = l.meter
	}
	return spec, err
}

// workCounts is what a meter has heard.
type workCounts struct {
	steps   int64
	byOwner map[owner]*ownWork
}

// owner is a rule or a bot, in whichever copy of the rules.
type owner struct {
	file, name string
	at         core.Place
}

type ownWork struct {
	runs, steps int64
	sightings   map[core.Place]int
}

func ownerOf(d *core.Decl) owner { return owner{d.File, d.Name, d.At} }

func (w *workCounts) of(d *core.Decl) *ownWork {
	if w.byOwner == nil {
		w.byOwner = map[owner]*ownWork{}
	}
	own := w.byOwner[ownerOf(d)]
	if own == nil {
		own = &ownWork{sightings: map[core.Place]int{}}
		w.byOwner[ownerOf(d)] = own
	}
	return own
}

func (w *workCounts) ran(d *core.Decl, steps int) {
	own, cost := w.of(d), int64(startSteps+steps)
	own.runs, own.steps, w.steps = own.runs+1, own.steps+cost, w.steps+cost
}

func (w *workCounts) seen(d *core.Decl, at core.Place) { w.of(d).sightings[at]++ }

func (w *workCounts) costs(spec *core.Spec, games int64) []Cost {
	costs := []Cost{}
	for o, own := range w.byOwner {
		cost := Cost{
			ID: core.Decl{File: o.file, Name: o.name}.ID(), name: o.name, Kind: "rule", ScriptLine: ScriptLine(o.at), Busiest: ScriptLine(own.busiest(o.at)),
			Share: float64(own.steps) / float64(w.steps), Runs: float64(own.runs) / float64(games), Steps: float64(own.steps) / float64(own.runs),
		}
		if slices.ContainsFunc(spec.Bots, func(b core.Bot) bool { return ownerOf(&b.Decl) == o }) {
			cost.Kind = "bot"
		}
		costs = append(costs, cost)
	}
	slices.SortFunc(costs, func(a, b Cost) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Line, b.Line))
	})
	return costs
}

// busiest gives the line that was seen running most often. Of equals, it gives the first.
func (own *ownWork) busiest(otherwise core.Place) core.Place {
	if len(own.sightings) == 0 {
		return otherwise
	}
	return slices.MinFunc(slices.Collect(maps.Keys(own.sightings)), func(a, b core.Place) int {
		return cmp.Or(cmp.Compare(own.sightings[b], own.sightings[a]), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}
