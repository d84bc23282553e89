package server

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"houserules/repl/internal/wire"
)

const (
	pingInterval = 5 * time.Second
	// patience is how long a screen may take to answer a ping, or to take a message.
	patience = 10 * time.Second
)

// socket carries one screen's requests to the room, and its updates back.
type socket struct {
	ws   *websocket.Conn
	conn wire.Conn
	// While requests keep coming, or one waits for the room, a pong may be stuck
	// behind them.
	requests atomic.Int64
	waiting  atomic.Bool

	mu          sync.Mutex // guards the rest, and keeps the messages in order
	encoder     wire.Encoder
	view, heard int // of the last update
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	// A plain GET must not count as someone's return to their seat.
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		s.deny(w, r, wire.Deny(wire.BadRequest, "This address takes only WebSocket connections. If the room is behind a proxy, that must let them through."))
		return
	}
	query := r.URL.Query()
	protocol, _ := strconv.Atoi(query.Get("protocol")) // 0 is no version, and is refused
	heard, _ := strconv.Atoi(query.Get("heard"))
	if err := wire.CheckVersions(protocol, wire.Version); err != nil {
		s.deny(w, r, err)
		return
	}
	if !s.track() {
		s.deny(w, r, wire.Deny(wire.Unavailable, "The room is closing."))
		return
	}
	defer s.running.Done()
	conn, err := s.room.Connect(s.tokenOf(r), wire.Position{Run: query.Get("run"), Heard: heard})
	if err != nil {
		s.deny(w, r, err)
		return
	}
	defer conn.Close()
	// checkAddresses has judged the Origin. The library would refuse a proxy's.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered
	}
	defer ws.CloseNow()
	ws.SetReadLimit(-1) // readMessage has the limit, so that the sender can be told it
	(&socket{ws: ws, conn: conn}).run(r.Context())
}

// run returns when either side has gone.
func (s *socket) run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var tasks sync.WaitGroup
	for _, task := range []func(context.Context){s.read, s.write, s.ping} {
		tasks.Go(func() {
			defer stop()
			task(ctx)
		})
	}
	tasks.Wait()
}

func (s *socket) read(ctx context.Context) {
	for {
		message, err := s.readMessage(ctx)
		if err != nil {
			return
		}
		seq := int(s.requests.Add(1))
		request, err := wire.ReadRequest(message)
		switch {
		case err != nil:
			s.refuse(ctx, request.ID, err)
			return
		case request.Seq != 0 && request.Seq != seq:
			return // one was lost, and the screen will send it again on a new socket
		case request.Type == wire.Sync:
			s.sync(ctx, request.Got)
		case s.passOn(ctx, request) != nil:
			<-ctx.Done() // the room has let go, and its last updates are still to be written
			return
		}
	}
}

// readMessage stops as soon as a message is known to be too long.
func (s *socket) readMessage(ctx context.Context) ([]byte, error) {
	_, message, err := s.ws.Reader(ctx)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, wire.MaxMessage+1))
}

func (s *socket) passOn(ctx context.Context, request wire.Request) error {
	s.waiting.Store(true)
	defer s.waiting.Store(false)
	return s.conn.Send(ctx, request)
}

// sync lets a screen that is behind find out whether it has lost a message.
func (s *socket) sync(ctx context.Context, got int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if got != s.encoder.Seq() {
		_ = s.send(ctx, wire.Update{View: s.view, Heard: s.heard}) // the next read fails too
	}
}

// refuse answers a message that breaks the protocol, and hangs up.
func (s *socket) refuse(ctx context.Context, id string, cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	reply := &wire.Reply{ID: id, Error: &wire.Error{Kind: wire.Usage, Message: cause.Error()}}
	if s.send(ctx, wire.Update{View: s.view, Heard: s.heard, Reply: reply}) == nil {
		s.ws.Close(websocket.StatusPolicyViolation, "not a request")
	}
}

func (s *socket) write(ctx context.Context) {
	for {
		update, err := s.conn.Next(ctx)
		if err != nil {
			return
		}
		s.mu.Lock()
		err = s.send(ctx, update)
		s.mu.Unlock()
		if err != nil {
			return
		}
		if update.Goodbye != "" {
			s.ws.Close(websocket.StatusNormalClosure, "goodbye")
			return
		}
	}
}

// send needs s.mu to be held.
func (s *socket) send(ctx context.Context, update wire.Update) error {
	message, err := s.encoder.Encode(update)
	if err != nil {
		return err
	}
	s.view, s.heard = update.View, update.Heard
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.ws.Write(ctx, websocket.MessageText, message)
}

// ping returns when the screen has fallen silent.
func (s *socket) ping(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingInterval):
		}
		requests := s.requests.Load()
		pingCtx, cancel := context.WithTimeout(ctx, patience)
		err := s.ws.Ping(pingCtx)
		cancel()
		if err != nil && s.requests.Load() == requests && !s.waiting.Load() {
			return
		}
	}
}
