package browser

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// It counts every answer over HTTP, with its headers, from the link to the table.
func TestTheFirstLoadIsUnder150kB(t *testing.T) {
	room := serve(t, unoTable)
	ann := open(t, phone, "about:blank", "Ann")
	var sent atomic.Int64
	noError(t, chromedp.Listen(ann.tab, func(event any) {
		if loaded, ok := event.(*network.EventLoadingFinished); ok {
			sent.Add(int64(loaded.EncodedDataLength))
		}
	}))
	ann.visit(room.Invite)
	ann.enter("[data-do=enter]")
	ann.see(inHand)
	ann.catchUp()
	if t.Logf("%d bytes", sent.Load()); sent.Load() == 0 || sent.Load() >= 150_000 {
		t.Errorf("the room sent %d bytes", sent.Load())
	}
}

// timeTap gives the milliseconds from the next lifted finger until two frames have been
// painted: the first after the tap, and the first in which the card has left the hand.
// The first is the browser's own Event Timing, since a timer would wait behind the room's reply.
// That reports late, and leaves out anything under 16 ms.
const timeTap = `window.timing = new Promise((done) => addEventListener("pointerup", async ({ timeStamp, target }) => {
	let shown = 16;
	const events = new PerformanceObserver((list) => { shown = list.getEntriesByName("click")[0]?.duration ?? shown; });
	events.observe({ type: "event", durationThreshold: 16 });
	const card = target.closest("[data-card]");
	await new Promise((next) => new MutationObserver(() => card.isConnected || next()).observe(card.parentNode, { childList: true }));
	await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
	const played = performance.now() - timeStamp;
	await new Promise((next) => setTimeout(next, 500));
	events.disconnect();
	done([shown, played]);
}, { once: true })); null`

// BenchmarkTap plays a card from a hand of 40, on a phone whose processor is slowed four times.
func BenchmarkTap(b *testing.B) {
	ann := arrive(b, phone, serve(b, fortyCards).Invite, "Ann")
	ann.startClock()
	ann.prefer("light", "no-preference")
	call(ann, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	var shown, played []float64
	for b.Loop() {
		ann.expectCards(40)
		ann.await("document.getAnimations().every((a) => a.effect.getTiming().iterations === Infinity)")
		ask[any](ann, timeTap)
		ann.tap(inHand + `[data-marked]:is([data-card$="-1"], [data-card$="-2"], [data-card$="-3"], [data-card$="-4"], [data-card$="-5"])`)
		times := ask[[2]float64](ann, "timing")
		shown, played = append(shown, times[0]), append(played, times[1])
		ann.menu("undo")
	}
	slices.Sort(shown)
	slices.Sort(played)
	b.ReportMetric(shown[len(shown)/2], "ms-to-shown")
	b.ReportMetric(shown[len(shown)-1], "ms-to-shown-at-worst")
	b.ReportMetric(played[len(played)/2], "ms-to-played")
	b.ReportMetric(0, "ns/op") // most of that is the test's own
}
