package server

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
	"testing"
)

func TestThePageGivesNoCookieAndRunsOnlyItsOwnFiles(t *testing.T) {
	r := newRig(t, "https://cards.example/games/hr")
	for _, address := range []string{"/", "/games/hr/", "/games/hr/?link=" + rightLink} {
		answer := r.ask(http.MethodGet, address, "")
		if expectAnswer(t, answer, http.StatusOK, "<title>"); answer.Header().Get("Set-Cookie") != "" {
			t.Errorf("%s sets a cookie", address)
		}
		if policy := answer.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", address, policy)
		}
	}
	for _, address := range []string{"/enter", "/static", "/../web.go", "/missing.js"} {
		expectAnswer(t, r.ask(http.MethodGet, address, entry(1, rightLink)), http.StatusNotFound, "Ask the host")
	}
}

func TestAnAddressWithoutItsLastSlashLeadsToTheFolder(t *testing.T) {
	answer := newRig(t, "https://cards.example/games/hr").ask(http.MethodGet, "/games/hr", "")
	if to := answer.Header().Get("Location"); answer.Code != http.StatusFound || to != "./hr/" {
		t.Errorf("got %d, to %q", answer.Code, to)
	}
}

func TestEachFileIsSentWithItsTypeCompressedAndOnlyOnce(t *testing.T) {
	r, static := newRig(t, ""), os.DirFS("../web/static")
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	noError(t, fs.WalkDir(static, ".", func(name string, _ fs.DirEntry, err error) error {
		if types[path.Ext(name)] == "" {
			return err
		}
		want, err := fs.ReadFile(static, name)
		noError(t, err)
		plain := r.ask(http.MethodGet, "/"+name, "", "Accept-Encoding", "gzip;q=0")
		if kind := plain.Header().Get("Content-Type"); plain.Body.String() != string(want) || !strings.HasPrefix(kind, types[path.Ext(name)]) {
			t.Errorf("%s is sent as %d bytes of %s", name, plain.Body.Len(), kind)
		}
		packed := r.ask(http.MethodGet, "/"+name, "", "Accept-Encoding", "br, gzip")
		reader, err := gzip.NewReader(packed.Body)
		noError(t, err)
		if got, _ := io.ReadAll(reader); string(got) != string(want) || packed.Header().Get("Content-Encoding") != "gzip" {
			t.Errorf("%s is not the same when it is compressed", name)
		}
		again := r.ask(http.MethodGet, "/"+name, "", "Accept-Encoding", "gzip", "If-None-Match", packed.Header().Get("ETag"))
		if again.Code != http.StatusNotModified {
			t.Errorf("%s is sent again, with status %d", name, again.Code)
		}
		return nil
	}))
}
