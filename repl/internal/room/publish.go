package room

import (
	"reflect"
	"slices"
	"time"

	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/wire"
)

const (
	// keptEvents is how far back a screen that was cut off can catch up.
	keptEvents  = 1000
	recapEvents = 12 // those with words, for someone who has just come
)

// personFeed is the end of what one person has heard, from the table and the room.
type personFeed struct {
	events  []*snapshot.Event // people who heard the same share them
	dropped int               // from its start
	sent    int               // to any of their screens
}

func (f *personFeed) length() int { return f.dropped + len(f.events) }

func (f *personFeed) add(events ...snapshot.Event) {
	for i := range events {
		f.events = append(f.events, &events[i])
	}
	if extra := len(f.events) - keptEvents; extra > keptEvents/4 {
		f.events, f.dropped = slices.Delete(f.events, 0, extra), f.dropped+extra
	}
}

func (f *personFeed) since(heard int) (events []snapshot.Event) {
	for _, event := range f.events[max(0, min(heard-f.dropped, len(f.events))):] {
		events = append(events, *event)
	}
	return events
}

// listener gives the way that a person hears the table.
func (r *Room) listener(p *person) table.Person {
	return r.sitting.Table.Person(p.Name, table.Access{Open: r.seesEveryCard(p), Disk: p.atTerminal})
}

// recap starts a person's feed with the last of the game so far, and with
// whatever the host may know of the cards.
func (r *Room) recap(p *person) {
	if r.sitting.Table == nil {
		return
	}
	events, _ := r.listener(p).Feed(0)
	events = slices.DeleteFunc(events, func(e snapshot.Event) bool { return e.Text == "" })
	p.feed.add(slices.Clone(events[max(0, len(events)-recapEvents):])...) // the rest need not be kept
	p.feed.add(r.disclosures()...)
}

// passFeedOn gives each person their share of what is new in the table's feed.
func (r *Room) passFeedOn() {
	if r.sitting.Table == nil || r.onlooker().Mark() == r.mark {
		return
	}
	public, next := r.onlooker().Feed(r.mark)
	for _, p := range r.people {
		events := public
		if !r.isMereWatcher(p) {
			events, _ = r.listener(p).Feed(r.mark)
		}
		p.feed.add(events...)
	}
	if r.log != nil {
		for _, notice := range notices(r.sitting.Table.Person("", diskAccess), r.mark) {
			r.log(notice)
		}
	}
	r.mark = next
	for _, event := range public {
		if event.Kind == snapshot.Moved || event.Kind == snapshot.Answered {
			r.noteFirstMover(event.Seat)
		}
	}
	// A move may be told in a rule's own words, which name no seat.
	if seat := r.lastMover(); seat != "" && snapshot.Lines(public) != nil {
		r.noteFirstMover(seat)
	}
	if slices.ContainsFunc(public, func(e snapshot.Event) bool { return !isNotice(e) }) {
		r.lapseRequest()
	}
}

func (r *Room) journalLength() int {
	if r.sitting.Table == nil {
		return 0
	}
	return len(r.sitting.Table.Journal().Entries)
}

// publish sends each person what has changed for them, and nothing if nothing has.
// So a secret change leaves no trace in what the others are sent.
func (r *Room) publish() {
	r.passFeedOn()
	if steps := r.journalLength(); steps != r.published || r.changed {
		r.published, r.changed = steps, false
		r.takeSnapshots()
		r.passFeedOn() // drawing a status may have met a fault
	}
	for _, p := range r.people {
		waitsForBots := r.bots.decision != nil && time.Now().Before(p.holdUntil)
		if !waitsForBots {
			p.holdUntil = time.Time{}
			r.update(p)
		}
	}
}

// takeSnapshots works out the snapshot of everyone who is here to see it.
func (r *Room) takeSnapshots() {
	people := r.describePeople()
	var watchers *snapshot.Snapshot // they all see the same
	for _, p := range r.people {
		isWatcher := r.gathering != nil || r.isMereWatcher(p)
		switch {
		case p.screens == nil:
		case isWatcher && watchers != nil:
			p.next = watchers
		case isWatcher:
			watchers = r.snapshotFor(p, people)
			p.next = watchers
		default:
			p.next = r.snapshotFor(p, people)
		}
	}
}

// isMereWatcher reports whether a person sees and hears only what is public.
func (r *Room) isMereWatcher(p *person) bool {
	who := r.at(p)
	return !who.HasSeat() && !who.IsCreator() && !p.Host && !p.atTerminal
}

func (r *Room) describePeople() []snapshot.Person {
	people := make([]snapshot.Person, len(r.people))
	for i, p := range r.people {
		people[i] = snapshot.Person{Name: p.Name, Host: p.Host || p.atTerminal, Creator: p.Name == r.creator(), Away: p.screens == nil}
	}
	if slices.Equal(people, r.shownPeople) {
		return r.shownPeople // the same slice is quicker to compare
	}
	r.shownPeople = people
	return people
}

func (r *Room) snapshotFor(p *person, people []snapshot.Person) *snapshot.Snapshot {
	if r.gathering != nil {
		return &snapshot.Snapshot{Clockwise: true, Waiting: r.hostNames(), Rules: r.gathering.book, People: people, Plan: r.describePlan(r.gathering)}
	}
	return r.withRoom(r.at(p).Snapshot(), people)
}

// withRoom adds what the room knows to a snapshot that the table has just made.
func (r *Room) withRoom(s *snapshot.Snapshot, people []snapshot.Person) *snapshot.Snapshot {
	s.People = people
	if r.request != nil {
		s.Request = &snapshot.Request{Prompt: r.request.prompt, Waiting: slices.Clone(r.request.waiting)}
	}
	return s
}

// sendProgress tells a screen how far its playtest has got.
func (r *Room) sendProgress(s *screen, progress wire.Progress) {
	s.push(wire.Update{View: s.person.view, Heard: s.heard, Table: s.person.table, Progress: &progress})
}

// update sends a person's screens their news and their replies.
func (r *Room) update(p *person) {
	if p.screens == nil {
		return
	}
	hasNews := p.feed.sent != p.feed.length() || p.recent.madeStep
	if p.next != nil && (hasNews || !reflect.DeepEqual(p.next, p.table)) {
		p.table, hasNews = p.next, true
	}
	p.next, p.feed.sent, p.recent.madeStep = nil, p.feed.length(), false
	if hasNews {
		p.view++
	}
	for _, s := range p.screens {
		if s.replies == nil && (hasNews || s.isNew) {
			r.send(s, nil)
		}
		for _, reply := range s.replies {
			r.send(s, &reply)
		}
		s.replies = nil
	}
}

func (r *Room) send(s *screen, reply *wire.Reply) {
	p := s.person
	update := wire.Update{View: p.view, Events: p.feed.since(s.heard), Heard: p.feed.length(), Table: p.table, Reply: reply}
	if s.isNew {
		update.Run, update.You = r.run, p.Name
	}
	s.isNew, s.heard = false, update.Heard
	s.push(update)
}
