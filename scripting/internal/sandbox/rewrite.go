package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

const (
	// maxFunctions bounds gopher-lua's compiler, which takes about 18 KB for each.
	maxFunctions = 3000
	// maxHelperCalls bounds how much rewriting can enlarge the tree.
	maxHelperCalls = 30_000
	// maxTreeDepth bounds chains such as a+b+c, which nest in the tree but not in the text.
	maxTreeDepth = 1000
	// maxCompileWork bounds the compiler's linear searches for names and constants.
	maxCompileWork = 60_000_000
)

// rewriter rewrites a syntax tree into one that gopher-lua compiles correctly and
// that pays for what it does. On the way it collects the chunk's paths.
type rewriter struct {
	math     Math
	locals   []local // in scope, innermost last
	function functionState

	paths           []Path
	assignedGlobals map[string]bool
	anyPower        bool // the script has a ^
	fractionalPower bool // and some exponent may not be a whole number

	depth, work                    int
	functions, breaks, helperCalls int // met so far
}

type local struct {
	name     string
	implicit bool // it is `arg`, which gopher-lua declares by itself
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

func newRewriter(math Math) *rewriter {
	return &rewriter{math: math, assignedGlobals: map[string]bool{}, function: functionState{constants: map[any]bool{}}}
}

// script rewrites a whole script.
func (r *rewriter) script(chunk []ast.Stmt) []ast.Stmt {
	chunk = r.block(chunk)
	for i, path := range r.paths {
		r.paths[i].Global = path.Global && !r.assignedGlobals[path.Names[0]]
	}
	return chunk
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.locals = append(r.locals, local{name: name})
	}
}

// scope opens a scope, and returns the function that closes it.
func (r *rewriter) scope() func() {
	n := len(r.locals)
	return func() { r.locals = r.locals[:n] }
}

// resolve finds what a name refers to in the current scope.
func (r *rewriter) resolve(name string, line int) binding {
	r.spend(len(r.locals)+r.depth, line)
	for i, l := range slices.Backward(r.locals) {
		switch {
		case l.name != name:
		case l.implicit:
			compileFault(line, "`arg` has no use in a function with `...`; write {...} for its arguments, or choose another name")
		case i >= r.function.firstLocal:
			return localName
		default:
			return upvalueName
		}
	}
	r.noteConstant(name, line)
	return globalName
}

// noteConstant counts a constant, for which the compiler will search all the others.
func (r *rewriter) noteConstant(value any, line int) {
	r.function.constants[value] = true
	r.spend(len(r.function.constants), line)
}

// spend counts work that gopher-lua's compiler will have to do.
func (r *rewriter) spend(work, line int) {
	r.work += work
	if r.work > maxCompileWork {
		compileFault(line, "this script has too many different names, numbers and strings in one place "+
			"(the limit is about 10,000); split it up")
	}
}

func (r *rewriter) descend(line int) {
	r.depth++
	if r.depth > maxTreeDepth {
		chainTooLong(line)
	}
}

func (r *rewriter) ascend() { r.depth-- }

func chainTooLong(line int) {
	compileFault(line, "this chain is too long (the limit is %s parts); split it up", withCommas(maxTreeDepth))
}

func (r *rewriter) countFunction(line int) {
	r.functions++
	if r.functions > maxFunctions {
		compileFault(line, "this script has too many functions (the limit is %s)", withCommas(maxFunctions))
	}
}

func (r *rewriter) functionExpr(e *ast.FunctionExpr) ast.Expr {
	r.countFunction(e.Line())
	defer r.scope()()
	outer := r.function
	r.function = functionState{firstLocal: len(r.locals), constants: map[any]bool{}}
	r.declare(e.ParList.Names...)
	if e.ParList.HasVargs {
		r.locals = append(r.locals, local{name: "arg", implicit: true}) // left over from Lua 5.0
	}
	e.Stmts = r.block(e.Stmts)
	r.function = outer
	return r.callHelper(e.Line(), closureHelper, e)
}

// callHelper returns a call that has exactly one result.
func (r *rewriter) callHelper(line int, h helper, args ...ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: r.helperName(line, h), Args: args, AdjustRet: true})
}

func (r *rewriter) helperName(line int, h helper) ast.Expr {
	r.helperCalls++
	if r.helperCalls > maxHelperCalls {
		compileFault(line, "this script has too many tables and operations (the limit is %s); split it up", withCommas(maxHelperCalls))
	}
	r.resolve(string(h), line)
	return identifier(line, string(h))
}

func identifier(line int, name string) ast.Expr { return at(line, &ast.IdentExpr{Value: name}) }
