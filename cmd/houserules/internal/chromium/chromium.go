// Package chromium finds a browser for tests, and says how to start it.
package chromium

import (
	"os"
	"os/exec"
	"testing"
)

// InsecureHost leads to this machine, but the browser does not trust it as it does
// 127.0.0.1. So a page from there lacks what it would lack on a home network.
const InsecureHost = "table.test"

// Find gives the browser's path, or skips the test.
func Find(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	// The shell has no window of its own to draw, so it takes far less time.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	SkipFor(t, "there is no Chromium on the PATH")
	return ""
}

// SkipFor skips a test for lack of a tool. CI sets REQUIRE_BROWSER,
// and then the test fails instead.
func SkipFor(t testing.TB, lack string) {
	t.Helper()
	if os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(lack)
	}
	t.Skip(lack)
}

// Flags start a browser that has no window, and can reach only this machine.
func Flags() []string {
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP " + InsecureHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it will not start as root otherwise
	}
	return flags
}
