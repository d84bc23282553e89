package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
)

// maxTalk is the most things that a bot may say in one turn.
const maxTalk = 20

func (ld *loading) assembleBot(d *declaration) {
	rt, choose, talk := ld.rt, d.function("choose"), d.function("talk")
	if choose == nil {
		d.fail("", "a bot needs: choose = function(g, moves, me) return moves[1] end")
	}
	bot := core.Bot{Decl: d.decl(), Choose: func(c *core.Call, legal []core.Move, q *core.Question) (int, error) {
		return rt.choose(c, choose, legal, q)
	}}
	bot.KnowsBest = ld.actionsOf(d, "knows_best")
	if talk != nil {
		bot.Talk = func(c *core.Call) ([]core.Move, error) { return rt.talk(c, talk) }
	}
	rt.spec.Bots = append(rt.spec.Bots, bot)
}

// choose runs a bot's choose function, and gives the index of the move that it returns.
func (rt *runtime) choose(c *core.Call, fn *lua.LFunction, legal []core.Move, q *core.Question) (int, error) {
	list, moves := rt.vm.State().CreateTable(len(legal), 0), rt.choicesOf(legal)
	for i, move := range moves {
		list.RawSetInt(i+1, move)
	}
	question := lua.LNil
	if q != nil {
		question = rt.word(q.Param.Name)
	}
	result, steps, err := rt.run(c, fn, sandbox.BotLimits, rt.g, list, rt.lua(c.Seat()), question)
	c.CountBotWork(steps)
	if err != nil {
		return 0, err
	}
	i := slices.Index(moves, result)
	if i < 0 {
		return 0, rt.faultIn(fn, "choose must return one of its moves, not "+describe(result))
	}
	return i, nil
}

// talk runs a bot's talk function, and collects the moves that it says.
func (rt *runtime) talk(c *core.Call, fn *lua.LFunction) (moves []core.Move, err error) {
	me := rt.lua(c.Seat())
	say := rt.function(func(a args) lua.LValue {
		move := a.move(1, c.Seat().Seat())
		if !rt.spec.Actions[move.Action].Talk || len(moves) == maxTalk {
			a.fail("a bot may say only table talk, at most %d times a turn", maxTalk)
		}
		moves = append(moves, move)
		return nil
	})
	_, _, err = rt.run(c, fn, sandbox.BotLimits, rt.g, me, say)
	return moves, err
}
