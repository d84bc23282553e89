package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// standsOut reports whether an effect is more than chance.
func standsOut(e Estimate) bool { return !e.covers(0) }

// IsKnown reports whether there were hands with and without the card to compare.
func (c CardEffect) IsKnown() bool { return c.Held != unknownEffect }

// Label gives the card's name, or else its face.
func (c CardEffect) Label() string { return text.Line(cmp.Or(c.Name, c.Face)) }

// nameCards gives each card its name, unless a card with another face has the same.
func nameCards(effects []CardEffect, rules *core.Rules) {
	names := map[string]string{}
	for _, card := range rules.Cards {
		names[card.Face] = card.Fields["name"].Word()
	}
	faces := map[string]int{}
	for _, name := range names {
		faces[name]++
	}
	for i, c := range effects {
		if name := names[c.Face]; faces[name] == 1 {
			effects[i].Name = name
		}
	}
}

// maxCardsNamed is the most cards that a sentence lists as strong, or as weak.
const maxCardsNamed = 3

// CardFinding says which cards stand out. It is "" unless the cards were ranked.
func (s *Summary) CardFinding() string {
	if s.Cards == nil {
		return ""
	}
	if note := s.whyNoCardFinding(); note != "" {
		return note
	}
	var sentences []string
	for _, by := range []struct {
		verb   string
		effect func(CardEffect) Estimate
	}{
		{"held", func(c CardEffect) Estimate { return c.Held }},
		{"played", func(c CardEffect) Estimate { return c.Played }},
	} {
		var ways []string
		if strong := s.cardsThatStandOut(by.effect, 1); strong != "" {
			ways = append(ways, "more often when it has "+by.verb+" "+strong)
		}
		if weak := s.cardsThatStandOut(by.effect, -1); weak != "" {
			ways = append(ways, "less often when it has "+by.verb+" "+weak)
		}
		if ways != nil {
			sentences = append(sentences, text.Capitalized(s.holder())+" wins "+strings.Join(ways, ", and ")+".")
		}
	}
	if tied := s.tiedForStrongest(); tied > 1 {
		sentences = append(sentences, fmt.Sprintf("The first %d cards are too close to say which is the strongest.", tied))
	}
	if sentences != nil {
		return strings.Join(sentences, " ")
	}
	var margins []float64
	for _, c := range s.Cards {
		margins = append(margins, (c.Held.High-c.Held.Low)/2)
	}
	slices.Sort(margins)
	return fmt.Sprintf("No card stands out from chance. In %s, a card that adds less than about %.0f points to the win rate would not show: more games would tell more.",
		count(s.Finished, "game"), math.Ceil(100*margins[len(margins)/2]))
}

// tiedForStrongest counts the first cards that stand out when held, and whose intervals reach that of the very first.
func (s *Summary) tiedForStrongest() (tied int) {
	for _, c := range s.Cards {
		if c.Held.Low <= 0 || c.Held.High < s.Cards[0].Held.Low {
			break
		}
		tied++
	}
	return tied
}

func (s *Summary) whyNoCardFinding() string {
	switch {
	case s.Finished == 0:
		return "No game finished, so the cards cannot be ranked."
	case slices.Max(s.SeatWins) == 0:
		return "Nobody won a game, so the cards cannot be ranked. Try a stronger --bot, or easier settings."
	case s.WinRate != nil && *s.WinRate == 1:
		return "Every game was won, so the cards cannot be ranked. Try a weaker --bot, or harder settings."
	case !slices.ContainsFunc(s.Cards, func(c CardEffect) bool { return c.IsKnown() || c.Played != unknownEffect }):
		return "The cards cannot be ranked, since there were no hands with and without the same card to compare."
	}
	return ""
}

// cardsThatStandOut names the cards whose effect has a sign, the largest first.
func (s *Summary) cardsThatStandOut(effect func(CardEffect) Estimate, sign float64) string {
	cards := slices.DeleteFunc(slices.Clone(s.Cards), func(c CardEffect) bool { return !standsOut(effect(c)) || sign*effect(c).Mean < 0 })
	slices.SortStableFunc(cards, func(a, b CardEffect) int { return cmp.Compare(sign*effect(b).Mean, sign*effect(a).Mean) })
	var names []string
	for i, c := range cards[:min(len(cards), maxCardsNamed)] {
		unit := ""
		if i == 0 {
			unit = " points"
		}
		names = append(names, fmt.Sprintf("%s (%s%s)", c.Label(), points(effect(c).Mean), unit))
	}
	if more := len(cards) - len(names); more > 0 {
		names = append(names, count(int64(more), "other card"))
	}
	return text.List(names, "or")
}

// holder is who a hand belongs to.
func (s *Summary) holder() string {
	if len(s.teams) < len(s.Bots) {
		return "a team"
	}
	return "a seat"
}

// points shows a difference in win rate, in percentage points.
func points(difference float64) string {
	if shown := fmt.Sprintf("%+.1f", 100*difference); shown[1:] != "0.0" {
		return shown
	}
	return "0.0"
}

// CardGrid gives a row for each card, the strongest first.
func (s *Summary) CardGrid() Grid {
	g := Grid{Align: "lrlrlr", Head: []string{"Card", "Held", "", "Played", "", "Stuck"}}
	cells := func(e Estimate) []string {
		if e == unknownEffect {
			return []string{"-", ""}
		}
		interval := "(" + points(e.Low) + " to " + points(e.High) + ")"
		if standsOut(e) {
			interval += " *"
		}
		return []string{points(e.Mean), interval}
	}
	for _, c := range s.Cards {
		stuck := "-"
		if c.HeldIn > 0 {
			stuck = fmt.Sprintf("%.0f%%", 100*c.Stuck.Mean)
		}
		g.Rows = append(g.Rows, slices.Concat([]string{c.Label()}, cells(c.Held), cells(c.Played), []string{stuck}))
	}
	return g
}

// CardLegend explains the CardGrid.
func (s *Summary) CardLegend() []string {
	if s.Cards == nil {
		return nil
	}
	return []string{
		fmt.Sprintf("Held and Played: how many points likelier %s is to win the game if it held or played the card in a round, than if it had as many other cards. %s "+
			"Stuck: how often a card that was held was still in the hand as the round ended.", s.holder(), s.playedNote),
		fmt.Sprintf("* is more than chance: the 95%% intervals hold for all %s at once. A dash means that there were no hands to compare.", count(int64(len(s.Cards)), "card")),
		"These are associations under " + s.players() + ", and no proof of cause: a card may be played because its holder is winning, and better players may use it differently.",
	}
}

// playedNote says what counts as playing a card.
func playedNote(spec *core.Spec) string {
	var verbs []string
	for _, id := range playingActions(spec) {
		if verb := `"` + text.Line(spec.Actions[id].Verb) + `"`; !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	return "A card is played by naming it in " + text.List(verbs, "or") + "."
}
