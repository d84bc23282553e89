package table

import (
	"errors"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

func (t *Table) reviseSwap(m *moment, a *amendment) (revision, error) {
	source, err := t.source(m.plan, a)
	if err != nil {
		return revision{}, err
	}
	if inPlay, _ := m.plan.source(m.plan.game); source == inPlay && a.Text != freshFlag {
		return revision{}, core.Mistakef("You are already playing %s. To deal anew, type: swap %[1]s --fresh", source.Name)
	}
	var lasting []core.Source
	for _, file := range t.book(m).Spec.Files {
		if file.Lasting && file.Inside == "" {
			lasting = append(lasting, file.Source)
		}
	}
	return revision{func(p *plan) {
		p.hold(source)
		p.game, p.house = source.Name, without(p.house, source.Name)
		for _, file := range lasting {
			p.keepInForce(file)
		}
	}, "swaps to " + source.Name}, nil
}

// keepInForce makes a house rule of a file that another brought.
func (p *plan) keepInForce(file core.Source) {
	held, ok := p.sources[file.Key()]
	if !ok {
		return
	}
	name := held.Key() // if a user's file has its name
	if namesake, taken := p.source(held.Name); !taken || namesake == held {
		name = held.Name
		p.hold(held)
	}
	if !slices.Contains(p.house, name) {
		p.house = append(p.house, name)
	}
}

// trySwap tries the new game under all the house rules. Failing that it tries
// the game alone, and wakes each house rule that works under it. The others
// sleep until a game that they fit returns.
func (t *Table) trySwap(m *moment, next, public *plan, fresh bool) (trial, error) {
	how := core.Swapped
	if fresh {
		how = core.Fresh
	}
	sleepers := slices.Clone(next.house)
	if next.typed != "" {
		sleepers = append(sleepers, core.TypedFile)
	}
	next.asleep = sleepers
	spec, err := t.load(next)
	if err != nil {
		return trial{}, err
	}
	for len(next.seats) < spec.Game.MinSeats {
		next.seats = append(next.seats, journal.Seat{Name: BotName(next.seats), Bot: AnyBot})
	}
	attempt := func(asleep []string, strict bool) (trial, error) {
		p := next.clone()
		p.asleep = asleep
		told := p
		if public != next {
			told = public.clone()
			told.asleep, told.seats = asleep, p.seats
			if _, err := t.build(told, told); err != nil {
				told.asleep = append(slices.Clone(told.house), core.TypedFile)
			}
		}
		return t.tryAndVerify(m, p, told, how, strict)
	}
	if all, err := attempt(nil, true); err == nil {
		return all, nil
	}
	best, err := attempt(sleepers, false)
	if errors.Is(err, core.ErrNeedsFreshDeal) {
		return best, core.Mistakef("%v Type: swap %s %s", err, spec.Game.Name, freshFlag)
	}
	if err != nil {
		return best, err
	}
	for _, name := range sleepers {
		asleep := without(slices.Clone(best.plan.asleep), name)
		woken, err := attempt(asleep, true)
		// Typed rules sleep one by one.
		for name == core.TypedFile && err != nil {
			id := culprit(err)
			if !strings.HasPrefix(id, core.TypedFile+".") || slices.Contains(asleep, id) {
				break
			}
			asleep = append(asleep, id)
			for _, other := range certainCulprits(woken) {
				if !slices.Contains(asleep, other) {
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

func culprit(err error) string {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		return fault.Rule
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return refusal.Rule
	}
	return ""
}

// swapNotes says who joins, and which house rules stay and which sleep.
func swapNotes(before, after *plan, book *core.Rules) (notes []string) {
	for _, seat := range after.seats[len(before.seats):] {
		notes = append(notes, seat.Name+" joins to fill a seat.")
	}
	var awake, asleep []string
	for _, name := range after.house {
		if slices.Contains(after.asleep, name) {
			asleep = append(asleep, name)
		} else if file, _ := book.Spec.File(name); !file.Lasting || book.Options.Host != "" {
			awake = append(awake, name)
		}
	}
	for _, id := range after.asleep {
		if name, typed := strings.CutPrefix(id, core.TypedFile+"."); typed && strings.Contains(after.typed, name) {
			asleep = append(asleep, name)
		} else if id == core.TypedFile && after.typed != "" {
			asleep = append(asleep, "the typed rules")
		}
	}
	if awake = append(awake, typedNames(book)...); awake != nil {
		notes = append(notes, "Still in force: "+text.List(awake, "and")+".")
	}
	if asleep != nil {
		notes = append(notes, "Asleep until a game that fits returns: "+text.List(asleep, "and")+".")
	}
	return notes
}
