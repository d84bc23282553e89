package room_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/core/snapshot"
	"houserules/repl/internal/wire"
)

func (g *guest) tryLook(at, line string) wire.Reply {
	return g.request(wire.Request{Type: wire.Look, At: at, Line: line})
}

func (g *guest) lookAt(at, line string) *wire.Found {
	g.Helper()
	reply := g.tryLook(at, line)
	g.worked("look at "+at+" "+line, reply)
	return reply.Found
}

// edit sends a file back with some of its text replaced.
func (g *guest) edit(file *wire.File, old, text string) wire.Reply {
	return g.request(wire.Request{Line: ":edit", File: &wire.File{Name: file.Name, Text: strings.Replace(file.Text, old, text, 1)}})
}

func TestGuestsSeeTheHostsPlanAndStartDealsIt(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("")
		ann, bob := p.host("Ann"), p.join("Bob")
		tiny := wire.Choice{Name: "tiny", Title: "Tiny", Text: "Lay any card.", Players: "2 to 4 players", Family: "Other games"}
		p.equal(slices.Contains(bob.lookAt(wire.AtGames, "").Games, tiny), true)
		p.holds(asJSON(bob.tryLook(wire.AtScript, "lay")), "not picked")

		ann.do("plan tiny --with nomic --set hand_size=5 --bots 1 --bot random")
		want := &snapshot.Plan{
			Game: "tiny", With: []string{"nomic"}, Set: []string{"hand_size=5"}, Bots: new(1), Bot: "random",
			Seats: []snapshot.Seat{{Name: "Ann"}, {Name: "Bob"}, {Name: "Bot1", Bot: true}},
		}
		p.equal([]any{bob.table.Plan, bob.knowsRule("vote")}, []any{want, true})
		for line, words := range map[string]string{
			"plan": "which game", "plan tine": "tiny", "plan tiny --with bartok": "only one round", "plan tiny --bots 1 --bot clever": "clever",
			"plan tiny --bots -2": "from 0", "plan tiny --bots 1 --players 3": "just one", "plan tiny --seats Ann,bot": "whoever is here",
		} {
			p.holds(asJSON(ann.try(line).Error), words)
		}
		p.holds(asJSON(bob.try("plan hate")), "Only the host")
		p.holds(asJSON(bob.tryLook(wire.AtPlan, "hate")), "Only the host")
		found := ann.lookAt(wire.AtPlan, "")
		p.equal([]any{found.Plan, bob.table.Plan, found.MaxSeats}, []any{want, want, 4})
		p.holds(asJSON(found.HouseRules), "nomic", "penalty-card")
		p.lacks(asJSON(found.HouseRules), "creator", "jump-in")
		p.equal(bob.lookAt(wire.AtScript, "lay").Script.File, (*wire.File)(nil))

		p.join("Cy")
		p.equal(len(bob.table.Plan.Seats), 4)
		ann.do("start")
		p.equal([]any{bob.seats(), len(bob.hand()), bob.knowsRule("vote"), bob.table.Plan == nil}, []any{"Ann Bob Cy Bot1*", 5, true, true})
		p.equal(len(ann.lookAt(wire.AtPlan, "hate --bots 2").Plan.Seats), 5)
		ann.do("new tiny --bots 0")
		p.equal(bob.seats(), "Ann Bob Cy")
	})
}

func TestAPlanReachesOnlyTheFilesThatTheCommandLineNamed(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("attic/own.lua", houseRule("own-rule"))
		p.write("attic/private.lua", houseRule("private-rule"))
		p.serve("tiny --with attic/own.lua")
		ann := p.host("Ann")
		p.lacks(asJSON(ann.table), "attic")
		for range 2 {
			p.equal(ann.try("plan tiny --with attic/private.lua").Error != nil, true)
			p.equal(ann.tryLook(wire.AtPlan, "tiny --with attic/private.lua").Error != nil, true)
		}
		ann.do("plan hate")
		ann.do("plan tiny --with own")
		ann.do("start")
		p.equal(ann.knowsRule("own-rule"), true)
	})
}

