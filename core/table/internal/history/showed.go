package history

import (
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/plans"
)

// Showed reports whether a span let a seat see a card that it did not see before,
// or told it something that the others did not hear.
func (s Span) Showed(builder *plans.Builder, seat int) bool {
	seen := s.Before.seenBy(builder, seat)
	isNew := func(card core.Card) bool { return !slices.Contains(seen, card) }
	for _, m := range s.Moments {
		if m.Plan.Game != s.Before.Plan.Game || slices.ContainsFunc(m.seenBy(builder, seat), isNew) {
			return true
		}
		for _, l := range m.Lines {
			otherNamedCards := l.Kind == snapshot.Moved && l.For != seat && l.OthersCards != ""
			toldInPrivate := l.Kind == snapshot.Told && l.For == seat && seat != core.NoSeat && !l.Secret
			if otherNamedCards || toldInPrivate {
				return true
			}
		}
	}
	return false
}

func (m *Moment) seenBy(builder *plans.Builder, seat int) []core.Card {
	return builder.Rules(m.Pair).View(m.Position, seat).Cards()
}
