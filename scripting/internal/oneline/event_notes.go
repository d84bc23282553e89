package oneline

import (
	"strings"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// eventSeats says which seat `seat` is in each built-in event.
var eventSeats = map[core.ActionID]string{
	core.OnTurnStart: "the player whose turn begins",
	core.OnTurnEnd:   "the player whose turn ends",
	core.OnDrawing:   "the player who draws",
	core.OnDrawn:     "the player who drew",
	core.OnRefused:   "the player whose move was refused",
	core.OnAmend:     "the player who makes the change, or nil if its author has no seat",
	core.OnRoundEnd:  onlyTheSeatOnTurn,
	core.OnScore:     onlyTheSeatOnTurn,
	core.OnStandings: onlyTheSeatOnTurn,
	core.OnGameEnd:   onlyTheSeatOnTurn,
	core.OnSettle:    onlyTheSeatOnTurn,
	core.OnAdopt:     onlyTheSeatOnTurn,

	core.OnSetup:      noSeat,
	core.OnRoundStart: noSeat,
	core.OnValidate:   noSeat,
	core.OnRetire:     noSeat,
}

const (
	onlyTheSeatOnTurn = "only the player on turn, since this happens once for the whole table"
	noSeat            = "nil, since this happens once for the whole table: a rule that needs a seat there will fault"
)

// noteEvent tells the author of a rule on an event when it runs, and whom it reaches.
func (s *shorthand) noteEvent(r *oneLineRule) {
	if s.action == nil || !s.action.Event {
		return
	}
	id, _ := s.dict.Action(s.trigger)
	switch id {
	case core.OnSetup:
		s.note(`This game is already set up, so the rule first runs when you type "new". For each deal, use round_start.`)
	case core.OnAdopt, core.OnRetire:
		s.note("On %s, only the rules of a file that joins or leaves the game run. All typed rules share one file.", s.trigger)
	}
	if !namesSeat(r.condition) && !namesSeat(r.body) {
		return
	}
	who, ok := eventSeats[id]
	if !ok {
		who = "the one player that this event is raised for"
	}
	s.note("On %s, seat is %s.", s.trigger, who)
	if meaning.ParamIndex(s.action, "winner") >= 0 {
		s.note("The round's winner is winner, which is nil if there is none.")
	}
	body := render(r.body)
	if len(r.condition) > 0 {
		body = "if " + s.test(r) + " then " + body + " end"
	}
	s.note(`To reach every player, type "undo", and then:`)
	s.note("  after %s do for _, seat in ipairs(g.seats) do %s end end", s.trigger, strings.TrimSpace(body))
}

// namesSeat reports whether code uses the event's own seat.
func namesSeat(code []tokens.Token) bool {
	for i, t := range code {
		ofTheEvent := tokens.StartsPath(code, i) && !isLocal(code, i) || tokens.At(code, i-2).Is("move")
		if t.Is("seat") && ofTheEvent {
			return true
		}
	}
	return false
}