func TestAGuestsEditChangesTheRulesAndNoFile(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		ann, wes := p.join("Ann"), p.watch("Wes")
		script := ann.lookAt(wire.AtScript, "tiny.stock-left").Script
		p.holds(script.File.Text, script.Text)
		p.equal(ann.edit(script.File, "g.draw.empty then", "g.draw.empty").Error.At, script.At)
		p.holds(asJSON(ann.edit(script.File, "", "")), "nothing has changed")
		p.holds(asJSON(wes.edit(script.File, "g.draw.empty", "true")), "You are watching")
		p.holds(wes.lookAt(wire.AtScript, "stock-left").Locked, "You are watching")
		p.holds(wes.lookAt(wire.AtRights, "").Locked, "You are watching")
		p.holds(asJSON(ann.edit(&wire.File{Name: "other", Text: tiny}, "", "")), "No file")

		ann.worked("edit", ann.edit(script.File, "g.draw.empty", "true"))
		p.pass(botDelay)
		ann.cannot("draw", "No cards are left")
		p.holds(asJSON(wes.table.Rules.Rules), `"name":"stock-left","differs":"changed"`)
		onDisk, err := os.ReadFile("shared/tiny.lua")
		p.equal([]any{string(onDisk), err}, []any{tiny, nil})

		ann.do("forbid play if card.value > 900")
		typed := ann.lookAt(wire.AtScript, "table.forbid-1").Script.File
		ann.worked("edit", ann.edit(typed, "900", "901"))
		p.holds(ann.lookAt(wire.AtScript, "forbid-1").Script.Text, "901")
		p.checkSave()
	})
}

func TestEveryShippedRuleLiesInAFileThatCanBeEdited(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob --with jump-in")
		ann := p.join("Ann")
		files := map[string]*wire.File{}
		for _, rule := range ann.table.Rules.Rules {
			script := ann.lookAt(wire.AtScript, rule.File+"."+rule.Name).Script
			p.holds(script.File.Text, script.Text)
			files[script.File.Name] = script.File
		}
		for _, file := range files {
			ann.worked("edit "+file.Name, ann.edit(file, "", "-- ours\n"))
		}
		p.checkSave()
	})
}

func TestTheDeskTellsTheCreatorWhoWasCaughtAndWithWhichMove(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob --creator Cy")
		ann, cy := p.join("Ann"), p.creator()
		cy.do(`rule "never" { text = "No card goes.", on = "play", check = function(g, move) return "Not " .. move.card .. "." end }`)
		updates := cy.updates
		for _, card := range ann.hand()[:2] {
			ann.cannot("play "+card, "against the rules")
		}
		ann.cannot("play c99", "c99")
		p.equal(cy.updates, updates)
		desk := cy.lookAt(wire.AtDesk, "").Desk
		p.equal(desk.Catches, []snapshot.Catch{{Seat: "Ann", Rule: "table.never", Text: "No card goes.", Count: 2, Tried: "play"}})
		p.holds(asJSON(desk.Secrets), "Cy makes the rule never")
		p.holds(asJSON(ann.tryLook(wire.AtDesk, "")), "creator's alone")
		p.holds(asJSON(ann.edit(&wire.File{Name: "table"}, "", "")), "Only Cy")
		p.holds(asJSON(ann.tryLook("nothing", "")), "no look at")
	})
}

func TestTheDeskNamesNoCardToACreatorWhoPlays(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Cy --creator Cy")
		ann, cy := p.join("Ann"), p.creator()
		cy.do("forbid play if true")
		ann.cannot("play "+ann.hand()[0], "against the rules")
		p.equal(cy.lookAt(wire.AtDesk, "").Desk.Catches[0].Tried, "play")
	})
}

func TestAnEditWithALikelyTypoIsRefusedAtItsLine(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("uno --seats Ann,Bob")
		ann, bob := p.join("Ann"), p.join("Bob")
		ann.do(`rule "swap" { on = "draw", after = function(g) g:exchange(g.seats[1].hand, g.seats[2].hand) end }`)
		steps, updates := p.steps(), bob.updates
		for name, method := range map[string]string{"table": "exchange", "uno": "tell", "shedding": "deal"} {
			file := ann.lookAt(wire.AtScript, name+".lua").Script.File
			above, _, _ := strings.Cut(file.Text, "g:"+method+"(")
			refusal := ann.edit(file, "g:"+method+"(", "g:"+method+"l(").Error
			p.holds(asJSON(refusal), "Did you mean", fmt.Sprintf(`"at":"%s.lua:%d"`, name, strings.Count(above, "\n")+1))
		}
		p.equal([]any{p.steps(), bob.updates}, []any{steps, updates})
	})
}

