package history

import (
	"slices"
	"strings"

	"houserules/core/journal"
	"houserules/core/table/internal/change"
)

// LastMove gives the last moment that a move or an answer led to, or else the deal.
func (h *History) LastMove() *Moment {
	for _, m := range slices.Backward(h.moments) {
		if !m.Talk && !m.Waits && m.Kind != journal.Amend {
			return m
		}
	}
	return nil
}

// OnlyTalkSince reports whether a moment is the present, but for table talk.
func (h *History) OnlyTalkSince(then *Moment) bool {
	for _, m := range slices.Backward(h.moments) {
		if m == then || !m.Talk {
			return m == then
		}
	}
	return false
}

// TurnHasJustStarted reports whether the last step started a turn.
func (h *History) TurnHasJustStarted() bool {
	now := h.Now()
	if now.Talk || now.Position.Question() != nil || now.Position.Result() != nil {
		return false
	}
	// Compare with the moment before the move, and before its questions.
	for _, m := range slices.Backward(h.moments[:len(h.moments)-1]) {
		if m.Position.Question() == nil {
			return m.Position.Turns() != now.Position.Turns()
		}
	}
	return true
}

// IsDealing reports whether the question that is open belongs to a deal.
func (h *History) IsDealing() bool {
	now := h.Now().Position
	beforeFirstTurn := now.Question() != nil && now.Turns() == 0
	for _, m := range slices.Backward(h.moments) {
		if m.Position.Question() == nil {
			return m.Position.Round() != now.Round() || beforeFirstTurn
		}
	}
	return true
}

// PersonHasMoved reports whether a person has moved since the game was last dealt afresh.
func (h *History) PersonHasMoved() bool {
	plan := h.Now().Plan
	for _, m := range slices.Backward(h.moments) {
		if m.Kind == journal.Amend && strings.Contains(strings.ToLower(m.Line), change.FreshFlag) {
			return false
		}
		wasMadeToWait := m.Waits && m.Automatic
		isMove := m.Kind == journal.Move && !m.Talk && !wasMadeToWait
		if isMove && plan.Seats[max(0, plan.SeatOf(m.By))].Bot == "" {
			return true
		}
	}
	return false
}
