package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type device struct {
	name          string
	width, height int64
	hasTouch      bool
}

var (
	phone    = device{"phone", 360, 640, true}
	sideways = device{"phone on its side", 640, 360, true}
	laptop   = device{"laptop", 1280, 720, false}
	keyboard = device{"laptop with no mouse", 1280, 720, false}
)

// person is one tab in a browser context of someone's own, with its own cookies.
type person struct {
	t      testing.TB
	name   string
	device device
	tab    context.Context
	close  context.CancelFunc
	faults *faults
}

// arrive opens a link on a new device, and gives a name at the door.
func arrive(t testing.TB, d device, link, name string) *person {
	t.Helper()
	p := open(t, d, link, name)
	p.enter("[data-do=enter]")
	return p
}

// open opens a link on a new device, and goes no further.
func open(t testing.TB, d device, link, name string) *person {
	t.Helper()
	return openTab(theBrowser(t), t, d, link, name, chromedp.WithNewBrowserContext())
}

// anotherTab opens the same page in the same browser context.
func (p *person) anotherTab() *person {
	p.t.Helper()
	tab := openTab(p.tab, p.t, p.device, ask[string](p, "location.href"), p.name)
	tab.awaitEntry()
	return tab
}

func openTab(parent context.Context, t testing.TB, d device, link, name string, options ...chromedp.ContextOption) *person {
	t.Helper()
	p := &person{t: t, name: name, faults: &faults{}}
	p.tab, p.close = chromedp.NewContext(parent, append(options, chromedp.WithListener(p.faults.hear))...)
	t.Cleanup(func() {
		p.faults.report(t, name)
		p.close()
	})
	noError(t, chromedp.Do(p.tab))
	scripts := readFile(t, "testdata/probe.js") + readFile(t, "testdata/moves.js")
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: scripts})
	p.use(d)
	p.prefer("light", "reduce")
	p.visit(link)
	return p
}

func (p *person) visit(link string) {
	p.t.Helper()
	p.faults.expectHost(parse(p.t, link).Host)
	p.do(chromedp.Navigate(link))
}

// enter presses a button at the door, after typing the name if one is asked for.
func (p *person) enter(button string) {
	p.t.Helper()
	p.see(button)
	if p.has("input[name=name]") {
		p.fill("input[name=name]", p.name)
	}
	p.tap(button)
	p.awaitEntry()
}

func (p *person) awaitEntry() {
	p.t.Helper()
	p.await(`document.body.dataset.you && document.body.dataset.inTouch === "true"`)
}

func (p *person) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.awaitEntry()
}

func (p *person) use(d device) {
	p.t.Helper()
	p.device = d
	var options []chromedp.EmulateViewportOption
	if d.hasTouch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(d.width, d.height, options...))
	// The page learns its size in one frame, and has been drawn to it by the next.
	ask[any](p, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))")
}

// prefer sets the device's colors, "light" or "dark", and its motion, "reduce" or "no-preference".
func (p *person) prefer(colors, motion string) {
	p.t.Helper()
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: colors}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

// tap touches, or clicks, the first control that matches a selector and holds all the
// words. If the page shifts under the finger, the probe stops the tap, and it is made again.
func (p *person) tap(selector string, words ...string) {
	p.t.Helper()
	control := js("probe.find(%s, %s)", selector, words)
	if p.device == keyboard {
		p.tabTo(control)
		p.press(kb.Enter)
		return
	}
	for range 10 {
		p.tapAt(ask[point](p, "probe.aim(() => "+control+")"))
		if ask[bool](p, "probe.hasHit()") {
			return
		}
	}
	p.fail("taps keep missing " + selector)
}

// tabTo presses Tab until the focus is on the element that an expression gives.
func (p *person) tabTo(control string) {
	p.t.Helper()
	p.await("probe.room.inTouch && " + control)
	for range 100 {
		if ask[bool](p, "document.activeElement === "+control) {
			return
		}
		p.press(kb.Tab)
	}
	p.fail("Tab does not reach " + control)
}

type point struct{ X, Y float64 }

// click presses a control just once, and the probe does not judge it.
func (p *person) click(selector string) {
	p.t.Helper()
	at := p.pointOn(selector)
	p.do(chromedp.MouseClickXY(at.X, at.Y))
}

// startClock lets the page's time pass. Until then it cannot notice a silence.
func (p *person) startClock() {
	p.t.Helper()
	ask[any](p, "probe.clockRuns = true")
}

