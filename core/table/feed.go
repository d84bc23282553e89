package table

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/text"
)

// feed is all that has happened at a table, with who may hear each part. Unlike
// the history, it only grows. A person's feed is their share of it.
type feed struct{ items []feedItem }

type feedItem struct {
	line
	transfer *core.Transfer // in place of words
	steps    int            // the length of the history when it happened

	toAuthor  string // what its author hears in place of Text, if anything
	aboutDisk bool   // it quotes a file on this machine, so guests do not hear it
	isNotice  bool   // it is no part of the game
	taken     bool   // by [Sight.Notices]
}

// addToFeed settles who may hear an item, once and for all: what was secret when it
// happened stays out of a feed, even when the end of the game reveals it.
func (t *Table) addToFeed(item feedItem, m *moment) {
	item.Secret = item.Secret && m.position.Result() == nil && t.allowsSecrets(m)
	t.feed.items = append(t.feed.items, item)
}

// feedStep tells of the step that led to m, and that came after some steps.
func (t *Table) feedStep(m *moment, steps int) {
	for _, l := range m.lines {
		t.addToFeed(feedItem{line: l, steps: steps}, m)
	}
	for i := range m.transfers {
		t.addToFeed(feedItem{transfer: &m.transfers[i], steps: steps}, m)
	}
}

// feedTravel tells of an undo or a redo. That of a secret change is as secret as
// the change, unless it moves cards too.
func (t *Table) feedTravel(kind, by string, moments []*moment) {
	own, others := "Undone: ", " takes back the last step."
	if kind == snapshot.Redone {
		own, others = "Redone: ", " brings back the step that was undone."
	}
	isPublic := func(m *moment) bool {
		isMove := m.kind != journal.Amend && !m.waits
		return isMove || m.transfers != nil || slices.ContainsFunc(m.lines, func(l line) bool { return !l.Secret })
	}
	event := core.Event{Kind: kind, Seat: by, Text: by + others, For: core.NoSeat, Secret: !slices.ContainsFunc(moments, isPublic)}
	t.addToFeed(feedItem{line: line{event, by}, toAuthor: own + describeStep(moments[0], by), steps: len(t.history)}, t.now())
}

func (t *Table) tellNotice(item feedItem) {
	item.isNotice, item.steps = true, len(t.history)
	if len(t.history) == 0 { // the deal itself has met a fault
		t.feed.items = append(t.feed.items, item)
		return
	}
	t.addToFeed(item, t.now())
}

// tellOfDisk gives someone news of the files on this machine.
func (t *Table) tellOfDisk(to, said string) {
	event := core.Event{Kind: snapshot.Notice, Text: text.Clean(said), For: core.NoSeat, Secret: true}
	t.tellNotice(feedItem{line: line{event, to}, aboutDisk: true})
}

// dropNotices is for a replay, whose faults were told when the game was played.
func (f *feed) dropNotices() {
	f.items = slices.DeleteFunc(f.items, func(item feedItem) bool { return item.isNotice })
}

// stepAt gives how long the history was when the first step after a mark was
// taken, or 0 if there has been none.
func (f *feed) stepAt(mark int) int {
	for _, item := range f.items[min(mark, len(f.items)):] {
		if !item.isNotice {
			return item.steps
		}
	}
	return 0
}

// Feed gives what they have heard since a mark, and the mark for now. Marks start
// at 0. They count what others heard too, so they must not be shown to anyone.
func (who Person) Feed(mark int) (events []snapshot.Event, next int) {
	items := who.t.feed.items
	for _, item := range items[min(mark, len(items)):] {
		if event, ok := who.hear(item); ok {
			events = append(events, event)
		}
	}
	return events, len(items)
}

// Mark gives the mark for the present end of the feed.
func (who Person) Mark() int { return len(who.t.feed.items) }

func (who Person) hear(item feedItem) (event snapshot.Event, ok bool) {
	seat, isAuthor := who.seat(), who.name != "" && item.author == who.name
	if t := item.transfer; t != nil {
		return snapshot.Event{Kind: snapshot.Carried, From: t.From, To: t.To, Count: t.Count(), Cards: t.Faces(seat, who.access.Open)}, true
	}
	if item.Secret && !isAuthor && !who.IsCreator() || item.aboutDisk && !isAuthor && !who.access.Disk {
		return event, false
	}
	said, cards := item.Others, item.OthersCards
	if item.For == core.NoSeat || item.For == seat || who.access.Open {
		said, cards = item.Text, item.Cards
	}
	event = snapshot.Event{Kind: item.Kind, Text: said, Seat: item.Seat, To: item.Pile, Private: item.Secret || said != item.To(core.NoSeat)}
	if cards != "" {
		event.Cards = strings.Fields(cards)
	}
	if isAuthor && item.toAuthor != "" {
		event.Text = item.toAuthor
	}
	return event, said != ""
}

// Log gives the story of the game as it stands, without what has been undone.
// Once the game is over, that includes what was secret.
func (who Person) Log() []string { return who.logFrom(0) }

func (who Person) logFrom(steps int) (heard []string) {
	keptOut := who.RulesMayBeSecret()
	for _, m := range who.t.history[min(steps, len(who.t.history)):] {
		heard = append(heard, who.hearLines(m.lines, keptOut)...)
	}
	return heard
}

// hearLines gives what they hear of some lines. keptOut says that secrets are not for them.
func (who Person) hearLines(lines []line, keptOut bool) (heard []string) {
	for _, l := range lines {
		l.Secret = l.Secret && keptOut
		if event, ok := who.hear(feedItem{line: l}); ok {
			heard = append(heard, event.Text)
		}
	}
	return heard
}
