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
	placed  []core.Placement // until the next line that is not a put

	reply    repl.Reply
	typed    step // the line that gave reply
	excused  bool // a claim has accounted for reply.Err
	anything bool // something has been claimed
}

// setUps are the lines that do something.
var setUps = map[string]func(r *run, s step) error{
	"game": func(r *run, s step) error {
		r.game, r.deck, r.session = s.rest, nil, nil
		return nil
	},
	"deck": func(r *run, s step) error {
		if r.session != nil {
			return errors.New("deck must come straight after game")
		}
		r.deck = append(r.deck, words(s.rest)...)
		return nil
	},
	"put":   (*run).put,
	"given": func(r *run, s step) error { return r.session.Table().Suppose(s.rest) },
	">": func(r *run, s step) error {
		r.reply, r.typed, r.excused = r.session.Do(context.Background(), s.rest), s, false
		return nil
	},
}

func keywords() []string {
	return slices.Concat([]string{"test"}, slices.Sorted(maps.Keys(setUps)), slices.Sorted(maps.Keys(claims)))
}

func words(s string) []string { return strings.Fields(strings.ReplaceAll(s, ",", " ")) }

// Run plays a scenario, and gives its first [*Failure]. Files that it names
// are looked for beside it first.
func (sc Scenario) Run(language core.Language, shelf repl.Shelf) error {
	r := &run{folder: filepath.Dir(sc.At.File)}
	r.options = repl.Options{Language: language, Shelf: beside{shelf, r.folder}, NoWatch: true}
	for _, s := range sc.steps {
		if err := r.take(s); err != nil {
			if _, ok := errors.AsType[*Failure](err); ok {
				return err
			}
			return s.failure("a line that works", repl.Message(err))
		}
	}
	if r.typed.word == "" && !r.anything {
		return &Failure{sc.At, "test " + sc.Name, "a line typed, or something that must hold", "the test checks nothing"}
	}
	return r.accepted()
}

func (s step) failure(expected, actual string) *Failure {
	return &Failure{s.at, strings.TrimSpace(s.word + " " + s.rest), expected, actual}
}

// accepted fails if the last typed line met an error that no claim expected.
func (r *run) accepted() error {
	if r.reply.Err == nil || r.excused {
		return nil
	}
	return r.typed.failure("the line to be accepted", describeError(r.reply.Err))
}

func (r *run) take(s step) error {
	if s.word != "refused" && s.word != "error" {
		if err := r.accepted(); err != nil {
			return err
		}
	}
	if s.word != "game" && s.word != "deck" {
		if err := r.deal(); err != nil {
			return err
		}
	}
	if s.word != "put" && r.placed != nil {
		placed := r.placed
		r.placed = nil
		if err := r.session.Table().Arrange(placed); err != nil {
			return err
		}
	}
	if setUp := setUps[s.word]; setUp != nil {
		return setUp(r, s)
	}
	r.anything = true
	actual, holds, err := claims[s.word](r, s.rest)
	if err == nil && !holds {
		return s.failure(strings.TrimSpace(s.word+" "+s.rest), actual)
	}
	return err
}

var usualSeats = strings.Split("Ann,Bob,Cat,Dan,Eve,Fay,Gus,Hal,Ida,Joe,Kim,Lee,Max,Ned,Oli,Pat", ",")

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
	if flags.Seats == "" && flags.Players != nil && *flags.Players <= len(usualSeats) {
		flags.Seats = strings.Join(usualSeats[:*flags.Players], ",")
	}
	recipe, err := flags.Recipe(r.options.Recipe(game))
	if err != nil {
		return err
	}
	recipe.Deck, recipe.Fill = append(recipe.Deck, r.deck...), people
	t, err := table.New(recipe)
	if err != nil {
		return err
	}
	r.session = repl.NewSession(r.options, t)
	r.reply, r.excused = r.session.Begin(context.Background()), false
	return nil
}

func (r *run) put(s step) error {
	pile, faces, err := r.pileAndCards(s.rest)
	r.placed = slices.DeleteFunc(r.placed, func(p core.Placement) bool { return p.Pile == pile })
	r.placed = append(r.placed, core.Placement{Pile: pile, Faces: faces})
	return err
}

// pileAndCards reads a pile's name, and the cards after it.
func (r *run) pileAndCards(line string) (pile int, faces []string, err error) {
	name, cards, _ := strings.Cut(line, " ")
	if pile, err = r.pile(name); err != nil {
		return 0, nil, err
	}
	faces, err = table.ReadFaces(r.session.Table().Rules(), cards)
	return pile, faces, err
}

func (r *run) pile(name string) (int, error) {
	var names []string
	for i, pile := range r.session.Table().Rules().Piles {
		if names = append(names, pile.Name); text.Fold(pile.Name) == text.Fold(strings.TrimSuffix(name, ":")) {
			return i, nil
		}
	}
	return 0, core.Mistakef("There is no pile %q.%s There is %s.", name, text.DidYouMean(name, names), text.List(names, "and"))
}

// beside is a shelf that looks in a folder before it looks in the working one.
type beside struct {
	repl.Shelf
	folder string
}

func (b beside) Find(ref string, from core.Source) (core.Source, error) {
	source, err := b.Shelf.Find(ref, from)
	if from.Name != "" || err == nil && source.Shipped && !source.Yields || filepath.IsAbs(ref) {
		return source, err
	}
	for _, name := range []string{ref + ".lua", ref} {
		path, _ := filepath.Abs(filepath.Join(b.folder, name))
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return b.Shelf.Find(path, from)
		}
	}
	return source, err
}
