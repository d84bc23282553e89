package core

import "slices"

// A rule only asks for an ending, and the request may be cancelled or overtaken.
// So a trace says what was asked for, until it is known what came of it.

// requestKind is something that a rule can ask for, with its words in a trace.
type requestKind struct{ asked, granted string }

var (
	turnRequest   = requestKind{"asked to end the turn", "ended the turn"}
	skipRequest   = requestKind{"asked to skip a seat", "skipped a seat"}
	roundRequest  = requestKind{"asked to end the round", "ended the round"}
	redealRequest = requestKind{"asked for a new deal", "had the cards dealt again"}
	gameRequest   = requestKind{"asked to end the game", "ended the game"}
)

const noEffect = ", to no effect"

// noteRequest notes a request, which may be known at once to change nothing.
func (m *machine) noteRequest(kind requestKind, idle bool) {
	if idle {
		m.note(kind.asked + noEffect)
	} else {
		m.note(kind.asked)
	}
}

// noteCancel notes that a rule is about to cancel an ending.
func (m *machine) noteCancel(what Ending) {
	if what == Skips {
		m.noteDropped(skipRequest)
		return
	}
	roundIsOver := m.move.Action == OnScore || m.state.scored
	kind, works := gameRequest, m.ending != nil
	switch what {
	case TurnEnding:
		kind, works = turnRequest, m.endTurn && !m.endRound && !roundIsOver && m.ending == nil
	case RoundEnding:
		kind, works = roundRequest, m.endRound && !roundIsOver && m.ending == nil
	}
	m.noteDropped(kind)
	if works {
		m.note("kept the " + string(what) + " going")
	} else {
		m.note("asked to keep the " + string(what) + " going" + noEffect)
	}
}

// noteGranted rewords the notes of requests that have just been carried out.
func (m *machine) noteGranted(kinds ...requestKind) {
	for i := range m.notes {
		if n := slices.IndexFunc(kinds, m.notes[i].asksFor); n >= 0 {
			m.notes[i].Did = kinds[n].granted
		}
	}
}

// noteDropped rewords the notes of requests that can no longer be carried out.
func (m *machine) noteDropped(kinds ...requestKind) {
	for i := range m.notes {
		if slices.ContainsFunc(kinds, m.notes[i].asksFor) {
			m.notes[i].Did += noEffect
		}
	}
}

func (n Note) asksFor(kind requestKind) bool { return n.Did == kind.asked }
