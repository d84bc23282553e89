package release

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestSittingsUseTheWholeLuaAPI looks for each name of a release's annotations
// in the scripts that its sittings brought, leaving out the shipped ones.
func TestSittingsUseTheWholeLuaAPI(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads every sitting")
	}
	for _, list := range glob(t, "testdata/*/lua-api.txt") {
		var scripts []string
		for _, path := range glob(t, filepath.Join(filepath.Dir(list), "*"+sittingSuffix)) {
			sitting, err := Read(path)
			noError(t, err)
			for _, script := range sitting.Typed.Files {
				scripts = append(scripts, script)
			}
		}
		slices.Sort(scripts)
		lua := strings.Join(slices.Compact(scripts), "\n")

		names, err := os.ReadFile(list)
		noError(t, err)
		for name := range strings.FieldsSeq(string(names)) {
			if !uses(lua, name) {
				t.Errorf("%s: no script uses %s", list, name)
			}
		}
	}
}

// uses reports whether Lua has a name such as range, Game:deal, Game.turn, Keys.pile.seen or "setup".
func uses(lua, name string) bool {
	has := func(text, pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	if rest, isKey := strings.CutPrefix(name, "Keys."); isKey {
		function, key, _ := strings.Cut(rest, ".")
		return slices.ContainsFunc(tablesGivenTo(lua, function), func(table string) bool { return has(table, `\b`+key+` = `) })
	}
	if _, method, isMethod := strings.Cut(name, ":"); isMethod {
		return has(lua, `:`+method+` ?[({]`)
	}
	if _, field, isField := strings.Cut(name, "."); isField {
		return has(lua, `\.`+field+`\b`)
	}
	if isEvent := strings.HasPrefix(name, `"`); isEvent {
		return has(lua, `\bon = (\{[^}]*)?`+name)
	}
	return has(lua, `(^|[^\w.:])`+name+` ?[({"]`)
}

// tablesGivenTo returns the text between the braces of each f { ... } and f "name" { ... }.
func tablesGivenTo(lua, function string) (tables []string) {
	for _, call := range regexp.MustCompile(`\b`+function+` ("[^"]+" )?\{`).FindAllStringIndex(lua, -1) {
		start, end := call[1], call[1]
		for depth := 1; depth > 0 && end < len(lua); end++ {
			switch lua[end] {
			case '{':
				depth++
			case '}':
				depth--
			}
		}
		tables = append(tables, lua[start:end])
	}
	return tables
}
