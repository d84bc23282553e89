package room

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
)

// twinTables gives every shipped game, and the house rules that move out of turn, vote
// or keep secrets. Every other game has a creator, and in a broad run each is played both ways.
func twinTables(t *testing.T) (tables []string) {
	for i, game := range twinGames(t) {
		line := game.Name + twinSeats(min(max(3, game.MinSeats), game.MaxSeats))
		both := []string{line, line + " --creator Nick"}
		if twinBreadth() == 1 {
			both = both[i%2:][:1]
		}
		tables = append(tables, both...)
	}
	return append(tables,
		"hate --seats Ann,Bob,Cy,Di --with jump-in",
		"uno --seats Bob,Ann,Cy --with jump-in --with seven-zero --with stacking --creator Nick",
		"uno --seats Ann,Bob,Cy --with rule-cards --creator Nick",
		"crazy-eights --seats Ann,Bob,Cy --with nomic",
		"thegame --seats Ann,Bob,Cy --with nomic --creator Nick",
		"crazy-eights --seats Ann,Bob,Cy --with mao",
	)
}

// A game is played at random in one room. Its twin has another seed, the cards
// that Ann never saw in other places, and perhaps a creator who makes secret changes.
func TestNobodyIsSentWhatTheyMayNotKnow(t *testing.T) {
	for i, line := range twinTables(t) {
		if testing.Short() && i%15 != 1 {
			continue
		}
		twinRun(t, line, func(t *testing.T) {
			for n := range uint64(twinBreadth()) {
				seed := uint64(i) + n
				g := twinRecord(t, line, seed)
				// Now and then the creator makes no secret, so that what the creator is sent can be compared too.
				g.compare(g.hasCreator && seed%5 != 0)
			}
		})
	}
}

// twinGame is what was typed in one room, and what came of it.
type twinGame struct {
	t          *testing.T
	line       string
	seed       uint64
	random     *rand.Rand
	hasCreator bool

	room  *twinRoom
	deck  []string
	cards []core.Card        // those of deck
	seen  map[core.Card]bool // by Ann
	mark  int                // in her feed
	lines []twinLine
}

type twinLine struct {
	by, text string
	move     *core.Move // of another seat, whose cards may be others in the twin
	isLook   bool       // it is one of a run of lines that change nothing

	failed bool
	table  string // what lies open to Ann afterwards
	sent   map[string]string
	hands  map[string][]core.Card
}

func twinRecord(t *testing.T, line string, seed uint64) *twinGame {
	g := &twinGame{t: t, line: line, seed: seed, random: rand.New(rand.NewPCG(seed, uint64(len(line)))), seen: map[core.Card]bool{}}
	g.deck = twinDrawOrder(twinDeal(t, line, seed, nil))
	dealt := twinDeal(t, line, seed, g.deck)
	g.cards, g.hasCreator = twinCards(dealt.Rules(), g.deck), dealt.Host() != ""
	g.room = twinOpen(t, dealt)
	defer g.room.room.Close()
	g.note(twinLine{})
	for round := range 4 {
		g.pry(round)
		for range 4 {
			g.blunder()
			g.moveAtRandom()
		}
		g.meddle()
	}
	g.say("Ann", "swap hate")
	return g
}

// twinCards gives the cards that the faces of a stacked deck stand for.
func twinCards(rules *core.Rules, deck []string) (cards []core.Card) {
	for _, face := range deck {
		for i, card := range rules.Cards {
			if card.Face == face && !slices.Contains(cards, core.Card(i)) {
				cards = append(cards, core.Card(i))
				break
			}
		}
	}
	return cards
}

// twinOpenTable sums up what the game itself shows Ann.
func twinOpenTable(t *table.Table) string {
	return twinSight(t.Rules(), t.Position(), twinSeat(t, "Ann"))
}

func twinSeat(t *table.Table, name string) int { return slices.Index(t.Rules().Options.Seats, name) }

