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

func (ld *loading) assembleRule(d *declaration) {
	if d.kind == "phase" {
		ld.assemblePhaseRule(d)
		return
	}
	rt := ld.rt
	rule := core.Rule{
		Decl: d.decl(), Conceals: d.flag("conceals"), Secret: d.flag("secret"), Off: d.off,
		LastResort: d.flag("last_resort"),
		When:       rt.hook(d.function("when"), readBool),
		Check:      rt.hook(d.function("check"), readReason),
		Effect:     rt.hook(d.function("effect"), ignoreResult),
		After:      rt.hook(d.function("after"), ignoreResult),
	}
	if d.has("cards") || d.has("become") {
		rule.Become = ld.cardChange(d)
	} else {
		rule.On = ld.triggers(d)
	}
	rule.Expires = expiry(d, rule.On)
	acts := rule.Effect != nil || rule.After != nil
	doesSomething := acts || rule.Check != nil || d.has("waives") || rule.Conceals || rule.Become != nil
	switch {
	case rule.Check != nil && acts:
		d.fail("check", "a rule either checks or acts. Split this one in two, so that a table can switch each alone")
	case !doesSomething:
		d.fail("", "this rule does nothing: give it a check, an effect, an after, or a rule that it waives")
	case rule.LastResort && (!acts || !d.has("waives")):
		d.fail("last_resort", "last_resort is for a rule that waives a check, and has an effect or an after")
	case rule.Conceals && !slices.Equal(rule.On, []core.ActionID{core.OnAmend}):
		d.fail("conceals", `conceals is for a rule with on = "amend"`)
	}
	for _, id := range rule.On {
		if action := rt.spec.Actions[id]; rule.Check != nil && !action.Judged {
			d.fail("check", "the event %s cannot be refused. Use when and effect to react to it", action.Name)
		}
	}
	for _, match := range placeholder.FindAllStringSubmatch(rule.Text, -1) {
		if names := ld.settingNames(); !slices.Contains(names, match[1]) && text.Suggest(match[1], names) != "" {
			d.fail("text", "there is no setting %q.%s", match[1], text.DidYouMean(match[1], names))
		}
	}
	d.index = len(rt.spec.Rules)
	rt.spec.Rules = append(rt.spec.Rules, rule)
}

func (ld *loading) settingNames() (names []string) {
	for _, s := range ld.rt.spec.Settings {
		names = append(names, s.Name)
	}
	return names
}

func (ld *loading) assembleWaivers(d *declaration) {
	rules := ld.rt.spec.Rules
	rule := &rules[d.index]
	for _, ref := range d.words("waives") {
		target := ld.find(d, "waives", ref, "rule", "phase")
		if target == nil || target.removed {
			continue
		}
		waived := rules[target.index]
		onlyWaives := waived.Check == nil && waived.Effect == nil && waived.After == nil && !waived.Conceals
		sameAction := slices.ContainsFunc(waived.On, func(id core.ActionID) bool { return slices.Contains(rule.On, id) })
		switch {
		case target == d:
			d.fail("waives", "a rule cannot waive itself")
		case waived.Become != nil:
			d.fail("waives", "%s changes cards, and cannot be waived. Switch it off, or replace it", target.id())
		case onlyWaives:
			d.fail("waives", "%s is itself a waiver, and a waiver cannot be waived. Switch it off, or replace it", target.id())
		case !sameAction && !strings.HasSuffix(ref, "?"):
			d.fail("waives", "%s is not about the same action as this rule, so there is nothing to waive", target.id())
		}
		rule.Waives = append(rule.Waives, target.index)
	}
}

func (ld *loading) assembleStatus(d *declaration) {
	show := d.function("show")
	if show == nil {
		d.fail("", "a status needs: show = function(g, seat) return ... end")
	}
	rt := ld.rt
	rt.spec.Statuses = append(rt.spec.Statuses, core.Status{Decl: d.decl(), Show: func(c *core.Call) (core.Reply, error) {
		return rt.runHook(c, show, rt.lua(c.Seat()), readStatus)
	}})
}

// resultReader turns what a function returned into a reply, or says what is wrong with it.
type resultReader func(result lua.LValue) (reply core.Reply, problem string)

func ignoreResult(lua.LValue) (core.Reply, string) { return core.Reply{}, "" }

func readBool(result lua.LValue) (core.Reply, string) {
	return core.Reply{Yes: lua.LVAsBool(result)}, ""
}

func readReason(result lua.LValue) (core.Reply, string) {
	if result == lua.LNil {
		return core.Reply{}, ""
	}
	if s, ok := result.(lua.LString); ok && s != "" {
		return core.Reply{Yes: true, Text: wording.Shorten(string(s))}, ""
	}
	return core.Reply{}, "this function must return a text in quotes, or nothing, not " + describe(result) +
		`. Write: if ... then return "the reason" end`
}

// readStatus lets a status say nothing in any way: with nil, false or a blank text.
func readStatus(result lua.LValue) (core.Reply, string) {
	if !lua.LVAsBool(result) || isBlank(result) {
		return core.Reply{}, ""
	}
	return readReason(result)
}

func (rt *runtime) hook(fn *lua.LFunction, read resultReader) core.Hook {
	if fn == nil {
		return nil
	}
	return func(c *core.Call) (core.Reply, error) { return rt.runHook(c, fn, rt.move, read) }
}

func (rt *runtime) runHook(c *core.Call, fn *lua.LFunction, argument lua.LValue, read resultReader) (core.Reply, error) {
	result, steps, err := rt.run(c, fn, sandbox.HookLimits, rt.g, argument)
	if err != nil {
		return core.Reply{Steps: steps}, err
	}
	reply, problem := read(result)
	reply.Steps = steps
	if problem != "" {
		return reply, rt.faultIn(fn, problem)
	}
	return reply, nil
}

// faultIn makes a fault at the line where a function starts.
func (rt *runtime) faultIn(fn *lua.LFunction, problem string) *core.Fault {
	if fn.IsG {
		return &core.Fault{Message: problem}
	}
	return rt.ld.unit(fn.Proto.SourceName).fault(fn.Proto.LineDefined, "%s", problem)
}
