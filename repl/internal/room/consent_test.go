package room_test

import (
	"testing"
	"time"
)

func threePlayers(p *party, game string) (ann, bob, cat *guest) {
	p.serve(game + " --seats Ann,Bob,Cat")
	return p.host("Ann"), p.join("Bob"), p.join("Cat")
}

func TestOnesOwnStepIsUndoneAtOnceIfItShowedNoCard(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, _ := threePlayers(p, "tiny")
		before := p.position()
		ann.lay()
		after := p.position()
		ann.do("undo")
		p.equal(p.position(), before)
		bob.heard("Ann takes back the last step.")
		ann.do("redo")
		p.equal(p.position(), after)

		bob.do("set hand_size 5")
		bob.do("undo")
		p.equal(bob.table.Rules.Settings[0].Value, "3")
		ann.do("redo") // that step is not hers
		p.equal(bob.table.Request.Prompt, "Ann asks to bring back this step: “Bob sets hand_size to 5 (it was 3).”")
		p.checkSave()
	})
}

func TestARequestTakesItsAnswerInOtherWords(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, cat := threePlayers(p, "tiny")
		ann.do("draw!")
		ann.do("undo")
		bob.do("answer yes")
		cat.do("n")
		ann.heard("Bob agrees", "Cat says no")
	})
}

func TestAnUndoOfSeenCardsNeedsEveryOtherPlayer(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, cat := threePlayers(p, "tiny")
		wes := p.watch("Wes")
		before := p.position()
		ann.do("draw")
		after := p.position()
		wes.cannot("undo", "You are watching")
		bob.cannot("yes", "Nobody is asking")

		ann.do("undo")
		bob.heard("Ann asks to take back this step: “Ann draws.”", "Cards were seen", `"yes" or "no"`)
		p.equal(wes.table.Request.Waiting, []string{"Bob", "Cat"})
		for _, line := range []string{"yes", "undo"} {
			ann.cannot(line, "waiting for Bob and Cat")
		}
		wes.cannot("yes", "waiting for Bob and Cat")
		wes.cannot("no", "waiting for Bob and Cat")
		bob.do("yes")
		bob.cannot("yes", "waiting for Cat")
		p.equal(p.position(), after)
		cat.do("undo") // asking for the same is agreeing
		p.equal(p.position(), before)
		p.equal(wes.table.Request == nil, true)

		bob.do("redo")
		ann.do("yes")
		p.equal(p.position(), before)
		cat.do("yes")
		p.equal(p.position(), after)
		p.checkSave()
	})
}

func TestARequestEnds(t *testing.T) {
	for name, end := range map[string]func(ann, bob, cat *guest){
		"one says no":           func(_, _, cat *guest) { cat.do("no") },
		"its maker gives up":    func(_, bob, _ *guest) { bob.do("no") },
		"someone moves":         func(_, bob, _ *guest) { bob.do("draw") },
		"the rules change":      func(_, _, cat *guest) { cat.do("set hand_size 4") },
		"a seat changes hands":  func(ann, _, _ *guest) { ann.do("seat Cat bot") },
		"there is another game": func(ann, _, _ *guest) { ann.do("new") },
	} {
		t.Run(name, func(t *testing.T) {
			withParty(t, func(p *party) {
				ann, bob, cat := threePlayers(p, "tiny")
				ann.lay()
				bob.do("undo")
				ann.do("yes")
				cat.do("chat let me think")
				cat.cannot("draw", "Bob's turn")
				p.equal(ann.table.Request.Waiting, []string{"Cat"})
				end(ann, bob, cat)
				p.equal(ann.table.Request == nil, true)
				cat.cannot("yes", "Nobody is asking")
			})
		})
	}
}

func TestAgreementIsNotCarriedOverToAFileThatWasJustSaved(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("own.lua", houseRule("first"))
		tom := p.invite("tiny --with own --seats Ann,Tom")
		bob := p.join("Tom")
		tom.do("draw")
		bob.do("undo")
		p.write("own.lua", houseRule("second"))
		p.holds(asJSON(tom.try("yes")), "Nobody is asking")
		p.equal(bob.knowsRule("second"), true)
	})
}

func TestBotsHoldBackForARequestButNotForEver(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot,Bob")
		ann, bob := p.join("Ann"), p.join("Bob")
		ann.do("draw")
		ann.do("undo")
		p.pass(29 * time.Second)
		p.equal(bob.table.Waiting, []string{"Bot1"})
		p.pass(time.Second)
		p.equal(bob.table.Waiting, []string{"Bob"})
		ann.heard("has lapsed")
	})
}

func TestSomeoneAloneWithBotsUndoesFreely(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot")
		ann := p.join("Ann")
		before := p.position()
		ann.do("draw")
		p.pass(botDelay)
		ann.do("undo")
		p.equal(p.position(), before)
	})
}
