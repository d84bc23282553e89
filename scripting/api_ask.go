package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// ask is g:ask(seat, prompt, type, options).
func ask(a args, _ int) lua.LValue {
	seat, prompt := a.seat(2), a.text(3)
	q, _ := a.question("g:ask", "private")
	q.Seat, q.Prompt = seat, prompt
	return a.lua(a.Ask(q))
}

// askAll is g:ask_all(seats, prompt, type, options).
func askAll(a args, _ int) lua.LValue {
	seats := a.distinctSeats(2)
	q, options := a.question("g:ask_all", "private", "decided")
	isDecided := options.function("decided")
	options.raise(a.ls)

	questions := make([]core.Question, len(seats))
	for i, seat := range seats {
		q.Seat, q.Prompt = seat, a.promptFor(3, seat)
		questions[i] = q
	}
	var decided func([]core.Move) bool
	if isDecided != nil {
		decided = func(answers []core.Move) bool {
			bySeat, order := a.answerTables(answers)
			return lua.LVAsBool(a.callBack(isDecided, bySeat, order))
		}
	}
	bySeat, order := a.answerTables(a.AskAll(questions, decided))
	return twoResults{bySeat, order}
}

// question reads the type and the options that both ways of asking end with.
func (a args) question(method string, known ...string) (core.Question, *keys) {
	param, typeKeys, problem := a.rt.param(a.ls.Get(4))
	if problem != "" {
		a.fail("%s", problem)
	}
	if needsOffer(param.Kind, typeKeys) {
		param = param.With(a.offer(&param, typeKeys))
	}
	a.rt.vm.Charge(a.ls, len(param.Words), 16*len(param.Words))
	k := a.options(5, method, known...)
	namesCards := param.Kind == core.OneCard || param.Kind == core.SomeCards
	private := k.flag("private") || namesCards && !param.Open && !k.has("private")
	k.raise(a.ls)
	return core.Question{Param: param, Private: private}, k
}

// distinctSeats reads a seat or a list of seats, and leaves out repeats.
func (a args) distinctSeats(i int) (seats []int) {
	if !a.given(i) {
		a.fail("expected a list of seats here, such as g.seats, not nil")
	}
	items := listOrOne(a.ls.Get(i))
	a.rt.vm.Charge(a.ls, len(items), len(items))
	for _, item := range items {
		if seat := a.object(item, a.rt.seats); !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// promptFor reads a text, or a function that gives one for a seat.
func (a args) promptFor(i, seat int) string {
	prompt := a.ls.Get(i)
	if fn, ok := prompt.(*lua.LFunction); ok {
		prompt = a.callBack(fn, a.rt.seats.at(seat))
	}
	return a.textOf(prompt)
}

// answerTables gives answers by seat, and the list of the seats that gave them.
func (a args) answerTables(answers []core.Move) (bySeat, order *lua.LTable) {
	order = a.rt.list(a.ls, len(answers), func(i int) lua.LValue { return a.rt.seats.at(answers[i].Seat) })
	a.rt.vm.Charge(a.ls, len(answers), 64+64*len(answers))
	bySeat = a.ls.CreateTable(0, len(answers))
	for _, answer := range answers {
		bySeat.RawSet(a.rt.seats.at(answer.Seat), a.lua(answer.Args[0]))
	}
	return bySeat, order
}
