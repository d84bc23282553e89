package manual

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	tableast "github.com/yuin/goldmark/extension/ast"
)

// A renderer turns the blocks of a page into lines.
type renderer struct {
	Style
	page      *page
	wholePage bool // the reader can scroll to any of its sections
}

// blocks puts a blank line between blocks, except within a tight list.
func (r renderer) blocks(nodes []ast.Node, width int) (lines []string) {
	for i, node := range nodes {
		if i > 0 && nodes[i-1].Kind() != ast.KindTextBlock {
			lines = append(lines, "")
		}
		lines = append(lines, r.block(node, width)...)
	}
	return lines
}

func (r renderer) block(node ast.Node, width int) []string {
	switch node := node.(type) {
	case *ast.Heading:
		return r.heading(node, width)
	case *ast.List:
		return r.list(node, width)
	case *ast.Blockquote:
		return indent("> ", "> ", r.blocks(children(node), width-2))
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		return r.codeBlock(node, width)
	case *ast.ThematicBreak:
		return []string{"* * *"}
	case *tableast.Table:
		var rows [][]string
		for _, row := range children(node) {
			var cells []string
			for _, cell := range children(row) {
				cells = append(cells, r.inline(cell))
			}
			rows = append(rows, cells)
		}
		return r.table(rows, width)
	}
	return wrap(r.inline(node), width)
}

// heading underlines its words, so that it stands out without color too.
func (r renderer) heading(node *ast.Heading, width int) []string {
	lines := wrap(r.paint(bold, r.page.plainText(node)), width)
	underline := "."
	switch node.Level {
	case 1:
		underline = "="
	case 2:
		underline = "-"
	}
	return append(lines, strings.Repeat(underline, widest(lines)))
}

func (r renderer) list(node *ast.List, width int) (lines []string) {
	for i, item := range children(node) {
		marker := "- "
		if node.IsOrdered() {
			marker = fmt.Sprintf("%d. ", node.Start+i)
		}
		if i > 0 && !node.IsTight {
			lines = append(lines, "")
		}
		body := r.blocks(children(item), width-len(marker))
		lines = append(lines, indent(marker, spaces(len(marker)), body)...)
	}
	return lines
}

// typedLine matches a line of an example session that starts with a prompt.
var typedLine = sync.OnceValue(func() *regexp.Regexp { // Unicode classes are slow to compile
	return regexp.MustCompile(`^(\$|\.\.\.|\pL*( \(.*\)| \[.*\])?>) `)
})

// codeBlock never breaks a line that the reader may copy. Only what the program
// prints in an example session is wrapped.
func (r renderer) codeBlock(node ast.Node, width int) (lines []string) {
	fenced, isFenced := node.(*ast.FencedCodeBlock)
	isSession := isFenced && string(fenced.Language(r.page.source)) == "console"
	width -= len(margin)
	for _, line := range r.page.codeLines(node) {
		switch {
		case !isSession || typedLine().MatchString(line):
			lines = append(lines, r.paintLine(codeColor, line))
		case widthOf(line) > width:
			lines = append(lines, indent("", margin, wrap(line, width-len(margin)))...)
		default:
			lines = append(lines, line)
		}
	}
	return indent(margin, margin, lines)
}

func (p *page) codeLines(node ast.Node) []string {
	code := strings.ReplaceAll(string(node.Lines().Value(p.source)), "\t", "  ")
	return strings.Split(strings.TrimRight(code, "\n"), "\n")
}
