package history

import (
	"slices"

	"houserules/core"
)

// NoteDeals brings the score sheet up to date. A step that is run again after a
// question tells of the same deals again, and they count once.
func (m *Moment) NoteDeals(deals []core.Deal) {
	for _, deal := range deals {
		if deal.Round == 1 {
			m.Opening, m.Totals = deal.Scores, nil
			continue
		}
		earlier := min(len(m.Totals), deal.Round-2)
		m.Totals = append(slices.Clip(m.Totals[:earlier]), deal.Scores)
	}
}
