package oneline

import (
	"fmt"
	"maps"
	"slices"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// guide builds help for one game. Everything in it works in a rule on its action.
type guide struct {
	*shorthand
	hand string // how a rule names the hand of the seat that moves
}

// Guide gives examples of one-line rules that work in a game, and the names
// that its rules can use.
func Guide(r *core.Rules, dict *meaning.Dictionary) core.Guide {
	g := newGuide(r, dict)
	dict, card, pile := g.dict, g.someCard(), g.somePile()
	var moves []string
	for _, action := range dict.Spec.Actions {
		if !action.Event {
			moves = append(moves, action.Usage())
		}
	}
	filter := "{face = " + tokens.Quote(g.typicalCard().Face) + "}"
	return core.Guide{Examples: g.examples(), Terms: []core.Term{
		{Title: "Moves", Names: moves},
		{Title: "This move", Names: g.moveNames("")},
		{Title: "Last move", Names: g.moveNames("last.")},
		{Title: "Cards", Names: g.members(card, dict.Cards)},
		{Title: "Piles", Names: append(g.members(pile, dict.Piles), pile+":has"+filter, pile+":how_many"+filter)},
		{Title: "Players", Names: g.members("seat", dict.Seats)},
		{Title: "Table", Names: g.members("g", dict.Game)},
		{Title: "Effects", Names: []string{
			"seat:draw(2)", "seat.next:draw(1)", "g:reverse()", "g:skip()", "g:end_turn()", `g:cancel("turn")`, "g:score(seat, 5)",
			"g:move(" + g.movedCards() + ", seat.stock)", "g:exchange(" + g.hand + ", seat.next." + handName(dict.Spec) + ")", `g:tell("text")`,
		}},
		{Title: "Signs", Names: []string{"==", "~=", "<", ">", "<=", ">=", "and", "or", "not", "% (remainder)"}},
	}}
}

// newGuide picks the game's main move: the first that takes a card, else the
// first that takes several, else the first of all.
func newGuide(r *core.Rules, dict *meaning.Dictionary) guide {
	g := guide{&shorthand{rules: r, dict: dict}, "seat." + handName(dict.Spec)}
	takes := func(kind core.ParamKind) func(core.Action) bool {
		return func(a core.Action) bool {
			return a.IsMove() && slices.ContainsFunc(a.Params, func(p core.Param) bool { return p.Kind == kind })
		}
	}
	isMove := func(a core.Action) bool { return a.IsMove() }
	for _, suits := range []func(core.Action) bool{takes(core.OneCard), takes(core.SomeCards), isMove} {
		if i := slices.IndexFunc(dict.Spec.Actions, suits); i >= 0 {
			g.action, g.trigger = &dict.Spec.Actions[i], dict.Spec.Actions[i].Name
			break
		}
	}
	return g
}

// handName gives the name of the pile that each seat draws into.
func handName(spec *core.Spec) string {
	for _, pile := range spec.Piles {
		if pile.Role == core.HandRole {
			return pile.Name
		}
	}
	return "hand"
}

// param gives the main move's first argument of a kind, or nil.
func (g guide) param(kind core.ParamKind) *core.Param {
	if g.action == nil {
		return nil
	}
	if i := slices.IndexFunc(g.action.Params, func(p core.Param) bool { return p.Kind == kind }); i >= 0 {
		return &g.action.Params[i]
	}
	return nil
}

func (g guide) somePile() string {
	if p := g.param(core.OnePile); p != nil {
		return p.Name
	}
	return g.hand
}

func (g guide) movedCards() string {
	if p := g.param(core.OneCard); p != nil {
		return p.Name
	}
	return g.hand
}

// typicalCard picks a card from early in the deck, where the plain cards tend to be.
func (g guide) typicalCard() core.CardDecl { return g.dict.Spec.Cards[len(g.dict.Spec.Cards)/8] }

func (g guide) moveNames(prefix string) []string {
	names := []string{prefix + "seat"}
	if g.action != nil {
		for _, p := range g.action.Params {
			names = append(names, prefix+p.Name)
		}
	}
	return names
}

// members lists what can be read of a class, for one object of it.
func (g guide) members(owner string, c *meaning.Class) (names []string) {
	for _, name := range slices.Concat(c.Declared(), slices.Sorted(maps.Keys(c.Fields))) {
		switch members := c.Members[name]; {
		case c == g.dict.Game && name == "host": // g.creator_name says it better
			continue
		case c == g.dict.Game && name == "last":
			continue // listed under "Last move"
		case members != nil && members[0].Kind == meaning.VarMember && g.dict.Spec.Vars[members[0].Index].Scope == core.PerPileAndSeat:
			name += "[seat]"
		}
		if !slices.Contains(names, owner+"."+name) {
			names = append(names, owner+"."+name)
		}
	}
	return names
}

// examples makes one-line rules from a game's own actions and cards.
func (g guide) examples() []string {
	if g.action == nil {
		return nil
	}
	tests := g.exampleTests()
	examples := []string{fmt.Sprintf("forbid %s if %s", g.trigger, tests.forbid)}
	if g.checksInForce() != nil {
		examples = append(examples, fmt.Sprintf("allow %s if %s", g.trigger, tests.allow))
	}
	examples = append(examples, fmt.Sprintf("after %s if %s do seat:draw(2) end", g.trigger, tests.after))
	if tests.repeats != "" {
		examples = append(examples, fmt.Sprintf("forbid %s if %s", g.trigger, tests.repeats))
	}
	return examples
}

// exampleTests are the conditions of the examples.
type exampleTests struct {
	forbid, allow, after string
	repeats              string // compares the move with the last one, if it can
}

func (g guide) exampleTests() exampleTests {
	tests := exampleTests{forbid: g.hand + ".count == 1", allow: g.hand + ".count > 5", after: "g.round == 1"}
	if p := g.param(core.OneWord); p != nil && len(p.Words) > 0 {
		tests.forbid = p.Name + " == " + tokens.Quote(p.Words[0])
	}
	card, set := g.param(core.OneCard), g.param(core.SomeCards)
	switch {
	case card != nil:
		g.testCard(&tests, card.Name, "last."+card.Name)
	case set != nil:
		g.testCard(&tests, set.Name+"[1]", "last."+set.Name+"[1]")
		if v := g.typicalCard().Fields[set.Same]; !v.IsNil() {
			tests.forbid = set.Name + "." + set.Same + " == " + tokens.Literal(v)
		}
	}
	if p := g.param(core.OnePile); p != nil && len(p.From) > 0 && !g.dict.Spec.Piles[p.From[0]].PerSeat {
		tests.forbid += " and " + p.Name + " == g." + g.dict.Spec.Piles[p.From[0]].Name
	}
	return tests
}

// testCard makes the tests look at a card of the move.
func (g guide) testCard(tests *exampleTests, card, lastCard string) {
	typical := g.typicalCard()
	tests.forbid = card + ".face == " + tokens.Quote(typical.Face)
	firstField := func(kind core.Kind) (string, bool) {
		names := slices.Sorted(maps.Keys(typical.Fields))
		if i := slices.IndexFunc(names, func(name string) bool { return typical.Fields[name].Kind() == kind }); i >= 0 {
			return names[i], true
		}
		return "", false
	}
	if name, ok := firstField(core.KindWord); ok {
		tests.repeats = card + "." + name + " == " + lastCard + "." + name
	}
	name, ok := firstField(core.KindNumber)
	if !ok {
		return
	}
	field, values := card+"."+name, g.dict.FieldValues(name)
	// Each test is used only if some card passes it.
	use := func(test *string, comparison string, passes func(n int) bool) {
		if slices.ContainsFunc(values, func(v core.Value) bool { return v.Kind() == core.KindNumber && passes(v.Int()) }) {
			*test = field + comparison
		}
	}
	use(&tests.forbid, " == 7", func(n int) bool { return n == 7 })
	use(&tests.allow, " % 10 == 0", func(n int) bool { return n%10 == 0 })
	use(&tests.after, " > 7", func(n int) bool { return n > 7 })
}
