package scripting

import (
	"fmt"
	"maps"
	"slices"

	"houserules/core"
)

// Guide gives examples of one-line rules that work in a game, and the names
// that its rules can use.
func (l *Lua) Guide(r *core.Rules) core.Guide {
	rt := runtimeOf(r)
	fields := func(c *class) (names []string) {
		for _, name := range slices.Concat(c.declared(), slices.Sorted(maps.Keys(c.fields))) {
			names = append(names, c.name+"."+name)
		}
		return names
	}
	var moves []string
	for _, action := range rt.spec.Actions {
		if !action.Event {
			moves = append(moves, action.Usage())
		}
	}
	return core.Guide{Examples: rt.examples(r), Terms: []core.Term{
		{Title: "Moves", Names: moves},
		{Title: "Cards", Names: fields(rt.cards)},
		{Title: "Piles", Names: append(fields(rt.piles), "pile:has{FIELD = VALUE}", "pile:how_many{FIELD = VALUE}")},
		{Title: "Players", Names: fields(rt.seats)},
		{Title: "Table", Names: fields(rt.game)},
		{Title: "Before", Names: []string{"last.seat", "last.card (the previous move of the same kind)"}},
		{Title: "Effects", Names: []string{
			"seat:draw(2)", "seat.next:draw(1)", "g:reverse()", "g:skip()", "g:end_turn()", `g:cancel("turn")`,
			"g:score(seat, 5)", "g:move(card, pile)", "g:exchange(seat.hand, seat.next.hand)", `g:tell("text")`,
		}},
		{Title: "Signs", Names: []string{"==", "~=", "<", ">", "<=", ">=", "and", "or", "not", "% (remainder)"}},
	}}
}

// examples makes one-line rules from a game's own actions and cards.
func (rt *runtime) examples(r *core.Rules) []string {
	i := slices.IndexFunc(rt.spec.Actions, func(a core.Action) bool {
		return a.IsMove() && slices.ContainsFunc(a.Params, func(p core.Param) bool { return p.Kind == core.OneCard })
	})
	if i < 0 {
		i = slices.IndexFunc(rt.spec.Actions, func(a core.Action) bool { return a.IsMove() })
	}
	if i < 0 {
		return nil
	}
	action := &rt.spec.Actions[i]
	tests := rt.exampleTests(r, action)
	examples := []string{fmt.Sprintf("forbid %s if %s", action.Name, tests[0])}
	if (&shorthand{rules: r, rt: rt, trigger: action.Name, action: action}).checksInForce() != nil {
		examples = append(examples, fmt.Sprintf("allow %s if %s", action.Name, tests[1]))
	}
	examples = append(examples, fmt.Sprintf("after %s if %s do seat:draw(2) end", action.Name, tests[2]))
	for _, test := range tests[3:] {
		examples = append(examples, fmt.Sprintf("forbid %s if %s", action.Name, test))
	}
	return examples
}

// exampleTests gives at least three conditions on an action.
func (rt *runtime) exampleTests(r *core.Rules, action *core.Action) []string {
	tests := []string{"seat.hand.count == 1", "seat.hand.count > 5", "g.round == 1"}
	for _, p := range action.Params {
		if p.Kind == core.OnePile && len(p.From) > 0 && !rt.spec.Piles[p.From[0]].PerSeat {
			tests[0] += fmt.Sprintf(" and %s == g.%s", p.Name, r.Piles[r.PileOf(p.From[0], 0)].Name)
		}
		if p.Kind != core.OneCard {
			continue
		}
		middle := rt.spec.Cards[len(rt.spec.Cards)/8]
		tests[0] = fmt.Sprintf("%s.face == %s", p.Name, quote(middle.Face))
		numbered := false
		for _, name := range slices.Sorted(maps.Keys(middle.Fields)) {
			field := p.Name + "." + name
			if kind := middle.Fields[name].Kind(); kind == core.KindNumber && !numbered {
				tests[0], tests[1], tests[2], numbered = field+" == 7", field+" % 10 == 0", field+" > 7", true
			} else if kind == core.KindWord && len(tests) == 3 {
				tests = append(tests, field+" == last."+field)
			}
		}
	}
	return tests
}
