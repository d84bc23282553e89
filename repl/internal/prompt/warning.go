package prompt

import (
	"fmt"

	"houserules/core/sim"
	"houserules/core/text"
)

// OfferWayBack says how the speaker can take their change of rules back, or gives "".
// line is for when an undo would take back something else.
func (l *Line) OfferWayBack(byUndo bool, line string) string {
	if byUndo {
		line = "undo"
	}
	if line == "" {
		return ""
	}
	return "To take it back, type: " + l.Offer(line)
}

// Warning words what a quick playtest has found wrong with the last change of rules.
// It touches no table.
func Warning(f *sim.Finding, ofSeveral bool, wayBack string) []string {
	games := fmt.Sprintf("%d of %s by bots", f.Games, text.Count(f.Of, "test game"))
	var said string
	switch f.Kind {
	case sim.Stuck:
		said = "that change can stall the table. In " + games + ", nobody had a legal move."
	case sim.Endless:
		said = "with that change the game may never end. " + games + " were still going after " + sim.Whole(int64(f.Decisions/100*100)) + " moves."
	case sim.Fault:
		said = "with that change, " + games + " met a fault in " + f.Fault.Rule + ": " + text.Line(f.Fault.Message)
	case sim.Idle:
		said = fmt.Sprintf("%s never applied in %d test games by bots.", text.List(f.Rules, "and"), f.Of)
		if f.IsForbidden {
			said += " Other rules already refused the moves in question."
		}
	}
	if ofSeveral && f.Kind != sim.Idle {
		said += " The cause may also be your change before it."
	}
	if wayBack == "" {
		return []string{"Warning: " + said}
	}
	return []string{"Warning: " + said, wayBack}
}
