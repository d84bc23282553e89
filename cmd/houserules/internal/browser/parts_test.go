package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	tavernTable = "tavern --seats Ann,Bob,Cat,Dan"
	witch       = "[data-card=witch]"
)

func TestHiddenCardsAreTappedByPlaceAndShowWhatIsKnown(t *testing.T) {
	people := serve(t, tavernTable).seat(phone, "Ann", "Cat")
	ann, cat := people[0], people[1]
	ann.expectInReach(linesOf(ann.table().Moves))

	ann.tap(`[data-card="Bob.hand:2"]`)
	ann.tap(".controls .go")
	ann.see(`[data-pile="Bob.hand"] [data-shown] [data-face]`)
	ann.see(`[data-pile="Bob.hand"]`, "face down, but known to you")
	cat.catchUp()
	cat.seeNo(`[data-pile="Bob.hand"]`)

	ann.move("ponder")
	ann.see(`[data-pile="Ann.mask"] .back ~ .hints :is(.hint, .hint-unsure)`)
	ann.seeNo(`[data-pile="Ann.mask"] [data-face]`)
	cat.see(`[data-pile="Ann.mask"]:has([data-face])`, "hinted color")
}

func TestSlotsKeepTheirPlacesAndACardIsDraggedOutOfOne(t *testing.T) {
	ann := arrive(t, phone, serve(t, tavernTable).Invite, "Ann")
	ann.see(inHand)
	ann.drag("[data-pile=column1] [data-card]:nth-child(2)", "[data-pile=column3]")
	ann.see("[data-pile=column3][data-count='4']")
	ann.await(`((a, b, c) => a.y === b.y && b.y === c.y && a.right <= b.x && b.right <= c.x)(
		...probe.findAll("[data-pile^=column]").map((slot) => slot.getBoundingClientRect()))`)

	ann.seeNo("[data-pile=meld1]")
	face := ann.hand()[0]
	ann.move("lay " + face)
	ann.see(js("[data-pile=meld1] [data-face=%s]", face))
}

func TestAnyNumberOfALongRangeCanBeSet(t *testing.T) {
	ann := arrive(t, phone, serve(t, tavernTable).Invite, "Ann")
	ann.tap(".controls [data-action=stake]")
	ann.tap("[data-short-cut='5000']")
	ann.await(`probe.find("input[type=range]").value === "5000"`)
	ann.fill("input[name=number]", "1237")
	ann.tap("[data-do=send-typed]")
	ann.hear("Ann stakes 1237.")
}

func TestTeamsThePhaseAndSeatsThatAreOutAreShown(t *testing.T) {
	ann := arrive(t, phone, serve(t, tavernTable).Invite, "Ann")
	ann.see(".bar", "Drinking")
	ann.see(seatOf("Cat"), "partner")
	ann.move("stake 10", "oust Dan")
	ann.see(seatOf("Dan"), "team 2", "out this round")
	ann.tap(seatOf("Bob"))
	ann.see("[data-scores] thead", "Ann & Cat", "Bob & Dan")
}

func TestACardsTextIsReadWithoutPlayingIt(t *testing.T) {
	const text = "Draw two cards, unless the tide is out."
	ann := arrive(t, phone, serve(t, tavernTable).Invite, "Ann")
	ann.see(witch+" .unseen", "Sea Witch", text)
	ann.longPress(witch)
	ann.see("dialog p", text)
	ann.tap("[data-do=close]")
	ann.seeNo(witch + "[aria-pressed=true]")

	ann.tap(witch)
	ann.see("[data-prompt]", text)
	ann.see(button("cast witch"), "Cast Sea Witch")

	ann.use(keyboard)
	ann.press(kb.Escape)
	ann.tabTo(js("probe.find(%s)", witch))
	ann.press("i")
	ann.see("dialog p", text)
}

func TestARoundsEndIsToldWithItsReasonsAndWithoutTheNextBlinds(t *testing.T) {
	people := serve(t, "holdem --seats Ann,Bob").seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	bob.move("fold")
	ann.see("[data-notice]", "Round 1 is over: Ann +1 and Bob -1.", "Bob folds.", "Ann takes 3 from the pot.")
	ann.tap(seatOf("Bob"))
	ann.see("[data-scores] tbody tr:first-child", "Start", "200")
}

func TestAPileIsTappedForTheMoveInItsLook(t *testing.T) {
	ann := arrive(t, phone, serve(t, "rummy --seats Ann,Bob").Invite, "Ann")
	ann.see("[data-prompt]", "A turn begins with a draw")
	ann.tap("[data-pile=discard]")
	ann.hear("Ann takes")
	ann.see("[data-prompt]", "may meld and lay off")
}

func TestACardIsNotPlayedByOneTapWhileCardsHaveSeveralUses(t *testing.T) {
	ann := arrive(t, phone, serve(t, "rummy --seats Ann,Bob --seed 1 --set hand_size=20").Invite, "Ann")
	ann.move("draw")
	face := ann.hand()[0]
	ann.tap(js("[data-hand] [data-card=%s]", face))
	ann.see(button("discard " + face))
	ann.expectCards(21)
}
