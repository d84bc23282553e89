package sandbox

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) block(block []ast.Stmt) []ast.Stmt {
	defer r.scope()()
	return r.statements(block)
}

func (r *rewriter) statements(block []ast.Stmt) []ast.Stmt {
	for i, s := range block {
		block[i] = r.statement(s)
	}
	return block
}

func (r *rewriter) statement(s ast.Stmt) ast.Stmt {
	r.descend(s.Line())
	defer r.ascend()
	switch s := s.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		s.Exprs = padded(r.list(s.Exprs), len(s.Names))
		r.declare(s.Names...)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.condition(s.Condition)
		s.Then = r.block(s.Then)
		s.Else = r.block(s.Else)
	case *ast.ReturnStmt:
		r.results(s)
	case *ast.BreakStmt:
		r.breaks++
		// A bare break could be the first instruction of a loop. See condition.
		return at(s.Line(), &ast.IfStmt{Condition: r.runtimeBool(s.Line(), true), Then: []ast.Stmt{s}})
	default:
		return r.loop(s)
	}
	return s
}

// padded adds nils until there are n values, so that each of them costs a step.
func padded(values []ast.Expr, n int) []ast.Expr {
	for len(values) < n && !endsInMultiValue(values) {
		values = append(values, &ast.NilExpr{})
	}
	return values
}

// condition rewrites a condition so that it is never a constant. A constant would
// compile to a bare jump, and if a loop starts with one, gopher-lua sends the
// jump back to its top to the wrong place.
func (r *rewriter) condition(e ast.Expr) ast.Expr {
	e = r.expr(e)
	if truth, known := truthOf(e); known {
		return r.runtimeBool(e.Line(), truth)
	}
	return e
}

// runtimeBool returns 0 == 0 or 0 ~= 0, which the compiler does not see as a constant.
func (r *rewriter) runtimeBool(line int, truth bool) ast.Expr {
	operator := "~="
	if truth {
		operator = "=="
	}
	return at(line, binary(operator, r.number(line, 0), r.number(line, 0)))
}

func (r *rewriter) results(s *ast.ReturnStmt) {
	s.Exprs = r.list(s.Exprs)
	if last := len(s.Exprs) - 1; last > 0 && endsInMultiValue(s.Exprs) {
		// Not a tail call, so every frame on the way out copies these values.
		s.Exprs[last] = r.spread(s.Exprs[last])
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
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	line := s.Line()
	r.spend(len(s.Lhs)*len(s.Lhs), line)
	for _, target := range s.Lhs {
		r.target(target)
	}
	s.Rhs = r.list(s.Rhs)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && !mayOverwrite(s.Lhs[0], s.Rhs[0]) {
		return r.assign(s.Lhs[0], single(s.Rhs[0]))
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
		body = append(body, r.assign(target, values[i]))
	}
	return doBlock(line, body...)
}

// mayOverwrite reports whether gopher-lua might use the target, or the locals
// after it, as scratch space.
func mayOverwrite(target, value ast.Expr) bool {
	if _, isName := target.(*ast.IdentExpr); !isName {
		return false
	}
	switch value.(type) {
	case *ast.LogicalOpExpr, *ast.FuncCallExpr, *ast.Comma3Expr:
		return true
	}
	return false
}

func (r *rewriter) target(e ast.Expr) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		if r.resolve(e.Value, e.Line()) == globalName {
			r.assignedGlobals[e.Value] = true
		}
	case *ast.AttrGetExpr:
		e.Object = r.expr(e.Object)
		e.Key = r.expr(e.Key)
	}
}

func (r *rewriter) assign(target, value ast.Expr) ast.Stmt {
	line := target.Line()
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return at(line, &ast.FuncCallStmt{Expr: r.callHelper(line, storeHelper, field.Object, field.Key, value)})
	}
	return assignment(line, target, value)
}

func (r *rewriter) loop(s ast.Stmt) ast.Stmt {
	defer r.scope()()
	functions, breaks := r.functions, r.breaks
	switch loop := s.(type) {
	case *ast.WhileStmt:
		loop.Condition = r.condition(loop.Condition)
		loop.Stmts = r.statements(loop.Stmts)
	case *ast.RepeatStmt:
		loop.Stmts = r.statements(loop.Stmts)
		loop.Condition = r.condition(loop.Condition)
	case *ast.NumberForStmt:
		loop.Init, loop.Limit = r.bound(loop.Init), r.bound(loop.Limit)
		if loop.Step != nil {
			loop.Step = r.bound(loop.Step)
		}
		r.declare(loop.Name)
		loop.Stmts = r.statements(loop.Stmts)
	case *ast.GenericForStmt:
		// gopher-lua fills the loop's three internal locals correctly only from three plain names.
		declaration, iterator := temporaries(s.Line(), "iterator", 3, r.list(loop.Exprs))
		loop.Exprs = iterator
		r.declare(loop.Names...)
		loop.Stmts = r.statements(loop.Stmts)
		s = doBlock(s.Line(), declaration, loop)
	}
	if r.functions > functions && r.breaks > breaks {
		return r.closeAfter(s)
	}
	return s
}

func (r *rewriter) bound(e ast.Expr) ast.Expr {
	if e = r.expr(e); isNumeric(e) {
		return e
	}
	return r.callHelper(e.Line(), boundHelper, single(e))
}

// closeAfter makes sure that closures are detached from a loop's locals once it is
// over, which gopher-lua's break can fail to do. gopher-lua does detach them at
// the end of any block that has a captured local, so the loop is put into one:
//
//	do local x; if false then return function() return x end end; LOOP end
func (r *rewriter) closeAfter(loop ast.Stmt) ast.Stmt {
	line := loop.Line()
	r.countFunction(line)
	declaration, captured := temporaries(line, "captured", 1, nil)
	capture := &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: []ast.Stmt{&ast.ReturnStmt{Exprs: captured}}}
	never := &ast.IfStmt{Condition: r.runtimeBool(line, false), Then: []ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{capture}}}}
	return doBlock(line, declaration, never, loop)
}
