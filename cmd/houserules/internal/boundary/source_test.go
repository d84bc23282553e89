package boundary

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"
)

var repository = os.DirFS("../../../..")

// use is one mention of an imported package.
type use struct {
	by     string // the folder of the package that mentions it
	at     token.Position
	of     string // its import path, or its folder if it is one of ours
	member string // the name taken from it, or "" for the import itself
}

func (u use) String() string { return strings.TrimSuffix(u.of+"."+u.member, ".") }

// uses lists every use outside tests. It ignores build tags, so the files for
// other systems are checked too.
func uses(t *testing.T) []use {
	t.Helper()
	all, err := readUses()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var readUses = sync.OnceValues(func() (all []use, err error) {
	files := token.NewFileSet()
	err = fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isIgnoredByGo(name):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || isIgnoredByGo(name):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		all = append(all, usesIn(files, file, path.Dir(name))...)
		return nil
	})
	return all, err
})

func isIgnoredByGo(name string) bool {
	base := path.Base(name)
	return name != "." && (base == "testdata" || base[0] == '.' || base[0] == '_')
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

func usesIn(files *token.FileSet, file *ast.File, folder string) (found []use) {
	imported := map[string]string{}
	for _, spec := range file.Imports {
		importPath := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "houserules/")
		name := path.Base(majorVersion.ReplaceAllString(importPath, ""))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		imported[name] = importPath
		found = append(found, use{by: folder, at: files.Position(spec.Pos()), of: importPath})
	}
	for node := range ast.Preorder(file) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		if name, ok := selector.X.(*ast.Ident); ok && imported[name.Name] != "" {
			found = append(found, use{folder, files.Position(name.Pos()), imported[name.Name], selector.Sel.Name})
		}
	}
	return found
}

// isUnder reports whether a package is in a folder, at any depth.
func isUnder(pkg, folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") }

// dependencies gives all that the packages under a folder import, directly or
// not, each with the shortest chain of imports that leads to it.
func dependencies(t *testing.T, folder string) map[string]string {
	t.Helper()
	imports, chains := map[string][]string{}, map[string]string{}
	var queue []string
	for _, u := range uses(t) {
		if u.member == "" {
			imports[u.by] = append(imports[u.by], u.of)
		}
		if isUnder(u.by, folder) && chains[u.by] == "" {
			chains[u.by], queue = u.by, append(queue, u.by)
		}
	}
	if len(queue) == 0 {
		t.Fatalf("no package under %s imports anything: has it moved?", folder)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range imports[queue[0]] {
			if chains[next] == "" {
				chains[next], queue = chains[queue[0]]+" -> "+next, append(queue, next)
			}
		}
	}
	return chains
}