// note keeps a line with what came of it, and the cards that it showed Ann.
func (g *twinGame) note(line twinLine) {
	line.sent, line.hands = g.room.take(), map[string][]core.Card{}
	g.room.look(func(t *table.Table) {
		line.table = twinOpenTable(t)
		view := t.Rules().View(t.Position(), twinSeat(t, "Ann"))
		g.see(view.Cards())
		for _, pile := range view.Opened().Piles() {
			if pile.Role == core.HandRole {
				line.hands[t.Seats()[pile.Owner].Name] = pile.Cards
			}
		}
		if line.move != nil && line.move.Action != core.Answer {
			for _, arg := range line.move.Args {
				g.see(arg.Cards())
			}
		}
		// A rule may show her cards in words.
		var events []snapshot.Event
		events, g.mark = t.Person("Ann", table.Access{}).Feed(g.mark)
		for _, event := range events {
			for i, card := range t.Rules().Cards {
				if event.Kind == snapshot.Told && slices.Contains(strings.Fields(strings.TrimSuffix(event.Text, ".")), card.Face) {
					g.seen[core.Card(i)] = true
				}
			}
		}
	})
	g.lines = append(g.lines, line)
}

func (g *twinGame) see(cards []core.Card) {
	for _, card := range cards {
		g.seen[card] = true
	}
}

func (g *twinGame) say(by, text string) { g.take(twinLine{by: by, text: text}) }

func (g *twinGame) take(line twinLine) []string {
	reply := g.room.say(line.by, line.text)
	line.failed = reply.Error != nil
	g.note(line)
	return reply.Completions
}

func twinPick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (g *twinGame) moveAtRandom() {
	var lines []twinLine
	g.room.look(func(t *table.Table) {
		for seat, player := range t.Seats() {
			for _, move := range t.Rules().MovesOf(t.Position(), seat) {
				lines = append(lines, twinLine{by: player.Name, text: t.Rules().Format(move), move: &move})
			}
		}
	})
	if lines != nil {
		g.take(twinPick(g.random, lines))
	}
}

// candidate gives a move that Ann could type, legal or not.
func (g *twinGame) candidate() string {
	lines := []string{"draw"}
	g.room.look(func(t *table.Table) { lines = append(lines, t.Person("Ann", table.Access{}).Candidates(false)...) })
	return twinPick(g.random, lines)
}

// blunder has Ann try a move that may be refused, or mistyped.
func (g *twinGame) blunder() {
	g.say("Ann", g.candidate()+twinPick(g.random, []string{"", "", "x", " zebrafosh"}))
}

// twinLooks are lines that never change the game.
var twinLooks = []string{
	"show", "moves", "log", "rules", "rules table", "rules forbid-1", "rules zebrafosh", "trace", "help", "help rules", "help zebrafish",
	"who", "chat hello", "zebrafosh", "zebrafish now", "z\t", "rules \t", "off \t", "drop \t", "why \t", "play \t",
	"forbid play if g.\t", "lua g.turn.hand.cards", "lua g.seats[2].hand.top", "lua g.draw.top", "lua g:random(1000000)", "lua g.last.play.card",
	"lua g.seats[2]:can()", "reconnect",
	"look at desk", "look at rights", "look at house_rules", "look at script table.lua", "look at script forbid-1", "look at script zebrafish",
	"rule", "rule when you", "rule when you \t", "when you zebrafosh you draw", "rules no-talking", "rule 9",
}

// twinUnrepeatable are the commands that end the game or the connection, or show a random link.
var twinUnrepeatable = []string{"quit", "new", "invite", "kick", "seat", "rematch"}

// pry has the four kinds of people look around. The slower looks are taken only once.
func (g *twinGame) pry(round int) {
	others := []string{"Wes", "Hal"}
	if g.hasCreator {
		others = append(others, "Nick")
	}
	looks := append(slices.Clone(twinLooks), "why "+g.candidate(), "why "+g.candidate(), "why "+g.candidate())
	if round == 1 {
		looks = append(looks, "suggest", "add", "add \t", "export ours.lua")
	}
	if round == 1 && strings.HasPrefix(g.line, "thegame ") {
		looks = append(looks, "sim 1")
	}
	for _, look := range looks {
		by := "Ann"
		if g.random.IntN(3) == 0 && look != "suggest" {
			by = twinPick(g.random, others)
		}
		g.take(twinLine{by: by, text: look, isLook: true})
	}
}

