package core

// Ending is something that a rule can ask to end, and a later rule cancel.
type Ending string

// What can end.
const (
	TurnEnding  Ending = "turn"
	RoundEnding Ending = "round"
	GameEnding  Ending = "game"
	// Skips is no ending, but it too is asked for beforehand, and can be cancelled.
	Skips Ending = "skips"
)

func (c *Call) request(ask func(*machine)) {
	c.write(func(m *machine) Value {
		m.requester = m.rule
		ask(m)
		return Value{}
	})
}

// EndTurn asks for the turn to pass to next, or to the next seat in the
// direction of play if no rule names one.
func (c *Call) EndTurn(next int) {
	c.request(func(m *machine) {
		m.noteRequest(turnRequest, m.move.Action == OnTurnEnd && m.endTurn && next == NoSeat)
		m.endTurn = true
		if next != NoSeat {
			m.nextSeat = SeatValue(next)
		}
	})
}

// Skip makes one more seat miss its turn when this turn ends.
func (c *Call) Skip() {
	c.request(func(m *machine) {
		m.noteRequest(skipRequest, false)
		m.state.skips = min(m.state.skips+1, MaxSeats)
	})
}

// EndRound asks for the round to be scored. winner may be NoSeat.
func (c *Call) EndRound(winner int) {
	c.request(func(m *machine) {
		m.noteRequest(roundRequest, m.move.Action == OnRoundEnd && m.endRound)
		m.endRound, m.roundWinner = true, SeatValue(winner)
	})
}

// Redeal asks for the round to be dealt again, unscored.
func (c *Call) Redeal() {
	c.request(func(m *machine) {
		m.noteRequest(redealRequest, false)
		m.redeal = true
	})
}

// EndGame asks for the game to end. The first result asked for stands.
func (c *Call) EndGame(result Result) {
	c.request(func(m *machine) {
		m.noteRequest(gameRequest, m.ending != nil)
		if m.ending == nil {
			own := result // the cache runs this again, and each ending needs its own
			m.ending = &own
		}
	})
}

// Cancel withdraws what earlier rules asked for.
func (c *Call) Cancel(what Ending) {
	c.request(func(m *machine) {
		if m.tracing {
			m.noteCancel(what)
		}
		switch what {
		case TurnEnding:
			m.endTurn, m.nextSeat = false, Value{}
		case Skips:
			m.state.skips = 0
		case RoundEnding:
			m.endRound = false
		case GameEnding:
			m.ending = nil
		}
	})
}

// Request is a change of rules that a rule asks for. It is made when the move ends.
type Request struct {
	Line   string // as it would be typed
	Seat   int    // its author, or NoSeat
	Secret bool
	// Optional says to skip the change if it fails, or leaves nobody a move.
	Optional bool
}

// Amend asks for a change of rules.
func (c *Call) Amend(request Request) {
	request.Secret = request.Secret || c.rule != nil && c.rule.secret
	c.request(func(m *machine) {
		m.note("asked for a change of rules")
		m.amendments = append(m.amendments, request)
		if len(m.amendments) > maxRequests {
			m.fail(m.rule, "too many changes of rules in one move: the limit is %d", maxRequests)
		}
	})
}

// Reject turns down the change of rules being judged. Unlike a refusal by a check,
// it keeps what the rules did meanwhile, such as a vote.
func (c *Call) Reject(reason string) {
	if c.move.Action != OnAmend {
		c.misused(`only a rule with on = "amend" has a change to reject`)
	}
	c.request(func(m *machine) {
		m.note("rejected the change")
		m.rejection = reason
	})
}
