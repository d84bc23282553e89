package browser

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

var keepsPicture = flag.Bool("picture", false, "write the README's picture")

const picturePath = "../../../../repl/table.webp"

// frames shows two screenshots as a laptop and a phone. Each %s is a PNG in base64.
const frames = `document.body.style.margin = 0;
document.body.innerHTML = '<img style="position: absolute; left: 44px; top: 8px; width: 1080px; border: 14px solid #23262b; border-radius: 20px 20px 0 0">'
	+ '<div style="position: absolute; left: 8px; top: 712px; width: 1180px; height: 20px; background: #aeb4bc; border-radius: 3px 3px 16px 16px"></div>'
	+ '<img style="position: absolute; left: 1210px; top: 32px; width: 360px; border: 10px solid #23262b; border-width: 14px 10px; border-radius: 36px">';
Promise.all([%s, %s].map((png, i) => {
	document.images[i].src = "data:image/png;base64," + png;
	return document.images[i].decode();
})).then(() => null)`

// With -picture, it replaces the one in the repository.
func TestThePictureIsSmall(t *testing.T) {
	room := serve(t, "uno --seats Ann,Bob,Cat,Dan")
	people := room.seat(phone, "Ann", "Bob", "Cat", "Dan")
	ann, bob := people[0], people[1]
	ann.use(laptop)
	g := newPlay(people)
	g.moves(5)
	ann.openRules("new")
	ann.makeRule("sevens swap hands")
	ann.tap("[data-do=back-to-table]")
	people[2].say("Oh no.")
	for g.moves(2); bob.table().Turn != bob.name; {
		g.moves(1)
	}

	sheet := open(t, device{name: "picture", width: 1600, height: 740}, "about:blank", "The picture")
	ask[any](sheet, js(frames, ann.photograph(1080, 676), bob.photograph(360, 672)))
	// An alpha of 0 would be left out, and then mean 1.
	call(sheet, emulation.SetDefaultBackgroundColorOverride, emulation.SetDefaultBackgroundColorOverrideParams{Color: &cdp.RGBA{A: 0.001}})
	picture := call(sheet, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "webp", Quality: new(int64(92))}).Data
	if len(picture) >= 200_000 {
		t.Fatalf("the picture has %d bytes", len(picture))
	}
	if *keepsPicture {
		noError(t, os.WriteFile(picturePath, picture, 0o644))
	}
}

// photograph gives a PNG of the person's screen at some size.
func (p *person) photograph(width, height int64) []byte {
	p.t.Helper()
	p.catchUp()
	p.tap("h1") // any tap puts a notice away
	p.use(device{p.device.name, width, height, p.device.hasTouch})
	return call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}
