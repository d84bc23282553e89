package room

import (
	"context"
	"slices"
	"sync"

	"houserules/repl/internal/wire"
)

const (
	// Past mergeAfter waiting updates, new ones are merged into the last. Past
	// maxBacklog updates and events, the screen is too slow, and is dropped.
	mergeAfter = 32
	maxBacklog = 5000
)

// screen is one connection of a person's. It is a [wire.Conn]. It has a goroutine
// that takes its lines one at a time, and a queue of updates that the room adds to
// without ever waiting.
type screen struct {
	room       *Room
	person     *person
	isTerminal bool // it is the one that started the program

	// These belong to the room's goroutine.
	replies []wire.Reply // that go with its next updates
	isNew   bool         // it has had no update yet
	heard   int          // how much of its person's feed it has been sent

	ctx   context.Context
	end   context.CancelFunc
	inbox chan wire.Request
	ready chan struct{} // holds a value once the queue has grown

	mu       sync.Mutex // guards the rest
	queue    []wire.Update
	stopWork context.CancelFunc // on the present line
}

// isHost reports whether it has the host's rights. The terminal may speak as a guest
// from an earlier run, whose own devices gain nothing by that.
func (s *screen) isHost() bool { return s.person.Host || s.isTerminal }

// attach gives a person one more screen, which goes on from where an earlier one got to.
func (r *Room) attach(p *person, from wire.Position) *screen {
	s := &screen{room: r, person: p, isNew: true, heard: p.feed.sent, inbox: make(chan wire.Request, 1), ready: make(chan struct{}, 1)}
	if from.Run == r.run {
		s.heard = from.Heard
	}
	s.ctx, s.end = context.WithCancel(r.ctx)
	p.screens, p.hasConnected, r.changed = append(p.screens, s), true, true
	r.helpers.Go(s.takeLines)
	return s
}

// detach never frees a seat: its person is only away.
func (r *Room) detach(s *screen) {
	p := s.person
	if !slices.Contains(p.screens, s) {
		return
	}
	p.screens = slices.DeleteFunc(p.screens, func(other *screen) bool { return other == s })
	if len(p.screens) == 0 {
		p.screens, r.changed = nil, true
		r.tellAllBut(p, p.Name+" is away.")
	}
}

// dismiss ends all of a person's devices, and tells them why.
func (r *Room) dismiss(p *person, why string) {
	for _, s := range p.screens {
		s.push(wire.Update{Goodbye: why})
		s.end()
	}
	p.screens, p.Tokens, p.CameBy, p.hasConnected, r.changed = nil, nil, nil, false, true
}

// Send waits while the screen's last line is being worked on, which slows a flood.
func (s *screen) Send(ctx context.Context, r wire.Request) error {
	if err := r.Check(); err != nil {
		return err
	}
	if r.Type == wire.Cancel {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.stopWork != nil {
			s.stopWork()
		}
		return nil
	}
	select {
	case s.inbox <- r:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-s.ctx.Done():
		return errClosed
	}
}

// Next waits for an update.
func (s *screen) Next(ctx context.Context) (wire.Update, error) {
	for {
		if update, ok := s.pop(); ok {
			return update, nil
		}
		select {
		case <-s.ready:
		case <-ctx.Done():
			return wire.Update{}, ctx.Err()
		case <-s.ctx.Done():
			if update, ok := s.pop(); ok { // a goodbye comes just before the end
				return update, nil
			}
			return wire.Update{}, errClosed
		}
	}
}

// Close stops any work on the screen's line.
func (s *screen) Close() {
	s.end()
	_ = s.room.do(func() { s.room.detach(s) }) // a closed room has nobody left to tell
}

func (s *screen) pop() (wire.Update, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return wire.Update{}, false
	}
	update := s.queue[0]
	s.queue = slices.Delete(s.queue, 0, 1)
	return update, true
}

func (s *screen) push(update wire.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	n := len(s.queue)
	if n > mergeAfter && s.queue[n-1].Reply == nil && update.Goodbye == "" {
		update.Events = slices.Concat(s.queue[n-1].Events, update.Events)
		s.queue = s.queue[:n-1]
	}
	s.queue = append(s.queue, update)
	// The terminal has no way to connect again, and may only be in an editor.
	if n > mergeAfter && n+len(update.Events) > maxBacklog && !s.isTerminal {
		s.queue = nil
		s.end()
	}
	select {
	case s.ready <- struct{}{}:
	default:
	}
}

// startWork gives the context for one line, which a cancel request ends.
func (s *screen) startWork() (context.Context, context.CancelFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ctx, stop := context.WithCancel(s.ctx)
	s.stopWork = stop
	return ctx, stop
}
