package browser

import (
	"context"
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"houserules/cmd/houserules/internal/chromium"
)

// hangTime is only ever spent by a failing test.
var hangTime time.Duration

// scratch holds the program and the browser's profile, which all the tests share.
var scratch string

var shared struct {
	once    sync.Once
	browser context.Context
	stop    context.CancelFunc
	err     error
}

func TestMain(m *testing.M) {
	flag.DurationVar(&hangTime, "patience", 2*time.Minute, "how long to wait for the page before a test fails")
	var err error
	if scratch, err = os.MkdirTemp("", "houserules-browser"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	m.Run()
	if shared.stop != nil {
		_ = chromedp.Cancel(shared.browser) // asks it to close, and stop then makes sure
		shared.stop()
	}
}

// theBrowser starts Chromium once, or skips the test.
func theBrowser(t testing.TB) context.Context {
	t.Helper()
	path := chromium.Find(t)
	shared.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(path), chromedp.UserDataDir(filepath.Join(scratch, "profile")), chromedp.StartTimeout(hangTime))
		for _, option := range chromium.Flags() {
			name, value, hasValue := strings.Cut(strings.TrimPrefix(option, "--"), "=")
			if hasValue {
				options = append(options, chromedp.Flag(name, value))
			} else {
				options = append(options, chromedp.Flag(name, true))
			}
		}
		var allocator context.Context
		allocator, shared.stop = chromedp.NewExecAllocator(context.Background(), options...)
		shared.browser, _ = chromedp.NewContext(allocator) // it ends with the allocator
		shared.err = chromedp.Do(shared.browser)
	})
	noError(t, shared.err)
	return shared.browser
}

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, link string) *url.URL {
	t.Helper()
	u, err := url.Parse(link)
	noError(t, err)
	return u
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	noError(t, err)
	return string(content)
}
