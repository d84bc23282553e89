package server

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"houserules/repl/internal/wire"
)

const (
	maxEntryBytes = 4 << 10
	cookieLife    = 365 * 24 * time.Hour
)

func readEntry(w http.ResponseWriter, r *http.Request) (wire.Entry, error) {
	var entry wire.Entry
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxEntryBytes)).Decode(&entry); err != nil {
		return entry, wire.Deny(wire.BadRequest, `Send one short JSON object, with "protocol", "link" and "name".`)
	}
	return entry, wire.CheckVersions(entry.Protocol, wire.Version)
}

// knock tells a device who it is, and what its link is for.
func (s *Server) knock(w http.ResponseWriter, r *http.Request) {
	entry, err := readEntry(w, r)
	if err != nil {
		s.deny(w, r, err)
		return
	}
	greeting, err := s.room.Knock(entry.Link, s.tokenOf(r))
	if err != nil {
		s.deny(w, r, err)
		return
	}
	writeJSON(w, http.StatusOK, greeting)
}

// enter trades the token in a link for the person's own.
func (s *Server) enter(w http.ResponseWriter, r *http.Request) {
	entry, err := readEntry(w, r)
	if err != nil {
		s.deny(w, r, err)
		return
	}
	name, token, err := s.room.Enter(entry, s.tokenOf(r))
	if err != nil {
		s.deny(w, r, err)
		return
	}
	cookie := &http.Cookie{
		Name: s.cookieName(), Value: token, MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
	}
	// With no path of its own, the cookie is for the folder that the browser sees.
	cookie.Secure = strings.HasPrefix(r.Header.Get("Origin"), "https:")
	http.SetCookie(w, cookie)
	writeJSON(w, http.StatusOK, wire.Entered{You: name})
}

// tokenOf gives the person's token, from a program's header or a browser's cookie.
func (s *Server) tokenOf(r *http.Request) string {
	if token, found := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); found {
		return token
	}
	if cookie, err := r.Cookie(s.cookieName()); err == nil {
		return cookie.Value
	}
	return ""
}

var statuses = map[string]int{
	wire.BadLink:      http.StatusForbidden,
	wire.BadName:      http.StatusConflict,
	wire.Full:         http.StatusServiceUnavailable,
	wire.BadProtocol:  http.StatusUpgradeRequired,
	wire.BadRequest:   http.StatusBadRequest,
	wire.TooManyTries: http.StatusTooManyRequests,
	wire.Unavailable:  http.StatusServiceUnavailable,
}

func (s *Server) deny(w http.ResponseWriter, r *http.Request, err error) {
	denial, ok := errors.AsType[*wire.Denial](err)
	if !ok {
		denial = wire.Deny(wire.Unavailable, "The room cannot take that now. Try again.")
	}
	if denial.Reason == wire.BadLink && !s.wrongTokens.count(r) {
		denial = wire.Deny(wire.TooManyTries, "That link is wrong too, and there have been too many wrong ones. Ask the host for the link.")
		w.Header().Set("Connection", "close")
	}
	writeJSON(w, statuses[denial.Reason], denial)
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a reader who has gone needs no answer
}
