package sandbox

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) expr(e ast.Expr) ast.Expr {
	line := e.Line()
	if names := dottedNames(e); names != nil {
		r.notePath(names, line)
		return e
	}
	r.descend(line)
	defer r.ascend()
	switch e := e.(type) {
	case *ast.StringExpr:
		r.noteConstant(e.Value, line)
	case *ast.NumberExpr:
		return r.number(line, valueOf(e))
	case *ast.AttrGetExpr:
		r.spend(r.depth, line) // dottedNames has searched the chain
		e.Object = r.expr(e.Object)
		e.Key = r.expr(e.Key)
	case *ast.FuncCallExpr:
		r.call(e)
	case *ast.FunctionExpr:
		return r.functionExpr(e)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.ArithmeticOpExpr:
		return r.arithmetic(e)
	case *ast.RelationalOpExpr:
		r.comparison(e)
	case *ast.LogicalOpExpr:
		return r.logical(e)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expr(e.Expr)
		if n, ok := e.Expr.(*ast.NumberExpr); ok {
			return r.number(line, -valueOf(n))
		}
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
		switch truth, known := truthOf(e.Expr); {
		case known && truth:
			return at(line, &ast.FalseExpr{})
		case known:
			return at(line, &ast.TrueExpr{})
		}
	}
	return e
}

// list rewrites expressions of which the last may have any number of values.
func (r *rewriter) list(list []ast.Expr) []ast.Expr {
	for i, e := range list {
		list[i] = r.expr(e)
	}
	if last := len(list) - 1; endsInMultiValue(list) {
		if _, isVararg := list[last].(*ast.Comma3Expr); isVararg {
			list[last] = r.spread(list[last])
		}
	}
	return list
}

// endsInMultiValue reports whether the last expression may have any number of values.
func endsInMultiValue(list []ast.Expr) bool { return len(list) > 0 && isMultiValue(list[len(list)-1]) }

func isMultiValue(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

func (r *rewriter) spread(e ast.Expr) ast.Expr {
	call := r.callHelper(e.Line(), spreadHelper, e)
	call.AdjustRet = false
	return call
}

func (r *rewriter) call(e *ast.FuncCallExpr) {
	if e.Func != nil {
		e.Func = r.expr(e.Func)
	} else if names := dottedNames(e.Receiver); names != nil {
		r.notePath(append(names, e.Method), e.Line())
	} else {
		e.Receiver = r.expr(e.Receiver)
		r.noteConstant(e.Method, e.Line())
	}
	e.Args = r.list(e.Args)
}

// number returns a literal in a form that gopher-lua cannot mistake for octal.
func (r *rewriter) number(line int, x float64) ast.Expr {
	r.noteConstant(x, line)
	if isExtreme(x) {
		r.spend(20*extremeSteps, line)
	}
	return at(line, &ast.NumberExpr{Value: strconv.FormatFloat(x, 'e', -1, 64)})
}

func valueOf(e *ast.NumberExpr) float64 {
	x, _ := parseNumber(e.Value) // the lexer has checked it
	return x
}

// truthOf tells whether a constant counts as true.
func truthOf(e ast.Expr) (truth, known bool) {
	switch e.(type) {
	case *ast.NilExpr, *ast.FalseExpr:
		return false, true
	case *ast.TrueExpr, *ast.NumberExpr, *ast.StringExpr:
		return true, true
	}
	return false, false
}

// isNumeric reports whether a rewritten expression can only be a number.
func isNumeric(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return true
	case *ast.FuncCallExpr:
		name, ok := e.Func.(*ast.IdentExpr)
		return ok && (helper(name.Value) == moduloHelper || helper(name.Value) == powerHelper)
	}
	return false
}

func (r *rewriter) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	left, leftKnown := e.Lhs.(*ast.NumberExpr)
	right, rightKnown := e.Rhs.(*ast.NumberExpr)
	if e.Operator == "^" {
		wholeExponent := rightKnown && valueOf(right) == math.Trunc(valueOf(right))
		r.anyPower, r.fractionalPower = true, r.fractionalPower || !wholeExponent
	}
	switch {
	case leftKnown && rightKnown:
		return r.number(e.Line(), r.math.calculate(e.Operator, valueOf(left), valueOf(right)))
	case e.Operator == "%":
		return r.callHelper(e.Line(), moduloHelper, e.Lhs, single(e.Rhs))
	case e.Operator == "^" && r.math == PortableMath:
		return r.callHelper(e.Line(), powerHelper, e.Lhs, single(e.Rhs))
	}
	// The compiler tries to fold this node again for each operator above it.
	r.spend(r.depth*100, e.Line())
	return e
}

func (r *rewriter) comparison(e *ast.RelationalOpExpr) {
	e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	isOrdering := e.Operator != "==" && e.Operator != "~="
	mayBeStrings := !isNumeric(e.Lhs) && !isNumeric(e.Rhs)
	if isOrdering && mayBeStrings {
		e.Rhs = r.callHelper(e.Line(), orderHelper, single(e.Rhs))
	}
}

// logical decides `and` and `or` at once if the left side is a constant. See condition.
func (r *rewriter) logical(e *ast.LogicalOpExpr) ast.Expr {
	e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	switch truth, known := truthOf(e.Lhs); {
	case !known:
		return e
	case truth == (e.Operator == "or"):
		return e.Lhs
	}
	return single(e.Rhs)
}

func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	var parts []ast.Expr
	for node := e; ; {
		parts = append(parts, r.expr(node.Lhs))
		next, ok := node.Rhs.(*ast.StringConcatOpExpr)
		if !ok {
			parts = append(parts, single(r.expr(node.Rhs)))
			return r.callHelper(e.Line(), concatHelper, parts...)
		}
		node = next
	}
}

// table rewrites a table constructor. gopher-lua builds only two kinds correctly
// and at a known cost: lists, and short tables whose keys are all names. Any
// other becomes a list of keys and values, from which unflatten builds the table.
// A last item that may have many values is passed to the helper separately.
func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	line := e.Line()
	var tail []ast.Expr
	keys, computedKeys := 0, false
	for i, field := range e.Fields {
		if field.Key != nil {
			field.Key = r.expr(field.Key)
			_, isName := field.Key.(*ast.StringExpr)
			keys, computedKeys = keys+1, computedKeys || !isName
		} else if i == len(e.Fields)-1 && isMultiValue(field.Value) {
			tail, e.Fields = r.list([]ast.Expr{field.Value}), e.Fields[:i]
			break
		}
		field.Value = single(r.expr(field.Value))
	}

	fields := len(e.Fields)
	h, counts := tableHelper, []int{fields - keys, keys}
	longWithKeys := keys > 0 && fields >= lua.FieldsPerFlush
	if computedKeys || longWithKeys {
		h, counts = unflattenHelper, []int{fields}
		e.Fields = r.flatten(e.Fields)
	}
	if len(e.Fields) > MaxList {
		compileFault(line, "this table is too long (the limit is %s items, or half as many keys)", withCommas(MaxList))
	}
	args := []ast.Expr{e}
	for _, n := range counts {
		args = append(args, r.number(line, float64(n)))
	}
	return r.callHelper(line, h, append(args, tail...)...)
}

func (r *rewriter) flatten(fields []*ast.Field) []*ast.Field {
	flat := make([]*ast.Field, 0, 2*len(fields))
	for _, field := range fields {
		key := field.Key
		if key == nil {
			key = r.helperName(field.Value.Line(), itemHelper)
		}
		flat = append(flat, &ast.Field{Value: key}, &ast.Field{Value: field.Value})
	}
	return flat
}
