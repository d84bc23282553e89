package client

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func site(t *testing.T, handle http.HandlerFunc) string {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return s.URL
}

func TestALinkIsReadAsPeoplePasteIt(t *testing.T) {
	const plain = "http://127.0.0.1:7152/"
	for typed, want := range map[string]string{
		plain + "#abc": plain, " <" + plain + "#abc>.\n": plain, "“" + plain + "#abc”": plain, "(" + plain + "#abc)": plain,
		"127.0.0.1:7152#abc": plain, "HTTP://127.0.0.1:7152/?from=chat#abc": plain,
		"https://cards.example/games/hr#abc": "https://cards.example/games/hr/", "http://[::1]:7152/#abc": "http://[::1]:7152/",
	} {
		if address, code, err := readLink(typed); err != nil || address.String() != want || code != "abc" {
			t.Errorf("%q gives %v and %q (%v)", typed, address, code, err)
		}
	}
	for _, typed := range []string{"", "abc", "#abc", plain, "file:///room#abc"} {
		if _, _, err := readLink(typed); err == nil || !strings.Contains(err.Error(), "Copy all of it") {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	elsewhere := site(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the guest is sent on to %s", r.URL) })
	for _, redirected := range []string{"/about", "/enter", "/socket"} {
		room := site(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == redirected {
				http.Redirect(w, r, elsewhere+redirected, http.StatusTemporaryRedirect)
				return
			}
			http.SetCookie(w, &http.Cookie{Name: "houserules_1", Value: "token"})
			fmt.Fprint(w, `{"protocol":1,"room":"a"}`)
		})
		if _, _, err := Join(t.Context(), Options{Link: room + "#abc"}); err == nil || !strings.Contains(err.Error(), "no room") {
			t.Errorf("a redirect of %s gives %v", redirected, err)
		}
	}
}

func TestASiteThatIsNoRoomIsNamedAsSuch(t *testing.T) {
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{http.StatusOK, "<html>", "it is no room"},
		{http.StatusOK, "{}", "it is no room"},
		{http.StatusOK, `{"protocol":1,"room":"` + strings.Repeat("x", maxAnswerSize) + `"}`, "it is no room"},
		{http.StatusNotFound, `{"message":"Not Found"}`, "it is no room"},
		{http.StatusBadGateway, "<html>", "the host's program is running"},
		{http.StatusOK, `{"protocol":1,"room":"a"}`, "let cookies through"},
	} {
		address := site(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, c.body, c.status) })
		if _, _, err := Join(t.Context(), Options{Link: address + "#abc"}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d %.30s gives %v; want %q", c.status, c.body, err, c.want)
		}
	}
}

func TestATokenIsKeptForOneNameInOneRoomOfOneMachine(t *testing.T) {
	state := t.TempDir()
	path := tokenFile(state, "cards.example", "room", "Mary Ann")
	noError(t, writeToken(path, "token"))
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v (%v)", info, err)
	}
	for key, want := range map[[3]string]string{
		{"Cards.Example", "room", " mary  ANN"}: "token",
		{"other.example", "room", "Mary Ann"}:   "",
		{"cards.example", "other", "Mary Ann"}:  "",
		{"cards.example", "room", "Bob"}:        "",
	} {
		if got := readToken(tokenFile(state, key[0], key[1], key[2])); got != want {
			t.Errorf("%q gives %q, want %q", key, got, want)
		}
	}
	if err := writeToken(filepath.Join(path, "inside a file"), "token"); err == nil || !strings.Contains(err.Error(), "cannot be remembered") {
		t.Errorf("a token that cannot be kept gives %v", err)
	}
}

func TestATokenFileSurvivesAnEditor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	for _, content := range []string{"AB", "\ufeffAB\r\n", "\n AB \n\n", "\xff\xfeA\x00B\x00"} {
		noError(t, os.WriteFile(path, []byte(content), 0o600))
		if got := readToken(path); got != "AB" {
			t.Errorf("%q is read as %q", content, got)
		}
	}
}
