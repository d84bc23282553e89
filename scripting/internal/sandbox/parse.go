package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// parser reads Lua 5.1 into gopher-lua's syntax tree. gopher-lua's own parser
// cannot say what it expected, has no limit on nesting, and reads
// `local f = function` as `local function f`.
type parser struct {
	lexer          lexer
	token          token // not yet consumed
	previous       token
	nesting        int
	inLoop, vararg bool
}

func parse(source string) []ast.Stmt {
	p := &parser{lexer: lexer{rest: source, line: 1, column: 1}, vararg: true}
	p.advance()
	block := p.block()
	if !p.at(endToken) {
		panic(p.token.fault("this %s has nothing to close; look for one `end` too many", p.token))
	}
	return block
}

// at sets the line of a node.
func at[N ast.PositionHolder](line int, node N) N {
	node.SetLine(line)
	return node
}

func (p *parser) advance() token {
	p.previous, p.token = p.token, p.lexer.next()
	if p.at(endToken) { // blame the last text, not the blank lines after it
		p.token.line, p.token.column = max(p.previous.lastLine, 1), 0
	}
	return p.previous
}

func (p *parser) at(kinds ...string) bool { return slices.Contains(kinds, p.token.kind) }

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) token {
	if !p.at(kind) {
		panic(p.token.fault("expected `%s` after %s, but found %s", kind, p.previous, p.token))
	}
	return p.advance()
}

// close consumes the token that ends what opener began.
func (p *parser) close(opener token, closer string) {
	switch {
	case p.accept(closer):
	case p.at(endToken):
		panic(opener.unfinished("this %s is never closed; it needs `%s`", opener, closer))
	case opener.line == p.token.line:
		panic(p.token.fault("expected `%s` to close %s, but found %s", closer, opener, p.token))
	case closer == "end" && p.at("}", ")", ","):
		panic(opener.fault("this %s is never closed; it needs `end` before the %s on line %d",
			opener, p.token, p.token.line))
	default:
		panic(p.token.fault("expected `%s` to close the %s on line %d, but found %s",
			closer, opener, opener.line, p.token))
	}
}

func (p *parser) name() string {
	if slices.Contains(keywords, p.token.kind) && p.token.line == p.previous.line {
		panic(p.token.fault("%s is a word of Lua itself, and cannot be used as a name", p.token))
	}
	if !p.at(nameToken) {
		panic(p.token.fault("expected a name after %s, but found %s", p.previous, p.token))
	}
	return p.advance().text
}

func (p *parser) names() []string {
	names := []string{p.name()}
	for p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) descend() {
	p.nesting++
	if p.nesting > MaxNesting {
		panic(p.previous.fault("this is nested too deeply (the limit is %d levels)", MaxNesting))
	}
}

func (p *parser) ascend() { p.nesting-- }

// atBlockEnd reports whether the block is over. A closing bracket or a comma counts
// too, so that a function whose `end` was forgotten gets a clear fault.
func (p *parser) atBlockEnd() bool {
	endForgotten := p.nesting > 1 && p.at("}", ")", ",")
	return endForgotten || p.at("end", "else", "elseif", "until", endToken)
}

func (p *parser) block() []ast.Stmt {
	p.descend()
	defer p.ascend()
	var block []ast.Stmt
	for !p.atBlockEnd() {
		first := p.token
		block = append(block, p.statement()...)
		p.accept(";")
		if first.kind == "return" && p.at("=") {
			panic(p.token.fault("`=` assigns a value; to compare two, write `==`"))
		}
		if (first.kind == "return" || first.kind == "break") && !p.atBlockEnd() {
			panic(p.token.fault("nothing may follow %s in its block, but found %s; is an `end` missing?",
				first, p.token))
		}
	}
	return block
}

func (p *parser) loopBody() []ast.Stmt {
	outer := p.inLoop
	p.inLoop = true
	defer func() { p.inLoop = outer }()
	return p.block()
}

// doLoopBody reads `do ... end`.
func (p *parser) doLoopBody(opener token) []ast.Stmt {
	p.expect("do")
	body := p.loopBody()
	p.close(opener, "end")
	return body
}

