package room_test

import (
	"strings"
	"testing"

	"houserules/repl/internal/wire"
)

func TestGuestsSayRulesAndPickTheirOwnOffers(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob --seed 1")
		ann, bob, will := p.join("Ann"), p.join("Bob"), p.watch("Will")
		offers := bob.try("twos draw two").Error.Offers
		ann.cannot("rule 1", "no offer")
		p.holds(bob.do("2"), "shows its Lua")
		ann.heard("Bob makes the rule", offers[1])

		ann.do("no wilds") // "no" is a command here
		ann.do("chat 4s skip")
		ann.do("say 5s skip")
		will.cannot("6s skip", "watching")
		p.equal(len(ann.table.Rules.Droppable), 2)
		p.checkSave()
	})
}

func TestARuleIsBuiltWordByWord(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob --seed 1")
		ann, _ := p.join("Ann"), p.join("Bob")
		next := func(start string) *wire.NextWords {
			return ann.request(wire.Request{Type: wire.Build, Line: start}).Next
		}
		p.holds(strings.Join(next("").Words, "|"), "when")
		p.equal(next("when you play a 7").IsWhole, false)
		p.equal(next("when you play a 7, you draw").TakesNumber, true)
		p.lacks(strings.Join(next("when you play a 7, you draw").Words, "|"), "NUMBER")
		p.equal(next("when you play a 7, you draw 2 cards").IsWhole, true)
		ann.do("rule: " + next("").Examples[0])
		p.holds(strings.Join(ann.request(wire.Request{Type: wire.Complete, Line: "rule whe"}).Completions, "|"), "rule when ")
	})
}
