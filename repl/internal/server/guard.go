package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"houserules/repl/internal/web"
	"houserules/repl/internal/wire"
)

const proxyHint = "If it is reached through a tunnel or a proxy, the host must give that address as --public-url."

// checkAddresses stops other web sites from using a guest's browser to reach the
// room. Host and Origin are checked apart, since a proxy may rewrite the first.
func (s *Server) checkAddresses(r *http.Request) *wire.Denial {
	host := (&url.URL{Host: r.Host}).Hostname()
	isPublic := s.public != nil && strings.EqualFold(host, s.public.Hostname())
	if !isLocalName(host) && !isPublic {
		return wire.Deny(wire.BadRequest, "This room does not go by that host name. %s", proxyHint)
	}
	if origin := r.Header.Get("Origin"); origin != "" && !s.isOwnOrigin(origin, r.Host) {
		return wire.Deny(wire.BadRequest, "This room takes no requests from that web site. %s", proxyHint)
	}
	return nil
}

// isLocalName reports whether a host name cannot be pointed elsewhere through DNS.
func isLocalName(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || strings.EqualFold(host, "localhost")
}

func (s *Server) isOwnOrigin(origin, host string) bool {
	u, err := url.Parse(origin)
	if err != nil || u.Host == "" {
		return false
	}
	if s.public != nil && u.Scheme == s.public.Scheme && strings.EqualFold(withoutUsualPort(u), withoutUsualPort(s.public)) {
		return true
	}
	// The public name counts only as it was given, and so not over plain HTTP if that was HTTPS.
	return isLocalName(u.Hostname()) && strings.EqualFold(u.Host, host)
}

func withoutUsualPort(u *url.URL) string {
	if u.Scheme == "https" {
		return strings.TrimSuffix(u.Host, ":443")
	}
	return strings.TrimSuffix(u.Host, ":80")
}

func setSafeHeaders(h http.Header) {
	h.Set("Cache-Control", "no-store")
	h.Set("Content-Security-Policy", web.Policy)
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
}

const (
	maxWrongTokens   = 20 // from one address, in a minute
	maxWrongGuessers = 1000
)

// wrongTokens counts the wrong tokens that each address has sent. A right token
// is never held back by it: a tunnel's guests all share one address.
type wrongTokens struct {
	mu        sync.Mutex
	byAddress map[string]*rate.Limiter
}

func newWrongTokens() *wrongTokens { return &wrongTokens{byAddress: map[string]*rate.Limiter{}} }

// count notes a wrong token, and reports whether its sender is within the limit.
func (w *wrongTokens) count(r *http.Request) bool {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.byAddress[address] == nil {
		if len(w.byAddress) == maxWrongGuessers {
			clear(w.byAddress)
		}
		w.byAddress[address] = rate.NewLimiter(rate.Every(time.Minute/maxWrongTokens), maxWrongTokens)
	}
	return w.byAddress[address].Allow()
}
