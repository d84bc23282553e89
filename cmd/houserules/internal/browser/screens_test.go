package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"houserules/cmd/houserules/internal/relay"
)

// tours between them come to every screen and sheet, and show each to look.
var tours = map[string]func(t *testing.T, look func(p *person, screen string)){
	"arriving": tourArriving, "the table": tourTable, "the rules": tourRules, "secrets": tourSecrets, "cards": tourCards,
}

func TestEveryScreenIsAccessibleAndFitsAPhone(t *testing.T) {
	axe := readAxe(t)
	t.Parallel()
	look := func(p *person, screen string) {
		p.t.Helper()
		p.expectFit(screen)
		p.audit(axe, screen)
	}
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) { tour(t, look) })
	}
}

// visitSheet taps a control that opens a sheet, shows the sheet to look, and closes it.
func visitSheet(p *person, control string, look func(*person, string)) {
	p.t.Helper()
	p.tap(control)
	p.catchUp()
	look(p, "the sheet of "+control)
	p.tap("[data-do=close]")
}

func tourArriving(t *testing.T, look func(*person, string)) {
	room := serve(t, "")
	ann := arrive(t, phone, room.Host, "Ann")
	ann.see("[data-choice=uno]")
	look(ann, "the lobby with no game")
	bob := open(t, phone, room.Invite, "Bob")
	bob.see("input[name=name]")
	look(bob, "the door")
	bob.enter("[data-do=enter]")

	ann.tap("[data-choice=uno]")
	ann.see("[data-game=uno]")
	look(ann, "the host's lobby")
	bob.catchUp()
	look(bob, "a guest's lobby")
	for _, sheet := range []string{"pick-house-rules", "pick-settings", "pick-creator"} {
		visitSheet(ann, js("[data-do=%s]", sheet), look)
	}

	bob.faults.allowFailedRequests()
	ann.tap("[data-person=Bob] [data-do=manage]")
	look(ann, "a person's place")
	ann.tap("[data-do=kick]")
	look(ann, "a confirmation")
	ann.tap("[data-do=confirm]")
	bob.see("body[data-screen=goodbye]")
	look(bob, "the goodbye")
}

func tourTable(t *testing.T, look func(*person, string)) {
	room := serve(t, grabTable)
	ann, network := annByRelay(t, room.Host)
	bob := arrive(t, phone, room.Invite, "Bob")
	cat := open(t, phone, room.Invite, "Cat")
	cat.enter("[data-do=watch]")
	bob.move("play "+bob.hand()[0], "draw")
	bob.say("hello")
	look(cat, "a watcher's table")

	bob.menu("undo")
	ann.see("[data-request]")
	look(ann, "a request to undo")
	ann.tap("[data-do=no]")
	for _, sheet := range []string{"help", "talk", "menu"} {
		visitSheet(ann, js("[data-do=%s]", sheet), look)
	}
	for _, sheet := range []string{"people", "any-move"} {
		ann.tap("[data-do=menu]")
		visitSheet(ann, js("[data-do=%s]", sheet), look)
	}

	ann.move("bet")
	look(ann, "a question")
	ann.move("answer 2")
	visitSheet(ann, seatOf("Bob"), look)
	network.Set(relay.Refusing)
	ann.see(".out-of-touch")
	look(ann, "a table that is out of touch")
}

func tourCards(t *testing.T, look func(*person, string)) {
	ann := arrive(t, phone, serve(t, tavernTable).Invite, "Ann")
	ann.move("peek 1", "ponder")
	ann.tap(".controls [data-action=stake]")
	look(ann, "slots, hints and a range")
	ann.press(kb.Escape)
	ann.longPress("[data-pile=board] .card")
	look(ann, "a card's text")
}

func tourRules(t *testing.T, look func(*person, string)) {
	ann := arrive(t, phone, serve(t, unoTable+" --set target=1").Invite, "Ann")
	ann.openRules("new")
	ann.makeRule("twos draw two")
	ann.see("[data-do=offer]")
	look(ann, "the rule box")
	ann.tap("[data-do=offer]")
	ann.see("[data-outcome]")
	ann.tap("[data-tab=book]")
	look(ann, "the rulebook")
	visitSheet(ann, "[data-do=add-house-rule]", look)

	ann.tap("[data-rule=your-turn] [data-do=lua]")
	ann.valueOf("textarea[name=script]")
	look(ann, "a rule's Lua")
	ann.tap("[data-do=close]")
	ann.tap("[data-tab=playtest]")
	ann.tap("[data-games='100']")
	ann.see("[data-verdict]")
	look(ann, "a playtest")
	ann.tap("[data-tab=new]")
	ann.earnWarning()
	ann.tap("[data-tab=more]")
	look(ann, "the other changes, and a warning")
}

func tourSecrets(t *testing.T, look func(*person, string)) {
	room := serve(t, grabTable+" --creator Cy")
	ann, cy := arrive(t, phone, room.Invite, "Ann"), arrive(t, phone, room.Creator, "Cy")
	cy.openRules("new")
	cy.makeRule("forbid grab if true")
	cy.tap("[data-do=close]")
	ann.try("grab")
	ann.see("[data-notice=error]")
	look(ann, "a refusal")
	visitSheet(cy, "[data-do=desk]", look)
	ann.move("finish")
	ann.see("[data-secrets]")
	look(ann, "the ending")
}