// twinRules are typed rules that work, that cannot be read, and that fail on other seats' cards.
var twinRules = []string{
	"forbid move if g.turns > 900",
	`rule "calm" { text = "Calm.", on = "move", after = function(g) end }`,
	"forbid move if zebrafosh > 1",
	"no talking", "you may play at most 99 times a turn",
	`rule "peek" { text = "Peek.", on = "zebrafosh", after = function(g) end }`,
	`rule "peek" { text = "Peek.", on = "move", check = function(g) error(tostring(g.seats[#g.seats].hand.top)) end }`,
	`rule "peek" { text = "Peek.", on = "validate", check = function(g) return tostring(g.seats[#g.seats].stock.top) end }`,
}

// meddle types rules, and some of the commands that Tab knows with what Tab offers
// for them. What that changes is undone, to keep the game going.
func (g *twinGame) meddle() {
	lines := []string{twinPick(g.random, twinRules), twinPick(g.random, twinRules), "undo", "redo"}
	by := twinPick(g.random, []string{"Ann", "Ann", "Wes", "Hal"})
	for _, letter := range g.random.Perm(26)[:9] {
		for _, start := range g.take(twinLine{by: by, text: string(rune('a'+letter)) + "\t"}) {
			if word := strings.TrimSpace(start); !slices.Contains(twinUnrepeatable, word) && !slices.Contains([]string{"sim", "suggest", "swap", "manual"}, word) {
				lines = append(lines, twinPick(g.random, append(g.take(twinLine{by: by, text: start + "\t"}), start)))
			}
		}
	}
	for i, line := range lines {
		before, speaker := g.room.steps(), by
		if i < 4 {
			speaker = "Ann"
		}
		g.say(speaker, line)
		if i >= 4 && g.room.steps() > before && !g.hasCreator {
			g.say(speaker, "undo")
		}
		g.agree()
	}
}

// agree gives everyone's consent to an undo, if one waits for it.
func (g *twinGame) agree() {
	var request *snapshot.Request
	g.room.look(func(*table.Table) { request = g.room.room.withRoom(&snapshot.Snapshot{}, nil).Request })
	if request != nil {
		for _, name := range request.Waiting {
			g.say(name, ":yes")
		}
	}
}

// shuffleUnseen gives the deck with the cards that Ann never saw in other places,
// and the card that each has become.
func (g *twinGame) shuffleUnseen(rules *core.Rules) (deck []string, becomes map[core.Card]core.Card) {
	deck = slices.Clone(g.deck)
	for i := range deck {
		j := g.random.IntN(len(deck))
		a, b := g.cards[i], g.cards[j]
		if !g.seen[a] && !g.seen[b] && rules.Cards[a].Owner == rules.Cards[b].Owner && rules.Cards[a].Extra == rules.Cards[b].Extra {
			deck[i], deck[j] = deck[j], deck[i]
		}
	}
	becomes = map[core.Card]core.Card{}
	for i, card := range twinCards(rules, deck) {
		becomes[g.cards[i]] = card
	}
	return deck, becomes
}

// compare tries twins until one has kept up with most of the game. A twin parts
// when a move tells of a hand, as drawing may. The next leaves that hand alone.
func (g *twinGame) compare(withSecrets bool) {
	const maxTwins = 3
	for n := range maxTwins {
		parted := g.replay(withSecrets)
		if parted > len(g.lines)/2 {
			return
		}
		if parted < len(twinLooks) {
			g.t.Fatalf("the twins of seed %d part before any move", g.seed)
		}
		for name, hand := range g.lines[parted-1].hands {
			if name == g.lines[parted].by || n > 0 {
				g.see(hand)
			}
		}
	}
}

