package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// stack is one game under which the script is tried.
type stack struct {
	game, with string // as they are typed after `play`; with is "" if the game has the script
	spec       *core.Spec
	err        error // why it does not load

	refusal error     // why a table could not be dealt
	started bool      // some bot has made a move
	faults  []Finding // faults and stuck tables
	watch   watch
}

// find is a [core.Library] that gives the script for its name, even if a shipped one has it.
func (c *checker) find(ref string, from core.Source) (core.Source, error) {
	byName := core.NameOf(ref) == c.file.Name && from.Name != c.file.Name
	asTyped := ref == c.ref && from.Name == ""
	if byName || asTyped {
		return c.file.Source, nil
	}
	return c.shelf.Find(ref, from)
}

func (c *checker) load(game, with string) *stack {
	s := &stack{game: game, with: with, watch: watch{}}
	source, err := c.find(game, core.Source{})
	if err != nil {
		s.err = err
		return s
	}
	sources := []core.Source{source}
	if with != "" {
		sources = append(sources, c.file.Source)
	}
	s.spec, s.err = c.language.Load(core.Stack{Sources: sources, Library: c.find})
	return s
}

// stacks gives the games to try the script under. It reports those that should load and do not.
func (c *checker) stacks() []*stack {
	var stacks []*stack
	switch c.file.Kind {
	case core.GameFile, core.VariantFile:
		stacks = []*stack{c.load(c.ref, "")}
	case core.LibraryFile:
		stacks = c.gamesThatBring(c.file.Name, "")
	}
	for _, name := range c.file.Fits {
		stacks = append(stacks, c.gamesCalled(name)...)
	}
	if stacks == nil && c.file.Fits == nil {
		stacks = c.gamesThatTakeIt()
	}
	var loaded []*stack
	for _, s := range stacks {
		if s.err != nil {
			c.add(findingOf(s.err))
		} else {
			loaded = append(loaded, s)
		}
	}
	return loaded
}

// games lists the shipped games, and the user's own, as they are typed after `play`.
func (c *checker) games() (games []string) {
	sources := c.shelf.All()
	if c.file.Path != "" {
		paths, _ := filepath.Glob(filepath.Join(filepath.Dir(c.file.Path), "*.lua")) // a folder with an odd name has none
		for _, path := range paths {
			if source, err := c.shelf.Find(path, core.Source{}); err == nil {
				sources = append(sources, source)
			}
		}
	}
	var seen []string
	for _, source := range sources {
		kind := c.language.Describe(source).Kind
		if slices.Contains(seen, source.Name) || kind != core.GameFile && kind != core.VariantFile {
			continue
		}
		seen = append(seen, source.Name)
		if source.Shipped {
			games = append(games, source.Name)
		} else {
			games = append(games, shortPath(source.Path))
		}
	}
	return games
}

// gamesCalled gives what a name in `fits` stands for: a game, or else all that bring that file.
func (c *checker) gamesCalled(name string) []*stack {
	var names []string
	for _, game := range c.games() {
		names = append(names, core.NameOf(game))
		if core.NameOf(game) == name {
			return []*stack{c.load(game, c.ref)}
		}
	}
	stacks := c.gamesThatBring(name, c.ref)
	if stacks == nil {
		above, _, _ := strings.Cut(c.file.Text, `"`+name+`"`)
		c.add(Finding{
			At:      core.Place{Line: strings.Count(above, "\n") + 1},
			Message: fmt.Sprintf("it fits %q, but there is no such game.%s", name, text.DidYouMean(name, names)),
		})
	}
	return stacks
}

// gamesThatBring gives the games that have a file among theirs, each with the house rule `with`, if any.
func (c *checker) gamesThatBring(name, with string) (stacks []*stack) {
	for _, game := range c.games() {
		if s := c.load(game, ""); s.err == nil {
			if _, ok := s.spec.File(name); ok && with == "" {
				stacks = append(stacks, s)
			} else if ok {
				stacks = append(stacks, c.load(game, with))
			}
		}
	}
	return stacks
}

// gamesThatTakeIt is for a script that does not say what it fits. It gives the
// games that have every name it uses, or else the one that it comes nearest to.
func (c *checker) gamesThatTakeIt() (stacks []*stack) {
	var nearest *stack
	for _, game := range c.games() {
		s := c.load(game, c.ref)
		if s.misfit() == 0 {
			stacks = append(stacks, s)
		} else if nearest == nil || s.misfit() < nearest.misfit() {
			nearest = s
		}
	}
	if stacks == nil && nearest != nil {
		return []*stack{nearest}
	}
	return stacks
}

// misfit rates how badly the script suits a game. A name that is nearly one of
// the game's is a better sign than one that is unknown.
func (s *stack) misfit() (misfit int) {
	rate := func(err error) int {
		if strings.Contains(err.Error(), "Did you mean") {
			return 1
		}
		return 2
	}
	if s.err != nil {
		return 1000 * rate(s.err)
	}
	for _, doubt := range s.spec.Doubts {
		misfit += rate(doubt)
	}
	return misfit
}
