package scripting

import (
	"slices"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// This file finds the scripts that still name a column which a sheet has lost.

// findLostField is [core.Spec.FindLostField].
func (ld *loading) findLostField(field string) *core.Fault {
	if ld.rt.dict.IsCardField(field) {
		return nil
	}
	for _, u := range ld.units {
		if u.Shipped {
			continue
		}
		if line, found := ld.lineThatNames(u.Tokens, field); found {
			return u.fault(line, "no card has the field %s", field)
		}
	}
	return nil
}

// lineThatNames finds card.FIELD, or FIELD as a key of a filter. It takes any .FIELD or
// "FIELD" too, unless that may be a pile, a setting or the like.
func (ld *loading) lineThatNames(code []tokens.Token, field string) (line int, found bool) {
	dict := ld.rt.dict
	isBuiltIn := slices.ContainsFunc(dict.Classes(), func(c *meaning.Class) bool { return c.IsBuiltin(field) })
	_, isAction := dict.Action(field)
	isRule := slices.ContainsFunc(ld.rt.spec.Rules, func(r core.Rule) bool { return r.Name == field })
	mayBeOther := isBuiltIn || isAction || isRule || dict.IsDeclared(field) || dict.AnyActionHas(field)
	filterEnd := -1
	for i, t := range code {
		switch before := tokens.At(code, i-1); {
		case t.Is("{") && meaning.IsFilter(code, i):
			filterEnd = tokens.Closing(code, i)
		case t.Kind == tokens.String && t.Unquoted() == field:
			found = !mayBeOther && !isGuard(code, i)
		case t.Is(field) && before.Is("."):
			found = !mayBeOther || tokens.At(code, i-2).Is("card", "top")
		case t.Is(field):
			found = i < filterEnd && tokens.At(code, i+1).Is("=")
		}
		if found {
			return t.Line, true
		}
	}
	return 0, false
}

// isGuard reports whether the text at i is what g:has asks about.
func isGuard(code []tokens.Token, i int) bool {
	if tokens.At(code, i-1).Is("(") {
		i--
	}
	return tokens.At(code, i-1).Is("has")
}

// asksWhetherThereIs reports whether a script has g:has "NAME".
func asksWhetherThereIs(code []tokens.Token, name string) bool {
	for i, t := range code {
		if t.Kind == tokens.String && t.Unquoted() == name && isGuard(code, i) {
			return true
		}
	}
	return false
}
