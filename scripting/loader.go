// Package scripting turns Lua files into rules for the engine.
//
// A stack of files is run in a fresh sandbox, where each declaration is only
// collected. The declarations are then checked and linked into a [core.Spec],
// and everything that their functions can reach is frozen.
package scripting

import (
	"errors"
	"sync"

	"houserules/core"
)

// Lua is the [core.Language] of rule files. The zero value is ready to use,
// and many goroutines may share it.
type Lua struct {
	mu       sync.Mutex
	compiled map[[2]string]*script // by key and text
	typed    typedCompiler
}

var _ core.Language = (*Lua)(nil)

// Load runs a stack of files in a fresh sandbox and links their declarations.
func (l *Lua) Load(stack core.Stack) (*core.Spec, error) {
	ld := newLoading(l, stack)
	for i, source := range stack.Sources {
		u, err := ld.load(source, nil)
		if err != nil {
			return nil, err
		}
		if i == 0 && u.Kind != core.GameFile && u.Kind != core.VariantFile {
			return nil, u.fault(0, "this is a %s, not a game. Play a game with it: play GAME --with %s", u.Kind, u.ref())
		}
	}
	if len(ld.units) == 0 {
		return nil, errors.New("no game to load")
	}
	return ld.link()
}
