// Package server puts a room on the network, over HTTP and WebSocket. It guards
// the door and carries messages, and knows nothing of the game.
package server

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"houserules/repl/internal/wire"
)

const (
	// maxConnections counts those that have shown no token too.
	maxConnections = 1000
	maxHeaderBytes = 16 << 10
	// requestTime is how long a plain request may take, and a connection may idle.
	requestTime = 10 * time.Second
)

// Room is what a server serves. Its errors are of type [*wire.Denial].
type Room interface {
	ID() string
	Knock(link, held string) (wire.Greeting, error)
	// Enter lets someone in. held is the token that their device has, if any.
	Enter(e wire.Entry, held string) (name, token string, err error)
	Connect(token string, from wire.Position) (wire.Conn, error)
}

// Server is a room's address on the network.
type Server struct {
	listener net.Listener
	public   *url.URL // where guests reach it through a tunnel or proxy, or nil
	http     *http.Server
	room     Room

	connections atomic.Int64
	wrongTokens *wrongTokens
	stop        context.CancelFunc
	running     sync.WaitGroup // the listener and the open sockets
	mu          sync.Mutex     // guards closed
	closed      bool
}

// Serve starts to answer for a room, and goes on until [Server.Close].
func (s *Server) Serve(room Room) {
	ctx, stop := context.WithCancel(context.Background())
	s.room, s.stop, s.wrongTokens = room, stop, newWrongTokens()
	s.http = &http.Server{
		Handler:        s,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ConnState:      s.limitConnections,
		ReadTimeout:    requestTime,
		WriteTimeout:   requestTime,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       log.New(io.Discard, "", 0), // it would write over the host's prompt
	}
	s.running.Go(func() { _ = s.http.Serve(s.listener) }) // it ends when the server is closed
}

// Close drops every connection, and stops listening.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	if s.http != nil {
		s.stop()
		s.http.Close()
	}
	s.listener.Close()
	s.running.Wait()
}

// track makes Close wait for a socket. It reports false if it is too late.
func (s *Server) track() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.running.Add(1)
	}
	return !s.closed
}

// limitConnections counts plain connections. The room limits the sockets.
func (s *Server) limitConnections(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		if s.connections.Add(1) > maxConnections {
			conn.Close()
		}
	case http.StateClosed, http.StateHijacked:
		s.connections.Add(-1)
	}
}

// ServeHTTP checks where a request comes from, and passes it to its handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSafeHeaders(w.Header())
	if err := s.checkAddresses(r); err != nil {
		writeJSON(w, http.StatusForbidden, err)
		return
	}
	isGet := r.Method == http.MethodGet || r.Method == http.MethodHead
	switch path := s.relativePath(r); {
	case path == wire.AboutPath && isGet:
		writeJSON(w, http.StatusOK, wire.About{Protocol: wire.Version, Room: s.room.ID()})
	case path == wire.KnockPath && r.Method == http.MethodPost:
		s.knock(w, r)
	case path == wire.EnterPath && r.Method == http.MethodPost:
		s.enter(w, r)
	case path == wire.SocketPath && isGet:
		s.connect(w, r)
	case isGet:
		servePage(w, r, path)
	default:
		writeJSON(w, http.StatusNotFound, errNoSuchPath)
	}
}

// relativePath takes off the public URL's path, which some proxies leave on.
func (s *Server) relativePath(r *http.Request) string {
	path := r.URL.Path
	if s.public != nil {
		if rest, found := strings.CutPrefix(path+"/", s.public.Path); found {
			path = rest
		}
	}
	return strings.Trim(path, "/")
}

func (s *Server) port() int { return s.listener.Addr().(*net.TCPAddr).Port }

func (s *Server) cookieName() string { return wire.CookiePrefix + strconv.Itoa(s.port()) }
