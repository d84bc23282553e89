package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/wording"
)

// args is one call from a script into the engine. Its methods read the
// arguments, and stop the script with a fault if one is of the wrong type.
type args struct {
	rt *runtime
	ls *lua.LState
	*core.Call
}

func (a args) fail(format string, values ...any) { sandbox.Fail(a.ls, format, values...) }

func (a args) given(i int) bool { return a.ls.Get(i) != lua.LNil }

func (a args) lua(v core.Value) lua.LValue {
	if v.Kind() == core.KindCards {
		return a.cardList(v.Cards())
	}
	if v.HoldsHidden() {
		return a.chosenByPlace(v)
	}
	return a.rt.lua(v)
}

func (a args) cardList(cards []core.Card) lua.LValue {
	return a.rt.list(a.ls, len(cards), func(i int) lua.LValue { return a.rt.cards.at(int(cards[i])) })
}

func (a args) object(v lua.LValue, c *class) int {
	o := objectOf(v)
	if o == nil || o.class != c {
		a.fail("expected %s here, not %s", c.What, describe(v))
	}
	return o.index
}

func (a args) is(i int, c *class) bool {
	o := objectOf(a.ls.Get(i))
	return o != nil && o.class == c
}

func (a args) seat(i int) int { return a.object(a.ls.Get(i), a.rt.seats) }

func (a args) pile(i int) int { return a.object(a.ls.Get(i), a.rt.piles) }

func (a args) optionalSeat(i int) int {
	if !a.given(i) {
		return core.NoSeat
	}
	return a.seat(i)
}

func (a args) cards(v lua.LValue) (cards []core.Card) {
	items := listOrOne(v)
	a.rt.vm.Charge(a.ls, len(items), len(items))
	if len(items) > core.MaxCards {
		a.fail("too many cards in one list: the limit is %d", core.MaxCards)
	}
	for _, item := range items {
		cards = append(cards, core.Card(a.object(item, a.rt.cards)))
	}
	return cards
}

func (a args) number(i int) int {
	n, ok := wholeNumber(a.ls.Get(i))
	if !ok {
		a.fail("expected a whole number here, not %s", describe(a.ls.Get(i)))
	}
	return n
}

// count reads an optional number of cards. A negative one counts as none.
func (a args) count(i, otherwise int) int {
	if !a.given(i) {
		return otherwise
	}
	return max(0, a.number(i))
}

func (a args) text(i int) string { return a.textOf(a.ls.Get(i)) }

func (a args) textOf(v lua.LValue) string {
	if !lua.LVCanConvToString(v) && objectOf(v) == nil {
		a.fail("expected text in quotes here, not %s", describe(v))
	}
	return wording.Shorten(sandbox.ToString(v))
}

// word reads one of a few fixed words.
func (a args) word(i int, known ...string) string {
	word := a.text(i)
	if !slices.Contains(known, word) {
		a.fail(`expected "%s" here.%s`, strings.Join(known, `" or "`), text.DidYouMean(word, known))
	}
	return word
}

// value reads anything that a variable can hold.
func (a args) value(i int) core.Value {
	v := a.ls.Get(i)
	if table, ok := v.(*lua.LTable); ok {
		firstKey, _ := table.Next(lua.LNil)
		isEmpty := firstKey == lua.LNil
		if isEmpty || objectOf(table.RawGetInt(1)) != nil {
			return core.CardsValue(a.cards(table))
		}
	}
	switch {
	case a.is(i, a.rt.cards):
		return core.CardValue(core.Card(objectOf(v).index))
	case a.is(i, a.rt.piles):
		return core.PileValue(a.pile(i))
	case a.is(i, a.rt.seats):
		return core.SeatValue(a.seat(i))
	}
	value, ok := a.rt.value(v)
	if !ok {
		a.fail("the table can keep a whole number, a short text, true, false, a seat, a pile, a card or a list of cards, but not %s", describe(v))
	}
	return value
}

// options reads an optional table of options.
func (a args) options(i int, what string, known ...string) *keys {
	if !a.given(i) {
		return &keys{}
	}
	table, ok := a.ls.Get(i).(*lua.LTable)
	if !ok {
		a.fail("%s takes its options in braces: { %s = ... }", what, known[0])
	}
	k := readKeys(what, table).allow(known)
	k.raise(a.ls)
	return k
}

// action finds an action or event that a script declared.
func (a args) action(name string) core.ActionID {
	id, ok := a.rt.dict.Action(name)
	if !ok || id < core.FirstDeclared {
		a.fail("%s", a.rt.dict.UnknownTrigger(name))
	}
	return id
}

// move reads the name of an action or event, followed by its arguments.
func (a args) move(i, seat int) core.Move {
	move := core.Move{Action: a.action(a.text(i)), Seat: seat}
	action := &a.rt.spec.Actions[move.Action]
	given := a.ls.GetTop() - i
	tooFew := given < len(action.Params) && !action.Event // an event's fields may be left out
	if tooFew || given > len(action.Params) {
		a.fail("%s takes %s, not %d: %s", action.Name, text.Count(len(action.Params), "argument"), given, action.Usage())
	}
	for n := range action.Params {
		move.Args[n] = a.value(i + 1 + n)
	}
	return move
}

// callBack calls a function that the script has handed in, and gives its result.
func (a args) callBack(fn *lua.LFunction, values ...lua.LValue) lua.LValue {
	a.stopIfFailed()
	a.ls.Push(fn)
	for _, v := range values {
		a.ls.Push(v)
	}
	a.ls.Call(len(values), 1)
	result := a.ls.Get(-1)
	a.ls.Pop(1)
	return result
}

// filter reads which cards are meant: any, one card, those with the given
// fields, or those of a pile for which a function is true.
func (a args) filter(i, pile int) (cards core.CardSet) {
	switch v := a.ls.Get(i).(type) {
	case *lua.LNilType:
		return core.AllCards
	case *lua.LFunction:
		for _, card := range a.Cards(pile, core.AllCards) {
			if lua.LVAsBool(a.callBack(v, a.rt.cards.at(int(card)))) {
				cards = cards.With(card)
			}
		}
	case *lua.LTable:
		return a.cardsWith(v)
	default:
		if !a.is(i, a.rt.cards) {
			a.fail(`expected a card, a function or fields such as { color = "red" } here, not %s`, describe(v))
		}
		cards = cards.With(core.Card(objectOf(v).index))
	}
	return cards
}
