package core

import "slices"

// Who says which seats may move during a [Phase].
type Who uint8

// Who moves.
const (
	SeatOnTurn Who = iota
	Everyone       // each seat that has a move, in any order
	Anyone         // the same, but each may also wait for as long as it likes
)

// Phase is a part of a round, in which only some actions may be made. A rule of
// the same name refuses the others, so it can be waived or switched off like any other.
type Phase struct {
	Name   string
	Allows []ActionID
	Who    Who
	Rule   int // an index into Spec.Rules
}

// SaysWhen reports whether Rules[i] is the [TurnRule] or a phase. Those say when a move
// may be made, and not which. So a rule that allows some moves leaves them in force.
func (s *Spec) SaysWhen(i int) bool {
	return s.Rules[i].Name == TurnRule || slices.ContainsFunc(s.Phases, func(p Phase) bool { return p.Rule == i })
}

// PhaseRule makes the rule of one of a Spec's phases. It leaves alone any action
// that no phase names. turnRule is the index of the [TurnRule], or -1.
func (s *Spec) PhaseRule(decl Decl, phase Phase, turnRule int) Rule {
	rule, name := Rule{Decl: decl}, Word(phase.Name)
	for _, other := range s.Phases {
		for _, id := range other.Allows {
			if phase.Who != SeatOnTurn || !slices.Contains(phase.Allows, id) {
				rule.On = append(rule.On, id)
			}
		}
	}
	slices.Sort(rule.On)
	rule.On = slices.Compact(rule.On)
	if phase.Who != SeatOnTurn && turnRule >= 0 {
		rule.Waives = []int{turnRule}
	}
	rule.When = func(c *Call) (Reply, error) { return Reply{Yes: c.Phase() == name}, nil }
	rule.Check = func(c *Call) (Reply, error) {
		if slices.Contains(phase.Allows, c.Action()) {
			return Reply{}, nil
		}
		return Reply{Yes: true, Text: s.wrongTime(phase, c.Action())}, nil
	}
	return rule
}

// wrongTime words the refusal of an action that a phase does not allow.
func (s *Spec) wrongTime(phase Phase, refused ActionID) string {
	var verbs []string
	for _, id := range phase.Allows {
		if verb := s.Actions[id].Verb; !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	switch verb := s.Actions[refused].Verb; {
	case slices.Contains(verbs, verb):
		return "Now is not the time to " + verb + " in that way."
	case len(verbs) == 0:
		return "Now is not the time to " + verb + "."
	default:
		return "Now is the time to " + orList(verbs) + ", not to " + verb + "."
	}
}
