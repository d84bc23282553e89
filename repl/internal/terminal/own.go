package terminal

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"slices"
	"strconv"
	"sync"
	"time"

	"houserules/core/snapshot"
	"houserules/repl/internal/console"
	"houserules/repl/internal/wire"
)

const (
	completionTime = 2 * time.Second
	// A line that is typed again while its reply is this late is a double tap.
	lateReply = 500 * time.Millisecond
	// typedAhead is too short a time to type a line in.
	typedAhead = 20 * time.Millisecond
	// pipeTime is how long a line from a pipe waits for a room that is out of reach.
	pipeTime = time.Minute
)

// own is one person's own screen. One goroutine reads their lines and waits for
// each reply, while another draws the updates as they come.
type own struct {
	*Terminal
	conn   wire.Conn
	isHost bool // it is the terminal that started the program
	prefix string
	sent   int // requests

	partial string // a rule that needs more lines
	last    sentLine

	mu       sync.Mutex // guards the rest
	you      string
	view     int
	table    *snapshot.Snapshot
	lost     time.Time // since when the room has been out of reach, if it is
	unshown  []string  // events that wait for the next object of "play --json"
	reported report    // the table as JSON last showed it
	awaited  *awaited
}

// sentLine is the last line, with what it takes to know a double tap.
type sentLine struct {
	line string
	view int
	slow bool
}

// awaited is the request whose reply has yet to come.
type awaited struct {
	wire.Request
	exportTo string // where the person asked for an export to be written
	reply    chan wire.Reply
}

// Join runs the prompt of a guest in a room, until the input ends.
func (t *Terminal) Join(conn wire.Conn) error {
	return (&own{Terminal: t, conn: conn}).run(wire.Reply{})
}

// host runs the prompt of the person who has just opened the table to guests.
func (t *Terminal) host(invitation wire.Outcome) error {
	if t.Interactive() {
		t.console.Clear() // the last at the keyboard may have been someone else
	}
	return (&own{Terminal: t, conn: invitation.Room, isHost: true}).run(invitation.Reply)
}

// run shows the arrival as the reply to nothing, and goes on from there.
func (o *own) run(arrival wire.Reply) error {
	defer o.conn.Close()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	first, err := o.conn.Next(ctx)
	if err != nil {
		return err
	}
	if first.Goodbye != "" {
		return errors.New(first.Goodbye)
	}
	first.Reply = &arrival
	o.prefix, o.complete = rand.Text()[:10], func(line string) []string { return o.completeLine(ctx, line) }
	o.show(first)

	drawn, read := make(chan error, 1), make(chan error, 1)
	var drawing sync.WaitGroup
	drawing.Go(func() { drawn <- o.drawUpdates(ctx) })
	go func() { read <- o.readLines(ctx) }()
	select {
	case err = <-drawn: // the reader cannot be stopped, but the program is ending
		if o.Interactive() {
			o.console.EndPrompt()
		}
	case err = <-read:
		stop()
		drawing.Wait()
	}
	return err
}

func (o *own) drawUpdates(ctx context.Context) error {
	for o.OutputError() == nil {
		update, err := o.conn.Next(ctx)
		if err != nil {
			return errors.New("The connection to the room has ended.")
		}
		if update.Goodbye != "" {
			return errors.New(update.Goodbye)
		}
		o.show(update)
	}
	return o.OutputError()
}

func (o *own) readLines(ctx context.Context) error {
	for {
		asked := time.Now()
		line, err := o.Ask(o.promptText())
		switch {
		case errors.Is(err, console.ErrInterrupted) && o.partial != "":
			o.partial = ""
			o.Print(ruleAbandoned)
		case errors.Is(err, console.ErrInterrupted):
			o.Print(howToLeave)
		case errors.Is(err, console.ErrTooLong):
			o.refuse(err)
		case errors.Is(err, io.EOF):
			if o.endOfInput() {
				return nil
			}
		case err != nil:
			return err
		default:
			if quit, err := o.say(ctx, line, time.Since(asked) < typedAhead); quit || err != nil {
				return err
			}
		}
	}
}