func TestOnlyAShippedGameHasTheManualsAccount(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("")
		ann := p.host("Ann")
		ann.do("plan uno")
		p.holds(ann.lookAt(wire.AtHowToPlay, "").HowToPlay[0], "matches the top card")
		kinds := asJSON(ann.lookAt(wire.AtPlan, "").BotKinds)
		p.holds(kinds, "The strongest")
		p.lacks(kinds, "search")

		ann.do("start")
		ann.worked("edit", ann.edit(ann.lookAt(wire.AtScript, "uno.lua").Script.File, "", "-- ours\n"))
		p.equal(len(ann.lookAt(wire.AtHowToPlay, "").HowToPlay), 0)
	})
}

func TestAPlaytestTellsItsProgressAndItsGist(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		ann := p.join("Ann")
		ann.do("set hand_size 6")
		p.must(ann.start(wire.Request{Line: "sim 20", Watch: true}))
		update, err := nextUpdate(p.Context(), ann.conn)
		p.must(err)
		p.equal(update.Progress.Total, int64(20))
		reply, err := ann.await()
		p.must(err)
		p.equal([]any{reply.Playtest.Deals, reply.Playtest.Figures[0][1]}, []any{int64(20), "Before"})
		p.holds(reply.Playtest.Verdict, "hand_size")
		p.holds(reply.Playtest.Plain, "The last change makes")
		p.lacks(reply.Playtest.Plain, "±")
		p.lacks(asJSON(reply.Playtest), "Seat 1", "seat 1")
	})
}

func TestABoxForRulesMakesNoMoveAndRunsNoOtherCommand(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		ann := p.join("Ann")
		box := func(line string) wire.Reply { return ann.request(wire.Request{Line: line, Rule: true, Buttons: true}) }
		steps := p.steps()
		for _, line := range []string{"draw", "play " + ann.hand()[0], "quit", "undo", ":rematch", ""} {
			p.equal([]any{line, box(line).Error != nil, p.steps()}, []any{line, true, steps})
		}
		p.equal(box(`rule "long" {`).More, true)
		p.lacks(ann.worked("script", box("forbid draw if true")), "function")
		ann.cannot("draw", "")

		late := box("set hand_size 5")
		p.lacks(ann.worked("set", late), "type")
		ann.do(late.Again)
		p.equal(len(ann.hand()), 5)

		unclear := box("after a play the next playr draws 2").Error
		p.lacks(unclear.Message, "To pick")
		p.lacks(ann.worked("offer", box(unclear.Offers[0])), "undo")
	})
}

func TestAWarningCarriesALineThatTakesTheChangeBack(t *testing.T) {
	withParty(t, func(p *party) {
		ann, _ := p.serveWithWarnings("tiny --seats Ann,Bob")
		ann.do(stalls)
		p.pass(time.Second) // the warning may also have come at once
		warned, advised := ann.events[len(ann.events)-2], ann.events[len(ann.events)-1]
		p.equal([]string{warned.Kind, advised.Kind}, []string{snapshot.Warned, snapshot.Advised})
		ann.do(warned.Remedy)
		p.equal(ann.knowsRule("forbid-1"), false)
	})
}

func TestEveryShippedGameIsExplainedWithoutThePromptsWords(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("")
		ann := p.host("Ann")
		for _, game := range []string{"crazy-eights", "face-to-face", "go-fish", "hate", "hearts", "president", "thegame", "uno"} {
			ann.do("plan " + game)
			account := ann.lookAt(wire.AtHowToPlay, "").HowToPlay
			p.equal([]any{game, len(account) >= 3}, []any{game, true})
			p.lacks(strings.Join(account, " "), "CARD", "Player>", "`", "*", "keyboard")
			for _, rule := range ann.table.Rules.Rules {
				p.lacks(rule.Text, "_")
			}
		}
	})
}
