package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"houserules/repl/internal/wire"
)

const (
	// After quietTime without a pong, more sockets are tried beside the one in
	// use, and the first to answer wins. A slow line is thus never given up for
	// nothing, and a dead one is replaced as soon as the network is back.
	quietTime     = pingInterval + 700*time.Millisecond
	dialInterval  = 500 * time.Millisecond
	maxDials      = 12
	lostTime      = 5 * time.Second // of silence, before the person is told
	maxUnanswered = 16
)

// conn is a connection that outlives its sockets. One goroutine runs it.
type conn struct {
	door     *door
	ctx      context.Context
	stop     context.CancelFunc
	requests chan wire.Request
	updates  chan wire.Update
	reports  chan news

	current *socket   // nil while there is none
	dials   []*socket // being tried, oldest first
	heardAt time.Time
	lag     time.Duration // the last round trip
	lost    bool          // the person has been told

	position   wire.Position
	view       int
	unanswered []wire.Request
	ready      []wire.Update // for Next
}

// connect waits for the first socket, so that a failure is the caller's to tell.
func connect(ctx context.Context, d *door) (wire.Conn, error) {
	c := &conn{door: d, requests: make(chan wire.Request), updates: make(chan wire.Update), reports: make(chan news)}
	c.ctx, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	for c.dial(); c.current == nil; {
		select {
		case <-ctx.Done():
			c.stop()
			return nil, d.unreachable(ctx.Err())
		case n := <-c.reports:
			if n.err != nil {
				c.stop()
				return nil, n.err
			}
			c.take(n)
		}
	}
	go c.run()
	return c, nil
}

func (c *conn) Send(ctx context.Context, r wire.Request) error {
	r.Line = strings.ToValidUTF8(r.Line, "\uFFFD") // as JSON would, which makes it longer
	if err := r.Check(); err != nil {
		return err
	}
	if message, err := json.Marshal(r); err != nil || len(message) > wire.MaxMessage-wire.MaxLine {
		return fmt.Errorf("That is too much to send: the limit is about %d MB.", wire.MaxMessage>>20)
	}
	select {
	case c.requests <- r:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-c.ctx.Done():
		return wire.ErrClosed
	}
}

func (c *conn) Next(ctx context.Context) (wire.Update, error) {
	select {
	case update := <-c.updates:
		return update, nil
	case <-ctx.Done():
		return wire.Update{}, ctx.Err()
	case <-c.ctx.Done():
		return wire.Update{}, wire.ErrClosed
	}
}

func (c *conn) Close() { c.stop() }

func (c *conn) run() {
	defer c.stop()
	ticker := time.NewTicker(dialInterval)
	defer ticker.Stop()
	for {
		// A nil channel blocks, and so leaves its case out.
		requests, reports, updates, next := c.requests, c.reports, c.updates, wire.Update{}
		if len(c.ready) > 0 {
			next, reports = c.ready[0], nil
		} else {
			updates = nil
		}
		if len(c.unanswered) == maxUnanswered {
			requests = nil
		}
		select {
		case <-c.ctx.Done():
			return
		case updates <- next:
			if next.Goodbye != "" {
				return
			}
			c.ready = c.ready[1:]
		case request := <-requests:
			c.send(request)
		case n := <-reports:
			c.take(n)
		case <-ticker.C:
			if reports != nil { // or else the silence is our own reader's doing
				c.checkSilence()
			}
		}
	}
}

func (c *conn) send(r wire.Request) {
	switch {
	case c.current != nil:
		r.Run = c.position.Run
		c.current.send(r)
	case r.Type == wire.Cancel:
		c.giveUp()
	}
	if r.HasReply() {
		c.unanswered = append(c.unanswered, r)
	}
}

// giveUp answers the requests that are waiting for a connection.
func (c *conn) giveUp() {
	for _, r := range c.unanswered {
		message := "The room is out of reach, so that line was not sent."
		if r.Run != "" {
			message = "The room went out of reach before it answered. When it is back, look whether that line counted."
		}
		reply := &wire.Reply{ID: r.ID, Error: &wire.Error{Kind: wire.Usage, Message: message}}
		c.ready = append(c.ready, wire.Update{Reply: reply})
	}
	c.unanswered = nil
}

