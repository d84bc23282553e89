package browser

import (
	"slices"
	"testing"
)

func TestTheHostSetsUpAGameFromNothing(t *testing.T) {
	room := serve(t, "")
	ann := arrive(t, laptop, room.Host, "Ann")
	ann.see("svg.qr")
	bob := arrive(t, phone, ann.valueOf("input[name=invitation]"), "Bob")
	bob.see("[role=status]", "Waiting for Ann")
	ann.see("[data-person=Bob]")

	ann.tap("[data-choice=uno]")
	ann.tap("[data-do=pick-house-rules]")
	ann.tap("[data-choice=stacking]")
	ann.tap("[data-do=done]")
	ann.tap("[data-do=pick-settings]")
	ann.fill("[data-setting=hand_size] input", "3")
	ann.tap("[data-do=done]")
	bob.see("[data-differences]", "Hand size is 3", "house rule")
	ann.tap("[data-do=more-bots]")
	bob.see("[data-person=Bot1]")
	bob.tap("[data-do=help]")
	bob.see("dialog[data-sheet=help]", "How to play Uno", "Hand size is 3", "matches the top card's color")
	bob.tap("[data-do=close]")
	if bob.has("[data-do=deal]") {
		t.Error("a guest is offered the deal")
	}

	ann.tap("[data-do=deal]")
	bob.see("body[data-screen=table]")
	var names []string
	for _, seat := range bob.table().Seats {
		names = append(names, seat.Name)
	}
	if !slices.Equal(names, []string{"Ann", "Bob", "Bot1"}) {
		t.Errorf("the seats are %v", names)
	}
	bob.openRules("book")
	bob.see("[data-differences]", "Hand size is 3", "house rule")
}

func TestGamesAreListedByFamilyAndFoundByAWord(t *testing.T) {
	ann := arrive(t, phone, serve(t, "").Host, "Ann")
	ann.see(".part:has([data-choice=hearts]) > h3", "Taking tricks")
	ann.fill("input[name=search]", "tricks")
	ann.seeNo("[data-choice=uno]")
	ann.tap("[data-choice=hearts]")
	ann.see("[data-game=hearts]")
}

func TestTheNextGameSaysWhoStaysTheCreator(t *testing.T) {
	ann := arrive(t, phone, serve(t, grabTable+" --creator Cy").Host, "Ann")
	ann.menu("people")
	ann.tap("[data-do=another-game]")
	ann.tap("[data-choice=uno]")
	ann.see("[data-creator]", "Cy will be the creator")
	ann.tap("[data-do=no-creator]")
	ann.seeNo("[data-creator]")
	ann.tap("[data-do=deal]")
	ann.tap("[data-do=confirm]")
	ann.see("h1", "Uno")
	ann.await("!probe.table.rules.creator")
}

func TestTheHostGivesOutSeats(t *testing.T) {
	room := serve(t, grabTable)
	ann, bob := arrive(t, phone, room.Host, "Ann"), arrive(t, phone, room.Invite, "Bob")
	cat := arrive(t, phone, room.Invite, "Cat")
	hand := bob.hand()

	ann.menu("people")
	ann.tap("[data-person=Bob] [data-do=manage]")
	ann.tap("[data-do=seat-person][data-to=Cat]")
	cat.expectHand(hand)
	bob.expectHand(nil)

	cat.faults.allowFailedRequests()
	ann.tap("[data-person=Cat] [data-do=manage]")
	ann.tap("[data-do=seat-link]")
	ann.tap("[data-do=confirm]")
	newDevice := arrive(t, phone, ann.valueOf("dialog[data-sheet=link] input"), "Cat")
	newDevice.expectHand(hand)
	cat.see("body[data-screen=goodbye]")
}

func TestTheDoorSaysWhatIsWrong(t *testing.T) {
	room := serve(t, "uno")
	arrive(t, phone, room.Invite, "Ann")
	stranger := open(t, phone, "about:blank", "Ann")
	stranger.faults.allowFailedRequests()

	stranger.visit(room.Invite + "x")
	stranger.see("[data-notice=error]", "link")

	stranger.visit("about:blank")
	stranger.visit(room.Invite)
	stranger.fill("input[name=name]", "Ann")
	stranger.tap("[data-do=enter]")
	stranger.see("[data-notice=error]", "Ann")
	stranger.name = "Annie"
	stranger.enter("[data-do=enter]")
}
