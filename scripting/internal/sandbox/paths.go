package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Path is a dotted read such as move.card.value, or g:draw with the method's name last.
type Path struct {
	Names []string
	Line  int
	// Global says that the root is a global which the chunk never assigns.
	Global bool
}

// Paths returns every dotted read and every read of a global, in source order.
// For a.b.c it does not also give a.b.
func (c *Chunk) Paths() []Path {
	paths := slices.Clone(c.paths)
	for i := range paths {
		paths[i].Names = slices.Clone(paths[i].Names)
	}
	return paths
}

// dottedNames returns the names in a.b.c, or nil for an expression of another form.
func dottedNames(e ast.Expr) []string {
	var names []string
	for {
		switch node := e.(type) {
		case *ast.IdentExpr:
			names = append(names, node.Value)
			slices.Reverse(names)
			return names
		case *ast.AttrGetExpr:
			key, ok := node.Key.(*ast.StringExpr)
			if !ok {
				return nil
			}
			names = append(names, key.Value)
			e = node.Object
		default:
			return nil
		}
	}
}

// notePath records a read of the given names.
func (r *rewriter) notePath(names []string, line int) {
	if len(names) > maxTreeDepth {
		chainTooLong(line)
	}
	global := r.resolve(names[0], line) == globalName
	for _, name := range names[1:] {
		r.noteConstant(name, line)
	}
	if global || len(names) > 1 {
		r.paths = append(r.paths, Path{Names: names, Line: line, Global: global})
	}
}
