package manual

import (
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// plainText returns the words within a node, with no marks and no link targets.
func (p *page) plainText(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Text:
		value := node.Value(p.source)
		if !node.IsRaw() {
			value = util.ResolveEntityNames(util.UnescapePunctuations(value))
		}
		if node.SoftLineBreak() || node.HardLineBreak() {
			return string(value) + " "
		}
		return strings.ReplaceAll(string(value), "\n", " ")
	case *ast.AutoLink:
		return string(node.URL(p.source))
	case *ast.RawHTML: // more likely a placeholder, such as <name>
		return string(node.Segments.Value(p.source))
	}
	var all strings.Builder
	for _, child := range children(node) {
		all.WriteString(p.plainText(child))
	}
	return all.String()
}

// inline returns the text within a block, ready to be wrapped.
func (r renderer) inline(parent ast.Node) string {
	var all strings.Builder
	for _, node := range children(parent) {
		switch node := node.(type) {
		case *ast.CodeSpan:
			all.WriteString(r.code(r.page.plainText(node)))
		case *ast.Emphasis:
			color := italic
			if node.Level > 1 {
				color = bold
			}
			all.WriteString(r.paint(color, r.inline(node)))
		case *ast.Link:
			all.WriteString(r.inline(node))
			if target := r.linkTarget(node); target != "" {
				all.WriteString(" (" + target + ")")
			}
		default:
			all.WriteString(r.page.plainText(node))
		}
	}
	return all.String()
}

// code sets text apart: by color, or else by backquotes.
func (s Style) code(text string) string {
	if s.Color {
		return unbroken(s.paint(codeColor, text))
	}
	return unbroken("`" + text + "`")
}

// linkTarget says where a link leads, or returns "" if its own words say so.
func (r renderer) linkTarget(link *ast.Link) string {
	label, destination := r.page.plainText(link), string(link.Destination)
	if strings.Contains(destination, ":") { // a web address
		return destination
	}
	file, anchor, _ := strings.Cut(destination, "#")
	if file == "" {
		return r.sectionTarget(label, anchor)
	}
	file = path.Join(path.Dir(r.page.path), file)
	if t, ok := topicAt(file); ok {
		return r.code(r.command(t.name, anchor))
	}
	name, extension := path.Base(file), path.Ext(file)
	if extension != "" && (label == name || label+extension == name) {
		return ""
	}
	return file + " in the source code"
}

// sectionTarget is linkTarget for a link within the page.
func (r renderer) sectionTarget(label, anchor string) string {
	s, found := r.page.findSection([]string{anchor})
	switch {
	case !r.wholePage || !found:
		return r.code(r.command(r.page.name, anchor))
	case strings.EqualFold(label, s.title):
		return ""
	}
	return `see "` + s.title + `"`
}
