package feed

import (
	"strings"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/history"
)

// Listener is what decides how much of the news someone hears.
type Listener struct {
	Name      string
	Seat      int
	IsCreator bool
	Open      bool // every card is face up for them
	Disk      bool // they may know of the files on this machine
}

// Since gives what a listener has heard since a mark.
func (f *Feed) Since(mark int, l Listener) (events []snapshot.Event) {
	for _, it := range f.items[min(mark, len(f.items)):] {
		if event, ok := l.hear(it); ok {
			events = append(events, event)
		}
	}
	return events
}

// TakeNotices gives the notices that a listener may hear, and that nobody has taken yet.
func (f *Feed) TakeNotices(l Listener, redactSecrets bool) (heard []string) {
	for i, it := range f.items {
		if it.isNotice && !it.taken {
			said := l.Hears([]history.Line{*it.line}, redactSecrets && it.isSecret)
			heard, f.items[i].taken = append(heard, said...), said != nil
		}
	}
	return heard
}

// Hears gives what they hear of some lines of the log.
func (l Listener) Hears(lines []history.Line, redactSecrets bool) (heard []string) {
	for i := range lines {
		if event, ok := l.hear(item{line: &lines[i], isSecret: lines[i].Secret && redactSecrets}); ok {
			heard = append(heard, event.Text)
		}
	}
	return heard
}

func (l Listener) hear(it item) (event snapshot.Event, ok bool) {
	if t := it.transfer; t != nil {
		return snapshot.Event{Kind: snapshot.Carried, From: t.From, To: t.To, Count: t.Count(), Cards: t.Faces(l.Seat, l.Open)}, true
	}
	line := it.line
	isAuthor := l.Name != "" && line.Author == l.Name
	isOthersSecret := it.isSecret && !l.IsCreator
	isOthersDisk := it.aboutDisk && !l.Disk
	if !isAuthor && (isOthersSecret || isOthersDisk) {
		return event, false
	}
	said, cards := line.Others, line.OthersCards
	if line.For == core.NoSeat || line.For == l.Seat || l.Open {
		said, cards = line.Text, line.Cards
	}
	event = snapshot.Event{Kind: line.Kind, Text: said, Seat: line.Seat, To: line.Pile, Private: it.isSecret || said != line.To(core.NoSeat)}
	if cards != "" {
		event.Cards = strings.Fields(cards)
	}
	if isAuthor && it.toAuthor != "" {
		event.Text = it.toAuthor
	}
	return event, said != ""
}
