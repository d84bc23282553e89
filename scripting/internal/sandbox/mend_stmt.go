package sandbox

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (m *mender) block(block []ast.Stmt) []ast.Stmt {
	defer m.scope()()
	return m.statements(block)
}

func (m *mender) statements(block []ast.Stmt) []ast.Stmt {
	for i, s := range block {
		block[i] = m.statement(s)
	}
	return block
}

func (m *mender) statement(s ast.Stmt) ast.Stmt {
	m.descend(s.Line())
	defer m.ascend()
	switch s := s.(type) {
	case *ast.AssignStmt:
		return m.assignment(s)
	case *ast.LocalAssignStmt:
		s.Exprs = padded(m.list(s.Exprs), len(s.Names))
		m.declare(s.Names...)
	case *ast.FuncCallStmt:
		s.Expr = m.expr(s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = m.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = m.condition(s.Condition)
		s.Then = m.block(s.Then)
		s.Else = m.block(s.Else)
	case *ast.ReturnStmt:
		m.results(s)
	case *ast.BreakStmt:
		m.breaks++
		// A bare break could be the first instruction of a loop. See condition.
		return at(s.Line(), &ast.IfStmt{Condition: m.opaque(s.Line(), true), Then: []ast.Stmt{s}})
	default:
		return m.loop(s)
	}
	return s
}

// padded spells out the nils that fill n places, so that each costs a step.
func padded(values []ast.Expr, n int) []ast.Expr {
	for len(values) < n && !endsOpen(values) {
		values = append(values, &ast.NilExpr{})
	}
	return values
}

// condition never returns a constant. That would compile to a bare jump, and
// gopher-lua misdirects a jump back to the top of a loop if it finds one there.
func (m *mender) condition(e ast.Expr) ast.Expr {
	e = m.expr(e)
	if truth, known := truthOf(e); known {
		return m.opaque(e.Line(), truth)
	}
	return e
}

// opaque returns 0 == 0 or 0 ~= 0.
func (m *mender) opaque(line int, truth bool) ast.Expr {
	operator := "~="
	if truth {
		operator = "=="
	}
	return at(line, binary(operator, m.number(line, 0), m.number(line, 0)))
}

func (m *mender) results(s *ast.ReturnStmt) {
	s.Exprs = m.list(s.Exprs)
	if last := len(s.Exprs) - 1; last > 0 && endsOpen(s.Exprs) {
		// Not a tail call, so every frame on the way out copies these values.
		s.Exprs[last] = m.spread(s.Exprs[last])
	}
}

// temporaries names n locals that no script can spell, and declares them with the given values.
func temporaries(line int, role string, n int, values []ast.Expr) (ast.Stmt, []ast.Expr) {
	declaration := at(line, &ast.LocalAssignStmt{Exprs: padded(values, n)})
	uses := make([]ast.Expr, n)
	for i := range uses {
		name := fmt.Sprintf("(%s %d)", role, i)
		declaration.Names = append(declaration.Names, name)
		uses[i] = identifier(line, name)
	}
	return declaration, uses
}

func doBlock(line int, body ...ast.Stmt) ast.Stmt { return at(line, &ast.DoBlockStmt{Stmts: body}) }

// assignment evaluates into temporaries before it assigns. gopher-lua would
// write each local as soon as it could, and so turn a, b = b, a into b, b.
func (m *mender) assignment(s *ast.AssignStmt) ast.Stmt {
	line := s.Line()
	m.spend(len(s.Lhs)*len(s.Lhs), line)
	for _, target := range s.Lhs {
		m.target(target)
	}
	s.Rhs = m.list(s.Rhs)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && !mayClobber(s.Lhs[0], s.Rhs[0]) {
		return m.assign(s.Lhs[0], single(s.Rhs[0]))
	}

	var body []ast.Stmt
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			declaration, parts := temporaries(line, fmt.Sprint("target ", i), 2,
				[]ast.Expr{field.Object, single(field.Key)})
			field.Object, field.Key = parts[0], parts[1]
			body = append(body, declaration)
		}
	}
	declaration, values := temporaries(line, "value", len(s.Lhs), s.Rhs)
	body = append(body, declaration)
	for i, target := range slices.Backward(s.Lhs) {
		body = append(body, m.assign(target, values[i]))
	}
	return doBlock(line, body...)
}

// mayClobber reports whether gopher-lua might use the target, or the locals after it, as scratch space.
func mayClobber(target, value ast.Expr) bool {
	if _, isName := target.(*ast.IdentExpr); !isName {
		return false
	}
	switch value.(type) {
	case *ast.LogicalOpExpr, *ast.FuncCallExpr, *ast.Comma3Expr:
		return true
	}
	return false
}

func (m *mender) target(e ast.Expr) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		if m.resolve(e.Value, e.Line()) == globalName {
			m.assignedGlobals[e.Value] = true
		}
	case *ast.AttrGetExpr:
		e.Object = m.expr(e.Object)
		e.Key = m.expr(e.Key)
	}
}

func (m *mender) assign(target, value ast.Expr) ast.Stmt {
	line := target.Line()
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return at(line, &ast.FuncCallStmt{Expr: m.callHelper(line, storeHelper, field.Object, field.Key, value)})
	}
	return assignment(line, target, value)
}

func (m *mender) loop(s ast.Stmt) ast.Stmt {
	defer m.scope()()
	functions, breaks := m.functions, m.breaks
	switch loop := s.(type) {
	case *ast.WhileStmt:
		loop.Condition = m.condition(loop.Condition)
		loop.Stmts = m.statements(loop.Stmts)
	case *ast.RepeatStmt:
		loop.Stmts = m.statements(loop.Stmts)
		loop.Condition = m.condition(loop.Condition)
	case *ast.NumberForStmt:
		loop.Init, loop.Limit = m.bound(loop.Init), m.bound(loop.Limit)
		if loop.Step != nil {
			loop.Step = m.bound(loop.Step)
		}
		m.declare(loop.Name)
		loop.Stmts = m.statements(loop.Stmts)
	case *ast.GenericForStmt:
		// gopher-lua fills the three hidden locals correctly only from three plain names.
		declaration, iterator := temporaries(s.Line(), "iterator", 3, m.list(loop.Exprs))
		loop.Exprs = iterator
		m.declare(loop.Names...)
		loop.Stmts = m.statements(loop.Stmts)
		s = doBlock(s.Line(), declaration, loop)
	}
	if m.functions > functions && m.breaks > breaks {
		return m.closeAfter(s)
	}
	return s
}

func (m *mender) bound(e ast.Expr) ast.Expr {
	if e = m.expr(e); isNumeric(e) {
		return e
	}
	return m.callHelper(e.Line(), boundHelper, single(e))
}

// closeAfter detaches closures from a loop's locals once it is over, which
// gopher-lua's break can fail to do. It does so at the end of any block with a
// captured local, so the loop is put into one:
//
//	do local x; if false then return function() return x end end; LOOP end
func (m *mender) closeAfter(loop ast.Stmt) ast.Stmt {
	line := loop.Line()
	m.countFunction(line)
	declaration, captured := temporaries(line, "captured", 1, nil)
	capture := &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: []ast.Stmt{&ast.ReturnStmt{Exprs: captured}}}
	never := &ast.IfStmt{Condition: m.opaque(line, false), Then: []ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{capture}}}}
	return doBlock(line, declaration, never, loop)
}
