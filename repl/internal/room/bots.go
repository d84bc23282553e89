package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
)

// bots paces the bots. Each thinks on another goroutine during its pause, so the
// pause is always equally long, and tells nothing of how hard the choice was.
type bots struct {
	delay time.Duration
	timer *time.Timer // wakes the room

	decision *table.Decision // that a bot has to make now, or nil
	thought  bool            // it has been made, and waits for due
	stop     context.CancelFunc
	last     *table.Decision
	due      time.Time
	lookedAt int // the length of the journal when no bot had a move to make, or -1
}

func (b *bots) stopThinking() {
	if b.decision != nil {
		b.stop()
		b.decision, b.thought = nil, false
	}
}

// driveBots makes the move that is due, and sets the next bot thinking.
func (r *Room) driveBots() {
	b, t := &r.bots, r.sitting.Table
	if t == nil {
		return
	}
	if b.decision != nil && !t.IsCurrent(b.decision) {
		b.stopThinking()
	}
	if b.thought && (b.decision.Waits() || !time.Now().Before(r.botsDue())) {
		d := b.decision
		b.stopThinking()
		if err := t.Carry(d); !errors.Is(err, table.ErrOutdated) {
			r.tellIfHeldUp(d.Seat(), err)
		}
	}
	if b.decision == nil && b.lookedAt != r.journalLength() {
		r.startThinking()
	}
	if b.thought {
		b.timer.Reset(time.Until(r.botsDue()))
	}
}

// botsDue gives when the next bot may move. People get time to answer a request,
// which that move would end.
func (r *Room) botsDue() time.Time {
	if r.request != nil && r.request.holdsBotsUntil.After(r.bots.due) {
		return r.request.holdsBotsUntil
	}
	return r.bots.due
}

func (r *Room) startThinking() {
	b := &r.bots
	d, err := r.sitting.Table.NextDecision(context.Background())
	r.tellIfHeldUp("A bot", err)
	if d == nil {
		b.lookedAt, b.last = r.journalLength(), nil
		return
	}
	if d.IsRace() && r.anyPlayerIsAway() {
		b.lookedAt, b.last = -1, nil
		return
	}
	// A change of rules makes a bot think again, but must not show in its timing.
	if !d.FollowsSameMove(b.last) {
		b.due = time.Now().Add(b.delay)
	}
	ctx, stop := context.WithCancel(context.Background())
	b.decision, b.last, b.stop, b.lookedAt = d, d, stop, -1
	r.helpers.Go(func() {
		err := d.Think(ctx)
		_ = r.do(func() { // a closed room needs no move
			if b.decision != d {
				return
			}
			b.thought = true
			if err != nil {
				b.stopThinking()
				r.tellIfHeldUp(d.Seat(), err)
			}
		})
	})
}

// anyPlayerIsAway reports whether a person's seat has nobody at a screen.
func (r *Room) anyPlayerIsAway() bool {
	return slices.ContainsFunc(r.sitting.Table.Seats(), func(seat journal.Seat) bool {
		p := r.find(seat.Name)
		return seat.Bot == "" && (p == nil || len(p.screens) == 0)
	})
}

// tellIfHeldUp tells why a bot's move failed. The bots then wait for the table to change.
func (r *Room) tellIfHeldUp(seat string, err error) {
	if err == nil {
		return
	}
	r.bots.lookedAt = r.journalLength()
	r.passFeedOn()
	for _, p := range r.people {
		who := r.at(p)
		p.feed.add(snapshot.Event{Kind: snapshot.Notice, Seat: seat, Text: cannotMove(seat, who.Rulebook(), who.Redact(withoutSavePath(err, p)))})
	}
}

func cannotMove(seat string, book *snapshot.Rulebook, err error) string {
	return fmt.Sprintf(`%s cannot move, and waits for a change of rules or an "%s". %s`, seat, render.Command(book, "undo"), prompt.Message(err))
}
