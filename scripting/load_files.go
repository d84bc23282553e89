package scripting

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/compile"
	"houserules/scripting/internal/sandbox"
)

// basicsFile is loaded with every game. It declares the turn rule, the stock and
// the hands, so that the engine needs no rules of its own.
const basicsFile = "basics"

// unit is one loaded file.
type unit struct {
	core.File
	*compile.Script
	shownAs    string // its name in messages
	linesAbove int    // in the file that holds its text, if another does
	heading    *keys
	exports    lua.LValue // what it returned
	lines      []string   // split at the first fault, since a check may fault for every card
}

// loading holds what has been collected while a stack of files is loaded.
type loading struct {
	lua   *Lua
	stack core.Stack
	rt    *runtime

	units    []*unit          // in the order that they were started
	running  []*unit          // those being run, outermost first
	inner    map[string]*unit // by key: the files whose text lies inside another
	decls    []*declaration
	edits    []*declaration // replace, remove, off, on and set
	sheets   []*loadedSheet
	offers   map[string]*lua.LTable // by topic
	toFreeze []lua.LValue           // each file's globals, and the offers

	phraseDecls []*declaration // which may share a name, unlike the others
	phrases     []placedPhrase

	declsByName  map[string][]*declaration // filled as assembly starts
	cardFiles    []*unit                   // where each card of the Spec is written
	placeholders map[string][][]int        // the answers of placeholdersIn

	declared, tokens, items int // counted against the limits on a whole stack
}

func newLoading(l *Lua, stack core.Stack) *loading {
	ld := &loading{lua: l, stack: stack, inner: map[string]*unit{}, offers: map[string]*lua.LTable{}, placeholders: map[string][][]int{}}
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

// current gives the file that is being run.
func (ld *loading) current() *unit { return ld.running[len(ld.running)-1] }

// load runs a file, unless it has been run already. inner is set for a file
// whose text lies inside another.
func (ld *loading) load(source core.Source, inner *unit) (*unit, error) {
	if u := ld.unitByKey(source.Key()); u != nil {
		return u, nil
	}
	if file, isSheet := core.SheetFile(source.Name); isSheet {
		return nil, &core.Fault{Message: fmt.Sprintf("a sheet is no script. A script takes its cards with: cards_from %q", file)}
	}
	u := inner
	if u == nil {
		u = &unit{File: core.File{Source: source}, shownAs: source.Name + ".lua"}
		if source.Path != "" {
			u.shownAs = text.Line(filepath.Base(source.Path))
		}
	}
	u.Kind, u.exports = core.HouseFile, lua.LNil
	ld.units = append(ld.units, u)
	var err error
	if u.Script, err = ld.lua.compiled.Get(u.Key(), u.Text); err != nil {
		return nil, ld.located(err)
	}
	ld.tokens += len(u.Tokens)
	if problem := ld.overspent(); problem != "" {
		return nil, u.fault(1, "%s", problem)
	}
	env := ld.rt.vm.NewEnv(ld.rt.globals)
	if err := ld.checkGlobals(u, env); err != nil {
		return nil, err
	}
	ld.toFreeze, ld.running = append(ld.toFreeze, env), append(ld.running, u)
	err = ld.run(u, env)
	ld.running = ld.running[:len(ld.running)-1]
	return u, err
}

// checkGlobals finds a misspelled global before the line that reads it is reached.
func (ld *loading) checkGlobals(u *unit, env *lua.LTable) error {
	for _, path := range u.Paths {
		if !path.Global {
			continue
		}
		if message := ld.rt.vm.UnknownGlobal(env, path.Names[0]); message != "" {
			return u.fault(path.Line, "%s", message)
		}
	}
	return nil
}

func (ld *loading) run(u *unit, env *lua.LTable) error {
	for i, chunk := range u.Chunks {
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

// bring loads the file that ref names, because the file being run asks for it.
func (ld *loading) bring(ls *lua.LState, ref string) *unit {
	from := ld.current()
	source, inner, err := ld.findFile(ref, from.Source)
	if err != nil {
		sandbox.Fail(ls, "%s", err)
	}
	if i := slices.IndexFunc(ld.running, func(u *unit) bool { return u.Key() == source.Key() }); i >= 0 {
		var circle []string
		for _, u := range ld.running[i:] {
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
// lies inside another file, as in an export.
func (ld *loading) findFile(ref string, from core.Source) (source core.Source, inner *unit, err error) {
	name := core.NameOf(ref)
	if inner = ld.inner[name]; inner == nil {
		source, err = ld.stack.Library(ref, from)
	} else if shipped, ok := ld.shippedInstead(name, from); ok {
		source = shipped
	} else {
		return inner.Source, inner, nil
	}
	if edited := ld.inner[source.Key()]; source.Yields && edited != nil {
		return edited.Source, edited, nil
	}
	return source, nil, err
}

// shippedInstead gives the file that a shipped script must get, although a
// user's file has that name.
func (ld *loading) shippedInstead(name string, from core.Source) (core.Source, bool) {
	if !from.WantsShipped() {
		return core.Source{}, false
	}
	source, err := ld.stack.Library(core.ShippedPrefix+name, from)
	return source, err == nil && source.Yields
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

// ref gives what to type to name the file: a user's by its path, from the
// working folder if it lies inside that.
func (u *unit) ref() string {
	if u.Path == "" {
		return u.Name
	}
	folder, _ := os.Getwd() // without one, the path stays whole
	if relative, err := filepath.Rel(folder, u.Path); err == nil && filepath.IsLocal(relative) {
		return text.Line(relative)
	}
	return text.Line(u.Path)
}

func (u *unit) place(line int) core.Place {
	if line <= 0 {
		return core.Place{File: u.shownAs}
	}
	return core.Place{File: u.shownAs, Line: line + u.linesAbove}
}

func (u *unit) fault(line int, format string, args ...any) *core.Fault {
	if u.lines == nil {
		u.lines = strings.Split(u.Text, "\n")
	}
	fault := &core.Fault{Message: text.Line(fmt.Sprintf(format, args...)), File: u.Key(), At: u.place(line)}
	if line > 0 && line <= len(u.lines) {
		fault.Source = u.lines[line-1]
	}
	return fault
}

// located turns an error of the sandbox into a fault, with its file and the text of its line.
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
