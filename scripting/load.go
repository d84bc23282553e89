// Package scripting turns Lua files into rules for the engine.
//
// A game and its house rules are run in a fresh sandbox. Running a file only
// collects its declarations. These are then checked and assembled into a
// [core.Spec], and all Lua data that their functions can reach is made read-only.
package scripting

import (
	"errors"
	"sync"
	"sync/atomic"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/compile"
)

// Lua is the [core.Language] of rule files. The zero value is ready to use,
// and many goroutines may share it.
type Lua struct {
	compiled   compile.Cache
	phrases    sync.Map // of each shipped file of phrases, by its text
	headings   sync.Map // of each shipped file, by its text
	unfinished atomic.Pointer[unfinishedRule]
}

var _ core.Language = (*Lua)(nil)

// Load runs a stack of files in a fresh sandbox and assembles their declarations.
func (l *Lua) Load(stack core.Stack) (*core.Spec, error) {
	ld := newLoading(l, stack)
	for i, source := range stack.Sources {
		u, err := ld.load(l.withoutSleepers(source, stack.Asleep), nil)
		if err != nil {
			return nil, err
		}
		isGame := u.Kind == core.GameFile || u.Kind == core.VariantFile
		if i == 0 && !isGame {
			return nil, u.fault(0, "this is a %s, not a game. Name a game, and add it: GAME --with %s", u.Kind, text.Quote(u.ref()))
		}
	}
	if len(ld.units) == 0 {
		return nil, errors.New("no game to load")
	}
	return ld.assemble()
}
