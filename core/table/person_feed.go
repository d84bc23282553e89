package table

import (
	"houserules/core/snapshot"
	"houserules/core/table/internal/feed"
)

// Feed gives what they have heard since a mark, and the mark for now. Marks start
// at 0. They count what others heard too, so they must not be shown to anyone.
func (who Person) Feed(mark int) (events []snapshot.Event, next int) {
	return who.t.feed.Since(mark, who.listener()), who.Mark()
}

// Mark gives the mark for the present end of the feed.
func (who Person) Mark() int { return who.t.feed.Mark() }

// Log gives the story of the game as it stands, without what has been undone.
// Once the game is over, that includes what was secret.
func (who Person) Log() []string { return who.logFrom(0) }

func (who Person) logFrom(steps int) (heard []string) {
	moments, listener, redactSecrets := who.t.history.Moments(), who.listener(), who.RulesMayBeSecret()
	for _, m := range moments[min(steps, len(moments)):] {
		heard = append(heard, listener.Hears(m.Lines, redactSecrets)...)
	}
	return heard
}

func (who Person) listener() feed.Listener {
	return feed.Listener{Name: who.name, Seat: who.seat(), IsCreator: who.IsCreator(), Open: who.access.Open, Disk: who.access.Disk}
}
