package room

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table"
)

// twinLengths are the numbers of moves to compare. In a short game most cards can
// trade places, and a long one gets to the later phases.
var twinLengths = []int{6, 18, 60}

// Two rooms play the same game, and differ only in cards that the game itself never
// shows to one player. That player and the watchers must be sent the same bytes.
func TestNobodyIsSentAHiddenCard(t *testing.T) {
	for _, game := range twinGames(t) {
		twinRun(t, game.Name, func(t *testing.T) {
			counts, traded := game.MaxSeats-game.MinSeats+1, 0
			for n := range max(counts, len(twinLengths)) * twinBreadth() {
				d := newTwinDeals(t, game.Name+twinSeats(game.MinSeats+n%counts), uint64(n))
				d.playOn(twinLengths[(n+n/counts/len(twinLengths))%len(twinLengths)])
				traded += d.tradeHiddenCards()
				d.compareRooms(n%counts == 0)
			}
			if traded == 0 {
				t.Error("no hidden cards could trade places, so nothing was tested")
			}
		})
	}
}

// twinDeals is one game, and two stacked decks from which it can be played.
type twinDeals struct {
	t      *testing.T
	line   string
	seed   uint64
	random *rand.Rand
	rules  *core.Rules

	deck, other []string
	moves       []core.Move // from deck
	end         core.Position
	viewer      int // the seat that is to act after them
}

func newTwinDeals(t *testing.T, line string, seed uint64) *twinDeals {
	d := &twinDeals{t: t, line: line, seed: seed, random: rand.New(rand.NewPCG(seed, 1)), rules: twinDeal(t, line, seed, nil).Rules()}
	for _, i := range d.random.Perm(len(d.rules.Cards)) {
		d.deck = append(d.deck, d.rules.Cards[i].Face)
	}
	d.other = slices.Clone(d.deck)
	return d
}

// playOn makes up to n moves of the first round. It picks an action first, so that one with few moves gets its turn.
func (d *twinDeals) playOn(n int) {
	o, err := d.rules.Start(twinSeed(d.seed), twinCards(d.rules, d.deck))
	for err == nil && len(d.moves) < n && o.Position.Round() == 1 && o.Position.Result() == nil {
		byAction := map[core.ActionID][]core.Move{}
		var actions []core.ActionID
		for seat := range d.rules.Options.Seats {
			for _, move := range d.rules.MovesOf(o.Position, seat) {
				if byAction[move.Action] = append(byAction[move.Action], move); len(byAction[move.Action]) == 1 {
					actions = append(actions, move.Action)
				}
			}
		}
		if actions == nil {
			d.t.Fatalf("%s, seed %d: nobody can move", d.line, d.seed)
		}
		move := twinPick(d.random, byAction[twinPick(d.random, actions)])
		d.moves = append(d.moves, move)
		o, err = d.play(o.Position, move)
	}
	twinMust(d.t, err)
	d.end, d.viewer = o.Position, d.rules.Choices(o.Position).Seat
}

// play makes a move as a room does, where nobody waits for another to move out of turn.
func (d *twinDeals) play(p core.Position, move core.Move) (core.Outcome, error) {
	o, err := d.rules.Play(p, move)
	if err == nil || move.Seat != p.Turn() || p.Question() != nil || d.rules.Awaited(p) != nil {
		return o, err
	}
	if first := d.rules.Choices(p); first.Seat != move.Seat && !first.AskedAgain {
		if o, err = d.rules.Play(p, core.Move{Action: core.Wait, Seat: first.Seat}); err == nil {
			return d.play(o.Position, move)
		}
	}
	return o, err
}

// movesFrom gives the moves with the cards that another deck has in the same places.
func (d *twinDeals) movesFrom(deck []string) []core.Move {
	was, is := twinCards(d.rules, d.deck), twinCards(d.rules, deck)
	moves := slices.Clone(d.moves)
	for i := range moves {
		for j, arg := range moves[i].Args {
			cards := arg.Cards()
			for k, card := range cards {
				cards[k] = is[slices.Index(was, card)]
			}
			if arg.Kind() == core.KindCard {
				moves[i].Args[j] = core.CardValue(cards[0])
			} else if arg.Kind() == core.KindCards {
				moves[i].Args[j] = core.CardsValue(cards)
			}
		}
	}
	return moves
}

// story plays from a deck. It gives all that the game itself shows and tells the
// viewer, and the cards among that. It gives "" if the moves cannot be made.
func (d *twinDeals) story(deck []string) (story string, seen core.CardSet) {
	var told strings.Builder
	o, err := d.rules.Start(twinSeed(d.seed), twinCards(d.rules, deck))
	for moves := d.movesFrom(deck); err == nil; moves = moves[1:] {
		told.WriteString(twinSight(d.rules, o.Position, d.viewer))
		fmt.Fprintln(&told, slices.Sorted(slices.Values(d.rules.Faces(o.Exposed()))))
		for _, event := range o.Events {
			if event.Kind == snapshot.Told || event.Kind == snapshot.Scored || event.Kind == snapshot.Drew && event.For == d.viewer {
				fmt.Fprintln(&told, event.To(d.viewer))
			}
		}
		for _, card := range slices.Concat(o.Exposed(), d.rules.View(o.Position, d.viewer).Cards()) {
			if o.Position.Round() == 1 {
				seen = seen.With(card)
			}
		}
		if len(moves) == 0 {
			return told.String(), seen
		}
		o, err = d.play(o.Position, moves[0])
	}
	return "", seen
}

