package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/wording"
)

// slotsFrom counts the piles of the layout whose first is Spec.Piles[first].
func (rt *runtime) slotsFrom(first int) int {
	piles, n := rt.spec.Piles[first:], 1
	for n < len(piles) && piles[n].Slot == n+1 {
		n++
	}
	return n
}

// slotList gives a layout's piles. Of piles that come and go, it gives those that hold cards.
func (a args) slotList(first, seat int) lua.LValue {
	slots, inUse := a.rt.slotsFrom(first), -1
	asNeeded := a.rt.spec.Piles[first].AsNeeded
	if asNeeded {
		inUse = a.SlotsInUse(first, slots, seat).Int()
	}
	piles := make([]int, 0, slots)
	for i := range slots {
		if !asNeeded || inUse&(1<<i) != 0 {
			piles = append(piles, a.Rules().PileOf(first+i, seat))
		}
	}
	return a.pileList(piles)
}

func (a args) pileList(piles []int) lua.LValue {
	return a.rt.list(a.ls, len(piles), func(i int) lua.LValue { return a.rt.piles.at(piles[i]) })
}

// newPile is g:new_pile(name, seat).
func newPile(a args, _ int) lua.LValue {
	name, piles := a.text(2), a.rt.spec.Piles
	first := slices.IndexFunc(piles, func(p core.PileDecl) bool { return p.Layout == name && p.AsNeeded })
	if first < 0 {
		var known []string
		for _, pile := range piles {
			if pile.AsNeeded && pile.Slot == 1 {
				known = append(known, pile.Layout)
			}
		}
		a.fail(`there is no pile %q with slots = "%s".%s`, name, asNeeded, wording.Hint(name, known))
	}
	seat := 0
	if piles[first].PerSeat {
		seat = a.seat(3)
	}
	slots := a.rt.slotsFrom(first)
	inUse := a.SlotsInUse(first, slots, seat).Int()
	for i := range slots {
		if inUse&(1<<i) == 0 {
			return a.rt.piles.at(a.Rules().PileOf(first+i, seat))
		}
	}
	a.fail("too many piles called %s: the limit is %d", name, slots)
	return nil
}

// slotField makes a field of the piles that are slots. Other piles give nil for it.
func slotField(of func(slot, columns int) int) field {
	return field{fixed: true, kind: core.KindNumber, maybe: true, get: func(a args, pile int) lua.LValue {
		if p := a.Rules().Piles[pile]; p.Slot > 0 {
			return number(of(p.Slot, p.Columns))
		}
		return lua.LNil
	}}
}
