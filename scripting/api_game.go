package scripting

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
)

// noResult adapts a method that returns nothing.
func noResult(do func(args)) func(args, int) lua.LValue {
	return func(a args, _ int) lua.LValue {
		do(a)
		return nil
	}
}

var gameAPI = api{
	fields: map[string]field{
		"turn":         {gives: "seat", get: func(a args, _ int) lua.LValue { return a.lua(a.Turn()) }, set: func(a args, _ int) { a.SetTurn(a.seat(3)) }},
		"turns":        {kind: core.KindNumber, get: func(a args, _ int) lua.LValue { return a.lua(a.Turns()) }},
		"round":        {kind: core.KindNumber, get: func(a args, _ int) lua.LValue { return a.lua(a.Round()) }},
		"direction":    {kind: core.KindNumber, get: func(a args, _ int) lua.LValue { return a.lua(a.Direction()) }},
		"seats":        {lists: "seat", get: func(a args, _ int) lua.LValue { return a.rt.list(a.ls, len(a.Rules().Options.Seats), a.rt.seats.at) }},
		"seats_in":     {lists: "seat", get: seatsInPlay},
		"phase":        {kind: core.KindWord, maybe: true, get: func(a args, _ int) lua.LValue { return a.lua(a.Phase()) }, set: setPhase},
		"deck":         {lists: "card", get: func(a args, _ int) lua.LValue { return a.rt.list(a.ls, len(a.Rules().Cards), a.rt.cards.at) }},
		"game":         {kind: core.KindWord, get: func(a args, _ int) lua.LValue { return lua.LString(a.rt.spec.Game.Base) }},
		"low_wins":     {kind: core.KindBool, get: func(a args, _ int) lua.LValue { return lua.LBool(a.rt.spec.Game.LowWins) }},
		"creator_name": {kind: core.KindWord, maybe: true, get: creatorName},
		"host":         {kind: core.KindWord, maybe: true, get: creatorName}, // its older name
		"host_is_bot":  {kind: core.KindBool, get: func(a args, _ int) lua.LValue { return lua.LBool(a.Rules().Options.HostIsBot) }},
		"last":         {gives: "last", get: lastMoves},
	},
	methods: methods{
		"piles":   pilesOfGroup,
		"has":     has,
		"random":  random,
		"ask":     ask,
		"ask_all": askAll,

		"seat_named": seatNamed,
		"new_pile":   newPile,
		"groups":     findGroups,
		"cover":      findCover,
		"tally":      tallyCards,

		"move":      noResult(moveCards),
		"exchange":  noResult(func(a args) { a.Exchange(a.pile(2), a.pile(3)) }),
		"shuffle":   noResult(func(a args) { a.Shuffle(a.pile(2)) }),
		"deal":      noResult(func(a args) { a.Deal(a.count(2, -1)) }),
		"deal_to":   noResult(dealToPile),
		"score":     noResult(addScore),
		"tell":      noResult(func(a args) { a.Tell(a.text(2), a.optionalSeat(3)) }),
		"show_hand": noResult(func(a args) { a.ShowHand(a.seat(2), a.optionalSeat(3)) }),
		"show":      noResult(func(a args) { a.Show(a.selection(), a.optionalSeat(3)) }),
		"turn_up":   noResult(func(a args) { a.TurnOver(a.selection(), core.FaceUp) }),
		"turn_down": noResult(func(a args) { a.TurnOver(a.selection(), core.FaceDown) }),
		"hint":      noResult(giveHint),
		"reverse":   noResult(func(a args) { a.Reverse() }),
		"skip":      noResult(func(a args) { a.Skip() }),
		"end_turn":  noResult(func(a args) { a.EndTurn(a.optionalSeat(2)) }),
		"end_round": noResult(func(a args) { a.EndRound(a.optionalSeat(2)) }),
		"end_game":  noResult(endGame),
		"redeal":    noResult(func(a args) { a.Redeal() }),
		"cancel":    noResult(func(a args) { a.Cancel(core.Ending(a.word(2, "turn", "round", "game", "skips"))) }),
		"raise":     noResult(raise),
		"amend":     noResult(amend),
		"reject":    noResult(func(a args) { a.Reject(a.text(2)) }),
	},
}

func creatorName(a args, _ int) lua.LValue {
	if name := a.Rules().Options.Host; name != "" {
		return lua.LString(name)
	}
	return lua.LNil
}

func seatNamed(a args, _ int) lua.LValue {
	if seat := slices.Index(a.Rules().Options.Seats, a.text(2)); seat >= 0 {
		return a.rt.seats.at(seat)
	}
	return lua.LNil
}

func lastMoves(a args, _ int) lua.LValue {
	return a.proxy(func(a args) lua.LValue {
		id := a.action(a.text(2))
		if !a.rt.spec.Actions[id].IsMove() || a.LastSeat(id).IsNil() {
			return lua.LNil
		}
		return a.rt.moves.wrap(&object{last: id})
	}, func(a args) { a.fail("g.last cannot be changed") })
}