// tradeHiddenCards has cards trade places in the other deck, wherever that leaves
// the story as it is. It gives the number of places that differ.
func (d *twinDeals) tradeHiddenCards() (traded int) {
	const tries = 30
	story, seen := d.story(d.deck)
	cards := twinCards(d.rules, d.deck)
	var hidden []int // places in the deck, so those that are dealt come first
	for i, card := range cards {
		if !seen.Has(card) {
			hidden = append(hidden, i)
		}
	}
	for n := 0; n < tries && len(hidden) > 1; n++ {
		deck := slices.Clone(d.other)
		// The first tries are bold. The later ones go for the cards that were dealt.
		for range max(1, len(hidden)>>n) {
			i, j := twinPick(d.random, hidden[:1+d.random.IntN(len(hidden))]), twinPick(d.random, hidden)
			if a, b := d.rules.Cards[cards[i]], d.rules.Cards[cards[j]]; a.Owner == b.Owner && a.Extra == b.Extra {
				deck[i], deck[j] = deck[j], deck[i]
			}
		}
		if other, _ := d.story(deck); other == story {
			if d.other = deck; n == 0 {
				break
			}
		}
	}
	for i := range d.deck {
		if d.deck[i] != d.other[i] {
			traded++
		}
	}
	return traded
}

// twinPair is the rooms of two decks.
type twinPair struct {
	*twinDeals
	left, right *twinRoom
	name        string // the viewer's
}

// compareRooms makes the moves in a room for each deck, and has the viewer look around on the way.
func (d *twinDeals) compareRooms(withSuggestion bool) {
	p := twinPair{d, twinOpen(d.t, twinDeal(d.t, d.line, d.seed, d.deck)), twinOpen(d.t, twinDeal(d.t, d.line, d.seed, d.other)), d.rules.Options.Seats[d.viewer]}
	defer p.left.room.Close()
	defer p.right.room.Close()
	p.compare("the deal")
	for i, other := range d.movesFrom(d.other) {
		if i == len(d.moves)/2 {
			p.lookAround()
		}
		by, line := d.rules.Options.Seats[other.Seat], d.rules.Format(d.moves[i])
		if reply := p.left.say(by, line); reply.Error != nil {
			d.t.Fatalf("%s, seed %d: %s is listed for %s, but: %s", d.line, d.seed, line, by, reply.Error)
		}
		p.right.say(by, d.rules.Format(other))
		p.compare(by + ": " + line)
	}
	p.lookAround()
	if withSuggestion {
		p.say("suggest")
	}
	p.guessAtCards()
}

func (p twinPair) compare(after string) {
	p.t.Helper()
	twinCompare(p.t, fmt.Sprintf("%q (%s, seed %d)", after, p.line, p.seed), []string{p.name, "Wes", "Hal"}, p.left.take(), p.right.take())
}

func (p twinPair) say(line string) {
	p.t.Helper()
	p.left.say(p.name, line)
	p.right.say(p.name, line)
	p.compare(line)
}

// candidates gives a few of the viewer's moves that are legal, and a few that are not.
func (p twinPair) candidates() (legal, refused []string) {
	p.left.look(func(t *table.Table) {
		who := t.Person(p.name, table.Access{})
		legal, refused = who.Snapshot().Lines(), who.Candidates(false)
	})
	refused = slices.DeleteFunc(refused, func(line string) bool { return slices.Contains(legal, line) })
	few := func(lines []string) []string {
		p.random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		return lines[:min(3, len(lines))]
	}
	return few(legal), few(refused)
}

func (p twinPair) lookAround() {
	p.t.Helper()
	for _, line := range []string{"show", "moves", "log", "trace", "reconnect", "lua g.last", "lua g.turn.hand.places", "lua g.draw.top"} {
		p.say(line)
	}
	legal, refused := p.candidates()
	for _, line := range slices.Concat(legal, refused) {
		p.say("why " + line)
		p.say(line[:strings.LastIndex(line, " ")+1] + "\t")
	}
	for _, line := range refused {
		p.say(line)
	}
}

// guessAtCards has the viewer ask about moves that name hidden cards by their faces.
func (p twinPair) guessAtCards() {
	p.t.Helper()
	legal, refused := p.candidates()
	lines := slices.Concat(legal, refused)
	for i, face := range p.deck {
		if len(lines) > 0 && face != p.other[i] {
			p.say("why " + lines[0][:strings.LastIndex(lines[0], " ")+1] + face)
			lines = lines[1:]
		}
	}
}
