package table_test

import (
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

var language scripting.Lua

// breadth multiplies the seeded runs and the sampled pairs: HOUSERULES_TEST_BREADTH=20 go test ./core/table
func breadth() int {
	n, _ := strconv.Atoi(os.Getenv("HOUSERULES_TEST_BREADTH")) // unset is 0
	return max(n, 1)
}

// eachSeed runs a check for the first few seeds, and for more in a broad run.
func eachSeed(few int, check func(seed uint64)) {
	if testing.Short() {
		few = 1
	}
	for seed := range uint64(few * breadth()) {
		check(seed + 1)
	}
}

// shuffled gives some names in an order that depends only on them and on a key. Tests take
// their pairs from it, so that each name has a few partners and not every one.
func shuffled(names []string, key string) []string {
	names = slices.Clone(names)
	dice := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(key))), 1))
	dice.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names
}

// partners gives the few names that follow one in a ring, and more in a broad run.
// So every name is a partner as often as it has one.
func partners(ring []string, name string, few int) []string {
	if testing.Short() {
		few = 1
	}
	i := slices.Index(ring, name)
	return slices.Concat(ring[i+1:], ring[:i])[:min(few*breadth(), len(ring)-1)]
}

// seatCounts lists every number of seats that a game takes, or in a short run the usual one.
func seatCounts(game core.Game) (counts []int) {
	for n := game.MinSeats; n <= game.MaxSeats; n++ {
		if n == game.UsualSeats || !testing.Short() {
			counts = append(counts, n)
		}
	}
	return counts
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder is a user's scripts by name. The shipped ones are found too.
type folder map[string]string

func (f folder) find(ref string, from core.Source) (core.Source, error) {
	if script, ok := f[core.NameOf(ref)]; ok {
		return core.Source{Name: core.NameOf(ref), Path: core.NameOf(ref) + ".lua", Text: script}, nil
	}
	return rulesets.Shelf{}.Find(ref, from)
}

func people(n int) (seats []journal.Seat) {
	for _, name := range strings.Fields("Ann Bob Cat Dan Eve Fay Gus Hal Ivy Jon Kim Lee")[:n] {
		seats = append(seats, journal.Seat{Name: name})
	}
	return seats
}

// recipe seats people at a game. With no number it seats the usual, but at least two if it may.
func recipe(game string, seats int, seed uint64, with ...string) table.Recipe {
	return table.Recipe{
		Header:   journal.Header{Game: game, Seed: seed, Seats: people(seats), With: with},
		Language: &language, Library: folder{}.find,
		Fill: func(g core.Game) []journal.Seat { return people(min(max(g.UsualSeats, 2), g.MaxSeats)) },
	}
}

var catalog = func() (files []core.File) {
	for _, source := range rulesets.Shipped() {
		files = append(files, language.Describe(source))
	}
	return files
}()

func describe(name string) core.File {
	return catalog[slices.IndexFunc(catalog, func(file core.File) bool { return file.Name == name })]
}

func shippedGames() (names []string) {
	for _, file := range catalog {
		if file.Kind == core.GameFile || file.Kind == core.VariantFile {
			names = append(names, file.Name)
		}
	}
	return names
}

// eachGame runs a check on every shipped game, side by side.
func eachGame(t *testing.T, check func(t *testing.T, spec *core.Spec)) {
	t.Parallel()
	if len(shippedGames()) < 2 {
		t.Fatalf("the shipped games are %q", shippedGames())
	}
	for _, game := range shippedGames() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			dealt, err := table.New(recipe(game, 0, 1))
			must(t, err)
			check(t, dealt.Rules().Spec)
		})
	}
}

// fitting lists the shipped house rules that say they fit a game, and are not in force.
func fitting(spec *core.Spec) (names []string) {
	for _, file := range table.Addable(catalog, spec.HasFile) {
		if file.Kind == core.HouseFile {
			names = append(names, file.Name)
		}
	}
	return names
}
