package scripting

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
)

// basicsFile is brought by every game. It declares the turn rule, the stock and
// the hands, so that the engine need not.
const basicsFile = "basics"

// unit is one file of a stack.
type unit struct {
	core.File
	*script
	shown   string // its name in messages
	offset  int    // lines above it in the file that holds it
	heading *keys
	exports lua.LValue
}

// loading is a stack of files on its way to being a Spec.
type loading struct {
	lua   *Lua
	stack core.Stack
	rt    *runtime

	units  []*unit // in the order that they were started
	open   []*unit // those being run, outermost first
	inner  map[string]*unit
	decls  []*declaration
	edits  []*declaration // replace, remove, off, on and set
	offers map[string]*lua.LTable
	envs   []lua.LValue

	declared, tokens, items int // see overspent
}

func newLoading(l *Lua, stack core.Stack) *loading {
	ld := &loading{lua: l, stack: stack, inner: map[string]*unit{}, offers: map[string]*lua.LTable{}}
	ld.rt = newRuntime(ld)
	return ld
}

// unit finds a loaded file by its key, or else by its name.
func (ld *loading) unit(name string) *unit {
	if u := ld.unitByKey(name); u != nil {
		return u
	}
	return ld.unitByKey(core.ShippedPrefix + name)
}

func (ld *loading) unitByKey(key string) *unit {
	if i := slices.IndexFunc(ld.units, func(u *unit) bool { return u.Key() == key }); i >= 0 {
		return ld.units[i]
	}
	return nil
}

func (ld *loading) current() *unit { return ld.open[len(ld.open)-1] }

// load runs a file, unless the stack already has it. inner is set for a file
// whose text lies inside another.
func (ld *loading) load(source core.Source, inner *unit) (*unit, error) {
	if u := ld.unitByKey(source.Key()); u != nil {
		return u, nil
	}
	u := inner
	if u == nil {
		u = &unit{File: core.File{Source: source}, shown: source.Name + ".lua"}
		if source.Path != "" {
			u.shown = text.Line(filepath.Base(source.Path))
		}
	}
	u.Kind, u.exports = core.HouseFile, lua.LNil
	ld.units = append(ld.units, u)
	var err error
	if u.script, err = ld.lua.compile(u.Key(), u.Text); err != nil {
		return nil, ld.located(err)
	}
	ld.tokens += len(u.tokens)
	if problem := ld.overspent(); problem != "" {
		return nil, u.fault(1, "%s", problem)
	}
	env := ld.rt.vm.NewEnv(ld.rt.globals)
	for _, path := range u.paths {
		if !path.Global {
			continue
		}
		if message := ld.rt.vm.UnknownGlobal(env, path.Names[0]); message != "" {
			return nil, u.fault(path.Line, "%s", message)
		}
	}
	ld.envs, ld.open = append(ld.envs, env), append(ld.open, u)
	err = ld.run(u, env)
	ld.open = ld.open[:len(ld.open)-1]
	return u, err
}

func (ld *loading) run(u *unit, env *lua.LTable) error {
	for i, chunk := range u.chunks {
		if problem := ld.overspent(); i > 0 && problem != "" {
			return u.fault(1, "%s", problem)
		}
		results, err := ld.rt.vm.Run(chunk, env, sandbox.LoadLimits)
		if err != nil {
			return ld.located(err)
		}
		if len(results) > 0 {
			u.exports = results[0]
		}
	}
	return nil
}

// bring loads the file that ref names, for the file being run.
func (ld *loading) bring(ls *lua.LState, ref string) *unit {
	from := ld.current()
	source, inner, err := ld.findFile(ref, from.Source)
	if err != nil {
		sandbox.Fail(ls, "%s", err)
	}
	if i := slices.IndexFunc(ld.open, func(u *unit) bool { return u.Key() == source.Key() }); i >= 0 {
		var circle []string
		for _, u := range ld.open[i:] {
			circle = append(circle, u.Name)
		}
		sandbox.Fail(ls, "files bring each other in a circle: %s brings %s", strings.Join(circle, " brings "), source.Name)
	}
	u, err := ld.load(source, inner)
	if err != nil {
		sandbox.Abort(ls, err)
	}
	from.Uses = append(from.Uses, u.Key())
	return u
}

// findFile gives the file that a script means by ref. inner is set if its text
// lies inside another file. Such a file comes before the library's, except that
// a shipped script never gets one in place of a shipped file that yields its name.
func (ld *loading) findFile(ref string, from core.Source) (source core.Source, inner *unit, err error) {
	name := core.NameOf(ref)
	inner = ld.inner[name]
	if inner != nil && from.WantsShipped() {
		if shipped, err := ld.stack.Library(core.ShippedPrefix+name, from); err == nil && shipped.Yields {
			source, inner = shipped, nil
		}
	} else if inner == nil {
		if source, err = ld.stack.Library(ref, from); err != nil {
			return source, nil, err
		}
	}
	if inner == nil && source.Yields {
		inner = ld.inner[source.Key()] // an edited copy
	}
	if inner != nil {
		source = inner.Source
	}
	return source, inner, nil
}

// brings reports whether u brings other, directly or not.
func (ld *loading) brings(u, other *unit) bool {
	reached := []*unit{u}
	for i := 0; i < len(reached); i++ {
		for _, name := range reached[i].Uses {
			if next := ld.unit(name); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, other)
}

// ref gives what to type to name the file.
func (u *unit) ref() string {
	if u.Path == "" {
		return u.Name
	}
	return u.shown
}

func (u *unit) place(line int) core.Place {
	if line <= 0 {
		return core.Place{File: u.shown}
	}
	return core.Place{File: u.shown, Line: line + u.offset}
}

func (u *unit) fault(line int, format string, args ...any) *core.Fault {
	fault := &core.Fault{Message: text.Line(fmt.Sprintf(format, args...)), File: u.Key(), At: u.place(line)}
	if lines := strings.Split(u.Text, "\n"); line > 0 && line <= len(lines) {
		fault.Source = lines[line-1]
	}
	return fault
}

// located gives a sandbox's error its file and source line.
func (ld *loading) located(err error) error {
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok {
		return err
	}
	u := ld.unit(failure.Chunk)
	if u == nil {
		return &core.Fault{Message: text.Line(failure.Message), Column: failure.Column}
	}
	fault := u.fault(failure.Line, "%s", failure.Message)
	fault.Column = failure.Column
	return fault
}
