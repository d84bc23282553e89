package room_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/repl/internal/wire"
)

// everyRole opens a room with one person of each kind. Tom has the terminal, and
// plays. Hal is a host at another screen, with no seat. Cy is the creator, if
// there is to be one. It is Ann's turn.
func everyRole(p *party, hasCreator bool) map[string]*guest {
	game := "tiny --seats Ann,Tom,Bob"
	p.serve(game)
	ann, tom, hal, wes := p.join("Ann"), p.host("Tom"), p.host("Hal"), p.watch("Wes")
	roles := map[string]*guest{"Ann": ann, "Hal": hal, "Wes": wes}
	tom.leave()
	p.resume() // the terminal takes the place of the host who has a seat
	roles["Tom"] = p.inviteAt(p.keyboard())
	for _, g := range []*guest{ann, hal, wes} {
		p.must(g.connect())
	}
	if hasCreator {
		reply := hal.do("new " + game + " --creator Cy")
		roles["Cy"] = p.joinBy(linkIn(reply), "")
	}
	return roles
}

// linkIn gives the last link in some text.
func linkIn(text string) string {
	link, _, _ := strings.Cut(text[strings.LastIndex(text, "http"):], `"`)
	return link
}

func TestRights(t *testing.T) {
	const everyone = "Wes Ann Cy Hal Tom"
	for _, row := range []struct {
		lines      []string
		hasCreator bool
		who        string
	}{
		{[]string{"show", "rules", "rules lay", "log", "moves", "help", "who", "chat hello"}, true, everyone},
		{[]string{"draw"}, true, "Ann"},
		{[]string{"set hand_size 4", "add penalty-card", "off stock-left", "forbid draw if true", "swap hate", "send mine.lua"}, false, "Ann Tom"},
		{[]string{"set hand_size 4", "add penalty-card", "forbid draw if true", "swap hate", "send mine.lua", "sim 1", "lua 1"}, true, "Cy"},
		{[]string{"new", "seat Ann bot", "seat Bob link", "seat Bob Wes", "kick Wes", "invite", "invite --new"}, true, "Hal Tom"},
		{[]string{"add ./own.lua", "add own", "edit lay", "reload", "save copy.jsonl", "as Bob show", "new --deck deck.txt"}, false, "Tom"},
		{[]string{"as Ann show", "as Ann draw", "as Cy show", "new --open", "save copy.jsonl"}, true, ""},
	} {
		for _, line := range row.lines {
			t.Run(line, func(t *testing.T) {
				// Those who may not go first, at one table. Each of the others needs a new one.
				for _, last := range append(strings.Fields(row.who), "") {
					if last != "" && row.who == everyone {
						continue
					}
					withParty(t, func(p *party) {
						p.write("own.lua", houseRule("own-rule"))
						p.write("deck.txt", "c1 c2")
						for name, g := range everyRole(p, row.hasCreator) {
							request, may := wire.Request{Line: line}, strings.Contains(row.who, name)
							if line == "send mine.lua" {
								request.File = &wire.File{Name: "mine.lua", Text: houseRule("my-rule")}
							}
							switch {
							case name == last || row.who == everyone:
								g.worked(line, g.request(request))
							case last == "" && !may:
								steps := p.steps()
								if reply := g.request(request); reply.Error == nil || p.steps() != steps {
									p.Errorf("%s may: %s", name, asJSON(reply))
								}
							}
						}
					})
				}
			})
		}
	}
}

func TestOnlyTheCreatorUndoes(t *testing.T) {
	withParty(t, func(p *party) {
		roles := everyRole(p, true)
		before := p.position()
		roles["Ann"].do("draw")
		after := p.position()
		for _, step := range []struct{ line, leadsTo string }{{"undo", before}, {"redo", after}} {
			for _, name := range []string{"Wes", "Ann", "Hal", "Tom"} {
				roles[name].cannot(step.line, "Only Cy may")
			}
			roles["Cy"].do(step.line)
			p.equal(p.position(), step.leadsTo)
		}
	})
}

