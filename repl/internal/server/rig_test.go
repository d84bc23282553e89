package server

import (
	"context"
	"net"
	"net/http"
	"testing"

	"github.com/coder/websocket"

	"houserules/repl/internal/wire"
)

const (
	rightLink  = "link"
	rightToken = "token"
	// ownAddress is what the server believes that it has. These tests use no network.
	ownAddress = "127.0.0.1:7152"
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fakeRoom has one link and one token, and hands its screens to the test.
type fakeRoom struct{ screens chan *fakeScreen }

func (fakeRoom) ID() string { return "room" }

func (fakeRoom) Knock(_, _ string) (wire.Greeting, error) { return wire.Greeting{}, nil }

func (fakeRoom) Enter(e wire.Entry, _ string) (name, token string, err error) {
	if e.Link != rightLink {
		return "", "", wire.Deny(wire.BadLink, "That link is wrong.")
	}
	return e.Name, rightToken, nil
}

func (r fakeRoom) Connect(token string, _ wire.Position) (wire.Conn, error) {
	if token != rightToken {
		return nil, wire.Deny(wire.BadLink, "That token is wrong.")
	}
	s := &fakeScreen{requests: make(chan wire.Request), updates: make(chan wire.Update), closed: make(chan struct{})}
	r.screens <- s
	return s, nil
}

type fakeScreen struct {
	requests chan wire.Request
	updates  chan wire.Update
	closed   chan struct{}
}

func (s *fakeScreen) Send(ctx context.Context, r wire.Request) error {
	select {
	case s.requests <- r:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *fakeScreen) Next(ctx context.Context) (wire.Update, error) {
	select {
	case update := <-s.updates:
		return update, nil
	case <-ctx.Done():
		return wire.Update{}, ctx.Err()
	}
}

func (s *fakeScreen) Close() { close(s.closed) }

func (s *fakeScreen) isClosed() bool {
	select {
	case <-s.closed:
		return true
	default:
		return false
	}
}

// pipes is a listener in memory, so that a test can run on the clock of [testing/synctest].
type pipes struct {
	conns chan net.Conn
	ctx   context.Context
	stop  context.CancelFunc
}

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (p pipes) Close() error {
	p.stop()
	return nil
}

func (pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 7152} }

// rig is a server for a fake room.
type rig struct {
	*Server
	t     *testing.T
	pipes pipes
	room  fakeRoom
}

func newRig(t *testing.T, publicURL string) rig {
	public, err := readPublicURL(publicURL)
	noError(t, err)
	r := rig{t: t, pipes: pipes{conns: make(chan net.Conn)}, room: fakeRoom{make(chan *fakeScreen, 1)}}
	r.pipes.ctx, r.pipes.stop = context.WithCancel(t.Context())
	r.Server = &Server{listener: r.pipes, public: public}
	r.Serve(r.room)
	t.Cleanup(r.Close)
	return r
}

func (r rig) dial() net.Conn {
	near, far := net.Pipe()
	r.pipes.conns <- far
	return near
}

// openSocket gives a guest's socket, and the room's end of it.
func (r rig) openSocket() (*websocket.Conn, *fakeScreen) {
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return r.dial(), nil }}
	ws, _, err := websocket.Dial(r.t.Context(), "ws://"+ownAddress+"/socket?protocol=1", &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: transport}, HTTPHeader: http.Header{"Cookie": {"houserules_7152=" + rightToken}},
	})
	noError(r.t, err)
	r.t.Cleanup(func() { ws.CloseNow() })
	return ws, <-r.room.screens
}
