package browser

import (
	"slices"
	"strings"
	"testing"
)

// arrange sends lines with no taps, to bring about what a test is to look at.
func (p *person) arrange(lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		if problem := ask[string](p, js(`probe.catchUp().then(() => probe.module.send(%s)).then((reply) => reply.error?.message ?? "")`, line)); problem != "" {
			p.fail(line + ": " + problem)
		}
	}
}

// expectWhole holds that nothing in some parts of the screen must be scrolled to, on a phone either way up.
func (p *person) expectWhole(selector string) {
	p.t.Helper()
	p.see(selector)
	for _, d := range []device{sideways, phone} {
		p.use(d)
		p.await(js(`probe.findAll(%s).every((part) => part.scrollHeight <= part.clientHeight + 1 && part.getBoundingClientRect().bottom <= innerHeight)`, selector))
	}
}

func TestASecretBanLeavesAMoveToTry(t *testing.T) {
	room := serve(t, "hate --seats Ann,Bob --creator Cy")
	ann, cy := arrive(t, phone, room.Invite, "Ann"), arrive(t, phone, room.Creator, "Cy")
	ann.see("[data-try=draw]") // before there is any secret
	cy.arrange("rule: you may not play a card")

	line := ann.table().Moves[0]
	lit := js(inHand+"[data-card=%s][data-marked]", line.Args[0])
	ann.try(line.Line)
	ann.see("[data-notice=error]")
	ann.seeNo(lit)
	cy.arrange(":undo", "rule: you may not play a card")
	ann.catchUp()
	ann.seeNo(lit) // or it would tell of the secret changes

	ann.tap("[data-try=draw]")
	ann.expectCards(21)
	arrive(t, phone, room.Invite, "Bob").arrange("draw")
	ann.see(lit)
}

func TestEveryoneIsToldWhoTheCreatorIs(t *testing.T) {
	room := serve(t, grabTable+" --creator Bob")
	ann, bob := arrive(t, phone, room.Invite, "Ann"), arrive(t, phone, room.Creator, "Bob")
	bob.see("[data-creator]", "You are the creator")
	bob.see("[data-do=desk] span", "Desk")
	ann.see("[data-creator]", "Bob is the creator")
	ann.move("draw")
	ann.seeNo("[data-creator]")
	ann.see(seatOf("Bob")+" .fact", "creator")
}

func TestThePageTellsNobodyToTypeACommand(t *testing.T) {
	people := serve(t, grabTable).seat(laptop, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.move("draw")
	ann.menu("undo")
	bob.hear("Ann asks to take back")
	bob.tap("[data-do=no]")
	ann.move("finish")
	ann.tap("[data-do=rematch]")
	bob.hear("Ann would like a rematch")
	bob.catchUp()
	bob.seeNo(".log", `"`)
	if said := ask[string](bob, `probe.module.send("draw").then((reply) => reply.error.message)`); !strings.HasSuffix(said, "The game is over.") {
		t.Errorf("a late move is told %q", said)
	}
}

func TestAnotherGameIsInTheMenuAndStartsANewLog(t *testing.T) {
	ann := arrive(t, laptop, serve(t, grabTable).Host, "Ann")
	ann.move("grab")
	ann.say("one more?")
	ann.hear("Ann grabs the prize.")
	ann.menu("another-game")
	ann.tap("[data-choice=uno]")
	ann.tap("[data-do=deal]")
	ann.tap("[data-do=confirm]")
	ann.hear("starts a game of Uno")
	ann.hear("one more?")
	ann.seeNo(".log", "prize")
}

func TestTheEndingIsWholeOnAPhone(t *testing.T) {
	room := serve(t, "hate --seats Ann,Bob --creator Cy")
	ann, cy := arrive(t, phone, room.Invite, "Ann"), arrive(t, phone, room.Creator, "Cy")
	cy.arrange("rule: you may not play a card", "rule: when you draw a card, you win the game")
	ann.tap("[data-try=draw]")
	ann.see("[data-secrets]")
	ann.expectWhole(".ending, .ending-story")
}

func TestASwapLeavesATidyTable(t *testing.T) {
	ann := arrive(t, sideways, serve(t, unoTable+" --bot-delay 1h").Invite, "Ann")
	ann.arrange(":swap hearts")
	ann.see("[data-notice]", "swaps to Hearts")
	ann.await(`probe.find("[data-notice]").getBoundingClientRect().bottom <= probe.find(".seat").getBoundingClientRect().top`)
	ann.seeNo("[data-pile=set-aside]")
	ann.expectWhole(".felt, .middle")
}

func TestAQuestionOffersTheSeatsAsButtons(t *testing.T) {
	ann := arrive(t, phone, serve(t, "bazaar --seats Ann,Bob").Invite, "Ann")
	ann.move("haggle")
	for !ann.has("[data-prompt]", "Who?") {
		ann.move(ann.table().Moves[0].Line)
	}
	ann.tap(".controls " + seatOf("Bob"))
	ann.see("[data-prompt]", "How much?")
}

func TestAFaceInTheLogIsASmallCard(t *testing.T) {
	ann := arrive(t, laptop, serve(t, fortyCards).Invite, "Ann")
	move := ann.table().Moves[0]
	ann.move(move.Line)
	face := move.Args[0]
	ann.see(js(".log [aria-hidden] [data-small-card=%s]", face))
	ann.see(".log .unseen", face)
	ann.say(face)
	ann.seeNo("[data-event=chat] [data-small-card]")
}

func TestPastRoundsStayWithTheirSeatsAfterASwap(t *testing.T) {
	bob := arrive(t, phone, serve(t, grabTable+" --bot-delay 1h").Invite, "Bob")
	bob.arrange(`rule "lap" { on = "grab", effect = function(g, move) g:score(move.seat, 5); g:end_round(move.seat) end }`, "grab", ":swap hearts")
	bob.menu("scores")
	bob.see("[data-scores]")
	got := ask[[]string](bob, `probe.findAll("[data-scores] tr").slice(0, 2).map((row) => [...row.cells].map((cell) => cell.textContent).join(" "))`)
	if want := []string{"Round Ann Bob Bot1 Bot2", "1 0 5 – –"}; !slices.Equal(got, want) {
		t.Errorf("the score sheet begins %q, want %q", got, want)
	}
}