// promptText cannot tell whose turn it is: a prompt is fixed while it is typed at.
func (o *own) promptText() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.partial != "" {
		return "... "
	}
	return o.you + "> "
}

func (o *own) endOfInput() (quit bool) {
	if o.partial != "" {
		o.Complain(usageError(ruleCutShort))
	}
	if o.Interactive() {
		o.Print("")
	}
	quit, o.partial = !o.Interactive() || o.partial == "", ""
	return quit
}

// refuse answers a line that was never sent.
func (o *own) refuse(cause error) {
	o.partial = ""
	o.show(wire.Update{Reply: &wire.Reply{Error: usageError(cause.Error())}})
}

// say sends a line, and waits until its reply has been shown.
func (o *own) say(ctx context.Context, line string, wasTypedAhead bool) (quit bool, err error) {
	continued := o.partial != ""
	if continued {
		line = o.partial + "\n" + line
	}
	request, err := o.prepare(line)
	if err != nil {
		o.refuse(err)
		return false, nil
	}
	if o.isOutOfReach(0) && o.meansQuit(line) {
		return true, nil
	}
	if o.isOutOfReach(0) && o.Interactive() {
		o.Print("That line will be sent once the room is back. Ctrl-C drops it.")
	}
	if o.Interactive() && wasTypedAhead && o.last.slow && line == o.last.line {
		request.View = o.last.view
	}
	started := time.Now()
	reply, err := o.exchange(ctx, request)
	if err != nil {
		return false, err
	}
	o.last, o.partial = sentLine{line, request.View, time.Since(started) > lateReply}, ""
	if o.needsPager(reply) {
		o.page(reply.Lines)
	}
	switch {
	case reply.More:
		o.partial = line
	case continued: // the history holds single lines
	case reply.Secret:
		o.console.RememberInMemory(line)
	default:
		o.console.Remember(line)
	}
	return reply.Quit, nil
}

// exchange sends a request and waits for its reply. Ctrl-C asks the room to stop.
func (o *own) exchange(ctx context.Context, request *awaited) (wire.Reply, error) {
	interrupt, done := o.Work()
	defer done()
	// If the connection has ended, drawUpdates is about to say why.
	if err := o.send(ctx, request); err != nil && !errors.Is(err, wire.ErrClosed) {
		o.refuse(err)
		return wire.Reply{}, nil
	}
	interrupted := interrupt.Done()
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case reply := <-request.reply:
			return reply, nil
		case <-ctx.Done():
			return wire.Reply{}, ctx.Err()
		case <-interrupted:
			interrupted = nil
			_ = o.conn.Send(ctx, wire.Request{Type: wire.Cancel}) // the line is answered either way
		case <-ticker.C:
			if !o.Interactive() && o.isOutOfReach(pipeTime) {
				return wire.Reply{}, errors.New("The room has been out of reach for a minute. The same command takes you back to your seat.")
			}
		}
	}
}

func (o *own) send(ctx context.Context, request *awaited) error {
	o.sent++
	request.ID, request.reply = o.prefix+"-"+strconv.Itoa(o.sent), make(chan wire.Reply, 1)
	o.mu.Lock()
	o.awaited = request
	o.mu.Unlock()
	return o.conn.Send(ctx, request.Request)
}

func (o *own) isOutOfReach(atLeast time.Duration) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return !o.lost.IsZero() && time.Since(o.lost) >= atLeast
}

func (o *own) completeLine(ctx context.Context, line string) []string {
	ctx, cancel := context.WithTimeout(ctx, completionTime)
	defer cancel()
	request := &awaited{Request: wire.Request{Type: wire.Complete, Line: line}}
	if o.partial != "" || o.isOutOfReach(0) || o.send(ctx, request) != nil {
		return nil
	}
	select {
	case reply := <-request.reply:
		return slices.DeleteFunc(reply.Completions, o.namesOwnFile)
	case <-ctx.Done():
		return nil
	}
}