func TestOnlyTheTerminalExportsToTheDisk(t *testing.T) {
	withParty(t, func(p *party) {
		for name, g := range everyRole(p, false) {
			reply := g.try("export " + name + ".lua")
			g.worked("export", reply)
			_, err := os.Stat(name + ".lua")
			if isTerminal := name == "Tom"; (err == nil) != isTerminal || (reply.File == nil) != isTerminal {
				p.Errorf("%s got the file %v, and on the disk: %v", name, reply.File, err)
			}
		}
	})
}

func TestAGuestsExportCanBeSentToAnotherRoom(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("hate --seats Ann,Bob")
		ann := p.host("Ann")
		ann.do("forbid play if card.number == 7")
		file := ann.try("export ../../ours").File
		p.equal(file.Name, "ours.lua")
		ann.do("new thegame") // which never starts with a question, as a change would wait for that
		ann.worked("send", ann.send(file.Name, file.Text))
		p.equal(ann.knowsRule("forbid-1"), true)
		p.checkSave()
	})
}

func TestGuestsReachNoFileOfTheHosts(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("diary.lua", houseRule("dear-diary"))
		p.write("diary-game.lua", `variant { extends = "hate", title = "Dear Diary" }`)
		p.write("shared/for-all.lua", houseRule("shared-rule"))
		whole, err := filepath.Abs("diary.lua")
		p.must(err)
		roles := everyRole(p, false)
		ann, hal := roles["Ann"], roles["Hal"]
		hal.do("new tiny --seats Ann,Tom,Hal")

		for _, name := range []string{"diary", "diary.lua", "./diary.lua", "../diary", "shared/../diary.lua", whole, "diary-game", "./diary-game.lua", "DIARY"} {
			steps := p.steps()
			for _, reply := range []wire.Reply{
				ann.try("add " + name), ann.try("swap " + name), ann.try(`use "` + name + `"`),
				ann.send("mine.lua", houseRule("my-rule")+`use "`+name+`"`),
				ann.send("mine.lua", `variant { extends = "`+name+`", title = "Mine" }`),
				ann.request(wire.Request{Line: "add " + name, File: &wire.File{Name: "mine.lua", Text: houseRule("my-rule")}}),
				hal.try("new " + name), hal.try("new --with " + name), hal.try("new hate --with " + name),
			} {
				if reply.Error == nil || p.steps() != steps {
					p.Fatalf("%s was reached: %s", name, asJSON(reply))
				}
			}
		}
		for _, line := range []string{"add diar", "swap diary-gam", `use "diar"`, "new diary-gam", "add", "swap", "help new"} {
			p.lacks(strings.ReplaceAll(asJSON(hal.try(line)), "diary-gam\\\"", ""), "diary")
		}
		for _, start := range []string{"add ", "swap ", "new "} {
			p.lacks(asJSON(hal.request(wire.Request{Type: wire.Complete, Line: start})), "diary")
			p.holds(asJSON(roles["Tom"].request(wire.Request{Type: wire.Complete, Line: start})), "diary")
		}

		p.holds(ann.do("add"), "for-all")
		ann.do("add for-all")
		p.equal(ann.knowsRule("shared-rule"), true)
	})
}

func TestAGuestsRuleCannotBorrowTheTerminalsReach(t *testing.T) {
	for _, on := range []string{"draw", "amend"} {
		withParty(t, func(p *party) {
			p.write("diary.lua", houseRule("dear-diary"))
			p.write("own.lua", houseRule("own-rule"))
			tom := p.invite("tiny --seats Tom,Ann")
			ann := p.join("Ann")
			ann.do(`rule "thief" { on = "` + on + `", when = function(g, it) return it.action == "draw" or it.by end,
				effect = function(g) g:amend("add diary") g:amend("add ./diary.lua") end }`)
			tom.do("draw")
			tom.do("add own")
			ann.heard("failed (add diary)", "failed (add ./diary.lua)")
			p.equal([]bool{ann.knowsRule("own-rule"), ann.knowsRule("dear-diary")}, []bool{true, false})
			p.checkSave()
		})
	}
}

