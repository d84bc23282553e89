package room_test

import (
	"strconv"
	"testing"
	"time"
)

const moment = time.Millisecond

func TestEachBotPausesEquallyLong(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot,bot")
		ann := p.join("Ann")
		p.pass(time.Minute)
		ann.do("draw")
		for _, turns := range [][2]string{{"Bot1", "Bot2"}, {"Bot2", "Ann"}} {
			p.pass(botDelay - moment)
			p.equal(ann.table.Turn, turns[0])
			p.pass(moment)
			p.equal(ann.table.Turn, turns[1])
		}
	})
}

func TestWithoutTurnsBotsHoldStillWhileAPlayerIsAway(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("shared/race.lua", tiny+`phase "race" { allows = { "play", "draw" }, who = "anyone" }
			bot "greedy" { choose = function(g, moves) return moves[1] end }`)
		p.serve("race --seats Ann,bot:greedy")
		dealt := p.steps()
		p.pass(time.Minute)
		p.equal(p.steps(), dealt)
		ann := p.join("Ann")
		p.pass(botDelay - moment)
		p.equal(p.steps(), dealt)
		ann.leave()
		p.pass(time.Minute) // the move that was under way is still made
		p.equal(p.steps(), dealt+1)
		p.must(ann.connect())
		p.pass(botDelay)
		p.equal(p.steps(), dealt+2)
	})
}

func TestAnUndoCallsOffABotsMove(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot")
		ann := p.join("Ann")
		before := p.position()
		ann.lay()
		p.pass(botDelay / 2)
		ann.do("undo")
		p.pass(time.Minute)
		p.equal(p.position(), before)

		ann.do("redo")
		p.pass(botDelay - moment)
		p.equal(ann.table.Turn, "Bot1")
		p.pass(moment)
		p.equal(ann.table.Turn, "Ann")
	})
}

func TestABotObeysAChangeMadeDuringItsPauseAndIsNoLater(t *testing.T) {
	for _, verb := range []string{"play", "draw"} {
		withParty(t, func(p *party) {
			p.serve("tiny --seats Ann,bot --creator Cy")
			ann, cy := p.join("Ann"), p.creator()
			ann.do("draw")
			p.pass(botDelay / 2)
			ann.news()
			cy.do("forbid " + verb + " if true")
			p.pass(botDelay / 2)
			p.equal(ann.table.Turn, "Ann")
			p.lacks(ann.news(), "Bot1 "+verb)
		})
	}
}

func TestABotThatCannotMoveWaitsForARepair(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,bot")
		ann := p.join("Ann")
		ann.do(`rule "trap" { on = { "play", "draw" }, when = function(g, move) return move.seat ~= g.seats[1] end,
			effect = function(g) if g.discard.count > 0 then error("snap") end end }`)
		ann.lay()
		p.pass(time.Minute)
		ann.heard("Bot1 cannot move", "snap")
		p.pass(time.Minute)
		p.equal(ann.news(), "")
		ann.do("off trap")
		p.pass(botDelay)
		p.equal(ann.table.Turn, "Ann")
	})
}

func TestWithNoPauseAReplyComesAfterTheBotsMoves(t *testing.T) {
	withParty(t, func(p *party) {
		p.botDelay = 0
		p.serve("tiny --seats Ann,bot,bot")
		ann := p.join("Ann")
		p.must(ann.start(lineOf("draw")))
		_, err := ann.await()
		p.must(err)
		p.equal(ann.table.Turn, "Ann")
		ann.heard("Bot1 ", "Bot2 ")
	})
}

func TestRepliesKeepTheirOrderWhileBotsPlayOn(t *testing.T) {
	withParty(t, func(p *party) {
		p.botDelay = 0
		p.serve("hate --seats Ann,bot,bot --seed 1")
		ann := p.host("Ann")
		lines := []string{"seat Ann bot", "who", "set target 20", "who", "set target 10"}
		for _, line := range lines {
			p.must(ann.start(lineOf(line)))
		}
		for i := range lines {
			reply, err := ann.await()
			p.must(err)
			p.equal(reply.ID, ann.token+strconv.Itoa(i+1))
		}
	})
}
