package browser

import (
	"slices"
	"testing"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

// shortSettings make a game short, wherever it has them.
var shortSettings = [][2]string{{"target", "1"}, {"hand_size", "4"}, {"book_size", "2"}, {"pass_size", "2"}}

// shortDeals are for games that would still be long. Most deals of Hate take over a hundred moves.
var shortDeals = map[string]string{"hate": " --set hand_size=2 --seed 15"}

func shippedGames(t testing.TB) (names []string) {
	o := repl.Options{Language: &scripting.Lua{}, Shelf: rulesets.Shelf{}}
	for _, game := range o.Catalog(core.GameFile, core.VariantFile) {
		names = append(names, game.Name)
	}
	if len(names) == 0 {
		t.Fatal("the catalog is empty")
	}
	return names
}

// Each listed move is also rehearsed, in turn or out of it, when it first comes up.
func TestEveryGameIsPlayedByTouchWithEveryMoveInReach(t *testing.T) {
	theBrowser(t)
	t.Parallel()
	for _, game := range shippedGames(t) {
		t.Run(game, func(t *testing.T) {
			g := newPlay(dealShortGame(serve(t, game+shortDeals[game])))
			reached := map[string]bool{}
			g.inspect = func(p *person, moves []snapshot.Move) {
				lines := slices.DeleteFunc(linesOf(moves), func(line string) bool { return reached[line] })
				if len(lines) > 0 {
					p.expectInReach(lines)
				}
				for _, line := range lines {
					reached[line] = true
				}
			}
			g.toTheEnd()
			t.Logf("%d different moves were in reach", len(reached))
		})
	}
}

// dealShortGame gathers two people, or as many more as the game needs, and has the host deal.
func dealShortGame(r *room) []*person {
	r.t.Helper()
	host := arrive(r.t, phone, r.Host, "Ann")
	people := []*person{host}
	for _, name := range []string{"Bob", "Cat", "Dan", "Eve", "Fay"} {
		people = append(people, arrive(r.t, phone, r.Invite, name))
		host.catchUp()
		for host.see("[data-bots]"); host.has("[data-do=fewer-bots]:enabled"); host.awaitPlan() {
			host.tap("[data-do=fewer-bots]")
		}
		if host.has("[data-bots='0']") {
			break
		}
	}
	if host.has("[data-do=pick-settings]") {
		host.tap("[data-do=pick-settings]")
		for _, setting := range shortSettings {
			if field := js("[data-setting=%s]:not([data-differs]) input", setting[0]); host.has(field) {
				host.fill(field, setting[1])
				host.press("\t")
				host.awaitPlan()
			}
		}
		host.tap("[data-do=done]")
	}
	host.tap("[data-do=deal]")
	host.see("body[data-screen=table]")
	return people
}

// awaitPlan waits until the lobby shows the host's last change.
func (p *person) awaitPlan() {
	p.t.Helper()
	p.awaitReplies()
	p.catchUp()
}

func TestEveryTypeOfArgumentIsInReach(t *testing.T) {
	people := serve(t, "bazaar --seats Ann,Bob").seat(phone, "Ann", "Bob")
	ann, bob := people[0], people[1]
	ann.expectInReach(linesOf(ann.table().Moves))

	bob.tap(".controls [data-action=shout]")
	bob.fill(".controls input[name=text]", "Fine silk!")
	bob.tap("[data-do=send-typed]")
	ann.hear("Bob shouts: Fine silk!")

	ann.move("bid 17 salt", "haggle")
	asked := map[string]bool{}
	for table := ann.table(); table.Question != nil; table = ann.table() {
		asked[table.Question.Takes.Type] = true
		lines := linesOf(table.Moves)
		ann.expectInReach(lines)
		ann.move(lines[len(lines)-1])
	}
	if ann.see(ending); len(asked) != 6 {
		t.Errorf("the types of question were only %v", asked)
	}
}

func TestAQuestionIsAnsweredWithARule(t *testing.T) {
	ann := arrive(t, phone, serve(t, grabTable).Invite, "Ann")
	ann.move("decree")
	ann.see("dialog label", "What is your rule?")
	ann.makeRule("forbid grab if true")
	ann.seeNo("dialog")
	ann.seeNo(button("grab"))
}
