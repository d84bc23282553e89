package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
	"houserules/scripting/internal/tokens"
)

// index writes the look-up of a name: .name, or ["odd name"].
func index(name string) string {
	if tokens.IsLuaName(name) {
		return "." + name
	}
	return "[" + quote(name) + "]"
}

func quote(s string) string { return tokens.Quote(s) }

func literal(value core.Value) string { return tokens.Literal(value) }

func luaList(items []string) string {
	if len(items) == 1 {
		return items[0]
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

// luaPiece matches a string, or a name with the dot or colon before it.
var luaPiece = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?:\.\.|[.:])?[A-Za-z_][A-Za-z_0-9]*`)

// renamed gives code in which a variable has another name.
func renamed(code, from, to string) string {
	return luaPiece.ReplaceAllStringFunc(code, func(piece string) string {
		if name := strings.TrimPrefix(piece, ".."); name == from {
			return strings.TrimSuffix(piece, from) + to
		}
		return piece
	})
}

func mentions(code, name string) bool { return renamed(code, name, "") != code }

// conjunction joins conditions, and leaves out those that always hold.
func conjunction(conditions ...string) string {
	conditions = slices.DeleteFunc(slices.Clone(conditions), func(c string) bool { return c == "" || c == "true" })
	for i, c := range conditions {
		if len(conditions) > 1 {
			conditions[i] = asOperand(c)
		}
	}
	return strings.Join(conditions, " and ")
}

// asOperand puts brackets round a condition that has an "or" at its top level.
func asOperand(condition string) string {
	depth := 0
	bare := luaPiece.ReplaceAllStringFunc(condition, func(piece string) string {
		if piece == "or" {
			return "|"
		}
		return ""
	})
	for _, c := range bare {
		switch {
		case c == '(' || c == '{':
			depth++
		case c == ')' || c == '}':
			depth--
		case c == '|' && depth == 0:
			return "(" + condition + ")"
		}
	}
	return condition
}

var needlessTrue = strings.NewReplacer("true and ", "", " and true", "")

// withoutTrue drops the "true" that an empty slot leaves in a condition.
func withoutTrue(condition string) string {
	if strings.Contains(condition, "== true") || strings.Contains(condition, "not true") || strings.Contains(condition, "return true") {
		return condition
	}
	return english.OutsideQuotes(condition, needlessTrue.Replace)
}

// linesOf splits a template into lines, without the indent that they share.
func linesOf(code string) (lines []string) {
	indent := -1
	for line := range strings.SplitSeq(code, "\n") {
		if line = strings.TrimRight(line, " \t\r"); line == "" {
			continue // a blank line would end the rule's paragraph
		}
		if width := len(line) - len(strings.TrimLeft(line, " \t")); indent < 0 || width < indent {
			indent = width
		}
		lines = append(lines, line)
	}
	for i := range lines {
		lines[i] = lines[i][indent:]
	}
	return lines
}

func indented(lines []string) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = "  " + line
	}
	return moved
}

// block wraps some lines, on one line if they are short.
func block(opening string, body []string) []string {
	const room = 90
	if len(body) == 1 && len(opening)+len(body[0]) < room && !strings.Contains(body[0], "--") {
		return []string{opening + " " + body[0] + " end"}
	}
	return slices.Concat([]string{opening}, indented(body), []string{"end"})
}

// guarded runs some lines only if a condition holds. It may be "".
func guarded(condition string, body []string) []string {
	if condition == "" {
		return body
	}
	if inner, ok := wholeCondition(body); ok {
		return append([]string{"if " + conjunction(condition, inner) + " then"}, body[1:]...)
	}
	return block("if "+condition+" then", body)
}

// wholeCondition gives the condition of some lines that are one "if", with no "else".
func wholeCondition(lines []string) (condition string, ok bool) {
	condition, isIf := strings.CutPrefix(lines[0], "if ")
	condition, isOpen := strings.CutSuffix(condition, " then")
	isOuter := func(line string) bool { return !strings.HasPrefix(line, " ") }
	return condition, isIf && isOpen && len(lines) > 2 && !slices.ContainsFunc(lines[1:len(lines)-1], isOuter)
}
