package repl

import (
	"time"

	"github.com/spf13/pflag"

	"houserules/core/table"
	"houserules/repl/internal/room"
	"houserules/repl/internal/setup"
)

// TableFlags say how to set a table up. The command line and `new` share them.
type TableFlags struct {
	With, Set     []string
	Seed          *uint64 // nil picks one at random
	Players       *int
	Seats         string
	Creator, Deck string
}

// Register declares the flags that any table takes.
func (f *TableFlags) Register(flags *pflag.FlagSet) { (*setup.Flags)(f).Register(flags) }

// RegisterPlay declares the flags of a table that people play at.
func (f *TableFlags) RegisterPlay(flags *pflag.FlagSet) { (*setup.Flags)(f).RegisterPlay(flags) }

// Recipe gives the table that the flags ask for, starting from base.
func (f *TableFlags) Recipe(base table.Recipe) (table.Recipe, error) {
	return (*setup.Flags)(f).Recipe(base)
}

// ParseTable reads a game's name, if there is one, and the flags of `play`.
func ParseTable(line string) (game string, f TableFlags, err error) {
	game, flags, err := setup.Parse(line)
	return game, TableFlags(flags), err
}

// RoomFlags say how to open a room. The command line and `invite` share them.
type RoomFlags struct {
	Listen    string // a host and port; "" is the home network
	PublicURL string // where a tunnel or a proxy reaches the room, if one does
	BotDelay  time.Duration
}

// Register declares the flags.
func (f *RoomFlags) Register(flags *pflag.FlagSet) { (*room.Flags)(f).Register(flags) }
