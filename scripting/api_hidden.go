package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/meaning"
)

// A bot or a status gets a stand-in for a card that its seat does not know. It has
// a place, and the fields that hints have fixed. All else about it is nil.

const hiddenCardName = "a hidden card"

// hiddenCard gives a card's stand-in. It is always the same one, so that == works.
func (rt *runtime) hiddenCard(card core.Card) lua.LValue {
	if rt.standIns == nil {
		rt.standIns = map[core.Card]*lua.LUserData{}
		rt.standInMeta = rt.vm.State().CreateTable(0, 2)
		rt.standInMeta.RawSetString("__index", rt.function(hiddenField))
		rt.standInMeta.RawSetString("__newindex", rt.cards.meta.RawGetString("__newindex"))
	}
	if rt.standIns[card] == nil {
		rt.standIns[card] = &lua.LUserData{Value: &object{class: rt.cards, index: int(card), hidden: true}, Metatable: rt.standInMeta}
	}
	return rt.standIns[card]
}

func hiddenField(a args) lua.LValue {
	cards := a.rt.cards
	o, key := objectOf(a.ls.Get(1)), a.key(cards)
	member, declared := cards.member(a, key)
	switch card := core.Card(o.index); {
	case key == "face":
		return lua.LNil
	case key == "pile":
		pile, _ := a.Locate(card)
		return a.lua(pile)
	case key == "place" && !declared:
		_, place := a.Locate(card)
		return a.lua(place)
	case declared && member.Kind == meaning.FieldMember:
		return a.lua(a.Hinted(card, key))
	default:
		return cards.index(a, o, key)
	}
}

// cardsAsSeen makes a list of cards, with stand-ins for those that are hidden.
func (a args) cardsAsSeen(cards []core.Card, isHidden func(core.Card) bool) lua.LValue {
	return a.rt.list(a.ls, len(cards), func(i int) lua.LValue { return a.cardAsSeen(cards[i], isHidden(cards[i])) })
}

func (a args) cardAsSeen(card core.Card, hidden bool) lua.LValue {
	if hidden {
		return a.rt.hiddenCard(card)
	}
	return a.rt.cards.at(int(card))
}

// chosenByPlace converts an argument of a bot's move that holds hidden cards.
func (a args) chosenByPlace(v core.Value) lua.LValue {
	v = a.Behind(v)
	if v.Kind() == core.KindCard {
		return a.rt.hiddenCard(v.Card())
	}
	return a.cardsAsSeen(v.Cards(), a.IsHidden)
}

// pileCards is pile.cards.
func pileCards(a args, pile int) lua.LValue {
	seen := a.Cards(pile, core.AllCards)
	if a.HiddenIn(pile) != (core.CardSet{}) {
		return pilePlaces(a, pile)
	}
	return a.cardList(seen)
}

// pilePlaces is pile.places.
func pilePlaces(a args, pile int) lua.LValue {
	return a.cardsAsSeen(a.Places(pile), a.HiddenIn(pile).Has)
}

// pileTop is pile.top.
func pileTop(a args, pile int) lua.LValue {
	top := a.Top(pile)
	if top.IsNil() {
		return lua.LNil
	}
	return a.cardAsSeen(top.Card(), a.HiddenIn(pile).Has(top.Card()))
}

// isStandIn reports whether the script's argument is a stand-in for a hidden card.
func (a args) isStandIn(i int) bool {
	o := objectOf(a.ls.Get(i))
	return o != nil && o.hidden
}

// namesHiddenCard reports whether v is a card that the script has by its face, as
// from g.deck, and may not know the place of.
func (a args) namesHiddenCard(v lua.LValue) bool {
	o := objectOf(v)
	return o != nil && o.class == a.rt.cards && !o.hidden && a.IsHidden(core.Card(o.index))
}

// cardPlace is card.place, for a card that the script has by its face.
func cardPlace(a args, card int) lua.LValue {
	if a.IsHidden(core.Card(card)) {
		return lua.LNil
	}
	_, place := a.Locate(core.Card(card))
	return a.lua(place)
}

// cardFaceUp is card.face_up.
func cardFaceUp(a args, card int) lua.LValue {
	return lua.LBool(!a.IsHidden(core.Card(card)) && a.IsFaceUp(core.Card(card)).Truth())
}

// cardHinted is card:hinted(field).
func cardHinted(a args, card int) lua.LValue {
	field := a.cardField(2)
	if a.namesHiddenCard(a.ls.Get(1)) {
		return lua.LNil
	}
	return a.lua(a.Hinted(core.Card(card), field))
}

func (a args) cardField(i int) string {
	name := a.text(i)
	if !a.rt.cards.HasField(name) {
		a.fail("%s", a.rt.cards.Unknown(name))
	}
	return name
}

// cardChance is card:chance(filter).
func cardChance(a args, card int) lua.LValue {
	var matches func(core.Card) bool
	if test, ok := a.ls.Get(2).(*lua.LFunction); ok {
		matches = func(c core.Card) bool { return lua.LVAsBool(a.callBack(test, a.rt.cards.at(int(c)))) }
	} else if a.isStandIn(2) {
		a.fail("expected a card that you know here, not %s", hiddenCardName)
	} else {
		matches = a.filter(2, 0).Has
	}
	switch {
	case a.isStandIn(1):
		a.rt.vm.Charge(a.ls, len(a.Rules().Cards)/4, 0)
		return lua.LNumber(a.Chance(core.Card(card), matches))
	case matches(core.Card(card)):
		return number(1)
	default:
		return number(0)
	}
}

// seatSees is seat:sees(pile or card).
func seatSees(a args, seat int) lua.LValue {
	if !a.is(2, a.rt.cards) {
		return lua.LBool(a.Rules().Sees(seat, a.pile(2)))
	}
	card := core.Card(objectOf(a.ls.Get(2)).index)
	return lua.LBool(!a.namesHiddenCard(a.ls.Get(2)) && a.Knows(seat, card).Truth())
}

// selection reads a method's first argument: a card, a list of cards or a pile.
func (a args) selection() core.Selection {
	if a.is(2, a.rt.piles) {
		return core.WholePile(a.pile(2))
	}
	return core.Listed(a.cards(a.ls.Get(2)))
}

// giveHint is g:hint(cards, filter, seat).
func giveHint(a args) {
	cards := a.selection()
	var filter cardFilter
	if table, ok := a.ls.Get(3).(*lua.LTable); ok {
		k := &keys{}
		filter = a.rt.readFilter(k, table)
		k.raise(a.ls)
	}
	if len(filter) != 1 {
		a.fail(`a hint is about one field, as in: g:hint(seat.hand, { color = "red" })`)
	}
	a.Hint(cards, filter[0].name, filter[0].values, a.optionalSeat(4))
}
