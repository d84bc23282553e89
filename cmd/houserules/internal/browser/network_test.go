package browser

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	qr "github.com/piglig/go-qr"

	"houserules/cmd/houserules/internal/relay"
)

// annByRelay brings Ann in, on a phone whose network the test can spoil.
func annByRelay(t testing.TB, link string) (*person, *relay.Relay) {
	t.Helper()
	network, link := relay.To(t, link)
	p := arrive(t, phone, link, "Ann")
	p.faults.allowFailedRequests()
	return p, network
}

func TestTheHostsPhoneLocks(t *testing.T) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Host)
	bob := arrive(t, phone, room.Invite, "Bob")

	call(ann, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"})
	network.Set(relay.Refusing)
	bob.see(seatOf("Ann"), "away")
	bob.move("grab")

	network.Set(relay.Passing)
	call(ann, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "active"})
	call(ann, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}) // its screen is on again
	ann.hear("Bob grabs the prize.")
	bob.seeNo(seatOf("Ann"), "away")
	ann.menu("people")
	ann.see("[data-person=Bob] [data-do=manage]")
}

func TestAGuestCatchesUpAfterHerTrafficIsDropped(t *testing.T) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Invite)
	bob := arrive(t, phone, room.Invite, "Bob")
	hand := ann.hand()

	network.Set(relay.Discarding)
	bob.move("draw", "grab", "draw")
	ann.startClock()
	ann.see(".out-of-touch")
	network.Set(relay.Passing)

	ann.seeNo(".out-of-touch")
	ann.stopClock()
	ann.hear("Bob grabs the prize.")
	ann.see(seatOf("Bob"), "4")
	ann.expectHand(hand)
	ann.move("draw")
	ann.expectCards(3)
}

func TestATapWhileOutOfTouchIsNotLostInSilence(t *testing.T) {
	ann, network := annByRelay(t, serve(t, grabTable).Invite)
	network.Set(relay.Refusing)
	ann.see(".out-of-touch")
	ann.click(button("draw"))
	ann.see("[data-notice=error]", "not sent")
	network.Set(relay.Passing)
	ann.catchUp()
	ann.expectCards(2)
}

func TestTwoTapsWhileTheReplyLagsDrawOneCard(t *testing.T) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Invite)
	bob := arrive(t, phone, room.Invite, "Bob")

	network.Set(relay.Lagging)
	ann.try("draw")
	bob.see(seatOf("Ann"), "3")
	ann.click(button("draw"))
	ann.see("[data-notice]")
	ann.startClock()
	network.AwaitDial() // she gives up on that socket, and will send the line again
	network.Set(relay.Passing)
	ann.catchUp()
	ann.expectCards(3)
}

func TestTwoSeatsActFromOneView(t *testing.T) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Invite)
	bob := arrive(t, phone, room.Invite, "Bob")
	// comeSecond has Ann move before she can see that Bob has.
	comeSecond := func(line string) {
		ann.catchUp()
		network.Set(relay.Stalling)
		ann.try(line)
		bob.move(line)
		network.Set(relay.Passing)
	}
	comeSecond("draw")
	ann.expectCards(3)
	bob.expectCards(3)
	comeSecond("grab")
	ann.see("[data-notice=error]", "Bob", "The prize has gone.")
}

func TestAReloadAndARestartKeepSeatsAndHands(t *testing.T) {
	room := serve(t, grabTable)
	people := room.seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.move("draw")
	anns, bobs := ann.hand(), bob.hand()
	ann.reload()
	ann.expectHand(anns)
	ann.hear("draw")

	// Ann leaves her page open, and Bob comes back to the address later.
	ann.faults.allowFailedRequests()
	address := ask[string](bob, "location.href")
	bob.visit("about:blank")
	room.kill()
	ann.see(".out-of-touch")
	room.start("--resume")
	bob.visit(address)
	bob.expectHand(bobs)
	ann.seeNo(".out-of-touch")
	ann.expectHand(anns)
	ann.move("grab")
	bob.hear("Ann grabs the prize.")
}

func TestEightTabsInOneBrowser(t *testing.T) {
	people := serve(t, grabTable).seat(phone, "Ann", "Bob")
	tabs, bob := people[:1:1], people[1]
	for len(tabs) < 8 {
		tabs = append(tabs, tabs[0].anotherTab())
	}
	for _, tab := range tabs {
		tab.move("draw")
	}
	for _, tab := range tabs {
		tab.expectCards(10)
	}
	tabs[7].close()
	tabs[0].move("grab")
	bob.hear("Ann grabs the prize.")
	if bob.catchUp(); bob.has(seatOf("Ann"), "away") {
		t.Error("Ann is shown as away, with seven tabs open")
	}
}

func TestAProxyServesThePageInAFolder(t *testing.T) {
	theBrowser(t)
	t.Parallel()
	for name, keepsAddress := range map[string]bool{"keeping Host and the path": true, "rewriting both": false} {
		t.Run(name, func(t *testing.T) {
			front := newProxy(t, "127.0.0.1", "/games/hr")
			room := serve(t, grabTable+" --public-url "+front.link)
			front.leadTo(room, keepsAddress)

			ann := arrive(t, phone, room.Host, "Ann")
			ann.move("draw")
			ann.expectCards(3)
			ann.menu("people")
			if link := ann.scan("svg.qr"); link != room.Invite || !strings.HasPrefix(link, front.link+"#") {
				t.Errorf("the QR code has %s, and the public URL is %s", link, front.link)
			}
		})
	}
}

// scan reads a QR code off the screen, as a camera would.
func (p *person) scan(selector string) string {
	p.t.Helper()
	p.pointOn(selector)
	area := ask[page.Viewport](p, js("probe.find(%s).getBoundingClientRect().toJSON()", selector))
	area.Scale = 2
	shot := call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &area})
	photo, err := png.Decode(bytes.NewReader(shot.Data))
	noError(p.t, err)
	link, err := qr.Decode(photo)
	noError(p.t, err)
	return link
}
