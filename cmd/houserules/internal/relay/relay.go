// Package relay is a bad network on loopback, for tests to put between a guest and a room.
package relay

import (
	"net"
	"net/url"
	"sync"
	"testing"
	"time"
)

// hangTime is only ever spent by a failing test.
const hangTime = time.Minute

// Weather is what a [Relay] does with the bytes that come to it.
type Weather int

// The kinds of weather.
const (
	Passing    Weather = iota
	Stalling           // bytes are held, and passed on later
	Lagging            // only those from the room are held
	Discarding         // they are lost, and the connection stays open
	Refusing           // connections are closed
)

// Relay is a network between one guest and a room.
type Relay struct {
	t        testing.TB
	listener net.Listener

	changed *sync.Cond // its lock guards the rest
	weather Weather
	conns   []net.Conn
	dials   int
}

// To gives a new relay, and a link that leads through it to the same room.
func To(t testing.TB, link string) (*Relay, string) {
	t.Helper()
	u, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &Relay{t: t, listener: listener, changed: sync.NewCond(&sync.Mutex{})}
	go r.accept(u.Host)
	t.Cleanup(func() {
		listener.Close()
		r.Set(Refusing)
	})
	u.Host = listener.Addr().String()
	return r, u.String()
}

func (r *Relay) accept(room string) {
	for {
		near, err := r.listener.Accept()
		if err != nil {
			return
		}
		r.changed.L.Lock()
		r.dials++
		if far, err := r.dial(room); err != nil {
			near.Close()
		} else {
			r.conns = append(r.conns, near, far)
			go r.carry(near, far, false)
			go r.carry(far, near, true)
		}
		r.changed.Broadcast()
		r.changed.L.Unlock()
	}
}

func (r *Relay) dial(room string) (net.Conn, error) {
	if r.weather == Refusing {
		return nil, net.ErrClosed
	}
	return net.Dial("tcp", room)
}

func (r *Relay) carry(from, to net.Conn, isFromRoom bool) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if r.awaitPassage(isFromRoom) != Discarding {
			_, _ = to.Write(buffer[:n]) // the other direction notices a failure
		}
		if err != nil {
			return
		}
	}
}

func (r *Relay) awaitPassage(isFromRoom bool) Weather {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	for r.weather == Stalling || r.weather == Lagging && isFromRoom {
		r.changed.Wait()
	}
	return r.weather
}

// Set changes the weather.
func (r *Relay) Set(w Weather) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	if r.weather = w; w == Refusing {
		for _, conn := range r.conns {
			conn.Close()
		}
	}
	r.changed.Broadcast()
}

// AwaitDial waits until the guest has tired of the silence, and tries another connection.
func (r *Relay) AwaitDial() {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	timer := time.AfterFunc(hangTime, func() { r.Set(Refusing) })
	defer timer.Stop()
	for before := r.dials; r.dials == before; r.changed.Wait() {
		if r.weather == Refusing {
			r.t.Fatal("the guest does not try again")
		}
	}
}
