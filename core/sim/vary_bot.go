package sim

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// readBot reads bot:NAME.
func readBot(what string) (name string, ok bool) {
	return strings.CutPrefix(text.Fold(what), "bot:")
}

// compareBot adds a side on which another bot has the first seat, and those of its partners.
func (p *Playtest) compareBot(name string) error {
	if name == "" {
		return core.Mistake("Name the bot to compare with, as in: --vs bot:search")
	}
	base := p.sides[0]
	r, seats := base.asked, base.teams[0]
	r.Seed, r.Seats = p.seed, slices.Clone(base.recipe.Seats)
	for _, seat := range seats {
		r.Seats[seat].Bot = name
	}
	rival, err := newSide(r, p.options)
	if err != nil {
		return err
	}
	if slices.Equal(rival.bots(), base.bots()) {
		return core.Mistakef("%s plays there already, so both sides would be the same.", name)
	}
	switch {
	case len(base.teams) == 1:
		rival.lead = "with " + name + " playing"
	case base.teams.hasPartners():
		rival.lead = "with " + name + " as team 1"
	default:
		rival.lead = "with " + name + " in seat 1"
	}
	rival.botRival = true
	rival.label += ", " + rival.lead
	p.sides = append(p.sides, rival)
	return nil
}
