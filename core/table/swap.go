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
	if source == m.plan.sources[m.plan.game] && a.Text != freshFlag {
		return revision{}, core.Mistakef("You are already playing %s. To deal anew, type: swap %[1]s --fresh", source.Name)
	}
	var lasting []core.Source
	for _, file := range t.book(m).Spec.Files {
		if file.Lasting && file.Inside == "" {
			lasting = append(lasting, file.Source)
		}
	}
	return revision{func(p *plan) {
		p.game, p.sources[source.Name], p.house = source.Name, source, without(p.house, source.Name)
		for _, file := range lasting {
			if _, held := p.sources[file.Name]; held && !slices.Contains(p.house, file.Name) {
				p.house = append(p.house, file.Name)
			}
		}
	}, "swaps to " + source.Name}, nil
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
		return t.try(m, p, told, how, strict)
	}
	if all, err := attempt(nil, true); err == nil {
		return all, nil
	}
	best, err := attempt(sleepers, false)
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
			woken, err = attempt(asleep, true)
		}
		if err == nil {
			best = woken
		}
	}
	return best, nil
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
