package amend

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/journal"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
)

func (rv reviser) reviseSwap(m *history.Moment, a *change.Amendment) (revision, error) {
	source, err := rv.source(m.Plan, a)
	if err != nil {
		return revision{}, err
	}
	if inPlay, _ := m.Plan.Source(m.Plan.Game); source == inPlay && a.Text != change.FreshFlag {
		isOwnSwap := func(waiting *change.Amendment) bool { return waiting.Kind == change.Swap && waiting.Author == a.Author }
		if slices.ContainsFunc(m.Queued, isOwnSwap) {
			return revision{}, core.Mistakef("This is still %s: your last swap waits for the present move to end. An undo takes it back.", source.Name)
		}
		return revision{}, &advice.Error{Problem: "You are already playing " + source.Name + ".", Remedy: advice.DealAnew, Line: change.FreshSwap(source.Name)}
	}
	var lasting []core.Source
	for _, file := range rv.guard.PublicRules(m).Spec.Files {
		if file.Lasting && file.Inside == "" {
			lasting = append(lasting, file.Source)
		}
	}
	markedSecret := slices.Clone(m.Plan.MarkedSecret)
	for _, rule := range rv.guard.PublicRules(m).Spec.Rules {
		if rule.Secret && !slices.Contains(markedSecret, rule.ID()) {
			markedSecret = append(markedSecret, rule.ID())
		}
	}
	return revision{func(p *plans.Plan) {
		if a.Text == change.FreshFlag {
			*p = *rv.builder.Lasting(p.Clone()) // the turns and rounds are counted anew
		}
		p.MarkedSecret = markedSecret
		p.Hold(source)
		p.Game, p.House = source.Name, plans.Without(p.House, source.Name)
		for _, file := range lasting {
			p.KeepInForce(file)
		}
	}, "swaps to " + source.Name}, nil
}

// trySwap tries the new game under all the house rules. Failing that it tries
// the game alone, and wakes each house rule that works under it. The others
// sleep until a game that they fit returns.
func (t tester) trySwap(m *history.Moment, next, public *plans.Plan, fresh bool) (trial, error) {
	how := core.Swapped
	if fresh {
		how = core.Fresh
	}
	sleepers := slices.Clone(next.House)
	if next.Typed != "" {
		sleepers = append(sleepers, core.TypedFile)
	}
	next.Asleep = sleepers
	spec, err := t.builder.Load(next)
	if err != nil {
		return trial{}, err
	}
	for len(next.Seats) < spec.Game.MinSeats {
		next.Seats = append(next.Seats, journal.Seat{Name: plans.BotName(next.Seats), Bot: plans.AnyBot})
	}
	attempt := func(asleep []string, strict bool) (trial, error) {
		p := next.Clone()
		p.Asleep = asleep
		told := p
		if public != next {
			told = public.Clone()
			told.Asleep, told.Seats = asleep, p.Seats
			if err := t.builder.Check(told); err != nil {
				told.Asleep = append(slices.Clone(told.House), core.TypedFile)
			}
		}
		return t.tryAndVerify(m, p, told, how, strict)
	}
	if all, err := attempt(nil, true); err == nil {
		return all, nil
	}
	best, err := attempt(sleepers, false)
	if errors.Is(err, core.ErrNeedsFreshDeal) || errors.Is(err, core.ErrNeedsOwnDeal) {
		return best, &advice.Error{Problem: err.Error(), Remedy: advice.SwapAfresh, Line: change.FreshSwap(spec.Game.Name)}
	}
	if err != nil {
		return best, err
	}
	for _, name := range sleepers {
		asleep := plans.Without(slices.Clone(best.plan.Asleep), name)
		woken, err := attempt(asleep, true)
		// Typed rules sleep one by one.
		for name == core.TypedFile && err != nil {
			id := cmp.Or(t.unfitLibrary(next, err), culprit(err))
			if !strings.HasPrefix(id, core.TypedFile+".") || slices.Contains(asleep, t.sleeper(next, id)) {
				break
			}
			for _, other := range append([]string{id}, certainCulprits(woken)...) {
				if other = t.sleeper(next, other); !slices.Contains(asleep, other) {
					asleep = append(asleep, other)
				}
			}
			woken, err = attempt(asleep, true)
		}
		if err == nil {
			best = woken
		}
	}
	return best, nil
}

// sleeper gives the id to put to sleep for a typed rule's fault. All that a
// sentence became sleeps together, under its name.
func (t tester) sleeper(p *plans.Plan, id string) string {
	return core.TypedFile + "." + plans.Owner(t.language, p.Typed, strings.TrimPrefix(id, core.TypedFile+"."))
}

// unfitLibrary gives the id to put to sleep if an error comes from a library that
// sentences brought, or "". The sentences that need it then fail in their turn.
func (t tester) unfitLibrary(p *plans.Plan, err error) string {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || !slices.ContainsFunc(strings.Split(p.Typed, "\n\n"), plans.IsSentence) {
		return ""
	}
	key := core.ShippedPrefix + strings.TrimPrefix(fault.File, core.ShippedPrefix)
	if _, isUsed := t.language.Cut(p.Typed, key); !isUsed {
		return ""
	}
	return core.TypedFile + "." + key
}

// certainCulprits lists the typed rules that further attempts would put to sleep
// one after another, so that hundreds of them need not take an attempt each.
func certainCulprits(failed trial) (ids []string) {
	// The last fault may be a spent budget, which the other rules are to blame for.
	for _, fault := range failed.faults[:max(0, len(failed.faults)-1)] {
		spec := failed.rules.Spec
		i := core.IndexOf(spec.Rules, fault.Rule)
		if i < 0 || spec.Rules[i].File != core.TypedFile {
			break
		}
		ids = append(ids, fault.Rule)
		// A rule on an event may have made the position in which the later ones fail.
		if slices.ContainsFunc(spec.Rules[i].On, func(id core.ActionID) bool { return spec.Actions[id].Event }) {
			break
		}
	}
	return ids
}

// culprit gives the id of the rule that an error comes from, or "".
func culprit(err error) string {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		return fault.Rule
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return refusal.Rule
	}
	return ""
}
