package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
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
		"draw":  v.findDraw(),
		"scale": v.deck.scale,
		"worth": v.findWorth(),
		"dealt": v.findSetting(dealsSetting),
		"goal":  v.findGoal(),

		"rounds":    flag(slices.ContainsFunc(v.rules.Spec.Rules, func(rule core.Rule) bool { return strings.Contains(rule.Source, "g:end_round(") })),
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
// only one that takes cards from the hand. It is nil if there is none.
func playAction(spec *core.Spec) *core.Action {
	var candidates []*core.Action
	isHand := func(pile int) bool { return spec.Piles[pile].Role == core.HandRole }
	for i := range spec.Actions {
		action := &spec.Actions[i]
		if !action.IsMove() || len(action.Params) == 0 || !takesCards(action.Params[0]) || !slices.ContainsFunc(action.Params[0].From, isHand) {
			continue
		}
		candidates = append(candidates, action)
	}
	for _, verb := range playVerbs {
		if i := slices.IndexFunc(candidates, func(a *core.Action) bool { return a.Verb == verb }); i >= 0 {
			return candidates[i]
		}
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	return nil
}

// findDraw gives the move that does nothing much but draw a card.
func (v *Vocabulary) findDraw() (name string) {
	spec := v.rules.Spec
	for id, action := range spec.Actions {
		draws := func(rule core.Rule) bool {
			return slices.Contains(rule.On, core.ActionID(id)) && rule.When == nil && drawsOne.MatchString(rule.Source)
		}
		if action.IsMove() && len(action.Params) == 0 && (action.Verb == "draw" || name == "" && slices.ContainsFunc(spec.Rules, draws)) {
			name = action.Name
		}
	}
	return name
}

var (
	movesPlayedCard = regexp.MustCompile(`g:move\([\w.]*cards?, *g\.(\w+)`)
	dealsSetting    = regexp.MustCompile(`g:deal\(g\.(\w+)\)`)
	comparesScore   = regexp.MustCompile(`score *>=? *g\.(\w+)`)
	changesScore    = regexp.MustCompile(`g:score\(|\.score *=[^=]`)
	drawsOne        = regexp.MustCompile(`\.seat:draw\(1?\)`)
	describesGoal   = regexp.MustCompile(`(?i)(points|total|score).* (ends?|wins?|to win)\b`)
	passesTable     = regexp.MustCompile(`\bg[.:]|[^n]\(g\b|pile|check *= *\w+ *[,}\n]`)
)

// findHeap gives the shared pile that played cards go on.
func (v *Vocabulary) findHeap() string {
	var seen []string
	for _, pile := range v.rules.Spec.Piles {
		if !pile.PerSeat && pile.Role == core.NoRole && pile.Seen.IsPublic() {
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
		if english.Stem(field) == "point" || slices.ContainsFunc(v.rules.Spec.Rules, isScored) {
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

// findGoal gives the setting for the total that ends the game.
func (v *Vocabulary) findGoal() string {
	if name := v.findSetting(comparesScore); name != "" {
		return name
	}
	for _, s := range v.rules.Spec.Settings {
		if describesGoal.MatchString(s.Text) {
			return s.Name
		}
	}
	return ""
}

// readsTable reports whether a check may look at more than the move and its
// maker. One that does not cannot be about what a card goes on.
func readsTable(rule core.Rule) bool { return passesTable.MatchString(rule.Source) }

// readsNumber reports whether a rule looks at a number that its move takes.
func (v *Vocabulary) readsNumber(rule core.Rule) bool {
	isRead := func(p core.Param) bool { return p.Kind == core.OneNumber && strings.Contains(rule.Source, "."+p.Name) }
	return slices.ContainsFunc(rule.On, func(id core.ActionID) bool { return slices.ContainsFunc(v.rules.Spec.Actions[id].Params, isRead) })
}

// isSpokenOf reports whether a rule's words or code name some cards, or the field that tells them apart.
func (d *deck) isSpokenOf(set cardSet, rule string) bool {
	rule = strings.ToLower(rule)
	return set.field == "" || strings.Contains(rule, "."+set.field) || strings.Contains(rule, strings.TrimSpace(set.noun+set.adjectives))
}
