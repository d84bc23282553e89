package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

const (
	// maxFunctions bounds gopher-lua's compiler, which takes about 18 KB for each.
	maxFunctions = 3000
	// maxHelperCalls bounds how much mending can enlarge the tree.
	maxHelperCalls = 30_000
	// maxTreeDepth bounds chains such as a+b+c, which nest in the tree but not in the text.
	maxTreeDepth = 1000
	// maxCompileWork bounds the compiler's linear searches for names and constants.
	maxCompileWork = 60_000_000
)

// mender rewrites a syntax tree into one that gopher-lua compiles correctly and
// that pays for what it does. On the way it collects the chunk's paths.
type mender struct {
	locals   []local // in scope, innermost last
	function functionState

	paths           []Path
	assignedGlobals map[string]bool

	depth, work                    int
	functions, breaks, helperCalls int // met so far
}

type local struct {
	name     string
	implicit bool
}

type functionState struct {
	firstLocal int
	constants  map[any]bool
}

// binding is what a name refers to.
type binding int

const (
	localName binding = iota
	upvalueName
	globalName
)

func mend(chunk []ast.Stmt) ([]ast.Stmt, []Path) {
	m := &mender{assignedGlobals: map[string]bool{}, function: functionState{constants: map[any]bool{}}}
	chunk = m.block(chunk)
	for i, path := range m.paths {
		m.paths[i].Global = path.Global && !m.assignedGlobals[path.Names[0]]
	}
	return chunk, m.paths
}

func (m *mender) declare(names ...string) {
	for _, name := range names {
		m.locals = append(m.locals, local{name: name})
	}
}

// scope opens a scope, and returns the function that closes it.
func (m *mender) scope() func() {
	n := len(m.locals)
	return func() { m.locals = m.locals[:n] }
}

func (m *mender) resolve(name string, line int) binding {
	m.spend(len(m.locals)+m.depth, line)
	for i, l := range slices.Backward(m.locals) {
		switch {
		case l.name != name:
		case l.implicit:
			refuse(line, "`arg` has no use in a function with `...`; write {...} for its arguments, or choose another name")
		case i >= m.function.firstLocal:
			return localName
		default:
			return upvalueName
		}
	}
	m.noteConstant(name, line)
	return globalName
}

func (m *mender) noteConstant(value any, line int) {
	m.function.constants[value] = true
	m.spend(len(m.function.constants), line)
}

func (m *mender) spend(work, line int) {
	if m.work += work; m.work > maxCompileWork {
		refuse(line, "this script has too many different names, numbers and strings in one place "+
			"(the limit is about 10,000); split it up")
	}
}

func (m *mender) descend(line int) {
	if m.depth++; m.depth > maxTreeDepth {
		refuseLength(line)
	}
}

func (m *mender) ascend() { m.depth-- }

func refuseLength(line int) {
	refuse(line, "this chain is too long (the limit is %s links); split it up", figure(maxTreeDepth))
}

func (m *mender) countFunction(line int) {
	if m.functions++; m.functions > maxFunctions {
		refuse(line, "this script has too many functions (the limit is %s)", figure(maxFunctions))
	}
}

func (m *mender) functionExpr(e *ast.FunctionExpr) ast.Expr {
	m.countFunction(e.Line())
	defer m.scope()()
	outer := m.function
	m.function = functionState{firstLocal: len(m.locals), constants: map[any]bool{}}
	m.declare(e.ParList.Names...)
	if e.ParList.HasVargs {
		m.locals = append(m.locals, local{name: "arg", implicit: true}) // left over from Lua 5.0
	}
	e.Stmts = m.block(e.Stmts)
	m.function = outer
	return m.callHelper(e.Line(), closureHelper, e)
}

// callHelper returns a call that has exactly one result.
func (m *mender) callHelper(line int, h helper, args ...ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: m.helperName(line, h), Args: args, AdjustRet: true})
}

func (m *mender) helperName(line int, h helper) ast.Expr {
	if m.helperCalls++; m.helperCalls > maxHelperCalls {
		refuse(line, "this script has too many tables and operations (the limit is %s); split it up", figure(maxHelperCalls))
	}
	m.resolve(string(h), line)
	return identifier(line, string(h))
}

func identifier(line int, name string) ast.Expr { return at(line, &ast.IdentExpr{Value: name}) }
