package room_test

import (
	"strings"
	"testing"
	"time"

	"houserules/repl/internal/wire"
)

func TestALatecomerTakesABotsSeatOrWatchesUntilTheNextGame(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot,Cat")
		ann, wes := p.host("Ann"), p.watch("Wes")
		p.equal(ann.seats(), "Ann Bot1* Cat")
		ann.do("draw")
		bob := p.join("Bob")
		bob.heard("Ann draws.", "Bob takes over Bot1's seat.")
		p.pass(time.Minute)
		p.equal(len(bob.hand()), 3)
		bob.lay()

		dan := p.join("Dan")
		dan.heard("You are watching", "Seats are waiting for Cat")
		dan.cannot("draw", "seat")
		ann.do("new")
		p.equal(wes.seats(), "Ann Bob Cat Dan")
	})
}

func TestALentSeatIsTakenBack(t *testing.T) {
	for name, comeBack := range map[string]func(ann, bob *guest){
		"by a move":     func(_, bob *guest) { bob.try("draw") },
		"by connecting": func(_, bob *guest) { bob.leave(); bob.must(bob.connect()) },
		"by the host":   func(ann, _ *guest) { ann.do("seat Bob Bob") },
	} {
		t.Run(name, func(t *testing.T) {
			withParty(t, func(p *party) {
				p.serve("tiny --seats Ann,Bob")
				ann, bob := p.host("Ann"), p.join("Bob")
				ann.do("draw")
				ann.do("seat Bob bot")
				p.equal(p.join("Dan").table.Seat, "") // a lent seat is not free
				bob.do("show")
				p.pass(botDelay)
				p.equal(ann.table.Turn, "Ann")
				ann.do("draw")
				comeBack(ann, bob)
				turn := ann.table.Turn
				p.pass(time.Minute)
				p.equal([]string{ann.seats(), ann.table.Turn}, []string{"Ann Bob", turn})
				p.checkSave()
			})
		})
	}
}

func TestASeatGoesToAWatcherWithItsCards(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, _ := threePlayers(p, "tiny")
		wes, hand := p.watch("Wes"), bob.hand()
		ann.cannot("seat Bob Cat", "has a seat already")
		ann.cannot("seat Bob Wez", `Did you mean`)
		ann.cannot("seat Wes Bob", "no seat to give")
		ann.do("seat Bob Wes")
		p.equal(wes.hand(), hand)
		p.equal(bob.cards("Wes.hand"), []string(nil))
		ann.do("draw")
		bob.cannot("draw", "seat")
		bob.cannot("set hand_size 4", "You are watching")
		wes.lay()
	})
}

func TestALinkForANewDeviceWorksOnceAndShutsTheOldOneOut(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, cat := threePlayers(p, "tiny")
		hand := bob.hand()
		ann.cannot("seat Ann link", "shut Ann out")
		unused, link := ann.try("seat Bob link").Invitation, ann.try("seat Bob link").Invitation
		cat.heard("Ann makes a link for Bob's new device.")
		p.holds(bob.goodbye, "new device")
		_, err := p.room.Connect(bob.token, wire.Position{})
		p.equal(err != nil, true)
		p.turnsAway(p.links.Invite, "Bob", wire.BadName)
		p.turnsAway(unused, "Bob", wire.BadLink)
		p.equal(p.joinBy(link, "").hand(), hand)
		p.turnsAway(link, "Bob", wire.BadLink)
	})
}

func TestKickAndANewInvitation(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, cat := threePlayers(p, "tiny")
		ann.cannot("kick Ann", "is the host")
		ann.cannot("kick Zed", "Ann, Bob and Cat")
		ann.do("kick bob")
		p.holds(bob.goodbye, "removed you")
		p.equal(cat.seats(), "Ann Bot1* Cat")
		steps := p.steps()
		_ = bob.start(lineOf("set hand_size 9")) // it is refused, or dropped
		p.pass(moment)
		p.equal(p.steps(), steps)

		link := ann.try("invite --new").Invitation
		p.turnsAway(p.links.Invite, "Bob", wire.BadLink)
		cat.leave()
		p.must(cat.connect())
		p.equal(p.joinBy(link, "Dan").seats(), "Ann Dan Cat")

		p.host("Hal")
		ann.do("kick Hal")
		p.turnsAway(p.links.Host, "Hal", wire.BadLink)
	})
}

func TestASaveWithChangesOfSeatReplays(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("hate --seats Ann,bot,Cat --seed 3")
		ann, cat := p.host("Ann"), p.join("Cat")
		move := func() {
			steps := p.steps()
			p.playOut(func() bool { return p.steps() > steps+4 })
			p.checkSave()
		}
		move()
		ann.do("swap uno")
		bob := p.join("Bob")
		move()
		ann.do("seat Cat bot")
		bob.do("swap thegame")
		p.watch("Wes")
		ann.do("seat Cat Wes")
		p.checkSave()
		ann.do("swap hate")
		move()
		ann.do("kick Bob")
		p.guests = []*guest{ann, cat, p.guests[3]}
		wes := p.guests[2]

		travel := func(line string) (steps int) {
			for ; ann.try(line).Error == nil; steps++ {
				wes.try(":yes")
				p.equal(ann.seats(), "Ann Bot1* Wes")
			}
			p.checkSave()
			return steps
		}
		end := p.position()
		back := travel("undo")
		p.equal([]any{back > 8, travel("redo"), p.position()}, []any{true, back, end})

		hand := wes.hand()
		p.resume()
		p.serve("")
		p.must(wes.connect())
		p.equal(wes.hand(), hand)
	})
}

func TestAWatcherTakesNoWaitingSeat(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		if _, err := p.enter(p.links.Invite, wire.Entry{Name: "Bob", Watch: true}); err == nil || !strings.Contains(err.Error(), "without --watch") {
			p.Errorf("a watcher under a seat's name got %v", err)
		}
		p.equal(p.join("Bob").table.Seat, "Bob")
	})
}

func TestNamesThatCannotBeUsed(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot")
		ann := p.join("Ann")
		for _, name := range []string{
			"", "Bot1", "bot", "The table", "the creator", "You", "<Ann>", "Ann:", "Ann wins.", "Ann has won the game",
			"7", "-x", "NAME", "\u0410nn", "Ann\u200b", "Ann\u3164", "\u3164", "Ann\u2800", "Ann\u034f", "Annnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn",
		} {
			p.turnsAway(p.links.Invite, name, wire.BadName)
		}
		for _, name := range []string{"Zoë", "Mary Jane", "O'Neil", "小明", "Eve\x1b[2J", "Dan\r\nBob", "Fay\u202e"} {
			_, _ = p.enter(p.links.Invite, wire.Entry{Name: name}) // it is refused, or cleaned
		}
		heard := ann.news()
		p.holds(heard, "Zoë joins", "Mary Jane joins", "O'Neil joins", "小明 joins")
		p.lacks(heard, "\x1b", "\r", "\nBob", "\u202e")
	})
}
