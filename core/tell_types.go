package core

import (
	"slices"
	"strconv"
	"strings"
)

// onOffer describes the arguments whose values only a script can list.
var onOffer = map[ParamKind]string{
	OneCard: "one of the cards on offer", SomeCards: "one of the sets of cards on offer", OnePile: "one of the piles on offer",
	OneSeat: "a player's name", OneNumber: "a number", OneWord: "one of the words on offer",
}

// Describe puts an argument's type in a player's words.
func (r *Rules) Describe(p *Param) string {
	switch {
	case p.Text != "":
		return p.Text
	case p.isUnsettled() || p.Proposed:
		return onOffer[p.Kind]
	case p.picksFromOffer() && len(p.Offer.Values) > 0:
		return orList(r.showEach(p.Offer.Values))
	case p.picksFromOffer() || p.Offer != nil && len(p.Offer.Cards) > 0:
		return onOffer[p.Kind]
	}
	piles := r.sourceNames(p)
	span := strconv.Itoa(p.Min)
	if p.Kind == SomeCards && p.Max >= MaxCards {
		span += " or more"
	} else if p.Max != p.Min {
		span += " to " + strconv.Itoa(p.Max)
	}
	switch p.Kind {
	case OneCard:
		return "a card from " + orList(piles)
	case SomeCards:
		if p.Max == 1 && p.Min == 1 {
			return "a card from " + orList(piles)
		}
		if p.Same != "" {
			return span + " cards of one " + p.Same + " from " + orList(piles)
		}
		return span + " cards from " + orList(piles)
	case OnePile:
		return "a pile: " + orList(piles)
	case OneSeat:
		if p.Others {
			return "another player's name"
		}
		return "a player's name"
	case OneNumber:
		if p.Offer != nil && p.Min == p.Max {
			return "the number " + span
		}
		return "a number from " + span
	case OneWord:
		return orList(p.Words)
	case RuleChange:
		return "a rule in plain words, or a line that starts with forbid, allow, after or set"
	default:
		return "some words, up to " + strconv.Itoa(MaxWord) + " letters"
	}
}

// sourceNames lists the piles of an argument. The slots of a layout count as one.
func (r *Rules) sourceNames(p *Param) (names []string) {
	for i, decl := range p.From {
		pile := &r.Spec.Piles[decl]
		followsItsNeighbor := pile.Slot > 1 && i > 0 && p.From[i-1] == decl-1
		switch {
		case pile.AsNeeded && pile.Slot == 1:
			names = append(names, "any "+pile.Layout)
		case pile.AsNeeded && followsItsNeighbor:
		case followsItsNeighbor:
			first, _, _ := strings.Cut(names[len(names)-1], " ")
			names[len(names)-1] = first + " to " + pile.Name
		default:
			names = append(names, pile.Name)
		}
	}
	if p.Offer != nil {
		for _, pile := range p.Offer.Piles {
			names = append(names, r.Show(r.redactPile(PileValue(pile))))
		}
	}
	if len(names) == 0 {
		return []string{"nowhere"}
	}
	return slices.Compact(names)
}
