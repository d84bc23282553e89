package core

import (
	"slices"
	"strconv"
	"strings"
)

// unknownWord stands in for an argument that has been redacted.
var unknownWord = Word("something")

// isSecretDecl reports whether a declaration differs from what the players were
// told. A changed file may have changed any of its rules through a shared function,
// so all of them count. Typed rules stand alone, and are compared one by one.
func (r *Rules) isSecretDecl(d Decl) bool {
	if r.Options.Public == nil {
		return false
	}
	public, ok := r.Options.Public.Spec.File(d.Origin)
	if !ok {
		return true
	}
	if d.Origin == TypedFile {
		return !strings.Contains(public.Text, d.Source)
	}
	actual, _ := r.Spec.File(d.Origin)
	return public.Text != actual.Text
}

// markSecretSwitches makes a rule secret if the players believe it to be off.
func (r *Rules) markSecretSwitches() {
	if public := r.Options.Public; public != nil {
		for _, rule := range r.rules {
			if i := IndexOf(public.Spec.Rules, rule.ID()); i < 0 || !public.IsOn(i) {
				rule.secret = true
			}
		}
	}
}

// publicPile gives a pile as the players know it, and reports whether they do.
func (r *Rules) publicPile(i int) (Pile, bool) {
	public := r.Options.Public
	if public == nil {
		return r.Piles[i], true
	}
	if known := slices.IndexFunc(public.Piles, func(p Pile) bool { return p.Name == r.Piles[i].Name }); known >= 0 {
		return public.Piles[known], true
	}
	return Pile{&PileDecl{}, "unknown-" + strconv.Itoa(i), NoSeat}, false
}

// redactPile gives v, or a stand-in if it is a pile that the players do not know.
func (r *Rules) redactPile(v Value) Value {
	if v.kind == KindPile {
		if pile, known := r.publicPile(v.Int()); !known {
			return Word(pile.Name)
		}
	}
	return v
}

// redactArg gives an action's argument, or a stand-in if it is a pile or a word
// that the players do not know.
func (r *Rules) redactArg(v Value, action *Action, arg int) Value {
	public := r.Options.Public
	if public == nil || action.Params[arg].Kind != OneWord {
		return r.redactPile(v)
	}
	if i := IndexOf(public.Spec.Actions, action.ID()); i >= 0 {
		if params := public.Spec.Actions[i].Params; arg >= len(params) || params[arg].Depends == nil && !slices.Contains(params[arg].Words, v.Word()) {
			return unknownWord
		}
	}
	return v
}

// isSecretArg reports whether a secret rule keeps an argument from the players:
// they do not know its action, or its value.
func (r *Rules) isSecretArg(v Value, action *Action, arg int) bool {
	public := r.Options.Public
	if public == nil {
		return false
	}
	return IndexOf(public.Spec.Actions, action.ID()) < 0 || r.redactArg(v, action, arg) != v
}
