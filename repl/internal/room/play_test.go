package room_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/repl/internal/wire"
)

// snap lets anyone call once, at any time.
const snap = `
action "snap" { tells = "{seat} snaps." }
var "snapped" {}
rule "any-time" { on = "snap", waives = "your-turn", effect = function(g) g.snapped = true end }
rule "only-once" { on = "snap", check = function(g) if g.snapped then return "It has been called." end end }
`

func TestAMoveOutOfTurnIsThereForWhoeverIsFirst(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("snappy.lua", tiny+snap)
		ann, bob, cat := threePlayers(p, "snappy")
		p.equal([][]string{ann.table.Waiting, bob.table.Lines()}, [][]string{{"Ann"}, {"snap"}})
		bob.cannot("wait", "Nobody has to wait")
		ann.lay()
		p.equal([][]string{cat.table.Waiting, cat.table.Lines()}, [][]string{{"Bob"}, {"snap"}})

		catsView, bobsView := cat.view, bob.view
		ann.do("snap")
		p.holds(asJSON(cat.request(wire.Request{Line: "snap", View: catsView}).Error), "Ann moved first")
		bob.worked("draw", bob.request(wire.Request{Line: "draw", View: bobsView}))
		p.lacks(cat.news(), "wait")
		p.checkSave()
	})
}

func TestAMoveOutOfTurnIsStillThereAfterTheSeatOnTurnMistypes(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("snappy.lua", tiny+snap)
		ann, bob, _ := threePlayers(p, "snappy")
		ann.try("play c99")
		p.equal(bob.table.Lines(), []string{"snap"})
		bob.do("snap")
		p.checkSave()
	})
}

func TestBotsDoNotWaitForSomeoneWhoMightMoveOutOfTurn(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("snappy.lua", tiny+snap+`rule "ann-only" { on = "snap", check = function(g, move) if move.seat ~= g.seats[1] then return "No." end end }`)
		p.serve("snappy --seats Ann,bot,bot")
		ann := p.join("Ann")
		ann.do("draw")
		p.pass(botDelay)
		p.equal([]string{ann.table.Turn, ann.table.Lines()[0]}, []string{"Bot2", "snap"})
		ann.do("snap")
		p.pass(botDelay)
		p.equal(ann.table.Turn, "Ann")
		p.checkSave()
	})
}

func TestARuleIsTypedOverSeveralLinesWhileOthersPlay(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, cat := threePlayers(p, "tiny")
		typed := `rule "no-draws" {`
		p.equal(cat.try(typed).More, true)
		ann.do("draw")
		typed += "\n" + `on = "draw", check = function() return "Not today." end,`
		p.equal(cat.try(typed).More, true)
		cat.do(typed + "\n}")
		ann.heard("no-draws")
		bob.cannot("draw", "Not today.")
		p.holds(bob.do("why draw"), "not legal", "no-draws")
		p.checkSave()
	})
}

func TestASentFileIsAddedReplacedAndSwappedTo(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, _ := threePlayers(p, "tiny")
		bob.worked("send", bob.send("mine.lua", houseRule("first")))
		p.holds(asJSON(bob.send("mine.lua", houseRule("first")).Error), "in force already")
		p.holds(asJSON(bob.send("mine.lua", "rule {{").Error), "mine.lua:1")
		bob.worked("send", bob.send("mine.lua", houseRule("second")))
		p.equal([]bool{ann.knowsRule("first"), ann.knowsRule("second")}, []bool{false, true})
		bob.worked("send", bob.send("other.lua", strings.Replace(tiny, "Tiny", "Other", 1)))
		p.equal(ann.table.Rules.Game.Title, "Other")
		ann.do("swap tiny")
		ann.do("swap other")
		p.checkSave()
	})
}

func TestAFileThatTheHostSavesComesIntoForce(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("own.lua", houseRule("first"))
		tom := p.invite("tiny --with own --seats Tom,Ann")
		ann := p.join("Ann")
		p.write("own.lua", houseRule("second"))
		p.pass(botDelay)
		p.equal(ann.knowsRule("second"), true)
		ann.heard("own")

		p.write("own.lua", "my password {{")
		p.pass(botDelay)
		tom.heard("the rules stay as they were")
		p.equal(ann.news(), "")
		p.checkSave()
	})
}

func TestAPlaytestHoldsNobodyUpAndCanBeStopped(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, _ := threePlayers(p, "tiny")
		bob.do("forbid draw if true")
		p.holds(bob.do("sim 5"), "5 deals on each side")

		p.must(bob.start(lineOf("sim 1000000000")))
		p.must(bob.start(lineOf("chat done"))) // once this has been taken in, the playtest is under way
		ann.lay()
		ann.do("set hand_size 4")
		ann.do("new")
		p.equal(len(bob.replies), 0)
		for len(bob.replies) == 0 {
			p.must(bob.conn.Send(p.Context(), wire.Request{Type: wire.Cancel}))
			p.deliver()
		}
		p.pass(moment)
		ann.heard("<Bob> done")
	})
}

func TestARunawayRuleIsStoppedAndCanBeTakenOut(t *testing.T) {
	withParty(t, func(p *party) {
		ann, bob, _ := threePlayers(p, "tiny")
		bob.cannot("lua while true do end", "")
		bob.cannot(`rule "spin" { on = "play", check = function() while true do end end }`, "")
		bob.do(`rule "spin" { on = "play", check = function(g) while g.discard.count > 0 do end end }`)
		ann.lay()
		ann.heard("fault")
		ann.do("off spin")
		bob.lay()
		p.checkSave()
	})
}

