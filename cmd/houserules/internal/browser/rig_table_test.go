package browser

import (
	"math/rand/v2"
	"slices"
	"strings"

	"houserules/core/snapshot"
)

const (
	grabTable = "grab --seats Ann,Bob"
	unoTable  = "uno --seats Ann,Bob"
	// With this seed Ann is first to play.
	fortyCards = unoTable + " --set hand_size=40 --seed 2"

	ending  = "[data-ending]"
	ruleBox = "textarea[name=rule]"
	inHand  = "[data-hand] [data-card]"
)

func seatOf(name string) string { return js("[data-seat=%s]", name) }
func button(line string) string { return js(".controls [data-line=%s]", line) }

// table gives what the page has been told, but for the rules, which are long.
func (p *person) table() snapshot.Snapshot {
	p.t.Helper()
	return ask[snapshot.Snapshot](p, "probe.catchUp().then(() => ({...probe.table, rules: {}}))")
}

// hand gives the faces of the cards that are drawn in the person's hand.
func (p *person) hand() []string {
	p.t.Helper()
	p.see(inHand)
	return ask[[]string](p, js("probe.findAll(%s).map((card) => card.dataset.card)", inHand))
}

func (p *person) expectHand(faces []string) {
	p.t.Helper()
	p.await(js(`probe.findAll(%s).map((card) => card.dataset.card).join(" ") === %s`, inHand, strings.Join(faces, " ")))
}

// expectCards holds how many cards the person has, once nothing is on its way.
func (p *person) expectCards(want int) {
	p.t.Helper()
	p.awaitReplies()
	p.catchUp()
	if got := p.hand(); len(got) != want {
		p.t.Errorf("%s holds %v, want %d cards", p.name, got, want)
	}
}

func (p *person) awaitReplies() {
	p.t.Helper()
	p.await("!probe.module.isSending()")
}

// send sends a line with no taps, to set a scene. It must count.
func (p *person) send(line string) {
	p.t.Helper()
	if refusal := ask[string](p, js(`probe.module.send(%s).then(({error}) => error?.message ?? "")`, line)); refusal != "" {
		p.fail(line + ": " + refusal)
	}
}

// move makes listed moves by their controls. Each must count.
func (p *person) move(lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		p.catchUp()
		p.try(line)
		if p.awaitReplies(); p.has("[data-notice=error]") {
			p.fail(line + " is refused")
		}
	}
}

// try taps the controls of a listed move until the page sends it, and waits for no reply.
func (p *person) try(line string) {
	p.t.Helper()
	ask[any](p, js("mover.begin(%s)", line))
	sent := ""
	for sent == "" {
		step := ask[struct{ Selector, Typed string }](p, "mover.next()")
		if step.Typed != "" {
			p.fill(".controls input[name=number]", step.Typed)
		}
		p.tap(step.Selector)
		sent = ask[string](p, "mover.sent")
	}
	if sent != line {
		p.fail("the taps for " + line + " sent " + sent)
	}
}

// expectInReach holds that each of some listed moves can be made by touch. It makes none.
func (p *person) expectInReach(lines []string) {
	p.t.Helper()
	if len(lines) == 0 {
		p.fail("there is no move to reach")
	}
	if problems := ask[[]string](p, js("mover.rehearse(%s)", lines)); len(problems) > 0 {
		p.fail(strings.Join(problems, "\n"))
	}
}

func linesOf(moves []snapshot.Move) (lines []string) {
	for _, move := range moves {
		lines = append(lines, move.Line)
	}
	return lines
}

// inLog does something with the log and the chat in sight. A phone has them in a sheet.
func (p *person) inLog(act func()) {
	p.t.Helper()
	p.see("body[data-screen=table]")
	if !p.has("input[name=chat]") {
		p.tap("[data-do=talk]")
		defer p.tap("[data-do=close]")
	}
	act()
}

func (p *person) hear(words ...string) {
	p.t.Helper()
	p.inLog(func() { p.see("li[data-event]", words...) })
}

func (p *person) say(words string) {
	p.t.Helper()
	p.inLog(func() {
		p.fill("input[name=chat]", words)
		p.tap("[data-do=send-chat]")
		p.awaitReplies()
	})
}

func (p *person) menu(item string) {
	p.t.Helper()
	p.tap("[data-do=menu]")
	p.tap(js("[data-do=%s]", item))
}

func (p *person) openRules(tab string) {
	p.t.Helper()
	p.tap("[data-do=rules]")
	p.tap(js("[data-tab=%s]", tab))
}

func (p *person) makeRule(words string) {
	p.t.Helper()
	p.fill(ruleBox, words)
	p.tap("[data-do=make-rule]")
	p.awaitReplies()
}

// play has some people make random moves. With no bots, it is the same on every run.
type play struct {
	people []*person
	random *rand.Rand
	// inspect, if set, is shown each person who has a move, before each step.
	inspect func(*person, []snapshot.Move)
}

func newPlay(people []*person) *play {
	return &play{people: people, random: rand.New(rand.NewPCG(1, 1))}
}

// moves makes up to n moves, and reports whether the game has ended.
func (g *play) moves(n int) bool {
	p := g.people[0]
	p.t.Helper()
	for range n {
		table := p.table()
		if table.Result != nil {
			return true
		}
		up := slices.IndexFunc(g.people, func(p *person) bool { return slices.Contains(table.Waiting, p.name) })
		if up < 0 {
			p.fail("the game waits for nobody")
		}
		if g.inspect != nil {
			for _, other := range g.people {
				g.inspect(other, other.table().Moves)
			}
		}
		p = g.people[up]
		p.move(g.choose(p.table().Moves).Line)
	}
	return false
}

// choose prefers a move with arguments, since drawing and passing make a game long.
func (g *play) choose(moves []snapshot.Move) snapshot.Move {
	withArguments := slices.DeleteFunc(slices.Clone(moves), func(m snapshot.Move) bool { return len(m.Args) == 0 })
	if len(withArguments) > 0 && g.random.IntN(8) > 0 {
		moves = withArguments
	}
	return moves[g.random.IntN(len(moves))]
}

func (g *play) toTheEnd() {
	first := g.people[0]
	first.t.Helper()
	if !g.moves(500) {
		first.fail("the game has not ended after 500 moves: give it a short setting")
	}
	g.expectEnding()
}

func (g *play) expectEnding() {
	g.people[0].t.Helper()
	for _, p := range g.people {
		p.catchUp()
		p.see(ending)
	}
}
