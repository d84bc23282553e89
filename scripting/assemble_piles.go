package scripting

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/meaning"
)

var (
	pileSeenOptions = append(slices.Clone(seenOptions), option[core.Seen]{"top", core.SeenTop}, option[core.Seen]{"others", core.SeenByOthers})
	roleOptions     = []option[core.Role]{{"none", core.NoRole}, {"stock", core.StockRole}, {"hand", core.HandRole}}
)

// asNeeded is the number of slots for piles that come and go.
const asNeeded = "as needed"

func (ld *loading) assemblePile(d *declaration) {
	rt := ld.rt
	ld.claim(d, "pile")
	pile := core.PileDecl{
		Decl: d.decl(), PerSeat: choice(d.keys, "per", perSeatOptions), Seen: choice(d.keys, "seen", pileSeenOptions),
		Role: choice(d.keys, "role", roleOptions), Group: d.text("group"), Label: d.text("label"), Empty: d.text("empty"),
		Fields: map[string]core.Value{},
	}
	pile.SilentIfEmpty = d.has("empty") && pile.Empty == ""
	pile.Spread = d.flag("spread") || pile.PerSeat && !d.has("spread")
	if needsOwner := pile.Seen == core.SeenByOwner || pile.Seen == core.SeenByOthers || pile.Role == core.HandRole; needsOwner && !pile.PerSeat {
		d.fail("seen", `a pile with an owner needs per = "seat"`)
	}
	if d.name == core.SurplusPile {
		d.fail("", "the name %s is kept for cards that a swap leaves over", d.name)
	}
	if table, ok := d.values["fields"].(*lua.LTable); ok {
		fields := readKeys("fields", table)
		for _, name := range fields.order {
			pile.Fields[name] = d.constant(name, fields.values[name])
			rt.piles.addField(d, name)
		}
	} else if d.has("fields") {
		d.wrong("fields", "a table such as { start = 1 }")
	}
	switch {
	case d.has("slots"):
		ld.addSlots(d, pile)
	case d.has("columns"):
		d.fail("columns", "columns is for a pile with slots, as in: slots = 6, columns = 3")
	default:
		ld.addPile(d, pile)
	}
}

// addSlots adds the piles of a declaration that has slots.
func (ld *loading) addSlots(d *declaration, pile core.PileDecl) {
	slots := core.MaxPilesAsNeeded
	pile.AsNeeded = d.values["slots"] == lua.LString(asNeeded)
	if !pile.AsNeeded {
		slots, _ = wholeNumber(d.values["slots"])
	} else if pile.PerSeat {
		slots = min(slots, core.MaxPiles/2/ld.rt.spec.Game.MaxSeats)
	}
	pile.Layout, pile.Columns = d.name, d.number("columns", slots)
	switch {
	case slots < 1 || slots > core.MaxPiles:
		d.wrong("slots", `a number from 1 to `+strconv.Itoa(core.MaxPiles)+`, or "`+asNeeded+`"`)
	case pile.Columns < 1:
		d.wrong("columns", "a number from 1")
	case pile.Role != core.NoRole:
		d.fail("slots", "the stock and the hand cannot have slots. Declare another pile for them")
	}
	d.index = len(ld.rt.spec.Piles)
	ld.ownerOf(pile).add(d, meaning.SlotsMember)
	for pile.Slot = 1; pile.Slot <= slots && d.problem == ""; pile.Slot++ {
		slot := *d
		slot.name = d.name + strconv.Itoa(pile.Slot)
		pile.Name = slot.name
		ld.addPile(&slot, pile)
	}
}

func (ld *loading) addPile(d *declaration, pile core.PileDecl) {
	spec := ld.rt.spec
	if i := slices.IndexFunc(spec.Piles, func(p core.PileDecl) bool { return p.Name == pile.Name }); i >= 0 {
		d.fail("", "there is already a pile %s (%s). Slots are named by their numbers: choose another name", pile.Name, spec.Piles[i].At)
	}
	d.index = len(spec.Piles)
	spec.Piles = append(spec.Piles, pile)
	ld.ownerOf(pile).add(d, meaning.PileMember)
}

func (ld *loading) ownerOf(pile core.PileDecl) *class {
	if pile.PerSeat {
		return ld.rt.seats
	}
	return ld.rt.game
}
