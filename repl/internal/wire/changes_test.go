package wire_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/core/journal"
	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl/internal/wire"
	"houserules/rulesets"
	"houserules/scripting"
)

var (
	lua   scripting.Lua
	games = []string{"crazy-eights", "face-to-face", "go-fish", "hate", "hearts", "president", "thegame", "uno"}
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asJSON(t testing.TB, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	noError(t, err)
	return data
}

// match is a real game that is played at random.
type match struct {
	*table.Table
	dice *rand.Rand
}

func deal(t testing.TB, game string, seed uint64) match {
	recipe := table.Recipe{Language: &lua, Library: rulesets.Shelf{}.Find}
	recipe.Game, recipe.Seed = game, seed
	recipe.Seats = []journal.Seat{{Name: "Ann"}, {Name: "Bob"}, {Name: "Cy"}, {Name: "Di"}}
	if game == "face-to-face" {
		recipe.Seats = recipe.Seats[:2]
	}
	dealt, err := table.New(recipe)
	noError(t, err)
	return match{dealt, rand.New(rand.NewPCG(seed, 0))}
}

// move makes a move, and reports false if nobody has one.
func (m match) move(t testing.TB) bool {
	legal := m.Choices().Legal
	if len(legal) > 0 {
		noError(t, m.Make(legal[m.dice.IntN(len(legal))], false))
	}
	return len(legal) > 0
}

// follower is one connection: what a person is sent, and what they make of it.
type follower struct {
	who     table.Person
	mark    int
	encoder wire.Encoder
	decoder wire.Decoder
}

// next gives the update for all that has happened since the last, and its message.
func (f *follower) next(t testing.TB) (wire.Update, []byte) {
	update := wire.Update{Table: f.who.Snapshot()}
	update.Events, f.mark = f.who.Feed(f.mark)
	message, err := f.encoder.Encode(update)
	noError(t, err)
	return update, message
}

func TestEverySnapshotOfARealGameArrivesWhole(t *testing.T) {
	for seed, game := range games {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			m := deal(t, game, uint64(seed))
			ann := m.Person("Ann", table.Access{})
			followers := []*follower{{who: ann}, {who: m.Person("", table.Access{})}, {who: m.Person("Bob", table.Access{Open: true})}}
			var received []*snapshot.Snapshot
			var sent [][]byte
			for step := range 60 {
				for _, f := range followers {
					update, message := f.next(t)
					got, err := f.decoder.Decode(message)
					noError(t, err)
					if want := asJSON(t, update); !bytes.Equal(asJSON(t, got), want) {
						t.Fatalf("step %d arrives as\n%s; want\n%s", step, asJSON(t, got), want)
					}
					received, sent = append(received, got.Table), append(sent, asJSON(t, update.Table))
				}
				// An undo or a swap may be refused, which leaves one more update with no change.
				if roll := m.dice.IntN(15); roll == 0 {
					_ = ann.Undo()
				} else if roll == 1 || !m.move(t) {
					_, _ = ann.Amend("swap " + games[m.dice.IntN(len(games))])
				}
			}
			// They are compared last, since a later update must not alter an earlier table.
			for i, want := range sent {
				if got := asJSON(t, received[i]); !bytes.Equal(got, want) {
					t.Fatalf("the table of step %d is\n%s; want\n%s", i/len(followers), got, want)
				}
			}
		})
	}
}

func TestWhatAMoveSendsDoesNotGrowWithTheGame(t *testing.T) {
	for seed, game := range games {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			m := deal(t, game, uint64(seed))
			// With the cards open, piles that only grow are seen whole. A watcher
			// has no list of moves, whose length follows the hand and not the game.
			f := follower{who: m.Person("", table.Access{Open: true})}
			f.next(t)
			var sizes []int
			for len(sizes) < 400 && m.move(t) {
				_, message := f.next(t)
				sizes = append(sizes, len(message))
			}
			third := len(sizes) / 3
			early, late := mean(sizes[:third]), mean(sizes[len(sizes)-third:])
			if late > early*3/2 || late > 1500 {
				t.Errorf("over %d moves, a move grows from %d bytes to %d", len(sizes), early, late)
			}
		})
	}
}

func mean(sizes []int) (total int) {
	for _, size := range sizes {
		total += size
	}
	return total / len(sizes)
}

func TestACardOnALongPileCostsTheSameAsOnAShortOne(t *testing.T) {
	cost := func(n int) int {
		var encoder wire.Encoder
		var message []byte
		for _, count := range []int{n, n + 1} {
			pile := snapshot.Pile{Name: "stack", Count: count, Cards: slices.Repeat([]string{"red-1"}, count), Visible: true}
			var err error
			message, err = encoder.Encode(wire.Update{Table: &snapshot.Snapshot{Piles: []snapshot.Pile{pile}}})
			noError(t, err)
		}
		return len(message)
	}
	if short, long := cost(100), cost(900); short != long {
		t.Errorf("a card costs %d bytes on a pile of 100, and %d on one of 900", short, long)
	}
}

func TestADecoderRefusesWhatDoesNotFollow(t *testing.T) {
	const first = `{"seq":1,"table":{"pile_names":["a"],"piles":[{"name":"a","cards":["x"]}]}}`
	changes := func(table string) string { return fmt.Sprintf(`{"seq":2,"table":{%s}}`, table) }
	for name, message := range map[string]string{
		"a gap":                     `{"seq":3}`,
		"a repeat":                  first,
		"no JSON":                   `<html>`,
		"a field of the wrong type": changes(`"round":"one"`),
		"an unlisted pile":          changes(`"piles":[{"name":"b"}]`),
		"more cards than there are": changes(`"piles":[{"name":"a","keep":2}]`),
		"fewer cards than none":     changes(`"piles":[{"name":"a","keep":-1}]`),
		"a pile listed twice":       changes(`"pile_names":["a","a"]`),
		"a pile changed twice":      changes(`"piles":[{"name":"a"},{"name":"a"}]`),
	} {
		var decoder wire.Decoder
		_, err := decoder.Decode([]byte(first))
		noError(t, err)
		if _, err := decoder.Decode([]byte(message)); err == nil {
			t.Errorf("%s is accepted", name)
		}
		update, err := decoder.Decode([]byte(changes(`"from_a_later_release":1`)))
		if err != nil || !slices.Equal(update.Table.Piles[0].Cards, []string{"x"}) {
			t.Errorf("after %s the table is %+v (%v)", name, update.Table, err)
		}
	}
}
