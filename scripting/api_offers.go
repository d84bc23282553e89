package scripting

import (
	"cmp"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
)

// offerKeys are the keys of an argument's type that may depend on the table.
var offerKeys = []string{"from", "sets", "min", "max"}

// dependsOnTable reports whether a key of an argument's type is more than names or a number.
func (k *keys) dependsOnTable(key string) bool {
	switch v := k.values[key].(type) {
	case *lua.LFunction, *lua.LUserData:
		return true
	case *lua.LTable:
		return key == "sets" || objectOf(v.RawGetInt(1)) != nil
	default:
		return false
	}
}

// offersFrom reports whether `from` holds things on the table, and not the names of piles or fixed words.
func offersFrom(kind core.ParamKind, k *keys) bool {
	return kind != core.RuleChange && k.dependsOnTable("from") || kind == core.OneSeat && k.has("from")
}

// needsOffer reports whether any key of an argument's type depends on the table.
func needsOffer(kind core.ParamKind, k *keys) bool {
	hasLooseBounds := kind == core.OneNumber && (k.dependsOnTable("min") || k.dependsOnTable("max"))
	return hasLooseBounds || offersFrom(kind, k) || k.has("sets")
}

// offer works out what an argument may be now. Its functions get the running rule's move.
func (a args) offer(p *core.Param, k *keys) *core.Offer {
	now := func(key string) lua.LValue {
		if fn, ok := k.values[key].(*lua.LFunction); ok {
			return a.callBack(fn, a.rt.g, a.rt.move)
		}
		return k.values[key]
	}
	offer := &core.Offer{Min: p.Min, Max: p.Max}
	if p.Kind == core.OneNumber {
		if k.dependsOnTable("min") {
			offer.Min = a.bound("min", now("min"))
		}
		if k.dependsOnTable("max") {
			offer.Max = a.bound("max", now("max"))
		}
		return offer
	}
	if offersFrom(p.Kind, k) {
		for _, item := range a.offered(now("from")) {
			a.addToOffer(offer, p.Kind, item)
		}
	}
	if p.Proposed {
		for _, item := range a.offered(now("sets")) {
			if set := a.proposedSet(item); len(set) > 0 {
				offer.Values = append(offer.Values, core.CardsValue(set))
			}
		}
	}
	return offer
}

func (a args) bound(key string, v lua.LValue) int {
	n, ok := wholeNumber(v)
	if !ok {
		a.fail("%s must give a whole number, not %s", key, describe(v))
	}
	return n
}

// offered gives the items of a list, a value alone, or none for nil and false.
func (a args) offered(v lua.LValue) []lua.LValue {
	if !lua.LVAsBool(v) {
		return nil
	}
	items := listOrOne(v)
	a.rt.vm.Charge(a.ls, len(items), 16*len(items))
	if len(items) > core.MaxCandidates {
		a.fail("too many things to choose from: the limit is %d", core.MaxCandidates)
	}
	return items
}

func (a args) addToOffer(offer *core.Offer, kind core.ParamKind, item lua.LValue) {
	o := objectOf(item)
	switch {
	case kind == core.OneSeat:
		offer.Values = append(offer.Values, core.SeatValue(a.object(item, a.rt.seats)))
	case kind == core.OnePile:
		offer.Values = append(offer.Values, core.PileValue(a.object(item, a.rt.piles)))
	case kind == core.OneWord:
		offer.Values = append(offer.Values, core.Word(a.textOf(item)))
	case o != nil && o.class == a.rt.piles:
		offer.Piles = append(offer.Piles, o.index)
	case o != nil && o.class == a.rt.cards:
		offer.Cards = append(offer.Cards, core.Card(o.index))
	default:
		a.fail("from must give piles or cards, not %s", describe(item))
	}
}

func (a args) proposedSet(item lua.LValue) []core.Card {
	if _, ok := item.(*lua.LTable); !ok {
		a.fail("sets must give a list of lists of cards, but one of its items is %s", describe(item))
	}
	set := a.cards(item)
	if len(slices.Compact(slices.Sorted(slices.Values(set)))) < len(set) {
		a.fail("one of the sets holds a card twice")
	}
	return set
}

// offerHook makes the script that an argument of an action depends on.
func (rt *runtime) offerHook(p core.Param, k *keys) core.Hook {
	var first *lua.LFunction
	for _, key := range offerKeys {
		if fn, ok := k.values[key].(*lua.LFunction); ok {
			rt.ld.toFreeze = append(rt.ld.toFreeze, fn)
			first = cmp.Or(first, fn)
		}
	}
	run := rt.function(func(a args) lua.LValue {
		a.Offer(*a.offer(&p, k))
		return nil
	})
	return func(c *core.Call) (core.Reply, error) {
		_, steps, err := rt.run(c, run, sandbox.HookLimits)
		// A wrong result is found once the function has returned, when no line is running.
		if fault, ok := errors.AsType[*core.Fault](err); ok && fault.At.Line == 0 && first != nil {
			err = rt.faultIn(first, fault.Message)
		}
		return core.Reply{Steps: steps}, err
	}
}
