package server

import (
	"context"
	"net/http"
	"strconv"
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
	// heard counts the requests read. While they keep coming, or one waits its
	// turn, a pong may be stuck behind them.
	heard   atomic.Int64
	waiting atomic.Bool
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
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
	ws.SetReadLimit(wire.MaxMessage)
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
		_, message, err := s.ws.Read(ctx)
		if err != nil {
			return
		}
		s.heard.Add(1)
		request, err := wire.ReadRequest(message)
		if err != nil {
			s.refuse(ctx, request.ID, err)
			return
		}
		s.waiting.Store(true)
		err = s.conn.Send(ctx, request)
		s.waiting.Store(false)
		if err != nil {
			<-ctx.Done() // the room has let go, and its last updates are still to be written
			return
		}
	}
}

// refuse answers a message that breaks the protocol, and hangs up.
func (s *socket) refuse(ctx context.Context, id string, cause error) {
	reply := &wire.Reply{ID: id, Error: &wire.Error{Kind: wire.Usage, Message: cause.Error()}}
	if s.send(ctx, new(wire.Encoder), wire.Update{Reply: reply}) == nil {
		s.ws.Close(websocket.StatusPolicyViolation, "not a request")
	}
}

func (s *socket) write(ctx context.Context) {
	var encoder wire.Encoder
	for {
		update, err := s.conn.Next(ctx)
		if err != nil || s.send(ctx, &encoder, update) != nil {
			return
		}
		if update.Goodbye != "" {
			s.ws.Close(websocket.StatusNormalClosure, "goodbye")
			return
		}
	}
}

func (s *socket) send(ctx context.Context, encoder *wire.Encoder, update wire.Update) error {
	message, err := encoder.Encode(update)
	if err != nil {
		return err
	}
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
		heard := s.heard.Load()
		pingCtx, cancel := context.WithTimeout(ctx, patience)
		err := s.ws.Ping(pingCtx)
		cancel()
		if err != nil && s.heard.Load() == heard && !s.waiting.Load() {
			return
		}
	}
}
