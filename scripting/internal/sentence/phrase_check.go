package sentence

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
)

// check finds the slots that would be skipped in silence, and the code that could not be filled in.
func (p *part) check() error {
	if p.Is == isImpossible {
		return p.checkCode()
	}
	var used []string
	for _, found := range placeholder.FindAllStringSubmatch(strings.Join([]string{p.When, p.Seat, p.Setup, p.After, p.ForNext, p.Means, p.Script}, " "), -1) {
		name := found[1]
		if _, isConstant := p.With[name]; !isConstant && !slices.Contains(p.slots, name) && !slices.Contains(builtInFills, name) {
			return fmt.Errorf("its code has {%s}, which its first pattern lacks.%s", name, text.DidYouMean(name, p.slots))
		}
		used = append(used, name)
	}
	for _, other := range p.patterns {
		for _, slot := range other.Slots {
			if p.slotIndex(slot) < 0 {
				return fmt.Errorf("{%s} is not in its first pattern, which is the one that is read back", slot)
			}
		}
	}
	for _, slot := range p.slots {
		if !slices.Contains(used, slot) {
			return fmt.Errorf("its code never uses {%s}, so what people say there would be ignored", slot)
		}
	}
	if err := p.checkCode(); err != nil || p.IsShipped {
		return err // a test compiles the shipped Lua, which spares every table the time
	}
	return p.checkLua()
}

// checkLua compiles the phrase's code, with a name in the place of each slot.
func (p *part) checkLua() error {
	for _, code := range []struct{ key, before, template string }{
		{"when", "return ", p.When}, {"seat", "return ", p.Seat}, {"setup", "", p.Setup}, {"after", "", p.After}, {"for_next", "", p.ForNext}, {"script", "", p.Script},
	} {
		lua := placeholder.ReplaceAllStringFunc(code.template, func(whole string) string {
			found := placeholder.FindStringSubmatch(whole)
			switch kind := slotKind(found[1]); kind {
			case "amount":
				return found[2] + " > 1"
			case "field", "scale":
				return found[2] + ".x"
			case "cards", "named":
				return "x"
			}
			return found[2] + "x"
		})
		if p.Is == isAmount {
			lua = "x " + lua
		}
		if _, err := sandbox.Compile(p.Name, code.before+lua); err != nil && code.template != "" {
			return fmt.Errorf("its %s is not Lua: %s", code.key, luaProblem(err))
		}
	}
	return nil
}

func luaProblem(err error) string {
	if failure, ok := errors.AsType[*sandbox.Error](err); ok {
		return failure.Message
	}
	return err.Error()
}

func (p *part) checkCode() error {
	needs := func(ok bool, what string) error {
		if ok {
			return nil
		}
		return fmt.Errorf("a phrase that is %s needs %s", quote(p.Is), what)
	}
	switch p.Is {
	case isRule:
		return needs(p.Means != "" || p.Script != "" || p.On != nil && (p.After != "" || p.Waives != nil), "means, or script, or on with after or waives")
	case isAct, isPermission, isEvent, isMoment:
		return needs(p.On != nil, "on")
	case isEffect, isPenalty, isClause:
		return needs(p.After != "", "after")
	case isWho:
		return needs(p.Seat != "" || p.When != "", "seat or when")
	case isCards:
		return needs(p.Where != nil && p.slots == nil, "where, and no slot")
	case isImpossible:
		return needs(p.Text != "", "text")
	}
	return needs(p.When != "", "when")
}
