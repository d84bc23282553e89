package sim

import (
	"context"
	"errors"

	"houserules/core"
	"houserules/core/bot"
)

// How much [Vet] plays. All of it is counted and not timed, so the same change
// always gets the same finding.
const (
	vetSeed      = 1
	vetGames     = 10      // under each set of rules, in looking for stalls
	vetDecisions = 250_000 // in all

	// A game is endless if it passes these, and is also this many times as long as any before the change.
	vetRoundCap, vetGameCap = 3_000, 30_000
	vetSlack                = 10

	minBroken  = 2 // games that must be stuck, or fault
	minEndless = vetGames / 2
)

// Idle is the [Kind] of a [Finding] whose rules never applied.
const Idle Kind = "idle"

// Finding is what is wrong with a change of rules.
type Finding struct {
	Kind        Kind
	Games, Of   int         // how many went that way, of those played
	Decisions   int         // Endless: the fewest that such a game had taken
	Fault       *core.Fault // Fault: the first
	Rules       []string    // Idle: their names
	IsForbidden bool        // Idle: they are about moves that other rules refuse
}

// Vet is a quick playtest of a change of rules. It gives nil unless the games now stall
// or fault as they did not before, or the new rules never apply. It also gives nil if
// ctx ends first. Changes that the rules ask for in its games are not made.
func Vet(ctx context.Context, before, after *core.Rules) *Finding {
	watch, after := watchNewRules(before, after)
	v := &vetting{ctx: ctx, left: vetDecisions}
	was := v.series(before, caps{usualCaps.round, vetGameCap})
	limits := caps{max(vetRoundCap, vetSlack*was.longest.round), max(vetGameCap, vetSlack*was.longest.game)}
	now := v.series(after, limits)
	finding := v.broken(was, now, after)
	if finding == nil && len(now.failed) == 0 {
		finding = v.idle(watch, after, limits)
	}
	if ctx.Err() != nil {
		return nil
	}
	return finding
}

// vetting is one run of [Vet].
type vetting struct {
	ctx  context.Context
	left int // decisions
}

func (v *vetting) mayGoOn() bool { return v.left > 0 && v.ctx.Err() == nil }

// player seats one bot all round.
func (v *vetting) player(rules *core.Rules, name string) *fastPlayer {
	b, _ := bot.Find(rules, name) // it is the quick bot or the random one, which every game has
	bots := make([]bot.Bot, len(rules.Options.Seats))
	for seat := range bots {
		bots[seat] = b
	}
	p := newFastPlayer(v.ctx, rules, bots)
	p.playout.IgnoreAmendments()
	return p
}

func (v *vetting) play(p *fastPlayer, index int, limits caps) *game {
	seats := layout{seats: len(p.bots)}
	g := &game{layout: seats, caps: limits, values: make([]int64, seats.measures())}
	g.err = p.play(gameSeed(vetSeed, int64(index)), g)
	v.left -= max(1, g.decisions)
	return g
}

// series is a few games by the quick bot.
type series struct {
	games   int
	failed  map[Kind][]*game
	longest caps // of the games that finished: the mean of a round, and the whole
}

func (v *vetting) series(rules *core.Rules, limits caps) series {
	s, p := series{failed: map[Kind][]*game{}}, v.player(rules, bot.Quick(rules))
	for ; s.games < vetGames && len(s.failed[Endless]) < minEndless && v.mayGoOn(); s.games++ {
		g := v.play(p, s.games, limits)
		if g.err != nil {
			s.failed[kindOf(g.err)] = append(s.failed[kindOf(g.err)], g)
			continue
		}
		s.longest = caps{max(s.longest.round, g.decisions/max(1, g.round)), max(s.longest.game, g.decisions)}
	}
	return s
}

// broken tells how games now fail, if far fewer failed before.
func (v *vetting) broken(was, now series, rules *core.Rules) *Finding {
	failedBefore := len(was.failed[Stuck]) + len(was.failed[Endless]) + len(was.failed[Fault])
	isWorse := func(kind Kind, least int) bool { return len(now.failed[kind]) >= max(least, 3*failedBefore) }
	found := func(kind Kind) *Finding { return &Finding{Kind: kind, Games: len(now.failed[kind]), Of: now.games} }
	switch {
	case isWorse(Stuck, minBroken):
		return found(Stuck)
	case isWorse(Endless, minEndless) && !v.endsAtRandom(rules):
		f := found(Endless)
		f.Decisions = now.failed[Endless][0].decisions
		for _, g := range now.failed[Endless] {
			f.Decisions = min(f.Decisions, g.decisions)
		}
		return f
	case isWorse(Fault, minBroken):
		f, isFault := found(Fault), false
		f.Fault, isFault = errors.AsType[*core.Fault](now.failed[Fault][0].err)
		// A bot that cannot cope with the change does not break the game for people.
		if isFault && core.IndexOf(rules.Spec.Rules, f.Fault.Rule) >= 0 {
			return f
		}
	}
	return nil
}

// endsAtRandom reports whether random play finishes the games. Then it is the quick
// bot that goes round in circles, and not the rules.
func (v *vetting) endsAtRandom(rules *core.Rules) bool {
	if bot.Quick(rules) == bot.Random {
		return false
	}
	p, limits := v.player(rules, bot.Random), caps{vetGameCap / 2, vetGameCap}
	return v.play(p, 0, limits).err == nil && v.play(p, 1, limits).err == nil
}
