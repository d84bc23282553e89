package scripting

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// Some calls do nothing on some events: the next deal, for one, wipes out
// whatever the end of a round did to the turn. This file finds such calls in a
// rule's own functions, and says what to write in their place.

// idleCall is a set of calls that do nothing on some events.
type idleCall struct {
	calls  []string // as [callAt] names them
	events []core.ActionID
	advice string
	// typed is lines that do the job at the prompt, if it takes several.
	typed []string
	// unless is a call that gives these an effect, if any rule on the event makes it.
	unless string
}

var (
	roundIsOver = []core.ActionID{core.OnRoundEnd, core.OnScore, core.OnStandings}

	turnCalls   = []string{"g:end_turn", "g:end_turn()", "g.turn ="}
	orderCalls  = []string{"g:skip", "g:reverse"}
	cardCalls   = []string{"g:move", "g:deal", "g:shuffle", "g:exchange", "seat:draw"}
	roundCalls  = []string{"g:end_round", "g:redeal"}
	cancelCalls = []string{cancelTurn, cancelRound}
)

const (
	cancelTurn  = `g:cancel("turn")`
	cancelRound = `g:cancel("round")`
	cancelGame  = `g:cancel("game")`
)

var idleCalls = []idleCall{
	{
		calls: turnCalls, events: roundIsOver, unless: cancelRound,
		advice: "the next deal chooses who starts. Keep the seat in a var, and on round_start write g.turn = g.next_starter",
		typed: []string{
			`var "next_starter" {}`,
			"after round_end do g.next_starter = winner end",
			"after round_start if g.next_starter do g.turn = g.next_starter end",
		},
	},
	{
		calls: orderCalls, events: roundIsOver, unless: cancelRound,
		advice: "the next deal resets the order of play. Make this call on round_start",
	},
	{
		calls: []string{cancelTurn}, events: roundIsOver, unless: cancelRound,
		advice: "the round ends all the same. To play on, write " + cancelRound + " on round_end",
	},
	{
		calls: []string{"g:end_round"}, events: roundIsOver, unless: cancelRound,
		advice: "the round is ending already, and its winner is fixed. To end the game, write g:end_game { ... }",
	},
	{
		calls: []string{cancelRound, "g:redeal"}, events: []core.ActionID{core.OnStandings},
		advice: "the round is scored already. Make this call on the move that ends the round",
	},
	{
		calls: []string{cancelRound}, events: []core.ActionID{core.OnScore},
		advice: "the round is being scored already. Make this call on round_end",
	},
	{
		calls: cardCalls, events: []core.ActionID{core.OnStandings},
		advice: "the next deal gathers all the cards. Make this call on round_start, or on round_end if it should count in the score",
	},
	{
		calls: slices.Concat(turnCalls, orderCalls, cardCalls, roundCalls, cancelCalls), events: []core.ActionID{core.OnSetup},
		advice: "the first deal comes afterwards, and resets the cards and the turn. Make this call on round_start",
	},
	{
		calls:  slices.Concat(turnCalls, orderCalls, roundCalls, cancelCalls, []string{"g:end_game"}),
		events: []core.ActionID{core.OnGameEnd}, unless: cancelGame,
		advice: "the result is fixed, and nobody moves again. Write " + cancelGame + " before it",
	},
	{
		calls:  slices.Concat(roundCalls, cancelCalls, []string{"g:end_turn", "g:end_turn()", "g:end_game", cancelGame, "g:amend"}),
		events: []core.ActionID{core.OnRetire},
		advice: "what a leaving file asks for leaves with it. Make this call on amend",
	},
	{
		calls: []string{"g:end_turn()"}, events: []core.ActionID{core.OnTurnEnd}, unless: cancelTurn,
		advice: "the turn is ending already. To choose who is next, write g:end_turn(seat); to pass over a player, write g:skip()",
	},
	{
		calls: []string{cancelTurn}, events: []core.ActionID{core.OnTurnStart, core.OnRoundStart}, unless: "g:end_turn",
		advice: "no rule has asked to end the turn yet. To give another turn, make this call on turn_end; to take one away, write g:end_turn()",
	},
	{
		calls: []string{cancelRound}, events: []core.ActionID{core.OnTurnStart, core.OnRoundStart, core.OnTurnEnd}, unless: "g:end_round",
		advice: "no rule has asked to end the round yet. Make this call on round_end",
	},
	{
		calls:  []string{cancelGame},
		events: []core.ActionID{core.OnSetup, core.OnRoundStart, core.OnTurnStart, core.OnTurnEnd, core.OnRoundEnd, core.OnScore, core.OnStandings},
		unless: "g:end_game",
		advice: "no rule has asked to end the game yet. Make this call on game_end",
	},
}

