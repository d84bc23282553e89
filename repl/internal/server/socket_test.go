package server

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"houserules/repl/internal/wire"
)

// longEnough is past the time at which a silent screen is dropped.
const longEnough = pingInterval + patience + time.Second

func TestASilentOrSlowScreenIsDroppedAndAQuietOneIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		_, silent := r.openSocket()
		slowSocket, slow := r.openSocket()
		quietSocket, quiet := r.openSocket()
		quietSocket.CloseRead(t.Context()) // which answers pings

		// The slow one keeps talking, but takes no update.
		slow.updates <- wire.Update{View: 1}
		for range longEnough / time.Second {
			_ = wsjson.Write(t.Context(), slowSocket, wire.Request{Type: wire.Cancel}) // until it is dropped
			select {
			case <-slow.requests:
			case <-slow.closed:
			}
			time.Sleep(time.Second)
		}
		if !silent.isClosed() || !slow.isClosed() {
			t.Errorf("dropped: the silent screen %v, the slow one %v", silent.isClosed(), slow.isClosed())
		}
		if time.Sleep(time.Hour); quiet.isClosed() {
			t.Error("a screen is dropped for having nothing to say")
		}
	})
}

func TestAScreenIsKeptWhileItsLineWaitsForTheRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		ws, screen := r.openSocket()
		ws.CloseRead(t.Context())
		noError(t, wsjson.Write(t.Context(), ws, wire.Request{Type: wire.Line, ID: "1"}))
		if time.Sleep(longEnough); screen.isClosed() {
			t.Fatal("it is dropped")
		}
		<-screen.requests
	})
}

func TestAHugeMessageIsRefusedBeforeItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ws, screen := newRig(t, "").openSocket()
		message, err := ws.Writer(t.Context(), websocket.MessageText)
		noError(t, err)
		go message.Write(make([]byte, 2*wire.MaxMessage)) //nolint:errcheck // it is cut off
		var update wire.Update
		noError(t, wsjson.Read(t.Context(), ws, &update))
		if !strings.Contains(update.Reply.Error.Message, "the limit is 1 MB") {
			t.Errorf("the reply is %v", update.Reply.Error)
		}
		ws.CloseNow()
		<-screen.closed
	})
}

func TestOnlyAScreenThatIsBehindGetsAnAnswerToItsSync(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ws, screen := newRig(t, "").openSocket()
		expect := func(want string) {
			t.Helper()
			if _, got, err := ws.Read(t.Context()); string(got) != want {
				t.Fatalf("got %s (%v); want %s", got, err, want)
			}
		}
		screen.updates <- wire.Update{View: 4, Heard: 7}
		expect(`{"view":4,"heard":7,"seq":1}`)
		noError(t, wsjson.Write(t.Context(), ws, wire.Request{Type: wire.Sync, Got: 0}))
		expect(`{"view":4,"heard":7,"seq":2}`)
		noError(t, wsjson.Write(t.Context(), ws, wire.Request{Type: wire.Sync, Got: 2}))
		synctest.Wait()
		screen.updates <- wire.Update{View: 5, Heard: 7}
		expect(`{"view":5,"heard":7,"seq":3}`)
	})
}

func TestAGapInTheRequestsEndsTheSocket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ws, screen := newRig(t, "").openSocket()
		noError(t, wsjson.Write(t.Context(), ws, wire.Request{Type: wire.Line, ID: "b", Seq: 2}))
		if synctest.Wait(); !screen.isClosed() {
			t.Error("a line is taken ahead of one that was lost")
		}
	})
}
