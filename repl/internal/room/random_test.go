package room_test

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/wire"
	"houserules/rulesets"
)

// strayLines are what people type besides their legal moves. CARD is one of their cards.
var strayLines = []string{
	"play CARD", "CARD", "why play CARD", "play", "draw", "pass", "wait", "answer 1", "", "xyzzy", "rule {", "\x1b[2J",
	"undo", "undo", "redo", ":yes", ":yes", ":yes", ":no", "chat hello", "say hello", "show", "moves", "log 3", "trace", "who", "rules",
	"add penalty-card", "drop penalty-card", "add nothing", "seat Bob bot", "seat Bob Wes", "seat Wes Bob", "as Ann draw", "lua g.turn",
}

// The seed fixes what each person picks. The order in which the room takes their
// lines is left to the scheduler, so a failure prints the save.
func TestEveryGameSurvivesPeopleWhoTypeAtOnce(t *testing.T) {
	for i, game := range (prompt.Scripts{Language: &sharedLua, Shelf: rulesets.Shelf{}}).Catalog(core.GameFile, core.VariantFile) {
		if testing.Short() && i%5 != 0 {
			continue
		}
		t.Run(game.Name, func(t *testing.T) {
			withParty(t, func(p *party) {
				p.serve(game.Name + " --seed 1")
				ann := p.host("Ann")
				p.join("Bob")
				p.watch("Wes")
				if ann.try("start --players 4").Error != nil {
					ann.do("start")
				} else {
					p.join("Cat")
				}
				ann.try(":set target 1")
				ann.try(":set hand_size 4")
				ann.do("new --seed 1")
				p.Cleanup(p.logSaveOnFailure)

				dice := rand.New(rand.NewPCG(1, 2))
				for round := 0; round < 400 && !ann.isOver(); round++ {
					p.typeAtOnce(dice, round < 150)
					p.pass(botDelay)
				}
				p.letBotsFinish(ann)
				for _, g := range p.guests {
					p.equal(g.table.Result, ann.table.Result)
					p.lacks(g.news(), "has a bug", "fault")
				}
				p.checkSave()
			})
		})
	}
}

// letBotsFinish lends every seat to a bot, because some games never end at random.
// Nobody may type from here on: a move would take their seat back.
func (p *party) letBotsFinish(host *guest) {
	for i := 0; i < len(host.table.Seats) && !host.isOver(); i++ {
		host.try("seat " + host.table.Seats[i].Name + " bot")
	}
	for moves := 0; !host.isOver(); moves++ {
		if moves == 20_000 {
			p.Fatal("the game does not end")
		}
		p.pass(botDelay)
	}
}

// typeAtOnce has everyone type a line, each of which must get one reply.
func (p *party) typeAtOnce(dice *rand.Rand, mayStray bool) {
	var typing sync.WaitGroup
	for _, g := range p.guests {
		line := strayLines[dice.IntN(len(strayLines))]
		if hand := g.hand(); hand != nil {
			line = strings.ReplaceAll(line, "CARD", hand[dice.IntN(len(hand))])
		}
		if moves := g.table.Lines(); len(moves) > 0 && (!mayStray || dice.IntN(3) > 0) {
			line = moves[dice.IntN(len(moves))]
		} else if !mayStray {
			continue
		}
		typing.Go(func() {
			err := g.start(wire.Request{Line: line, View: g.view})
			var reply wire.Reply
			if err == nil {
				reply, err = g.await()
			}
			if err != nil || reply.ID != g.lastID() || reply.Error != nil && strings.Contains(reply.Error.Message, "has a bug") {
				p.Errorf("%s> %s\n%v %s", g.name, line, err, asJSON(reply))
			}
		})
	}
	typing.Wait()
}

func (p *party) logSaveOnFailure() {
	if p.Failed() {
		p.look(func(t *table.Table) {
			for _, entry := range t.Journal().Entries {
				p.Log(entry.Kind, entry.By, entry.Line)
			}
		})
	}
}
