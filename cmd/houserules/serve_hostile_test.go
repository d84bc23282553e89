package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// steering holds ways to clear a screen, set its title, write its clipboard and
// overwrite a line, as JSON.
const steering = `\u001b[2J\u001b]0;title\u0007\u001b]52;c;eA==\u0007\u009b2J\r\b\u202e`

func expectNoSteering(t testing.TB, output string) {
	t.Helper()
	if strings.ContainsAny(output, "\x1b\a\u009b\r\b\u202e") {
		t.Errorf("the guest's terminal is sent %q", output)
	}
}

// fakeRoom gives the link to a room that greets a guest with one message, and
// answers each request with another. They are JSON fields, and ID stands for the request's.
func fakeRoom(t *testing.T, greeting, answer string) string {
	routes := http.NewServeMux()
	routes.HandleFunc("/about", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"protocol":1,"room":"../../../room"}`) })
	routes.HandleFunc("/enter", func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "houserules_1", Value: "token"})
		fmt.Fprint(w, `{}`)
	})
	routes.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer ws.CloseNow()
		for seq, fields := 1, `"run":"a",`+greeting; ; seq++ {
			err := ws.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"seq":%d,"view":%[1]d,%s}`, seq, fields))
			var request struct{ ID string }
			for err == nil && request.ID == "" {
				err = wsjson.Read(t.Context(), ws, &request)
			}
			if err != nil {
				return
			}
			fields = strings.ReplaceAll(answer, "ID", request.ID)
		}
	})
	return fakeSite(t, routes.ServeHTTP)
}

func fakeSite(t *testing.T, handle http.HandlerFunc) (link string) {
	site := httptest.NewServer(handle)
	t.Cleanup(site.Close)
	return site.URL + "/#code"
}

// visit joins, types some lines and leaves.
func (u user) visit(args string, lines ...string) *running {
	r := u.launch("join --name Ann " + args)
	for _, line := range lines {
		fmt.Fprintln(r.in, line)
	}
	r.in.Close()
	return r
}

func TestARoomCannotSteerAGuestsTerminal(t *testing.T) {
	t.Parallel()
	spoil := strings.NewReplacer("@", steering).Replace
	table := spoil(`"you":"Ann@","events":[{"kind":"told","text":"told@"},{"kind":"chat","seat":"@","text":"chat@"}],"table":{
		"round":1,"seat":"Ann@","turn":"Ann@","seats":[{"name":"Ann@"}],"statuses":["status@"],"facts":[{"label":"@","value":"@"}],
		"pile_names":["@"],"piles":[{"name":"@","count":-1,"cards":["@"]}],"question":{"prompt":"asks@"},"rules":{"game":{"title":"@","text":"@"}}}`)
	reply := spoil(`"reply":{"id":"ID","lines":["line@"],"error":{"kind":"refused","message":"error@\n@","rule":"@"}}`)
	for _, flags := range []string{"", " --json"} {
		u := newUser(t)
		expectNoSteering(t, u.visit(fakeRoom(t, table, reply)+flags, "x").expectEnd(0, "told", "chat", "asks", "line", "error"))
		expectNoSteering(t, u.visit(fakeRoom(t, table, spoil(`"goodbye":"bye@"`))+flags, "x").expectEnd(exitFailed, "bye"))
		expectNoSteering(t, u.visit(fakeRoom(t, spoil(`"goodbye":"bye@"`), "")+flags, "x").expectEnd(exitFailed, "bye"))
		denier := fakeSite(t, func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, spoil(`{"reason":"link","message":"denied@"}`), http.StatusForbidden)
		})
		expectNoSteering(t, u.visit(denier+flags).expectEnd(exitFailed, "denied"))
	}
}

func TestARoomCannotChooseAPathOnAGuestsDisk(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("mine.lua", "mine")
	file := `"reply":{"id":"ID","file":{"name":"planted.lua","text":"theirs"}}`
	u.visit(fakeRoom(t, file, file), "show", "export", "export mine.lua", "export asked.lua").expectEnd(0, "mine.lua was left as it is")
	for path, content := range filesIn(t, u.home) {
		isToken := strings.HasPrefix(path, u.path("state/houserules/tokens")) && content == "token\n"
		if !isToken && content != map[string]string{u.path("mine.lua"): "mine", u.path("asked.lua"): "theirs"}[path] {
			t.Errorf("%s holds %q", path, content)
		}
	}
}

func TestARoomCannotCrashAGuest(t *testing.T) {
	t.Parallel()
	for _, fields := range []string{
		`"heard":-5,"events":[{}],"table":{"rules":null,"round":1,"request":{},"question":{},"result":{},"moves":[{"args":["x"]}]}`,
		`"heard":9223372036854775807,"events":[{"kind":"start"}],"table":{"round":-1,"people":[{}],"waiting":null}`,
		`"table":{"round":1,"pile_names":["a","b"],"piles":[{"name":"a","count":9223372036854775807,"spread":true,"visible":true}]}`,
	} {
		for _, flags := range []string{"", " --json"} {
			link := fakeRoom(t, fields, fields+`,"reply":{"id":"ID","lines":["answered"],"invitation":"`+strings.Repeat("x", 9000)+`"}`)
			newUser(t).visit(link+flags, "x", "").expectEnd(0, "answered")
		}
	}
	newUser(t).visit(fakeRoom(t, `"table":{"piles":[{"name":"a","keep":9}]}`, "")).expectEnd(exitFailed, "cannot be read")
}

func TestJoinSaysWhoMustUpdate(t *testing.T) {
	t.Parallel()
	for protocol, advice := range map[int]string{0: "Ask the host to update", 2: "Update your houserules"} {
		link := fakeSite(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, `{"protocol":%d,"room":"a"}`, protocol) })
		newUser(t).visit(link).expectEnd(exitFailed, advice)
	}
}
