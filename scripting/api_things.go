package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

type methods = map[string]func(a args, self int) lua.LValue

var seatAPI = api{
	fields: map[string]field{
		"name":     {fixed: true, kind: core.KindWord, get: func(a args, seat int) lua.LValue { return a.rt.word(a.Rules().Options.Seats[seat]) }},
		"number":   {fixed: true, kind: core.KindNumber, get: func(_ args, seat int) lua.LValue { return number(seat + 1) }},
		"score":    {kind: core.KindNumber, get: func(a args, seat int) lua.LValue { return a.lua(a.Score(seat)) }, set: setScore},
		"stock":    {fixed: true, gives: "pile", get: func(a args, seat int) lua.LValue { return a.rt.piles.at(a.Rules().Stock(seat)) }},
		"next":     {gives: "seat", get: func(a args, seat int) lua.LValue { return a.lua(a.Next(seat)) }},
		"previous": {gives: "seat", get: func(a args, seat int) lua.LValue { return a.lua(a.Previous(seat)) }},
		"team":     {kind: core.KindNumber, maybe: true, get: func(a args, seat int) lua.LValue { return a.lua(a.Team(seat)) }, set: setTeam},
		"partner":  {gives: "seat", maybe: true, get: partner},
		"out":      {get: seatOut, set: setOut},
		"waited":   {kind: core.KindNumber, get: func(a args, seat int) lua.LValue { return a.lua(a.Waited(seat)) }},
	},
	methods: methods{
		"plus": func(a args, seat int) lua.LValue { return a.seatFrom(seat, a.number(2)) },
		"draw": func(a args, seat int) lua.LValue { return a.lua(a.Draw(seat, a.count(2, 1))) },
		"sees": seatSees,
		"can":  can,
		"may":  may,
		"make": func(a args, seat int) lua.LValue {
			a.CarryOut(a.moveBy(seat))
			return nil
		},
	},
}

func setScore(a args, seat int) { a.AddScore(seat, a.number(3)-a.Score(seat).Int()) }

// seatFrom gives the seat some places on from another, going round the table.
func (a args) seatFrom(seat, places int) lua.LValue {
	n := len(a.Rules().Options.Seats)
	return a.rt.seats.at(((seat+places)%n + n) % n)
}

// moveBy reads an action and its arguments, as a move by a seat.
func (a args) moveBy(seat int) core.Move {
	move := a.move(2, seat)
	a.mustBeAction(move.Action)
	return move
}

func (a args) mustBeAction(id core.ActionID) {
	if action := a.rt.spec.Actions[id]; action.Event {
		a.fail("%s is an event, not something that a seat does", action.Name)
	}
}

func may(a args, seat int) lua.LValue {
	move := a.moveBy(seat)
	for i := 3; i <= a.ls.GetTop(); i++ {
		if slices.ContainsFunc(listOrOne(a.ls.Get(i)), a.namesHiddenCard) {
			return lua.LFalse // or it could try the deck, card by card
		}
	}
	return a.lua(a.Allows(move))
}

func can(a args, seat int) lua.LValue {
	var actions []core.ActionID
	if a.given(2) {
		actions = append(actions, a.action(a.text(2)))
		a.mustBeAction(actions[0])
	}
	return a.lua(a.Can(seat, actions, a.filter(3, a.Rules().Hand(seat))))
}

var pileAPI = api{
	fields: map[string]field{
		"name":     {fixed: true, kind: core.KindWord, get: func(a args, pile int) lua.LValue { return a.rt.word(a.Rules().Piles[pile].Name) }},
		"count":    {kind: core.KindNumber, get: func(a args, pile int) lua.LValue { return a.lua(a.Count(pile)) }},
		"empty":    {kind: core.KindBool, get: func(a args, pile int) lua.LValue { return a.lua(a.Empty(pile)) }},
		"cards":    {lists: "card", get: pileCards},
		"places":   {lists: "card", get: pilePlaces},
		"cards_up": {kind: core.KindNumber, get: func(a args, pile int) lua.LValue { return a.lua(a.CardsUp(pile)) }},
		"top":      {gives: "card", maybe: true, get: pileTop},
		"slot":     slotField(func(slot, _ int) int { return slot }),
		"row":      slotField(func(slot, columns int) int { return 1 + (slot-1)/columns }),
		"column":   slotField(func(slot, columns int) int { return 1 + (slot-1)%columns }),
		"owner": {fixed: true, gives: "seat", maybe: true, get: func(a args, pile int) lua.LValue {
			return a.lua(core.SeatValue(a.Rules().Piles[pile].Owner))
		}},
	},
	methods: methods{
		"has":        func(a args, pile int) lua.LValue { return a.lua(a.Has(pile, a.filter(2, pile))) },
		"how_many":   func(a args, pile int) lua.LValue { return a.lua(a.HowMany(pile, a.filter(2, pile))) },
		"find":       func(a args, pile int) lua.LValue { return a.lua(a.Find(pile, a.filter(2, pile))) },
		"all":        func(a args, pile int) lua.LValue { return a.cardList(a.Cards(pile, a.filter(2, pile))) },
		"most_alike": func(a args, pile int) lua.LValue { return a.lua(a.MostAlike(pile, a.cardField(2))) },
		"sum":        func(a args, pile int) lua.LValue { return a.lua(a.Sum(pile, a.cardField(2))) },
	},
}

var cardAPI = api{
	fields: map[string]field{
		"face": {fixed: true, kind: core.KindWord, get: func(a args, card int) lua.LValue { return a.rt.word(a.Rules().Cards[card].Face) }},
		"pile": {gives: "pile", get: func(a args, card int) lua.LValue { return a.lua(a.Holder(core.Card(card))) }},
		"owner": {fixed: true, gives: "seat", maybe: true, get: func(a args, card int) lua.LValue {
			return a.lua(core.SeatValue(a.Rules().Cards[card].Owner))
		}},
		"place":   {kind: core.KindNumber, maybe: true, get: cardPlace},
		"face_up": {kind: core.KindBool, get: cardFaceUp},
	},
	methods: methods{"hinted": cardHinted, "chance": cardChance},
}
