package client

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"houserules/repl/internal/wire"
)

// rig is a guest's connection to a room that the test plays.
type rig struct {
	t       *testing.T
	ctx     context.Context
	conn    wire.Conn
	answers chan http.HandlerFunc // one for each socket that the guest asks for
}

// roomEnd is the room's end of one socket.
type roomEnd struct {
	*websocket.Conn
	query url.Values
}

// connected gives a guest who has arrived at view 5 of run "a".
func connected(t *testing.T) (*rig, roomEnd) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // only ever spent by a failing test
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx, answers: make(chan http.HandlerFunc, 1)}
	address, err := url.Parse(site(t, func(w http.ResponseWriter, request *http.Request) {
		select {
		case answer := <-r.answers:
			answer(w, request)
		default:
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	noError(t, err)
	first := r.accept(`{"seq":1,"run":"a","view":5,"heard":2}`)
	r.conn, err = connect(ctx, &door{url: address, http: &http.Client{Transport: &http.Transport{}}})
	noError(t, err)
	t.Cleanup(r.conn.Close)
	r.next()
	return r, <-first
}

// accept lets the guest's next socket in, with a first message.
func (r *rig) accept(message string) <-chan roomEnd {
	accepted := make(chan roomEnd, 1)
	r.answers <- func(w http.ResponseWriter, request *http.Request) {
		defer close(accepted)
		if ws, err := websocket.Accept(w, request, nil); err == nil && ws.Write(r.ctx, websocket.MessageText, []byte(message)) == nil {
			context.AfterFunc(r.ctx, func() { ws.CloseNow() })
			accepted <- roomEnd{ws, request.URL.Query()}
		}
	}
	return accepted
}

func (r *rig) next() wire.Update {
	r.t.Helper()
	update, err := r.conn.Next(r.ctx)
	noError(r.t, err)
	return update
}

func (r *rig) send(id string) {
	noError(r.t, r.conn.Send(r.ctx, wire.Request{Type: wire.Line, ID: id, View: 5}))
}

func (r *rig) expectLine(end roomEnd, id, run string, view int) {
	r.t.Helper()
	var got wire.Request
	for got.Type != wire.Line {
		noError(r.t, wsjson.Read(r.ctx, end.Conn, &got))
	}
	if got.ID != id || got.Run != run || got.View != view {
		r.t.Errorf("the room gets %+v; want line %s from view %d of run %s", got, id, view, run)
	}
}

func (r *rig) cut(end roomEnd) {
	r.t.Helper()
	end.CloseNow()
	if update := r.next(); !update.Lost {
		r.t.Fatalf("got %+v; want to hear that the room is out of reach", update)
	}
}

func TestUnansweredLinesAreSentAgainFromTheViewThatTheyWereTypedAt(t *testing.T) {
	r, end := connected(t)
	r.send("sent")
	r.cut(end)
	r.send("unsent")
	end = <-r.accept(`{"seq":1,"run":"a","view":6,"heard":2}`)
	if r.next(); end.query.Get("run") != "a" || end.query.Get("heard") != "2" {
		t.Errorf("the guest asks to go on from %v", end.query)
	}
	r.expectLine(end, "sent", "a", 5)
	r.expectLine(end, "unsent", "a", 5)
}

func TestAfterARestartOnlyAnUnsentLineBelongsToTheNewRun(t *testing.T) {
	r, end := connected(t)
	r.send("sent")
	r.cut(end)
	r.send("unsent")
	end = <-r.accept(`{"seq":1,"run":"b","view":1}`)
	r.next()
	r.expectLine(end, "sent", "a", 5)
	r.expectLine(end, "unsent", "b", 0)
}

func TestGivingUpSaysWhetherALineMayHaveCounted(t *testing.T) {
	r, end := connected(t)
	r.send("sent")
	r.cut(end)
	r.send("unsent")
	noError(t, r.conn.Send(r.ctx, wire.Request{Type: wire.Cancel}))
	for _, want := range []string{"look whether that line counted", "was not sent"} {
		if got := r.next().Reply.Error.Message; !strings.Contains(got, want) {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestAGuestWhoseTokenIsRevokedStopsTrying(t *testing.T) {
	r, end := connected(t)
	r.cut(end)
	r.answers <- func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"reason":"link","message":"Ask the host."}`, http.StatusForbidden)
	}
	if update := r.next(); update.Goodbye != "Ask the host." {
		t.Errorf("got %+v", update)
	}
	if _, err := r.conn.Next(r.ctx); err == nil {
		t.Error("updates go on after the goodbye")
	}
}

func TestWhatTheRoomWouldHangUpOnIsNotSent(t *testing.T) {
	r, end := connected(t)
	for _, request := range []wire.Request{
		{Line: strings.Repeat("x", wire.MaxLine+1)},
		{Line: strings.Repeat("\xffx", wire.MaxLine/2)},
		{File: &wire.File{Text: strings.Repeat("\x01", wire.MaxMessage/4)}},
	} {
		request.Type, request.ID = wire.Line, "huge"
		if err := r.conn.Send(r.ctx, request); err == nil || !strings.Contains(err.Error(), "the limit is") {
			t.Errorf("got %v", err)
		}
	}
	r.send("small")
	r.expectLine(end, "small", "a", 5)
}
