package sim

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// readSwitch reads "off RULE" or RULE=off, and the same with "on". A house rule's
// name stands for all its rules. A setting of that name comes first.
func (s *side) readSwitch(what string) (how, name string, ok bool) {
	if words := strings.Fields(what); len(words) == 2 {
		how, name = text.Fold(words[0]), words[1]
	}
	if before, after, found := strings.Cut(what, "="); found && s.settingsCalled(strings.TrimSpace(before)) == nil {
		how, name = text.Fold(strings.TrimSpace(after)), strings.TrimSpace(before)
	}
	return how, name, (how == "off" || how == "on") && (s.hasRule(name) || s.hasHouseRule(name))
}

func (s *side) hasRule(name string) bool {
	return slices.ContainsFunc(s.rules.Spec.Rules, func(r core.Rule) bool {
		return text.Fold(r.Name) == text.Fold(name) || text.Fold(r.ID()) == text.Fold(name)
	})
}

func (s *side) hasHouseRule(name string) bool {
	file, found := s.rules.Spec.File(core.NameOf(name))
	return found && file.Kind == core.HouseFile
}

// rulesOf gives the ids of the rules of a house rule that is in force.
func (s *side) rulesOf(houseRule string) (ids []string) {
	for _, rule := range s.rules.Spec.Rules {
		if rule.File == core.NameOf(houseRule) && s.hasHouseRule(houseRule) {
			ids = append(ids, rule.ID())
		}
	}
	return ids
}

// compareSwitch adds a side on which a rule or a house rule is switched on or off.
func (p *Playtest) compareSwitch(how, name string) error {
	base := p.sides[0]
	r := base.asked
	r.With = slices.Clone(r.With)
	added := slices.IndexFunc(r.With, func(ref string) bool { return core.NameOf(ref) == core.NameOf(name) })
	switch ids := base.rulesOf(name); {
	case how == "off" && added >= 0:
		r.With = slices.Delete(r.With, added, added+1)
	case ids != nil:
		for _, id := range ids {
			r.With = append(r.With, how+" "+id)
		}
	default:
		r.With = append(r.With, how+" "+name) // as --with takes it, so that a game can be replayed
	}
	rival, err := p.addRival(r)
	if err != nil {
		return err
	}
	name = text.Line(core.NameOf(name))
	if table.Differences(base.rules, rival.rules) == nil && len(base.rules.Spec.Files) == len(rival.rules.Spec.Files) {
		return core.Mistakef("%s is %s already, so both sides would be the same.", name, how)
	}
	rival.lead = "with " + name + " switched " + how
	return nil
}
