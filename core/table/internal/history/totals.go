package history

import "slices"

// NoteTotals adds a line to the score sheet, if m starts the round after the present one.
func (h *History) NoteTotals(m *Moment) {
	if h.Len() == 0 || h.isLimited {
		return
	}
	switch was, is := h.Now().Position.Round(), m.Position.Round(); {
	case is < was:
		m.Totals = nil // the game has started afresh
	case is > was:
		totals := make([]int, len(h.builder.Rules(m.Pair).Options.Seats))
		for seat := range totals {
			totals[seat] = m.Position.Score(seat)
		}
		m.Totals = append(slices.Clip(m.Totals), totals)
	}
}