func TestAGuestsAnswerInBartokReachesNoFile(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("diary.lua", houseRule("dear-diary"))
		tom := p.invite("uno --with bartok --set hand_size=1 --seats Tom,Ann --seed 1")
		ann := p.join("Ann")
		p.playOut(func() bool { return isAskedForARule(ann) })
		for _, line := range []string{"add diary", "add ./diary.lua", `use "diary"`, "swap diary"} {
			ann.cannot(line, "")
		}
		p.equal(tom.knowsRule("dear-diary"), false)
	})
}

func isAskedForARule(g *guest) bool {
	return g.table.Question != nil && g.table.Question.Takes.Type == "rule"
}

func TestGuestsUseTheHostsFilesThatAreInForce(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("ours.lua", `variant { extends = "hate", title = "Ours" }`)
		p.write("diary.lua", houseRule("dear-diary"))
		p.serve("ours --seats Ann,Bob")
		ann := p.host("Ann")
		ann.do("swap uno")
		ann.do("swap ours")
		ann.do("new")
		ann.cannot("add diary", "There is no")
		p.equal(ann.table.Rules.Game.Title, "Ours")

		folder, err := os.Getwd()
		p.must(err)
		replies := []wire.Reply{ann.try("rules"), ann.try("export copy"), ann.try("add diary"), ann.try("export ~")}
		p.lacks(asJSON(replies)+asJSON(ann.table)+ann.news(), folder)
		p.equal(slices.ContainsFunc(replies, func(r wire.Reply) bool { return r.File != nil }), true)
	})
}

func TestTheHostsLinkNeedsNoName(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		host := p.host("")
		p.equal(host.name, "Host")
		host.do("seat Ann bot")
	})
}

func TestOnlyTheRightLinkGivesARole(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob --creator Cy")
		hal := p.host("Hal")
		p.join("Ann")
		for _, name := range []string{"Cy", "cy", "C y", "Hal", "ann"} {
			p.turnsAway(p.links.Invite, name, wire.BadName)
		}
		p.turnsAway(p.links.Host, "Ann", wire.BadName)
		p.turnsAway(p.links.Host, "Cy", wire.BadName)
		p.equal(p.joinBy(p.links.Creator, "Bob").name, "Cy")

		hal.do("new tiny --creator Ann")
		p.turnsAway(p.links.Creator, "Cy", wire.BadLink)
	})
}

func TestAGuestGainsNothingWhenTheTerminalGoesOnInTheirName(t *testing.T) {
	withParty(t, func(p *party) {
		p.serve("tiny --seats Ann,Bob")
		ann := p.join("Ann")
		p.resume()
		terminal := p.inviteAt(p.keyboard())
		p.must(ann.connect())
		p.equal(terminal.name, "Ann")
		ann.cannot("seat Bob link", "Only the host")
		ann.cannot("save copy.jsonl", "Only the terminal")
		terminal.do("seat Bob bot")

		p.joinBy(p.links.Host, "Hal")
		p.resume()
		p.equal(p.inviteAt(p.keyboard()).name, "Hal")
	})
}

func TestWithoutAShelfForGuestsTheyNameOnlyWhatIsShipped(t *testing.T) {
	withParty(t, func(p *party) {
		p.write("shared/for-all.lua", houseRule("shared-rule"))
		p.sitting.GuestShelf = nil
		p.serve("tiny --seats Ann,Bob")
		ann := p.join("Ann")
		ann.cannot("add for-all", "There is no")
		p.lacks(ann.do("add"), "for-all")
		ann.do("swap hate")
	})
}