// replay types the same lines in the twin room, until the game itself shows Ann
// a difference. It gives the number of lines that it compared.
func (g *twinGame) replay(withSecrets bool) (compared int) {
	deck, becomes := g.shuffleUnseen(twinDeal(g.t, g.line, g.seed, nil).Rules())
	twin := twinOpen(g.t, twinDeal(g.t, g.line, g.seed+1000, deck))
	defer twin.room.Close()
	people := []string{"Ann", "Wes", "Hal", "Nick"}
	if withSecrets {
		people = people[:3]
	}
	var toUndo int
	for i, line := range g.lines {
		isFirstLook := line.isLook && !g.lines[i-1].isLook
		if withSecrets && isFirstLook {
			toUndo = g.makeSecrets(twin)
		}
		for ; toUndo > 0 && !line.isLook; toUndo-- {
			twin.say("Nick", "undo")
		}
		failed := false
		if i > 0 && (line.by != "Nick" || !withSecrets || line.text == "reconnect" || line.text == "chat hello") {
			failed = twin.say(line.by, twinSpell(twin, line, becomes)).Error != nil
		}
		var open string
		var revealed bool
		twin.look(func(t *table.Table) { open, revealed = twinOpenTable(t), withSecrets && t.Position().Result() != nil })
		isOthersMove := line.move != nil && line.by != "Ann"
		// If the same line of Ann's works in one room alone, that itself tells her something.
		mayDiffer := failed == line.failed || line.by == "Nick"
		if revealed || isOthersMove && failed != line.failed || open != line.table && mayDiffer {
			g.t.Logf("seed %d: the twins part at line %d of %d, %s: %s", g.seed, i, len(g.lines), line.by, line.text)
			return i
		}
		twinCompare(g.t, fmt.Sprintf("line %d of seed %d (%s: %s)", i, g.seed, line.by, line.text), people, line.sent, twin.take())
	}
	return len(g.lines)
}

// twinSpell gives a line as it is typed in the twin room.
func twinSpell(twin *twinRoom, line twinLine, becomes map[core.Card]core.Card) (text string) {
	if line.move == nil || line.by == "Ann" || line.move.Action != core.Answer || line.move.Args[0].Cards() == nil {
		return line.text
	}
	twin.look(func(t *table.Table) {
		text = "answer"
		for _, card := range line.move.Args[0].Cards() {
			text += " " + t.Rules().Cards[becomes[card]].Face
		}
	})
	return text
}

// twinQuietSecrets touch no move that is made, so they can stay in force.
var twinQuietSecrets = []string{
	"forbid move if g.turns > 900",
	"allow move if g.turns > 900",
	`after move do g:tell("zebrafish") end`,
	`setting "zebrafish" { text = "A number.", default = 1 }`,
	`var "zebrafish_count" { default = 3, seen = "all" }`,
	`pile "zebrafish_pile" { seen = "all" }`,
	`status "zebrafish" { show = function(g) return "zebrafish" end }`,
	`action "zebrafish" { text = "Bubble.", talk = true }`,
	`rule "broken" { text = "It fails to load.", on = "nothing" }`,
	"set nothing 1",
	"you may play at most 99 times a turn", "at the start of each zebrafish, play reverses",
}

// makeSecrets has Nick make some changes, and gives how many must be undone before play goes on.
func (g *twinGame) makeSecrets(twin *twinRoom) (toUndo int) {
	twin.say("Nick", twinPick(g.random, twinQuietSecrets))
	twin.say("Nick", twinPick(g.random, twinQuietSecrets))
	offered := func(start string) string {
		return twinPick(g.random, append(twin.say("Nick", start+"\t").Completions, start+"3"))
	}
	changes := []string{"forbid move if true", "allow move if true", offered("off "), offered("add "), offered(offered("set "))}
	g.random.Shuffle(len(changes), func(i, j int) { changes[i], changes[j] = changes[j], changes[i] })
	for _, change := range twinInvisible(twin, changes[:3]) {
		if twin.say("Nick", change).Error == nil {
			toUndo++
		}
	}
	return toUndo
}

// twinInvisible tries some changes on a copy of the table. It gives those before
// the first that would show itself, by moving cards or ending the game or its secrecy.
func twinInvisible(twin *twinRoom, changes []string) (invisible []string) {
	twin.look(func(t *table.Table) {
		trial, err := twinReplay(twin, t)
		if err != nil {
			twin.t.Error(err)
			return
		}
		for _, change := range changes {
			_, _ = trial.Person("Nick", table.Access{}).Amend(change) // one that fails must not show either
			if twinOpenTable(trial) != twinOpenTable(t) || strings.Contains(change, "without-notice") {
				return
			}
			invisible = append(invisible, change)
		}
	})
	return invisible
}

// twinReplay gives a copy of a room's table, as its save would.
func twinReplay(twin *twinRoom, t *table.Table) (*table.Table, error) {
	return table.Replay(t.Journal(), "copy", BlankRecipe(twin.room.sitting.Scripts, ""), func(*table.Table, journal.Entry) bool { return true })
}
