package room_test

import (
	"testing"

	"houserules/repl/internal/wire"
)

func TestPeopleGatherAndTheHostStarts(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("")
		bob, wes, ann := p.join("Bob"), p.watch("Wes"), p.host("Ann")
		p.equal([]any{bob.table.Dealt(), bob.table.Waiting}, []any{false, []string{"Ann"}})
		bob.do("say hello")
		wes.heard("<Bob> hello")
		p.holds(bob.do("who"), "Ann", "Wes")
		p.lacks(bob.do("help"), "kick")
		p.equal(ann.request(wire.Request{Type: wire.Complete, Line: "start ti"}).Completions, []string{"start tiny "})
		for line, words := range map[string]string{
			"draw": "has not begun", "undo": "has not begun", "start": "which game", "start tine": "tiny", "start tiny --players 9": "2 to 4",
			"seat Bob bot": "no seat", "start tiny --deck x": "Only the terminal",
		} {
			p.holds(asJSON(ann.try(line).Error), words)
		}
		p.holds(asJSON(bob.try("start tiny").Error), "Only the host")
		p.join("Dan")
		ann.do("kick Dan")
		p.join("Eve").leave()

		ann.do("start tiny --players 3")
		wes.heard("Ann starts a game of Tiny.")
		p.equal(wes.seats(), "Bob Ann Bot1*")
		bob.lay()
		p.checkSave()
	})
}

func TestStartKeepsWhatTheCommandLineAskedFor(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("own.lua", houseRule("own-rule"))
		p.serve("tiny --with own.lua --set hand_size=5 --creator Cy")
		ann, cy := p.host("Ann"), p.creator()
		ann.do("start")
		p.equal([]any{ann.seats(), len(ann.hand()), ann.knowsRule("own-rule")}, []any{"Ann Bot1* Bot2*", 5, true})
		p.write("own.lua", houseRule("second"))
		p.pass(botDelay)
		p.equal([]bool{cy.knowsRule("second"), ann.knowsRule("second")}, []bool{true, false})
	})
}

func TestARematchKeepsThePeopleAndTheRules(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob --seed 1")
		ann, bob, wes := p.join("Ann"), p.join("Bob"), p.watch("Wes")
		ann.worked("send", ann.send("mine.lua", houseRule("my-rule")))
		bob.do("forbid draw if true")
		bob.do("set hand_size 2")
		bob.cannot("rematch", "not over")
		p.playOut(ann.isOver)
		wes.cannot("rematch", "You are watching")
		ann.do("rematch")
		bob.heard("Ann would like a rematch")
		p.equal(ann.isOver(), true)
		bob.do("rematch")
		p.equal([]any{wes.seats(), len(ann.hand()), ann.knowsRule("my-rule")}, []any{"Ann Bob", 2, true})
		p.lacks(bob.news(), "seed")
		ann.cannot("draw", "")
		p.checkSave()

		p.playOut(ann.isOver)
		bob.do("rematch")
		p.equal(ann.isOver(), true) // her wish was for the last game
	})
}

func TestTheHostsRematchKeepsTheCreator(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot --creator Cy")
		ann, cy := p.host("Ann"), p.creator()
		cy.do("forbid draw if true")
		p.playOut(ann.isOver)
		ann.heard("The secret changes were:")
		ann.do("rematch")
		p.equal([]any{ann.seats(), ann.table.Rules.Creator, ann.knowsRule("forbid-1")}, []any{"Ann Bot1*", "Cy", true})
	})
}

func TestEveryoneIsToldWhatTheHostMayKnow(t *testing.T) {
	const seed, deck, open = "chose this game's seed", "stacked the deck", "opened the cards"
	withParty(t, func(p *party) {
		p.write("deck.txt", "c1 c2")
		tom := p.invite("tiny --seats Tom,Ann --seed 5 --deck deck.txt")
		ann := p.join("Ann")
		ann.heard(seed, deck)
		tom.do("new tiny")
		p.lacks(ann.news(), seed, deck, open)
		tom.do("new --seed 18446744073709551615")
		ann.heard(seed)
		tom.do("new --deck deck.txt")
		ann.heard(deck)

		p.resume()
		p.sitting.Open = true
		tom = p.inviteAt(p.keyboard())
		p.must(ann.connect())
		ann.heard(open)
		p.watch("Wes").heard(deck, open)
		p.equal(tom.cards("Ann.hand"), ann.hand())
		p.equal(ann.cards("Tom.hand"), []string(nil))
	})
}

func TestInviteGoesOnAsTheFirstPersonWhoSpeaksForThoseWithoutAScreen(t *testing.T) {
	withParty(t, func(p *party) {
		tom := p.invite("tiny --seats bot,Tom,Ann,Bob")
		p.equal(tom.name, "Tom")
		p.pass(botDelay)
		tom.do("draw")
		tom.do("as Ann draw")
		shown := tom.do("as Bob")
		tom.do("as Bob chat hello")
		tom.heard("<Bob> hello")
		tom.do("undo")
		tom.do("as Ann yes")
		tom.do("as Bob yes")
		p.equal(tom.table.Turn, "Ann")
		tom.cannot("as Bot1 show", "Ann or Bob")

		bob := p.join("Bob")
		p.holds(shown, bob.hand()...)
		bob.leave()
		tom.cannot("as Bob show", "has their own screen")
		p.join("Ann")
		tom.cannot("as Zed show", "Everyone here has their own screen")
	})
}

func TestInviteGoesOnAsTheCreator(t *testing.T) {
	withParty(t, func(p *party) {
		cy := p.invite("tiny --seats Ann,Bob --creator Cy")
		ann := p.join("Ann")
		updates := ann.updates
		cy.do("forbid draw if true")
		p.equal([]any{cy.name, ann.updates}, []any{"Cy", updates})
		ann.cannot("draw", "against the rules")
	})
}