func pilesOfGroup(a args, _ int) lua.LValue {
	decls := a.rt.groups.get(a.text(2), func(name string) []int {
		k := &keys{values: map[string]lua.LValue{"from": lua.LString(name)}}
		decls := a.rt.pilesNamed(k, nil)
		k.raise(a.ls)
		return decls
	})
	var piles []int
	for i, pile := range a.Rules().Piles {
		isNamed := slices.ContainsFunc(decls, func(decl int) bool { return pile.PileDecl == &a.rt.spec.Piles[decl] })
		if isNamed && (!pile.AsNeeded || !a.Empty(i).Truth()) {
			piles = append(piles, i)
		}
	}
	return a.pileList(piles)
}

// has tells whether anything in the stack has a name: a file, an action, a
// pile, a setting, a variable, a card field, or a rule by its full id.
func has(a args, _ int) lua.LValue { return lua.LBool(a.rt.names.get(a.text(2), a.rt.hasName)) }

func (rt *runtime) hasName(name string) bool {
	if _, isAction := rt.dict.Action(name); isAction || rt.dict.IsDeclared(name) || rt.ld.unit(name) != nil {
		return true
	}
	isID := strings.Contains(name, ".")
	return isID && slices.ContainsFunc(rt.spec.Rules, func(rule core.Rule) bool {
		return strings.HasSuffix(name, rule.Name) && rule.ID() == name // the first test saves building each id
	})
}

func random(a args, _ int) lua.LValue {
	if list, ok := a.ls.Get(2).(*lua.LTable); ok {
		if list.Len() == 0 {
			return lua.LNil
		}
		return list.RawGetInt(a.Random(list.Len()).Int())
	}
	n := a.number(2)
	if n < 1 {
		a.fail("g:random takes a list, or a number from 1")
	}
	return a.lua(a.Random(n))
}

var facings = map[string]core.Facing{"face up": core.FaceUp, "face down": core.FaceDown}

func moveCards(a args) {
	to, under, facing := a.pile(3), false, core.AsThePileLies
	for i := 4; i <= 5; i++ {
		// The first release took one word, and ignored whatever came after it.
		if !a.given(i) || i == 5 && a.ls.Get(i).Type() != lua.LTString {
			continue
		}
		switch word := a.word(i, "top", "under", "face up", "face down"); word {
		case "under":
			under = true
		case "face up", "face down":
			facing = facings[word]
		}
	}
	a.Lay(a.selection(), to, under, facing)
}

// dealToPile is g:deal_to(pile, n, facing).
func dealToPile(a args) {
	pile, n, facing := a.pile(2), a.count(3, 1), core.AsThePileLies
	if a.given(4) {
		facing = facings[a.word(4, "face up", "face down")]
	}
	a.DealTo(pile, n, facing)
}

func addScore(a args) {
	// The first release ignored whatever came after the points.
	if options, ok := a.ls.Get(4).(*lua.LTable); ok && options.RawGetString("quiet") == lua.LTrue {
		a.AddScoreQuietly(a.seat(2), a.number(3))
	} else {
		a.AddScore(a.seat(2), a.number(3))
	}
}

func endGame(a args) {
	k := a.options(2, "g:end_game", "winners", "score", "text")
	result := core.Result{Text: k.text("text")}
	if k.has("score") {
		result.Score = core.Number(k.number("score", 0))
	}
	k.raise(a.ls)
	if k.has("winners") {
		for _, v := range listOrOne(k.values["winners"]) {
			if seat := a.object(v, a.rt.seats); !slices.Contains(result.Winners, seat) {
				result.Winners = append(result.Winners, seat)
			}
		}
	}
	result.Winners = a.withPartners(result.Winners)
	var names []string
	for _, seat := range result.Winners {
		names = append(names, a.Rules().Options.Seats[seat])
	}
	result.Text = cmp.Or(result.Text, whoWins(names))
	a.EndGame(result)
}

func whoWins(names []string) string {
	switch len(names) {
	case 0:
		return "The game is over. Nobody wins."
	case 1:
		return names[0] + " wins."
	default:
		return text.List(names, "and") + " win."
	}
}

func raise(a args) {
	name, seat := a.text(2), a.optionalSeat(3)
	// args.move wants the event's name just before its fields, where the seat is.
	a.ls.SetTop(max(3, a.ls.GetTop()))
	a.ls.Replace(3, lua.LString(name))
	event := a.move(3, seat)
	if !a.rt.spec.Actions[event.Action].Event {
		a.fail(`%s is an action, not an event: write seat:make("%s", ...)`, name, name)
	}
	a.CarryOut(event)
}

func amend(a args) {
	line, k := a.text(2), a.options(3, "g:amend", "by", "secret", "optional")
	request := core.Request{Line: line, Seat: core.NoSeat, Secret: k.flag("secret"), Optional: k.flag("optional")}
	if k.has("by") {
		request.Seat = a.object(k.values["by"], a.rt.seats)
	}
	k.raise(a.ls)
	a.Amend(request)
}
