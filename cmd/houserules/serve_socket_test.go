package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// browser speaks the protocol itself, and keeps its token only as a cookie.
type browser struct {
	t      testing.TB
	ctx    context.Context
	client *http.Client
	room   string // its address, which ends in "/"
	header http.Header
}

func enterByBrowser(t testing.TB, link, name string) browser {
	t.Helper()
	jar, err := cookiejar.New(nil)
	noError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), hangTime)
	t.Cleanup(cancel)
	room, code, _ := strings.Cut(link, "#")
	b := browser{t, ctx, &http.Client{Jar: jar, Transport: &http.Transport{}}, room, http.Header{"Origin": {"http://" + parseLink(t, link).Host}}}
	b.request(http.MethodPost, "enter", fmt.Sprintf(`{"protocol":1,"link":%q,"name":%q}`, code, name), http.StatusOK)
	return b
}

func (b browser) request(method, path, body string, status int) {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.ctx, method, b.room+path, strings.NewReader(body))
	noError(b.t, err)
	request.Header = b.header.Clone()
	response, err := b.client.Do(request)
	noError(b.t, err)
	if response.Body.Close(); response.StatusCode != status {
		b.t.Fatalf("%s /%s gives status %d, want %d", method, path, response.StatusCode, status)
	}
}

// tab is one socket of a browser's.
type tab struct {
	browser
	ws   *websocket.Conn
	view int // the latest
}

type tabReply struct {
	ID    string
	Error struct{ Message string }
}

func (b browser) openTab() *tab {
	b.t.Helper()
	ws, _, err := websocket.Dial(b.ctx, b.room+"socket?protocol=1", &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: b.header.Clone()})
	noError(b.t, err)
	b.t.Cleanup(func() { ws.CloseNow() })
	ws.SetReadLimit(-1)
	tab := &tab{browser: b, ws: ws}
	tab.next()
	return tab
}

func (t *tab) next() *tabReply {
	t.t.Helper()
	_, message, err := t.ws.Read(t.ctx)
	noError(t.t, err)
	var update struct {
		View  int
		Reply *tabReply
	}
	noError(t.t, json.Unmarshal(message, &update))
	t.view = update.View
	return update.Reply
}

func (t *tab) awaitReply() tabReply {
	t.t.Helper()
	for {
		if reply := t.next(); reply != nil {
			return *reply
		}
	}
}

func (t *tab) write(message string) {
	noError(t.t, t.ws.Write(t.ctx, websocket.MessageText, []byte(message)))
}

// tap sends a line from the view that the tab has now.
func (t *tab) tap(id, line string) {
	t.write(fmt.Sprintf(`{"type":"line","id":%q,"line":%q,"view":%d}`, id, line, t.view))
}
