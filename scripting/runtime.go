package scripting

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/wording"
)

// hostSteps is how many steps a script pays for each call into the engine.
const hostSteps = 5

// runtime is one sandbox, with the objects through which its scripts see a game.
type runtime struct {
	ld      *loading
	vm      *sandbox.VM
	spec    *core.Spec
	globals map[string]lua.LValue
	dict    *meaning.Dictionary

	game, seats, piles, cards, moves *class
	g, move                          lua.LValue
	choices                          []lua.LValue // see [runtime.choicesOf]
	proxyMeta                        *lua.LTable
	standIns                         map[core.Card]*lua.LUserData // for hidden cards
	standInMeta                      *lua.LTable

	words        memo[lua.LValue]
	values       memo[core.Value] // of words
	names        memo[bool]       // the answers of g:has
	filterFields memo[bool]
	groups       memo[[]int] // the declared piles that g:piles means by a name

	kept    []keptConstant
	keptFor *core.Rules

	call    *core.Call // of the hook that is running
	printed *[]string  // where print writes, at the `lua` prompt
}

func newRuntime(ld *loading) *runtime {
	rt := &runtime{ld: ld, vm: sandbox.New(ld.math()), spec: &core.Spec{}, globals: map[string]lua.LValue{}}
	rt.dict = rt.newDictionary()
	rt.game = rt.newClass("the table (g)", "g", gameAPI)
	rt.seats = rt.newClass("a seat", "seat", seatAPI)
	rt.piles = rt.newClass("a pile", "pile", pileAPI)
	rt.cards = rt.newClass("a card", "card", cardAPI)
	rt.dict.Game, rt.dict.Seats, rt.dict.Piles, rt.dict.Cards = &rt.game.Class, &rt.seats.Class, &rt.piles.Class, &rt.cards.Class
	rt.moves = rt.newClass("a move", "move", api{})
	rt.g, rt.move = rt.game.at(0), rt.moves.wrap(&object{})
	rt.proxyMeta = rt.newProxyMeta()

	functions := ld.declarers()
	functions["offered"], functions["range"], functions["print"] = ld.offered, rt.numbers, rt.print
	for name, t := range paramTypes {
		functions[name] = t.constructor(name)
	}
	for name, fn := range functions {
		rt.globals[name] = rt.vm.State().NewFunction(fn)
	}
	return rt
}

// run calls a script's function on behalf of c.
func (rt *runtime) run(c *core.Call, fn lua.LValue, limits sandbox.Limits, args ...lua.LValue) (lua.LValue, int, error) {
	outer, outerContext := rt.call, rt.vm.SetContext(c.Context())
	rt.serve(c)
	if rt.spec.Meter != nil {
		rt.vm.Sample = rt.tellMeter
	}
	result, steps, err := rt.vm.Call(fn, limits, args...)
	if rt.spec.Meter != nil && c.Owner() != nil {
		rt.spec.Meter.Ran(c.Owner(), steps)
	}
	rt.serve(outer)
	rt.vm.SetContext(outerContext)
	if err != nil {
		err = rt.ld.located(err)
	}
	return result, steps, err
}

// tellMeter tells the spec's meter where the running script has got to.
func (rt *runtime) tellMeter(chunk string, line int) {
	if u := rt.ld.unit(chunk); u != nil && rt.call != nil && rt.call.Owner() != nil {
		rt.spec.Meter.Seen(rt.call.Owner(), u.place(line))
	}
}

// function makes a Lua function that works on the running hook's Call, and
// stops the script if the engine says so.
func (rt *runtime) function(do func(args) lua.LValue) *lua.LFunction {
	return rt.vm.State().NewFunction(func(ls *lua.LState) int {
		a := rt.argsOf(ls)
		rt.vm.Charge(ls, hostSteps, 0)
		result := do(a)
		a.stopIfFailed()
		switch result := result.(type) {
		case nil:
			return 0
		case twoResults:
			ls.Push(result.LValue)
			ls.Push(result.second)
			return 2
		default:
			ls.Push(result)
			return 1
		}
	})
}

// argsOf begins a call from a script into the engine.
func (rt *runtime) argsOf(ls *lua.LState) args {
	if rt.call == nil {
		sandbox.Fail(ls, "the table can be read only inside a rule")
	}
	return args{rt, ls, rt.call}
}

