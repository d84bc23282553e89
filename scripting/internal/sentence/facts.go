package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
)

// facts are the names that a game has for things which most games have, by their
// placeholders. A game that declares no phrases does not say what they are, so
// they are read off its rules. One that it lacks is "".
type facts map[string]string

func (f facts) fillIn(template string) string {
	for name, fact := range f {
		template = strings.ReplaceAll(template, "{"+name+"}", fact)
	}
	return template
}

func (v *Vocabulary) findFacts() facts {
	return facts{
		"heap":  v.findHeap(),
		"scale": v.deck.scale,
		"worth": v.findWorth(),
		"dealt": v.findSetting(dealsSetting),
		"goal":  v.findSetting(comparesScore),

		"scored":    flag(slices.ContainsFunc(v.rules.Spec.Rules, givesPoints)),
		"high_wins": flag(!v.rules.Spec.Game.LowWins),
	}
}

func flag(holds bool) string {
	if holds {
		return "true"
	}
	return ""
}

func givesPoints(rule core.Rule) bool { return changesScore.MatchString(rule.Source) }

// playAction gives the move that plays cards: the one called so, or else the
// first that takes cards from the hand. It is nil if there is none.
func playAction(spec *core.Spec) *core.Action {
	var first *core.Action
	isHand := func(pile int) bool { return spec.Piles[pile].Role == core.HandRole }
	for i := range spec.Actions {
		action := &spec.Actions[i]
		if !action.IsMove() || len(action.Params) == 0 || !takesCards(action.Params[0]) || !slices.ContainsFunc(action.Params[0].From, isHand) {
			continue
		}
		if action.Verb == playVerbs[0] {
			return action
		}
		if first == nil {
			first = action
		}
	}
	return first
}

var (
	movesPlayedCard = regexp.MustCompile(`g:move\([\w.]*cards?, *g\.(\w+)`)
	dealsSetting    = regexp.MustCompile(`g:deal\(g\.(\w+)\)`)
	comparesScore   = regexp.MustCompile(`score *>=? *g\.(\w+)`)
	changesScore    = regexp.MustCompile(`g:score\(|\.score *=[^=]`)
	passesTable     = regexp.MustCompile(`\bg[.:]|[^n]\(g\b|pile|check *= *\w+ *[,}\n]`)
)

// findHeap gives the shared pile that played cards go on.
func (v *Vocabulary) findHeap() string {
	var seen []string
	for _, pile := range v.rules.Spec.Piles {
		if !pile.PerSeat && pile.Role == core.NoRole && pile.Seen >= core.SeenTop {
			seen = append(seen, pile.Name)
		}
	}
	if v.play == nil || v.pileParam() != "" {
		return ""
	}
	isPlay := func(id core.ActionID) bool { return &v.rules.Spec.Actions[id] == v.play }
	for _, rule := range v.rules.Spec.Rules {
		if found := movesPlayedCard.FindStringSubmatch(rule.Source); found != nil && slices.ContainsFunc(rule.On, isPlay) && slices.Contains(seen, found[1]) {
			return found[1]
		}
	}
	if len(seen) == 1 {
		return seen[0]
	}
	return ""
}

// findWorth gives the field of the cards that is added up for a score.
func (v *Vocabulary) findWorth() string {
	for _, field := range v.deck.fields {
		values := v.deck.values(field)
		if len(values) == 0 || values[0].Kind() != core.KindNumber || v.deck.isOnFaces(field) {
			continue
		}
		isScored := func(rule core.Rule) bool {
			isRead := strings.Contains(rule.Source, `:sum("`+field+`")`) || strings.Contains(rule.Source, "card."+field)
			return isRead && givesPoints(rule)
		}
		if stem(field) == "point" || slices.ContainsFunc(v.rules.Spec.Rules, isScored) {
			return field
		}
	}
	return ""
}

// findSetting gives the setting that some rule uses in a certain way.
func (v *Vocabulary) findSetting(use *regexp.Regexp) string {
	for _, rule := range v.rules.Spec.Rules {
		found := use.FindStringSubmatch(rule.Source)
		if found != nil && slices.ContainsFunc(v.rules.Spec.Settings, func(s core.Setting) bool { return s.Name == found[1] }) {
			return found[1]
		}
	}
	return ""
}

// readsTable reports whether a check may look at more than the move and its
// maker. One that does not cannot be about what a card goes on.
func readsTable(rule core.Rule) bool { return passesTable.MatchString(rule.Source) }
