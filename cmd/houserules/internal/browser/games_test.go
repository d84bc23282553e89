package browser

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

// shortSettings make a game short, wherever it has them.
var shortSettings = [][2]string{{"target", "1"}, {"hand_size", "4"}, {"book_size", "2"}, {"pass_size", "2"}, {"holes", "1"}, {"hands", "2"}}

// breadth multiplies the turns and the games that are sampled: HOUSERULES_TEST_BREADTH=10 go test -run Touch
func breadth() int {
	n, _ := strconv.Atoi(os.Getenv("HOUSERULES_TEST_BREADTH")) // unset is 0
	return max(n, 1)
}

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

// One page for each game is dealt every number of seats in turn, with bots in the others.
func TestEveryGameIsInReachOfTouchAtEverySeatCount(t *testing.T) {
	axe := readAxe(t)
	t.Parallel()
	for _, game := range shippedGames(t) {
		t.Run(game, func(t *testing.T) {
			ann := arrive(t, phone, serve(t, game).Host, "Ann")
			limits := ask[struct {
				Min int `json:"min_seats"`
				Max int `json:"max_seats"`
			}](ann, `probe.module.ask({type: "look", at: "plan"}).then(({found}) => found)`)
			if limits.Min == 0 {
				t.Fatal("the room does not say how many seats the game takes")
			}
			for seats := limits.Min; seats <= limits.Max; seats++ {
				ann.send(fmt.Sprintf(":new %s --bots %d --bot random --seed %[2]d", game, seats-1))
				ann.await(js("probe.table.round > 0 && probe.table.seats.length === %s", seats))
				// The fullest table is the hardest to fit, so it is played for longest.
				turns := 4
				if seats == limits.Max {
					turns = 16
				}
				ann.walk(turns * breadth())
			}
			ann.auditAsItIs(axe, "the table")
			ann.expectFit("the table")
		})
	}
}

// walk plays some turns at random, and holds that moves of every action are in reach at each.
func (p *person) walk(turns int) {
	p.t.Helper()
	walked := ask[struct {
		Problems  []string
		Rehearsed int
	}](p, js("mover.walk(%s, %s)", turns, breadth()))
	if len(walked.Problems) > 0 {
		p.fail(fmt.Sprintf("with %d seats: %s", len(p.table().Seats), strings.Join(walked.Problems, "\n")))
	}
	if walked.Rehearsed == 0 && p.table().Result == nil {
		p.fail("no move was rehearsed")
	}
}

// Each listed move is also rehearsed, in turn or out of it, when it first comes up.
func TestSomeGamesArePlayedToTheEndByTouch(t *testing.T) {
	theBrowser(t)
	t.Parallel()
	games := shippedGames(t)
	if breadth() == 1 {
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		games = games[:3]
	}
	for _, game := range games {
		t.Run(game, func(t *testing.T) {
			g := newPlay(dealShortGame(serve(t, game)))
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
			// Some games never end between people who play at random.
			if !g.moves(40 * breadth()) {
				for _, p := range g.people {
					g.people[0].send(":seat " + p.name + " bot")
				}
			}
			g.expectEnding()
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