// twoResults lets a method give two values to its script.
type twoResults struct {
	lua.LValue
	second lua.LValue
}

// stopIfFailed ends the script if the engine has met an error.
func (a args) stopIfFailed() {
	if err := a.Err(); err != nil {
		a.stop(err)
	}
}

// stop blames a misuse on the calling line. Any other error is passed on as it is.
func (a args) stop(err error) {
	if errors.Is(err, core.ErrMisuse) {
		a.fail("%s", err)
	}
	sandbox.Abort(a.ls, err)
}

// list makes a Lua list of n items, and charges the script for it.
func (rt *runtime) list(ls *lua.LState, n int, item func(i int) lua.LValue) *lua.LTable {
	rt.vm.Charge(ls, n, 64+16*n)
	list := ls.CreateTable(n, 0)
	for i := range n {
		list.RawSetInt(i+1, item(i))
	}
	return list
}

// smallNumbers are made once, because each new Lua number costs an allocation.
var smallNumbers = func() (numbers [core.MaxCards + 1]lua.LValue) {
	for n := range numbers {
		numbers[n] = lua.LNumber(n)
	}
	return numbers
}()

func number(n int) lua.LValue {
	if n >= 0 && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return lua.LNumber(n)
}

// plain converts a number, a word, a boolean or nil to Lua.
func (rt *runtime) plain(v core.Value) lua.LValue {
	switch v.Kind() {
	case core.KindBool:
		return lua.LBool(v.Truth())
	case core.KindNumber:
		return number(v.Int())
	case core.KindWord:
		return rt.word(v.Word())
	default:
		return lua.LNil
	}
}

// word converts a text that is likely to come up again.
func (rt *runtime) word(s string) lua.LValue {
	return rt.words.get(s, func(s string) lua.LValue { return lua.LString(s) })
}

// value is [plainValue] for what is likely to come up again.
func (rt *runtime) value(v lua.LValue) (core.Value, bool) {
	if s, ok := v.(lua.LString); ok && len(s) <= core.MaxWord {
		return rt.values.get(string(s), func(s string) core.Value { return core.Word(text.Line(s)) }), true
	}
	return plainValue(v)
}

// lua converts any value to Lua, except a list of cards.
func (rt *runtime) lua(v core.Value) lua.LValue {
	switch v.Kind() {
	case core.KindCard:
		return rt.cards.at(v.Int())
	case core.KindPile:
		return rt.piles.at(v.Int())
	case core.KindSeat:
		return rt.seats.at(v.Int())
	default:
		return rt.plain(v)
	}
}

// numbers is Lua's range(from, to).
func (rt *runtime) numbers(ls *lua.LState) int {
	from, ok1 := wholeNumber(ls.Get(1))
	to, ok2 := wholeNumber(ls.Get(2))
	if !ok1 || !ok2 || to-from >= sandbox.MaxList {
		sandbox.Fail(ls, "range takes two whole numbers, as in range(1, 10): the limit is %d numbers", sandbox.MaxList)
	}
	ls.Push(rt.list(ls, max(0, to-from+1), func(i int) lua.LValue { return number(from + i) }))
	return 1
}

// maxPrinted is the most values in one print, and the most lines from one typed chunk.
const maxPrinted = 500

// print shows its text at the `lua` prompt and in effects. Elsewhere it does
// nothing, because a check may run many times, or be answered from the cache.
func (rt *runtime) print(ls *lua.LState) int {
	var words []string
	for i := range min(ls.GetTop(), maxPrinted) {
		words = append(words, wording.Clip(sandbox.ToString(ls.Get(i+1))))
	}
	line := strings.Join(words, "\t")
	rt.vm.Charge(ls, len(words), len(line))
	switch {
	case rt.call != nil && rt.call.CanWrite():
		rt.call.Tell(wording.Shorten(line), core.NoSeat)
		args{rt, ls, rt.call}.stopIfFailed()
	case rt.printed != nil && len(*rt.printed) < maxPrinted:
		*rt.printed = append(*rt.printed, text.Clean(line))
	}
	return 0
}
