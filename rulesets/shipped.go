package rulesets

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"houserules/core"
)

//go:embed games/*.lua house/*.lua lib/*.lua bots/*.lua phrases/*.lua
var embedded embed.FS

// firstRelease lists the names that the first release shipped. Only these come
// before a user's file of the same name. Never add to it: someone may already
// have a file of any other name.
var firstRelease = strings.Fields(`
	any-color any-game-ideas bartok basics crazy-eights crazy-eights-bots crazy-eights-ideas creator creator-bot
	doubles draw-until-playable either-way face-to-face face-to-face-bots fifth-pile forced-play free-number
	french-deck go-fish go-fish-bots go-fish-memory hate hate-bots hate-ideas hearts hearts-bots ideas jump-in
	lists mao match mulligan no-action-finish nomic on-fire open-hands penalty-card president president-bots
	recycling reshuffle rule-cards seven-zero shedding shedding-bots silence small-hands stacking table-talk
	thegame thegame-bots thegame-costs thegame-ideas thegame-marks thegame-planner thegame-pro thegame-sight
	tricks twins uno uno-bots uno-call uno-cards uno-deck-ideas uno-ideas winner-scores
`)

// Shipped gives every shipped script.
func Shipped() []core.Source { return Shelf{}.allShipped() }

func (s Shelf) shippedFiles() fs.FS {
	if s.standIn != nil {
		return s.standIn
	}
	return embedded
}

// The catalog is wanted for every line that is not a command, so it is read only once.
var embeddedScripts = sync.OnceValue(Shelf{}.readAllShipped)

func (s Shelf) allShipped() []core.Source {
	if s.standIn != nil {
		return s.readAllShipped()
	}
	return slices.Clone(embeddedScripts())
}

func (s Shelf) readAllShipped() (sources []core.Source) {
	files, _ := fs.Glob(s.shippedFiles(), "*/*"+extension) // the pattern is well formed
	for _, file := range files {
		if source, ok := s.readShipped(file); ok {
			sources = append(sources, source)
		}
	}
	slices.SortFunc(sources, func(a, b core.Source) int { return strings.Compare(a.Name, b.Name) })
	return sources
}

func (s Shelf) shippedNames() (names []string) {
	files, _ := fs.Glob(s.shippedFiles(), "*/*"+extension) // the pattern is well formed
	for _, file := range files {
		names = append(names, core.NameOf(file))
	}
	return names
}

func (s Shelf) findShipped(name string) (core.Source, bool) {
	for _, folder := range []string{"games", "house", "lib", "bots", "phrases"} {
		if source, ok := s.readShipped(folder + "/" + strings.ToLower(name) + extension); ok {
			return source, true
		}
	}
	return core.Source{}, false
}

func (s Shelf) isGameOrHouseRule(name string) bool {
	return slices.ContainsFunc([]string{"games", "house"}, func(folder string) bool {
		_, err := fs.Stat(s.shippedFiles(), folder+"/"+name+extension)
		return err == nil
	})
}

func (s Shelf) readShipped(file string) (core.Source, bool) {
	data, err := fs.ReadFile(s.shippedFiles(), file)
	if err != nil {
		return core.Source{}, false
	}
	name := core.NameOf(path.Base(file))
	// A checkout on Windows may have changed the line ends.
	script := strings.ReplaceAll(string(data), "\r\n", "\n")
	return core.Source{Name: name, Text: script, Shipped: true, Yields: !slices.Contains(firstRelease, name)}, true
}
