package sentence

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"houserules/core"
)

var (
	testsCard = regexp.MustCompile(`card\.(\w+) == "?([\w-]+)`)
	doesThing = regexp.MustCompile(`[\w.]+:\w+\(`)
)

// ownEffects gives the game's rules that already do something when all the cards of a play are played.
func (v *Vocabulary) ownEffects(play *term) (rules []core.Rule) {
	if !play.is("play") || play.args[0] == nil {
		return nil
	}
	spec := v.rules.Spec
	isPlay := func(id core.ActionID) bool { return &spec.Actions[id] == v.play }
	for i, rule := range spec.Rules {
		tests := testsCard.FindAllStringSubmatch(rule.Source, -1)
		if tests == nil || rule.Check != nil || rule.Secret || rule.File == core.TypedFile || !v.rules.IsOn(i) || !slices.ContainsFunc(rule.On, isPlay) {
			continue
		}
		tested := v.deck.where(func(card *core.CardDecl) bool {
			return !slices.ContainsFunc(tests, func(test []string) bool { return wordsOf(card.Fields[test[1]]) != test[2] })
		})
		if new(big.Int).AndNot(play.args[0].cards.faces, tested).Sign() == 0 {
			rules = append(rules, rule)
		}
	}
	return rules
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