func TestALateMoverIsToldOfAMoveThatOnlyARuleTells(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("snappy.lua", tiny+snap+`replace "snap" { tells = false }
rule "told" { on = "snap", after = function(g) g:tell("Snap!") end }`)
		ann, _, cat := threePlayers(p, "snappy")
		ann.lay()
		ann.do("snap")
		cat.cannot("snap", "Ann moved first")
	})
}

func TestHeartsPassesInAnyOrder(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("hearts --seats Ann,Bob,bot,Dan")
		ann, bob, dan := p.join("Ann"), p.join("Bob"), p.join("Dan")
		fromDan, annsHand := dan.hand()[:3], ann.hand()
		dan.do("pass " + strings.Join(fromDan, " "))
		dan.cannot(strings.Join(dan.hand()[3:6], " "), "")
		p.pass(botDelay)
		p.equal(dan.table.Waiting, []string{"Ann", "Bob"})
		bob.do(strings.Join(bob.hand()[:3], " "))
		p.equal(ann.hand(), annsHand)
		p.lacks(ann.news()+" ", fromDan...)
		ann.do(strings.Join(annsHand[:3], " "))
		p.holds(strings.Join(ann.hand(), " "), fromDan...)
		p.checkSave()
	})
}

func TestTheWinnerOfARoundMakesARule(t *testing.T) {
	for house, isKnown := range map[string]bool{"bartok": true, "mao": false} {
		withParty(t, func(p *party) {
			p.serve("uno --set hand_size=1 --seats Ann,Bob --seed 1 --with " + house)
			players := []*guest{p.join("Ann"), p.join("Bob")}
			p.playOut(func() bool { return slices.ContainsFunc(players, isAskedForARule) })
			if !isAskedForARule(players[0]) {
				slices.Reverse(players)
			}
			winner, loser := players[0], players[1]
			winner.cannot("forbid play if card.numbr == 7", "numbr")
			reply := winner.try("forbid play if card.number == 7")
			p.equal([]any{reply.Error == nil, reply.Secret, loser.knowsRule("forbid-1")}, []any{true, true, isKnown})
			p.equal(strings.Contains(loser.news(), "number == 7"), isKnown)
			p.checkSave()
		})
	}
}

func TestAMaoWinnerLearnsTheNewNameOfTheirRule(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("deck", "clubs-3 hearts-4 clubs-5")
		ann := p.invite("crazy-eights --seats Ann,Bob --with mao --set hand_size=1 --deck deck --seed 1")
		bob := p.join("Bob")
		ann.do("play clubs-3")
		ann.do("forbid play if card.value == 4")
		bob.do("forbid play if card.value == 5")
		ann.heard("forbid-1 is now called secret-forbid-1")
		p.holds(asJSON(ann.table.Rules.OwnSecrets), "secret-forbid-1")
		p.equal(strings.Contains(asJSON(bob.table), "secret-forbid"), false)
	})
}

func TestNomicsVotesComeInAnyOrderAndEndOnceDecided(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("own.lua", houseRule("own-rule"))
		ann := p.invite("tiny --with nomic --seats Ann,Bob,Cat")
		bob, cat := p.join("Bob"), p.join("Cat")
		bob.cannot("set hand_size 4", "your own turn")
		ann.do("add own.lua")
		p.equal(ann.table.Waiting, []string{"Bob", "Cat"})
		cat.do("yes")
		p.equal([]bool{bob.table.Question == nil, bob.knowsRule("own-rule")}, []bool{true, true})

		ann.do("draw")
		bob.worked("send", bob.send("mine.lua", houseRule("my-rule")))
		ann.do("no")
		p.checkSave()
		cat.do("yes")
		p.equal(ann.knowsRule("my-rule"), true)
		p.checkSave()
	})
}

func TestAVoteAfterTheEndIsStillAsked(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --with nomic --seats Ann,Bob,Cat --seed 1")
		ann, bob, cat := p.join("Ann"), p.join("Bob"), p.join("Cat")
		p.playOut(func() bool { return ann.table.Result != nil })
		proposer := map[string]*guest{"Ann": ann, "Bob": bob, "Cat": cat}[ann.table.Turn]
		voter := ann
		if proposer == ann {
			voter = bob
		}
		proposer.do("set majority 3")
		p.equal([]bool{voter.table.MustAct(), voter.table.Question != nil}, []bool{true, true})
		voter.do("yes")
		proposer.heard("sets majority to 3")
		p.equal(voter.table.MustAct(), false)
	})
}

func TestRuleCardsChangeTheRulesForEveryone(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("hate --with rule-cards --seats Ann,Bob --seed 1")
		ann, bob := p.join("Ann"), p.join("Bob")
		files := len(ann.table.Rules.Files)
		p.playOut(func() bool { return len(ann.table.Rules.Files) > files })
		bob.heard("Bob adds jump-in")
		p.equal(bob.table.Rules.Files, ann.table.Rules.Files)
		p.checkSave()
	})
}

func TestABotCreatorChangesTheRulesAndTellsAllAtTheEnd(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("crazy-eights --creator bot --set pace=2 --set target=1 --seats Ann,bot --seed 1")
		ann := p.host("Ann")
		rules := ann.table.Rules
		ann.cannot("set target 5", "Only")
		p.playOut(func() bool {
			if !ann.isOver() {
				p.equal(ann.table.Rules.Rules, rules.Rules)
			}
			return ann.isOver()
		})
		ann.heard("The secret changes were:")
		p.checkSave()
	})
}
