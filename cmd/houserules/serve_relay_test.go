package main

import (
	"net"
	"sync"
	"testing"
	"time"
)

// weather is what a [relay] does with the bytes that come to it.
type weather int

const (
	passing    weather = iota
	stalling           // they are held, and passed on later
	lagging            // only those from the room are held
	discarding         // they are lost, and the connection stays open
	refusing           // connections are closed
)

// relay is a network between one guest and a room.
type relay struct {
	t        testing.TB
	listener net.Listener

	changed *sync.Cond // its lock guards the rest
	weather weather
	conns   []net.Conn
	dials   int
}

// throughRelay gives a link that leads to the same room through a new relay.
func throughRelay(t testing.TB, link string) (*relay, string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	r, u := &relay{t: t, listener: listener, changed: sync.NewCond(&sync.Mutex{})}, parseLink(t, link)
	go r.accept(u.Host)
	t.Cleanup(func() {
		listener.Close()
		r.set(refusing)
	})
	u.Host = listener.Addr().String()
	return r, u.String()
}

func (r *relay) accept(room string) {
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

func (r *relay) dial(room string) (net.Conn, error) {
	if r.weather == refusing {
		return nil, net.ErrClosed
	}
	return net.Dial("tcp", room)
}

func (r *relay) carry(from, to net.Conn, isFromRoom bool) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if r.awaitPassage(isFromRoom) != discarding {
			_, _ = to.Write(buffer[:n]) // the other direction notices a failure
		}
		if err != nil {
			return
		}
	}
}

func (r *relay) awaitPassage(isFromRoom bool) weather {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	for r.weather == stalling || r.weather == lagging && isFromRoom {
		r.changed.Wait()
	}
	return r.weather
}

func (r *relay) set(w weather) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	if r.weather = w; w == refusing {
		for _, conn := range r.conns {
			conn.Close()
		}
	}
	r.changed.Broadcast()
}

// awaitDial waits until the guest has tired of the silence, and tries another connection.
func (r *relay) awaitDial() {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	timer := time.AfterFunc(hangTime, func() { r.set(refusing) })
	defer timer.Stop()
	for before := r.dials; r.dials == before; r.changed.Wait() {
		if r.weather == refusing {
			r.t.Fatal("the guest does not try again")
		}
	}
}
