package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"houserules/cmd/houserules/internal/chromium"
)

func TestAGameIsPlayedByKeyboardAlone(t *testing.T) {
	people := serve(t, unoTable+" --set target=1 --set hand_size=3").seat(keyboard, "Ann", "Bob")
	ann := people[0]
	ann.say("no mouse here")
	ann.openRules("new")
	ann.makeRule("sevens skip")
	ann.press(kb.Escape)
	ann.seeNo("dialog")
	ann.await(`document.activeElement.dataset.do === "rules"`)

	g := newPlay(people)
	g.moves(1)
	ann.await(`document.activeElement.closest(".table")`)
	g.toTheEnd()
	for _, p := range people {
		p.tap("[data-do=rematch]")
	}
	ann.seeNo(ending)
}

func TestTheTabsTitleSaysWhoseTurnItIs(t *testing.T) {
	people := serve(t, "go-fish --seats Ann,Bob").seat(phone, "Ann", "Bob")
	people[0].await(`document.title.includes("Your turn")`)
	people[1].await(`document.title === "Go Fish"`)
}

func TestARefusalIsShownWhereTheFingerIs(t *testing.T) {
	ann := arrive(t, phone, serve(t, grabTable).Invite, "Ann")
	ann.openRules("new")
	ann.makeRule("forbid play if card.value > 0")
	ann.tap("[data-do=back-to-table]")
	finger := ann.pointOn(inHand)
	ann.tap(inHand)
	ann.see("[data-notice=error]")
	notice := ask[struct{ Top, Bottom float64 }](ann, `probe.find("[data-notice]").getBoundingClientRect().toJSON()`)
	if gap := finger.Y - notice.Bottom; gap < 0 || gap > 100 {
		t.Errorf("the finger is at %v, and the refusal at %+v", finger, notice)
	}
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	ann := arrive(t, laptop, serve(t, grabTable+" --set hand_size=30").Invite, "Ann")
	at := ann.pointOn(inHand)
	ann.tapAt(at)
	ann.expectCards(29) // so the next card now lies under the pointer
	ann.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	ann.expectCards(29)
}

func TestACardIsDraggedToAPile(t *testing.T) {
	ann := arrive(t, phone, serve(t, "thegame --seats Ann").Invite, "Ann")
	face := ann.hand()[0]
	ann.drag(inHand, "[data-pile=down2]")
	ann.see(js("[data-pile=down2][data-top=%s]", face))
}

func TestCardsMoveUnlessMotionIsReduced(t *testing.T) {
	people := serve(t, grabTable).seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	bob.prefer("light", "no-preference")
	for _, p := range people {
		ask[any](p, `{
			const { animate } = Element.prototype;
			window.flights = 0;
			Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how) };
		} null`)
	}
	ann.move("play " + ann.hand()[0])
	bob.await("flights > 0")
	if n := ask[int](ann, "flights + document.getAnimations().length"); n > 0 {
		t.Errorf("%d things have moved, with reduced motion", n)
	}
}

func TestAnOpenQuestionLeavesTheOtherMovesInReach(t *testing.T) {
	ann := arrive(t, phone, serve(t, "bazaar --seats Ann,Bob").Invite, "Ann")
	ann.move("haggle")
	ann.see("[data-prompt]", "Which card?")
	ann.seeNo("dialog")
	ann.expectInReach(linesOf(ann.table().Moves))
	ann.say("Let me think")
	ann.hear("Let me think")
	ann.menu("undo")
	ann.seeNo("[data-prompt]", "Which card?")
}

func TestFortyCardsCanEachBeReadAndHit(t *testing.T) {
	ann := arrive(t, phone, serve(t, fortyCards).Invite, "Ann")
	ann.expectCards(40)
	ann.expectFit("a hand of 40")
	// Each card shows a square of 24 pixels, with no scrolling, at the corner that names it.
	covered := ask[[]string](ann, js(`probe.findAll(%s).filter((card) => {
		const { x, y } = card.getBoundingClientRect();
		return [[3, 3], [27, 3], [3, 27], [27, 27]].some(([dx, dy]) => !card.contains(document.elementFromPoint(x + dx, y + dy)));
	}).map((card) => card.dataset.card)`, inHand))
	if len(covered) > 0 {
		t.Errorf("these cards are covered: %v", covered)
	}
	for _, d := range []device{phone, sideways} {
		ann.use(d)
		ann.expectInReach(linesOf(ann.table().Moves))
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `<script>alert(1)</script><img src=x onerror=alert(1)>&amp;`
	room := serve(t, "markup")
	ann, bob := arrive(t, laptop, room.Host, "Ann"), open(t, phone, room.Invite, "O'Neil")
	expectText := func(p *person, selector string) {
		t.Helper()
		p.see(selector, markup)
		if ask[bool](p, `!!document.querySelector("body script, img[src=x], [onerror]")`) {
			p.fail("markup has become an element")
		}
	}
	expectText(bob, "h1")
	bob.faults.allowFailedRequests()
	bob.fill("input[name=name]", "<img src=x>")
	bob.tap("[data-do=enter]")
	bob.see("[data-notice=error]")
	bob.enter("[data-do=enter]")
	expectText(bob, "[data-panel=game]")
	ann.tap("[data-do=deal]")

	bob.say(markup)
	expectText(ann, "[data-event=chat]")
	for _, part := range []string{"h1", "[data-pile=heap]", "[data-status]"} {
		expectText(bob, part)
	}
	bob.tap("[data-do=help]")
	expectText(bob, "dialog")
	bob.tap("[data-do=close]")
	bob.openRules("new")
	bob.makeRule(fmt.Sprintf(`rule "ours" { text = %q, on = "play", check = function() end }`, markup))
	bob.tap("[data-tab=book]")
	expectText(bob, "[data-rule=ours]")
	bob.tap("[data-rule=ours] [data-do=lua]")
	expectText(bob, "dialog")

	ann.move("play " + ann.hand()[0])
	expectText(ann, "[data-prompt]")
	ann.move("answer <img/src=x>")
	expectText(ann, ending)
	ann.await(js("document.title.includes(%s)", markup))
}

func TestThePageNeedsNoSecureOrigin(t *testing.T) {
	theBrowser(t)
	front := newProxy(t, chromium.InsecureHost, "")
	room := serve(t, grabTable+" --public-url "+front.link)
	front.leadTo(room, true)
	ann := arrive(t, laptop, room.Host, "Ann")
	if ask[bool](ann, "isSecureContext") {
		t.Fatal("the origin counts as secure")
	}
	ann.menu("people")
	ann.tap("[data-do=copy]")
	ann.see("[data-notice=info]")
	bob := arrive(t, phone, ann.valueOf("input[name=invitation]"), "Bob")
	ann.tap("[data-do=close]")
	bob.say("hello")
	bob.reload()
	bob.move("draw", "finish")
	ann.see(ending, "Bob wins")
}