func (p *person) stopClock() {
	p.t.Helper()
	ask[any](p, "probe.clockRuns = false")
}

// pointOn gives a place at which a finger would land on a control.
func (p *person) pointOn(selector string) point {
	p.t.Helper()
	return ask[point](p, js("probe.steadyPointOn(() => probe.find(%s))", selector))
}

func (p *person) tapAt(at point) {
	p.t.Helper()
	if p.device.hasTouch {
		p.do(chromedp.TapXY(at.X, at.Y))
	} else {
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// drag slides a finger from one element to another.
func (p *person) drag(source, target string) {
	p.t.Helper()
	from, to := p.pointOn(source), p.pointOn(target)
	p.touch("touchStart", &input.TouchPoint{X: from.X, Y: from.Y})
	for _, part := range []float64{0.2, 0.6, 1} {
		p.touch("touchMove", &input.TouchPoint{X: from.X + part*(to.X-from.X), Y: from.Y + part*(to.Y-from.Y)})
	}
	p.pointOn(target) // the browser hands on a move only with a frame
	p.touch("touchEnd")
}

// longPress holds a finger on a card until its sheet opens.
func (p *person) longPress(card string) {
	p.t.Helper()
	at := p.pointOn(card)
	p.touch("touchStart", &input.TouchPoint{X: at.X, Y: at.Y})
	p.see("dialog[data-sheet=card]")
	p.touch("touchEnd")
}

func (p *person) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	p.t.Helper()
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
}

// fill replaces what a field holds, as a phone's keyboard would.
func (p *person) fill(selector, text string) {
	p.t.Helper()
	if p.device == keyboard {
		p.tabTo(js("probe.find(%s)", selector))
	} else {
		p.tap(selector)
	}
	ask[any](p, "document.activeElement.select()")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *person) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// see waits until an element that matches a selector is shown, and holds all the words.
func (p *person) see(selector string, words ...string) {
	p.t.Helper()
	p.await(js("probe.find(%s, %s)", selector, words))
}

// seeNo waits until there is no such element.
func (p *person) seeNo(selector string, words ...string) {
	p.t.Helper()
	p.await(js("!probe.find(%s, %s)", selector, words))
}

func (p *person) has(selector string, words ...string) bool {
	p.t.Helper()
	return ask[bool](p, js("!!probe.find(%s, %s)", selector, words))
}

func (p *person) valueOf(field string) string {
	p.t.Helper()
	return ask[string](p, js("probe.until(() => probe.find(%s)?.value)", field))
}

// catchUp waits until the page shows all that has happened so far.
func (p *person) catchUp() {
	p.t.Helper()
	ask[any](p, "probe.catchUp()")
}

// await waits until an expression is true in the page.
func (p *person) await(condition string) {
	p.t.Helper()
	ask[any](p, "probe.until(() => !!("+condition+"))")
}

// ask gives the value of an expression in the page, or of its promise.
func ask[T any](p *person, expression string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.tab, hangTime)
	defer cancel()
	raw, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
	var value T
	if err == nil && len(raw) > 0 {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		p.fail(fmt.Sprintf("%.300s: %v", expression, err))
	}
	return value
}

// js writes values into an expression, one for each %s.
func js(format string, values ...any) string {
	literals := make([]any, len(values))
	for i, value := range values {
		literals[i], _ = json.Marshal(value) // tests give only plain data
	}
	return fmt.Sprintf(format, literals...)
}

func (p *person) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.tab, hangTime)
	defer cancel()
	if err := chromedp.Do(ctx, action); err != nil {
		p.fail(err.Error())
	}
}

// call sends the tab a command of the DevTools protocol.
func call[P, R any](p *person, command cdp.Command[P, R], params P) (result R) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, tab *chromedp.Target) (err error) {
		result, err = cdp.Call(ctx, tab, command, params)
		return err
	}))
	return result
}

// fail ends the test, with the words on the person's screen and a picture of it.
func (p *person) fail(problem string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.tab, hangTime)
	defer cancel()
	if picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
		path := p.t.ArtifactDir() + "/screen.png" // go test -artifacts keeps it
		noError(p.t, os.WriteFile(path, picture, 0o600))
	}
	shown, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("probe.describe()")) // the tab may be gone
	p.t.Fatalf("%s, on a %s: %s\nThe page shows: %.2000s", p.name, p.device.name, problem, strings.Join(strings.Fields(shown), " "))
}
