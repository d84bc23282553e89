package browser

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
)

// faults gathers what no page may do in any test: throw, log an error, break its
// Content-Security-Policy, open an alert, or ask another origin for anything.
type faults struct {
	mu              sync.Mutex
	host            string
	found           []string
	requestsCanFail bool
}

// expectHost sets the page's own host. A blank page leaves it as it was.
func (f *faults) expectHost(host string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.host = cmp.Or(host, f.host)
}

// allowFailedRequests is for a test that breaks the network, or is turned away. The
// browser itself logs each request that fails, and no page can stop that.
func (f *faults) allowFailedRequests() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.requestsCanFail = true
}

func (f *faults) hear(event any) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if fault := f.faultIn(event); fault != "" {
		f.found = append(f.found, fault)
	}
}

func (f *faults) faultIn(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			return "an exception: " + thrown.Description
		}
		return "an exception: " + e.ExceptionDetails.Text
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			return fmt.Sprintf("an error in the console: %s%s", e.Args[0].Description, string(e.Args[0].Value))
		}
	case *log.EventEntryAdded:
		isAllowed := f.requestsCanFail && e.Entry.Source == "network"
		if e.Entry.Level == "error" && !isAllowed {
			return strings.TrimSpace("an error in the console: " + e.Entry.Text + " " + e.Entry.URL)
		}
	case *page.EventJavascriptDialogOpening:
		return "an alert: " + e.Message
	case *network.EventRequestWillBeSent:
		return f.faultInAddress(e.Request.URL)
	case *network.EventWebSocketCreated:
		return f.faultInAddress(e.URL)
	}
	return ""
}

func (f *faults) faultInAddress(address string) string {
	u, err := url.Parse(strings.TrimPrefix(address, "blob:"))
	if err == nil && (u.Host == f.host || u.Scheme == "data") { // the browser's own controls use data
		return ""
	}
	return "a request to another origin: " + address
}

// take gives the faults so far, and forgets them.
func (f *faults) take() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	found := f.found
	f.found = nil
	return found
}

func (f *faults) report(t testing.TB, name string) {
	for _, fault := range f.take() {
		t.Errorf("%s's page has %s", name, fault)
	}
}
