package scenario

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl"
)

// run is a scenario under way.
type run struct {
	options repl.Options
	folder  string

	game    string   // the game and its flags, until the table is dealt
	deck    []string // faces in the order drawn
	session *repl.Session
	placed  []core.Placement // from put lines; carried out together at the next other line

	reply         repl.Reply
	typed         line // the line that gave reply
	errorExpected bool // a claim has expected reply.Err
	hasClaim      bool // the test has stated something that must hold
}

// setUpLines are the lines that change the table, by their first word. Any
// other line is a claim.
var setUpLines = map[string]func(r *run, l line) error{
	"game": func(r *run, l line) error {
		r.game, r.deck, r.session = l.rest, nil, nil
		return nil
	},
	"deck": func(r *run, l line) error {
		if r.session != nil {
			return errors.New("deck must come straight after game")
		}
		r.deck = append(r.deck, words(l.rest)...)
		return nil
	},
	"put":   (*run).put,
	"given": func(r *run, l line) error { return r.session.Table().Suppose(l.rest) },
	">": func(r *run, l line) error {
		r.reply, r.typed, r.errorExpected = r.session.Do(context.Background(), l.rest), l, false
		return nil
	},
}

func keywords() []string {
	return slices.Concat([]string{"test"}, slices.Sorted(maps.Keys(setUpLines)), slices.Sorted(maps.Keys(claims)))
}

func words(s string) []string { return strings.Fields(strings.ReplaceAll(s, ",", " ")) }

// Run plays a scenario, and gives its first [*Failure]. Files that it names
// are looked for beside it first.
func (sc Scenario) Run(language core.Language, shelf repl.Shelf) error {
	r := &run{folder: filepath.Dir(sc.At.File)}
	r.options = repl.Options{Language: language, Shelf: folderFirst{shelf, r.folder}, NoWatch: true}
	for _, l := range sc.lines {
		if err := r.do(l); err != nil {
			if _, ok := errors.AsType[*Failure](err); ok {
				return err
			}
			return l.failure("a line that works", repl.Message(err))
		}
	}
	if r.typed.keyword == "" && !r.hasClaim {
		return &Failure{sc.At, "test " + sc.Name, "a line typed, or something that must hold", "the test checks nothing"}
	}
	return r.requireAccepted()
}

func (l line) String() string { return strings.TrimSpace(l.keyword + " " + l.rest) }

func (l line) failure(expected, actual string) *Failure {
	return &Failure{l.at, l.String(), expected, actual}
}

// requireAccepted fails if the last typed line met an error that no claim expected.
func (r *run) requireAccepted() error {
	if r.reply.Err == nil || r.errorExpected {
		return nil
	}
	return r.typed.failure("the line to be accepted", describeError(r.reply.Err))
}

// do runs one line. The game is dealt, and the cards are put, only once a line needs that.
func (r *run) do(l line) error {
	if l.keyword != "refused" && l.keyword != "error" {
		if err := r.requireAccepted(); err != nil {
			return err
		}
	}
	if l.keyword != "game" && l.keyword != "deck" {
		if err := r.deal(); err != nil {
			return err
		}
	}
	if l.keyword != "put" && r.placed != nil {
		placed := r.placed
		r.placed = nil
		if err := r.session.Table().Arrange(placed); err != nil {
			return err
		}
	}
	if setUp := setUpLines[l.keyword]; setUp != nil {
		return setUp(r, l)
	}
	r.hasClaim = true
	actual, holds, err := claims[l.keyword](r, l.rest)
	if err == nil && !holds {
		return l.failure(l.String(), actual)
	}
	return err
}

var defaultNames = strings.Split("Ann,Bob,Cat,Dan,Eve,Fay,Gus,Hal,Ida,Joe,Kim,Lee,Max,Ned,Oli,Pat", ",")

func defaultSeats(game core.Game) (seats []journal.Seat) {
	for _, name := range defaultNames[:game.UsualSeats] {
		seats = append(seats, journal.Seat{Name: name})
	}
	return seats
}

// deal starts the game, if it has not started. Unless the flags say otherwise
// the seed is 1, and the seats are people called Ann, Bob, Cat and so on.
func (r *run) deal() error {
	if r.session != nil {
		return nil
	}
	game, flags, err := repl.ParseTable(r.game)
	if err != nil {
		return err
	}
	if game == "" {
		return errors.New("a test must first say which game it plays, as in: game NAME --players 2")
	}
	if flags.Seed == nil {
		flags.Seed = new(uint64(1))
	}
	if flags.Seats == "" && flags.Players != nil && *flags.Players <= len(defaultNames) {
		flags.Seats = strings.Join(defaultNames[:*flags.Players], ",")
	}
	recipe, err := flags.Recipe(r.options.Recipe(game))
	if err != nil {
		return err
	}
	recipe.Deck, recipe.Fill = append(recipe.Deck, r.deck...), defaultSeats
	t, err := table.New(recipe)
	if err != nil {
		return err
	}
	r.session = repl.NewSession(r.options, t)
	r.reply, r.errorExpected = r.session.Begin(context.Background()), false
	return nil
}

func (r *run) put(l line) error {
	pile, faces, err := r.pileAndCards(l.rest)
	r.placed = slices.DeleteFunc(r.placed, func(p core.Placement) bool { return p.Pile == pile })
	r.placed = append(r.placed, core.Placement{Pile: pile, Faces: faces})
	return err
}

// pileAndCards reads a pile's name, and the cards after it.
func (r *run) pileAndCards(rest string) (pile int, faces []string, err error) {
	name, cards, _ := strings.Cut(rest, " ")
	if pile, err = r.pile(name); err != nil {
		return 0, nil, err
	}
	faces, err = table.ReadFaces(r.session.Table().Rules(), cards)
	return pile, faces, err
}

func (r *run) pile(name string) (int, error) {
	var names []string
	for i, pile := range r.session.Table().Rules().Piles {
		if text.Fold(pile.Name) == text.Fold(strings.TrimSuffix(name, ":")) {
			return i, nil
		}
		names = append(names, pile.Name)
	}
	return 0, core.Mistakef("There is no pile %q.%s There is %s.", name, text.DidYouMean(name, names), text.List(names, "and"))
}

// folderFirst finds scripts in a scenario's own folder before it looks in the working one.
type folderFirst struct {
	repl.Shelf
	folder string
}

func (f folderFirst) Find(ref string, from core.Source) (core.Source, error) {
	source, err := f.Shelf.Find(ref, from)
	askedByScript, shippedNameWins := from.Name != "", err == nil && source.Shipped && !source.Yields
	if askedByScript || shippedNameWins || filepath.IsAbs(ref) {
		return source, err
	}
	for _, name := range []string{ref + ".lua", ref} {
		path, _ := filepath.Abs(filepath.Join(f.folder, name))
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return f.Shelf.Find(path, from)
		}
	}
	return source, err
}
