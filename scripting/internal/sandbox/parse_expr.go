package sandbox

import "github.com/yuin/gopher-lua/ast"

// precedence says how tightly each binary operator binds.
var precedence = map[string]int{
	"or": 1, "and": 2,
	"<": 3, ">": 3, "<=": 3, ">=": 3, "==": 3, "~=": 3,
	"..": 4, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6, "^": 8,
}

const unaryPrecedence = 7

func (p *parser) expressions() []ast.Expr {
	list := []ast.Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() ast.Expr { return p.tighterThan(0) }

// tighterThan reads an expression whose operators all have more than the given precedence.
func (p *parser) tighterThan(floor int) ast.Expr {
	p.descend()
	defer p.ascend()
	left := p.operand()
	for precedence[p.token.kind] > floor {
		operator := p.advance()
		level := precedence[operator.kind]
		if operator.kind == ".." || operator.kind == "^" { // these group to the right
			level--
		}
		left = at(operator.line, binary(operator.kind, left, p.tighterThan(level)))
	}
	return left
}

func binary(operator string, left, right ast.Expr) ast.Expr {
	switch operator {
	case "and", "or":
		return &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "<", ">", "<=", ">=", "==", "~=":
		return &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "..":
		return &ast.StringConcatOpExpr{Lhs: left, Rhs: right}
	}
	return &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}
}

func (p *parser) operand() ast.Expr {
	first := p.token
	var e ast.Expr
	switch {
	case p.accept("not"):
		e = &ast.UnaryNotOpExpr{Expr: p.tighterThan(unaryPrecedence)}
	case p.accept("-"):
		e = &ast.UnaryMinusOpExpr{Expr: p.tighterThan(unaryPrecedence)}
	case p.accept("#"):
		e = &ast.UnaryLenOpExpr{Expr: p.tighterThan(unaryPrecedence)}
	case p.accept("nil"):
		e = &ast.NilExpr{}
	case p.accept("true"):
		e = &ast.TrueExpr{}
	case p.accept("false"):
		e = &ast.FalseExpr{}
	case p.accept(numberToken):
		e = &ast.NumberExpr{Value: first.text}
	case p.accept(stringToken):
		e = &ast.StringExpr{Value: first.text}
	case p.accept("..."):
		if !p.vararg {
			panic(first.fault("`...` only works in a function that has `...` among its parameters"))
		}
		e = &ast.Comma3Expr{}
	case p.accept("function"):
		e = p.function(first, nil)
	case p.accept("{"):
		e = p.table(first)
	default:
		return p.suffixed()
	}
	return at(first.line, e)
}

// suffixed reads a name or a parenthesis, and the fields and calls that follow it.
func (p *parser) suffixed() ast.Expr {
	e := p.primary()
	for {
		switch next := p.token; {
		case p.accept("."):
			e = p.field(e)
		case p.accept("["):
			e = at(next.line, &ast.AttrGetExpr{Object: e, Key: p.expression()})
			p.close(next, "]")
		case p.accept(":"):
			e = at(next.line, &ast.FuncCallExpr{Receiver: e, Method: p.name(), Args: p.arguments()})
		case p.at("(", "{", stringToken):
			e = at(next.line, &ast.FuncCallExpr{Func: e, Args: p.arguments()})
		default:
			return e
		}
	}
}

func (p *parser) primary() ast.Expr {
	first := p.token
	switch {
	case p.accept(nameToken):
		return at(first.line, &ast.IdentExpr{Value: first.text})
	case p.accept("("):
		e := p.condition()
		p.close(first, ")")
		return single(e)
	}
	panic(first.fault("expected a value after %s, but found %s", p.previous, first))
}

// single cuts an expression down to its first value, as parentheses do.
func single(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}

// field reads the name after a dot.
func (p *parser) field(object ast.Expr) ast.Expr {
	line := p.token.line
	return at(line, &ast.AttrGetExpr{Object: object, Key: at(line, &ast.StringExpr{Value: p.name()})})
}

func (p *parser) arguments() []ast.Expr {
	if p.at("{", stringToken) {
		return []ast.Expr{p.operand()}
	}
	if p.at("(") && p.token.line != p.previous.lastLine {
		panic(p.token.fault("this `(` could call what is before it or start a new statement; " +
			"join the two lines, or end the first with `;`"))
	}
	opener := p.expect("(")
	var args []ast.Expr
	if !p.at(")", endToken) {
		args = p.expressions()
		p.rejectLoneEquals()
	}
	p.close(opener, ")")
	return args
}

// function reads parameters and a body.
func (p *parser) function(opener token, implicit []string) ast.Expr {
	params := &ast.ParList{Names: implicit}
	parenthesis := p.expect("(")
	for more := !p.at(")"); more; more = p.accept(",") {
		if p.accept("...") {
			params.HasVargs = true
			break
		}
		params.Names = append(params.Names, p.name())
	}
	p.close(parenthesis, ")")

	inLoop, vararg := p.inLoop, p.vararg
	p.inLoop, p.vararg = false, params.HasVargs
	e := at(opener.line, &ast.FunctionExpr{ParList: params, Stmts: p.block()})
	p.inLoop, p.vararg = inLoop, vararg

	e.SetLastLine(p.token.line)
	p.close(opener, "end")
	return e
}

func (p *parser) table(opener token) ast.Expr {
	e := &ast.TableExpr{}
	for !p.at("}", endToken) {
		e.Fields = append(e.Fields, p.tableField())
		if p.accept(",") || p.accept(";") {
			continue
		}
		if p.at(nameToken, numberToken, stringToken, "{", "[") {
			panic(&Error{Line: p.previous.lastLine, Message: "a comma is missing between " +
				p.previous.String() + " and " + p.token.String() + ", or a `}` if the table ends there"})
		}
		if p.at("=") {
			panic(p.token.fault("the key before this `=` must be a plain name, or stand in brackets: [\"a key\"] = 1"))
		}
		break
	}
	p.close(opener, "}")
	return e
}

func (p *parser) tableField() *ast.Field {
	first := p.token
	var key ast.Expr
	if p.accept("[") {
		key = p.expression()
		p.close(first, "]")
		p.expect("=")
	} else if ahead := p.lexer; p.at(nameToken) && ahead.next().kind == "=" {
		key = at(first.line, &ast.StringExpr{Value: p.name()})
		p.advance()
	}
	return &ast.Field{Key: key, Value: p.expression()}
}
