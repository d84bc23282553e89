package client

import (
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"houserules/repl/internal/wire"
)

const (
	pingInterval = 500 * time.Millisecond
	// maxUpdate leaves room for the longest list of moves, and for an export.
	maxUpdate = 16 << 20
)

// socket is one try at a connection. It lasts until it fails or is closed.
type socket struct {
	ctx      context.Context
	close    context.CancelFunc
	requests chan wire.Request
	got      atomic.Int64 // updates
}

// news is what a socket has to report: an update, its end, or else a pong.
type news struct {
	from      *socket
	update    *wire.Update
	err       error
	roundTrip time.Duration
}

// dial starts a socket, which reports to a channel until it is closed.
func (d *door) dial(ctx context.Context, from wire.Position, reports chan<- news) *socket {
	s := &socket{requests: make(chan wire.Request, maxUnanswered)}
	s.ctx, s.close = context.WithCancel(ctx)
	report := func(n news) {
		n.from = s
		select {
		case reports <- n:
		case <-s.ctx.Done():
		}
	}
	go func() { report(news{err: s.run(d, from, report)}) }()
	return s
}

func (s *socket) run(d *door, from wire.Position, report func(news)) error {
	address := d.url.JoinPath(wire.SocketPath)
	address.RawQuery = url.Values{
		"protocol": {strconv.Itoa(wire.Version)}, "run": {from.Run}, "heard": {strconv.Itoa(from.Heard)},
	}.Encode()
	ws, response, err := websocket.Dial(s.ctx, address.String(), &websocket.DialOptions{HTTPClient: d.http, HTTPHeader: d.header()})
	if err != nil && response != nil && response.Body != nil {
		return d.denial(response)
	} else if err != nil {
		return d.unreachable(err)
	}
	defer ws.CloseNow()
	ws.SetReadLimit(maxUpdate)
	go s.write(ws)
	go s.ping(ws, report)
	var decoder wire.Decoder
	for {
		_, message, err := ws.Read(s.ctx)
		if err != nil {
			return d.unreachable(err)
		}
		update, err := decoder.Decode(message)
		if err != nil {
			return d.unreachable(err)
		}
		s.got.Add(1)
		report(news{update: &update})
	}
}

// write and ping leave it to the reader to notice that the socket has failed.
func (s *socket) write(ws *websocket.Conn) {
	ticker := time.NewTicker(pingInterval)
	defer ticker.Stop()
	for seq := 1; ; seq++ {
		var request wire.Request
		select {
		case <-s.ctx.Done():
			return
		case request = <-s.requests:
		case <-ticker.C:
			request = wire.Request{Type: wire.Sync, Got: int(s.got.Load())}
		}
		request.Seq = seq
		message, err := json.Marshal(request)
		if err != nil || ws.Write(s.ctx, websocket.MessageText, message) != nil {
			ws.CloseNow()
			return
		}
	}
}

func (s *socket) ping(ws *websocket.Conn, report func(news)) {
	for {
		sent := time.Now()
		if ws.Ping(s.ctx) != nil {
			return
		}
		report(news{roundTrip: time.Since(sent)})
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(pingInterval):
		}
	}
}

// send queues a request. If the queue is full the socket is stalled, and its
// successor will send the request.
func (s *socket) send(request wire.Request) {
	select {
	case s.requests <- request:
	default:
	}
}