func (p *parser) statement() []ast.Stmt {
	first := p.token
	var s ast.Stmt
	switch {
	case p.accept("local"):
		return p.local(first)
	case p.accept("if"):
		s = p.ifStatement(first)
	case p.accept("for"):
		s = p.forStatement(first)
	case p.accept("function"):
		s = p.functionStatement(first)
	case p.accept("while"):
		s = &ast.WhileStmt{Condition: p.condition(), Stmts: p.doLoopBody(first)}
	case p.accept("repeat"):
		body := p.loopBody()
		p.close(first, "until")
		s = &ast.RepeatStmt{Stmts: body, Condition: p.condition()}
	case p.accept("do"):
		s = &ast.DoBlockStmt{Stmts: p.block()}
		p.close(first, "end")
	case p.accept("return"):
		var results []ast.Expr
		if !p.atBlockEnd() && !p.at(";") {
			results = p.expressions()
		}
		s = &ast.ReturnStmt{Exprs: results}
	case p.accept("break"):
		if !p.inLoop {
			panic(first.fault("`break` only works inside a loop"))
		}
		s = &ast.BreakStmt{}
	case p.at(nameToken, "("):
		s = p.assignmentOrCall()
	default:
		panic(first.fault("a statement cannot start with %s", first))
	}
	return []ast.Stmt{at(first.line, s)}
}

func (p *parser) condition() ast.Expr {
	e := p.expression()
	p.rejectLoneEquals()
	return e
}

func (p *parser) rejectLoneEquals() {
	if p.at("=") {
		panic(p.token.fault("`=` assigns a value; to compare two, write `==`"))
	}
}

func (p *parser) ifStatement(opener token) ast.Stmt {
	branch := func() *ast.IfStmt {
		s := at(p.previous.line, &ast.IfStmt{})
		s.Condition = p.condition()
		p.expect("then")
		s.Then = p.block()
		return s
	}
	first := branch()
	last := first
	for p.accept("elseif") {
		next := branch()
		last.Else = []ast.Stmt{next}
		last = next
	}
	if p.accept("else") {
		last.Else = p.block()
	}
	p.close(opener, "end")
	return first
}

func (p *parser) forStatement(opener token) ast.Stmt {
	names := p.names()
	if len(names) > 1 || !p.accept("=") {
		p.expect("in")
		return &ast.GenericForStmt{Names: names, Exprs: p.expressions(), Stmts: p.doLoopBody(opener)}
	}
	s := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
	p.expect(",")
	s.Limit = p.expression()
	if p.accept(",") {
		s.Step = p.expression()
	}
	s.Stmts = p.doLoopBody(opener)
	return s
}

// functionStatement reads `function a.b:c() end` as the assignment that it stands for.
func (p *parser) functionStatement(opener token) ast.Stmt {
	var target ast.Expr = at(opener.line, &ast.IdentExpr{Value: p.name()})
	for p.accept(".") {
		target = p.field(target)
	}
	var params []string
	if p.accept(":") {
		target, params = p.field(target), []string{"self"}
	}
	return assignment(opener.line, target, p.function(opener, params))
}

func (p *parser) local(opener token) []ast.Stmt {
	if keyword := p.token; p.accept("function") {
		name := p.name()
		return []ast.Stmt{
			at(opener.line, &ast.LocalAssignStmt{Names: []string{name}}),
			assignment(opener.line, at(opener.line, &ast.IdentExpr{Value: name}), p.function(keyword, nil)),
		}
	}
	s := at(opener.line, &ast.LocalAssignStmt{Names: p.names()})
	if p.accept("=") {
		s.Exprs = p.expressions()
	}
	return []ast.Stmt{s}
}

func assignment(line int, target, value ast.Expr) ast.Stmt {
	return at(line, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

func (p *parser) assignmentOrCall() ast.Stmt {
	var targets []ast.Expr
	for {
		first := p.token
		e := p.suffixed()
		call, isCall := e.(*ast.FuncCallExpr)
		switch {
		case isCall && !call.AdjustRet && targets == nil && !p.at("="):
			return &ast.FuncCallStmt{Expr: call}
		case !p.at("=", ","):
			fault := first.fault("%s", loneExpressionHint(e, p.token))
			fault.Incomplete = p.at(endToken)
			panic(fault)
		case p.previous.kind != nameToken && p.previous.kind != "]":
			panic(first.fault("only a name or a field can be assigned"))
		}
		targets = append(targets, e)
		if p.advance().kind == "=" {
			return &ast.AssignStmt{Lhs: targets, Rhs: p.expressions()}
		}
	}
}