func (c *conn) checkSilence() {
	silence := time.Since(c.heardAt)
	if c.current == nil || silence > quietTime+min(c.lag, lostTime) {
		c.dial()
	}
	if silence > lostTime+c.lag {
		c.tellLost()
	}
}

func (c *conn) tellLost() {
	if !c.lost {
		c.lost, c.ready = true, append(c.ready, wire.Update{Lost: true})
	}
}

func (c *conn) dial() {
	if len(c.dials) == maxDials {
		c.dials[0].close()
		c.dials = c.dials[1:]
	}
	c.dials = append(c.dials, c.door.dial(c.ctx, c.position, c.reports))
}

// take acts on a socket's news.
func (c *conn) take(n news) {
	isDial := slices.Contains(c.dials, n.from)
	switch {
	case n.from != c.current && !isDial:
		// It was closed a moment ago.
	case n.err != nil:
		c.drop(n.from, n.err)
	case isDial && n.update != nil:
		c.adopt(n.from, *n.update)
	case isDial:
		c.lag = n.roundTrip
	case n.update != nil:
		c.keepOnly(c.current)
		if c.isNews(*n.update) {
			c.receive(*n.update)
		}
	default:
		c.keepOnly(c.current)
		if c.lag = n.roundTrip; c.lost {
			c.receive(wire.Update{View: c.view, Heard: c.position.Heard})
		}
	}
}

// isNews is false for the empty update that answers a sync.
func (c *conn) isNews(u wire.Update) bool {
	return u.View != c.view || u.Events != nil || u.Reply != nil || u.Goodbye != "" || c.lost
}

func (c *conn) drop(s *socket, cause error) {
	s.close()
	c.dials = slices.DeleteFunc(c.dials, func(dial *socket) bool { return dial == s })
	if denial, ok := errors.AsType[*wire.Denial](cause); ok && isFinal(denial) {
		c.ready = append(c.ready, wire.Update{Goodbye: denial.Message})
	} else if s == c.current {
		c.current = nil
		c.tellLost()
	}
}

// isFinal reports whether trying again would meet the same denial.
func isFinal(denial *wire.Denial) bool {
	return denial.Reason == wire.BadLink || denial.Reason == wire.TooManyTries || denial.Reason == wire.BadProtocol
}

// keepOnly goes on with a socket that has shown itself to be alive.
func (c *conn) keepOnly(s *socket) {
	for _, other := range append(c.dials, c.current) {
		if other != s && other != nil {
			other.close()
		}
	}
	c.current, c.dials, c.heardAt = s, nil, time.Now()
}

// adopt goes on with a new socket, and sends again what was not answered.
func (c *conn) adopt(s *socket, first wire.Update) {
	c.keepOnly(s)
	sameRun := first.Run == c.position.Run
	if c.position.Run = first.Run; sameRun {
		// The old socket may have brought some of these since the new one was dialled.
		unheard := max(0, min(first.Heard-c.position.Heard, len(first.Events)))
		first.Events = first.Events[len(first.Events)-unheard:]
	}
	if !sameRun || first.View != c.view || c.lost || first.Goodbye != "" {
		c.receive(first)
	}
	for i := range c.unanswered {
		if r := &c.unanswered[i]; r.Run == "" {
			r.Run = first.Run
			if !sameRun {
				r.View = 0 // views are counted afresh
			}
		}
		s.send(c.unanswered[i])
	}
}

func (c *conn) receive(update wire.Update) {
	c.view, c.position.Heard, c.lost = update.View, update.Heard, false
	if reply := update.Reply; reply != nil {
		c.unanswered = slices.DeleteFunc(c.unanswered, func(r wire.Request) bool { return r.ID == reply.ID })
	}
	c.ready = append(c.ready, update)
}
