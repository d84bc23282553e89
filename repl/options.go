// Package repl is the prompt at which people play and change the rules.
//
// [Play], [Resume] and [Welcome] run it for people who share a terminal, a pipe or
// JSON. [Serve] and [Join] give each person their own screen. A [Session] takes
// one line at a time from a program. This package only wires the parts together:
// they are under internal.
package repl

import (
	"io"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/room"
)

// Shelf finds scripts.
type Shelf interface {
	Find(ref string, from core.Source) (core.Source, error)
	All() []core.Source
}

// Options are what a session works with.
type Options struct {
	Language core.Language
	Shelf    Shelf
	// GuestShelf finds the scripts that guests in a room may name. If it is nil,
	// they get only the shipped ones.
	GuestShelf Shelf

	In       io.Reader
	Out, Err io.Writer

	JSON    bool
	Open    bool // every card is face up
	Auto    bool // a person's only legal move is made for them
	NoWatch bool
	Salvage bool // go on with a damaged save without asking

	StateDir string // where saves, history and tokens go; "" keeps none
	Save     string // a file to keep the game in as well
}

// Recipe gives the start of a table for a game.
func (o Options) Recipe(game string) table.Recipe { return room.BlankRecipe(o.scripts(), game) }

// Families gives the names of the families of games, in order, and the games of each.
func (o Options) Families() (names []string, games [][]core.File) {
	for _, family := range o.scripts().Families() {
		names, games = append(names, family.Name), append(games, family.Games)
	}
	return names, games
}

// Catalog describes the scripts of some kinds that can be found by name. A
// user's file that has a shipped name is listed under its file name.
func (o Options) Catalog(kinds ...core.FileKind) []core.File { return o.scripts().Catalog(kinds...) }

func (o Options) scripts() prompt.Scripts {
	return prompt.Scripts{Language: o.Language, Shelf: o.Shelf}
}

func (o Options) savesFolder() string { return room.SavesFolder(o.StateDir) }

// sitting gives a sitting that has no game yet.
func (o Options) sitting() *room.Sitting {
	s := &room.Sitting{Warns: true}
	o.configure(s)
	return s
}

func (o Options) configure(s *room.Sitting) {
	s.Scripts, s.GuestShelf, s.StateDir = o.scripts(), o.GuestShelf, o.StateDir
	s.Open, s.Auto, s.NoWatch = o.Open, o.Auto, o.NoWatch
}
