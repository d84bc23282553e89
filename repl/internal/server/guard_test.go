package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// ask gives the answer to a request. headers are names and values in turn.
func (r rig) ask(method, path, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://"+ownAddress+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		if headers[i] == "Host" {
			request.Host = headers[i+1]
		} else {
			request.Header.Set(headers[i], headers[i+1])
		}
	}
	answer := httptest.NewRecorder()
	r.ServeHTTP(answer, request)
	return answer
}

func entry(protocol int, link string) string {
	return fmt.Sprintf(`{"protocol":%d,"link":%q,"name":"Ann"}`, protocol, link)
}

func expectAnswer(t *testing.T, answer *httptest.ResponseRecorder, status int, part string) {
	t.Helper()
	if answer.Code != status || !strings.Contains(answer.Body.String(), part) {
		t.Errorf("got %d %s; want %d with %q", answer.Code, answer.Body, status, part)
	}
}

func TestALinkIsTradedForACookieThatScriptsCannotRead(t *testing.T) {
	r := newRig(t, "https://cards.example/table/")
	for origin, isSecure := range map[string]bool{"http://" + ownAddress: false, "https://cards.example": true} {
		answer := r.ask(http.MethodPost, "/enter", entry(1, rightLink), "Origin", origin)
		cookie, err := http.ParseSetCookie(answer.Header().Get("Set-Cookie"))
		noError(t, err)
		if cookie.Name != "houserules_7152" || cookie.Value != rightToken || !cookie.HttpOnly ||
			cookie.SameSite != http.SameSiteStrictMode || cookie.Secure != isSecure {
			t.Errorf("from %s the cookie is %v", origin, cookie)
		}
		if strings.Contains(answer.Body.String(), rightToken) {
			t.Errorf("a script can read the token in %s", answer.Body)
		}
	}
}

func TestASocketNeedsThisPortsCookie(t *testing.T) {
	r := newRig(t, "")
	for _, cookie := range []string{"", "houserules_7153=" + rightToken, "houserules_7152=" + rightLink} {
		answer := r.ask(http.MethodGet, "/socket?protocol=1", "", "Upgrade", "websocket", "Cookie", cookie)
		expectAnswer(t, answer, http.StatusForbidden, "wrong")
	}
}

func TestHostAndOriginAreCheckedApart(t *testing.T) {
	const public = "https://cards.example/games/hr/"
	for _, c := range []struct {
		public, host, origin string
		passes               bool
	}{
		{"", ownAddress, "", true},
		{"", "192.168.1.5:7152", "http://192.168.1.5:7152", true},
		{"", "[::1]:7152", "http://[::1]:7152", true},
		{"", "LOCALHOST:9000", "http://localhost:9000", true},
		{"", "", "", false},
		{"", "other.example:7152", "http://other.example:7152", false},
		{"", "127.0.0.1.other.example", "", false},
		{"", ownAddress, "http://other.example", false},
		{"", ownAddress, "http://127.0.0.1:8080", false},
		{"", ownAddress, "null", false},
		{public, "cards.example", "https://cards.example", true},
		{public, "Cards.Example:443", "https://cards.example:443", true},
		{public, ownAddress, "https://cards.example", true},
		{public, ownAddress, "http://cards.example", false},
		{public, ownAddress, "https://cards.example:8443", false},
		{public, "cards.example", "http://cards.example", false},
		{public, "cards.example", "https://cards.example.other.example", false},
		{public, "other.example", "https://cards.example", false},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			r := newRig(t, c.public)
			if c.passes {
				expectAnswer(t, r.ask(http.MethodPost, "/enter", entry(1, rightLink), "Host", c.host, "Origin", c.origin), http.StatusOK, "Ann")
				return
			}
			for path, method := range map[string]string{"/": http.MethodGet, "/enter": http.MethodPost, "/socket": http.MethodGet} {
				expectAnswer(t, r.ask(method, path, entry(1, rightLink), "Host", c.host, "Origin", c.origin), http.StatusForbidden, "--public-url")
			}
		})
	}
}

func TestAGuestOfAnotherVersionIsToldWhoMustUpdate(t *testing.T) {
	r := newRig(t, "")
	for protocol, advice := range map[int]string{0: "Update your houserules", 2: "Ask the host to update"} {
		expectAnswer(t, r.ask(http.MethodPost, "/enter", entry(protocol, rightLink)), http.StatusUpgradeRequired, advice)
		socket := fmt.Sprint("/socket?protocol=", protocol)
		expectAnswer(t, r.ask(http.MethodGet, socket, "", "Upgrade", "websocket"), http.StatusUpgradeRequired, advice)
	}
}

func TestABadEntryIsRefused(t *testing.T) {
	r := newRig(t, "")
	for _, body := range []string{"", "name=Ann", `{"protocol":"1"}`, entry(1, strings.Repeat("x", maxEntryBytes))} {
		expectAnswer(t, r.ask(http.MethodPost, "/enter", body), http.StatusBadRequest, "one short JSON object")
	}
}

func TestWrongTokensAreLimitedButNeverShutARightOneOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		enter := func(link string) *httptest.ResponseRecorder { return r.ask(http.MethodPost, "/enter", entry(1, link)) }
		for range maxWrongTokens {
			expectAnswer(t, enter("guess"), http.StatusForbidden, "wrong")
		}
		expectAnswer(t, enter("guess"), http.StatusTooManyRequests, "Ask the host")
		expectAnswer(t, r.ask(http.MethodGet, "/socket?protocol=1", "", "Upgrade", "websocket"), http.StatusTooManyRequests, "Ask the host")
		expectAnswer(t, enter(rightLink), http.StatusOK, "Ann")
		time.Sleep(time.Minute)
		expectAnswer(t, enter("guess"), http.StatusForbidden, "wrong")
	})
}

func TestIdleConnectionsAreLimitedAndThenDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		ws, screen := r.openSocket()
		ws.CloseRead(t.Context())
		isServed := func() bool {
			conn := r.dial()
			defer conn.Close()
			fmt.Fprintf(conn, "GET /about HTTP/1.0\r\nHost: %s\r\n\r\n", ownAddress)
			answer, _ := io.ReadAll(conn)
			return strings.Contains(string(answer), "200 OK")
		}
		for range maxConnections {
			r.dial()
		}
		if isServed() {
			t.Error("a connection past the limit is served")
		}
		time.Sleep(requestTime + time.Second)
		if !isServed() || screen.isClosed() {
			t.Error("idle connections still keep people out")
		}
	})
}
