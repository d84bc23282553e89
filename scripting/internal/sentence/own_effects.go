package sentence

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

var (
	testsCard = regexp.MustCompile(`card\.(\w+) == "?([\w-]+)`)
	doesThing = regexp.MustCompile(`[\w.]+:\w+\(`)
)

// cardsOf gives the cards that set off one of the game's rules when they are played, as far as its code shows.
func (v *Vocabulary) cardsOf(i int) *big.Int {
	spec := v.rules.Spec
	rule, isPlay := spec.Rules[i], func(id core.ActionID) bool { return &spec.Actions[id] == v.play }
	if rule.Check != nil || rule.Secret || rule.File == core.TypedFile || !v.rules.IsOn(i) || !slices.ContainsFunc(rule.On, isPlay) {
		return new(big.Int)
	}
	tests := testsCard.FindAllStringSubmatch(rule.Source, -1)
	return v.deck.where(func(card *core.CardDecl) bool {
		return tests != nil && !slices.ContainsFunc(tests, func(test []string) bool { return wordsOf(card.Fields[test[1]]) != test[2] })
	})
}

// ownEffects gives the game's rules that the cards of a play set off. It gives none unless every such card has one.
func (v *Vocabulary) ownEffects(play *term) (rules []core.Rule) {
	if !play.is("play") || play.args[0] == nil {
		return nil
	}
	said := play.args[0].cards.faces
	plain := new(big.Int).Set(said)
	for i, rule := range v.rules.Spec.Rules {
		if cards := v.cardsOf(i); new(big.Int).And(cards, said).Sign() != 0 {
			rules = append(rules, rule)
			plain.AndNot(plain, cards)
		}
	}
	if plain.Sign() != 0 {
		return nil
	}
	return rules
}

// mayMeanInstead reports whether a reaction would add to what its cards do already, where it may be
// meant to take the place of that: "draw 2s make the previous player draw 2", or "skips now reverse".
func (v *Vocabulary) mayMeanInstead(rule *term, said []english.Word) bool {
	if !rule.is(opAfter) || hasAny(said, "also", "too", "as well", "extra", "more", "another", "additional") || v.replacedBy(rule) != nil {
		return false
	}
	return slices.ContainsFunc(v.ownEffects(doingOf(rule.args[0])), func(own core.Rule) bool {
		does := english.Split(own.Text)
		return hasAny(said, "now") || rule.args[2].has(func(effect *term) bool {
			isForOthers := effect.is(opDo) && !effect.args[0].is(opYou)
			return isForOthers && (effect.mentions("draw-cards") && hasAny(does, "draw") || effect.mentions("miss") && hasAny(does, "miss", "skip"))
		})
	})
}

// replacedBy gives the game's rules that do nothing but what a reaction says again. If
// they stayed, "lions skip" would skip two players where lions skip already.
func (v *Vocabulary) replacedBy(rule *term) (names []string) {
	if !rule.is(opAfter) {
		return nil
	}
	for _, own := range v.ownEffects(doingOf(rule.args[0])) {
		calls := doesThing.FindAllString(own.Source, -1)
		if len(calls) == 1 && rule.args[2].has(func(effect *term) bool { return repeats(effect, calls[0]) }) {
			names = append(names, own.ID())
		}
	}
	return names
}

// repeats reports whether an effect is of the kind that a call in Lua makes.
func repeats(effect *term, call string) bool {
	isForNext := effect.is(opDo) && effect.args[0].is("next")
	switch {
	case strings.HasSuffix(call, ":reverse("):
		return effect.is("reverse")
	case strings.HasSuffix(call, ":skip("):
		return effect.is("skip-players") || isForNext && effect.mentions("miss")
	}
	return strings.HasSuffix(call, ".next:draw(") && isForNext && effect.mentions("draw-cards")
}