// warnOfIdleCalls looks through the functions of a user's rule.
func (w *warnings) warnOfIdleCalls(d *declaration) {
	rule := w.ld.rt.spec.Rules[d.index]
	for _, key := range []string{"when", "check"} {
		u, code := w.ld.functionCode(d, key)
		for i, t := range code {
			if t.Is("print") && tokens.StartsPath(code, i) {
				w.advise(u, d, t.Line, "print says nothing in a "+key+`. To see a value, print it in an after, or return it from a check; "why" shows what each rule makes of a move`)
			}
		}
	}
	for _, key := range []string{"effect", "after"} {
		u, code := w.ld.functionCode(d, key)
		if len(code) > 0 && slices.Equal(rule.On, []core.ActionID{core.OnValidate}) {
			w.advise(u, d, code[0].Line, "an "+key+" never runs on validate, which is only for checks. To act on a change of rules, use amend or settle")
			continue
		}
		for i, t := range code {
			if message := w.explainIdle(callAt(code, i), rule); message != "" {
				w.advise(u, d, t.Line, message)
			}
			if w.setsFixedField(code, i) {
				w.advise(u, d, t.Line, "g."+t.Text+" cannot be changed, so this rule will fault when it applies")
			}
		}
	}
}

// setsFixedField reports whether the name at i is given a value, and is one of the
// table's that only the engine sets.
func (w *warnings) setsFixedField(code []tokens.Token, i int) bool {
	name, table := code[i].Text, w.ld.rt.game
	isAssigned := tokens.At(code, i-2).Is("g") && tokens.At(code, i-1).Is(".") && tokens.At(code, i+1).Is("=")
	return isAssigned && name != "turn" && name != "phase" && table.IsBuiltin(name) && table.Members[name] == nil
}

// explainIdle says why a call does nothing on any of a rule's events, or gives "".
func (w *warnings) explainIdle(call string, rule core.Rule) (message string) {
	if call == "" {
		return ""
	}
	for _, event := range rule.On {
		i := slices.IndexFunc(idleCalls, func(idle idleCall) bool {
			return slices.Contains(idle.calls, call) && slices.Contains(idle.events, event) && !w.anyRuleMayCall(idle.unless, event)
		})
		if i < 0 {
			return ""
		}
		idle, name := idleCalls[i], strings.Replace(call, "g.turn =", "setting g.turn", 1)
		message = fmt.Sprintf("%s does nothing on %s: %s", name, w.ld.rt.spec.Actions[event].Name, idle.advice)
		if rule.File == core.TypedFile && idle.typed != nil {
			message += ". To let the winner start, type:\n  " + strings.Join(idle.typed, "\n  ") + "\nThen drop this rule"
		}
	}
	return message
}

// anyRuleMayCall reports whether some rule on an event has a call in its text.
func (w *warnings) anyRuleMayCall(call string, event core.ActionID) bool {
	if call == "" || call == cancelRound && event != core.OnRoundEnd {
		return false
	}
	for _, d := range w.ld.ofKind("rule") {
		if !slices.Contains(w.ld.rt.spec.Rules[d.index].On, event) {
			continue
		}
		for _, key := range []string{"effect", "after"} {
			_, code := w.ld.functionCode(d, key)
			for i := range code {
				if strings.TrimSuffix(callAt(code, i), "()") == call {
					return true
				}
			}
		}
	}
	return false
}

// callAt names the call to the engine, or the assignment of the turn, whose name is at i.
func callAt(code []tokens.Token, i int) string {
	t, before := code[i], tokens.At(code, i-1)
	ofTheTable := tokens.At(code, i-2).Is("g")
	first := tokens.At(code, i+1) // its first argument
	if first.Is("(") {
		first = tokens.At(code, i+2)
	}
	switch {
	case ofTheTable && before.Is(".") && t.Is("turn") && first.Is("="):
		return "g.turn ="
	case !before.Is(":") || t.Kind != tokens.Name:
		return ""
	case t.Is("draw"):
		return "seat:draw"
	case !ofTheTable:
		return ""
	case t.Is("cancel") && first.Kind == tokens.String:
		return "g:cancel(" + tokens.Quote(first.Unquoted()) + ")"
	case t.Is("end_turn") && first.Is(")"):
		return "g:end_turn()"
	}
	return "g:" + t.Text
}

// functionCode gives the tokens of one of a declaration's functions, and the
// file that they are in.
func (ld *loading) functionCode(d *declaration, key string) (*unit, []tokens.Token) {
	fn, ok := d.values[key].(*lua.LFunction)
	if !ok || fn.IsG {
		return nil, nil
	}
	u := ld.unit(fn.Proto.SourceName)
	if u == nil {
		return nil, nil
	}
	all, start := u.Tokens, -1
	first, _ := slices.BinarySearchFunc(all, fn.Proto.LineDefined, func(t tokens.Token, line int) int { return t.Line - line })
	// Several functions may start on one line, so prefer the one after `key =`.
	for i := first; i < len(all) && all[i].Line == fn.Proto.LineDefined; i++ {
		if all[i].Is("function") && (start < 0 || tokens.At(all, i-2).Is(key)) {
			start = i
		}
	}
	if start < 0 {
		return nil, nil
	}
	return u, all[start:max(start, tokens.BlockEnd(all, start))]
}
