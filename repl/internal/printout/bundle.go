package printout

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// bundler joins ES modules into one script, since a module in a file that stands alone
// can import nothing. Each becomes a function that is called once and gives its exports.
type bundler struct {
	// These are the only forms of import and export that the page's modules use.
	imports, exports *regexp.Regexp

	script strings.Builder
	added  map[string]bool
}

// bundle gives a module and all that it imports.
func bundle(name string) (string, error) {
	b := &bundler{
		imports: regexp.MustCompile(`(?m)^import (\{[\w\s,]+\}) from "([^"]+)";$`),
		exports: regexp.MustCompile(`(?m)^export ((?:const|function) (\w+))`),
		added:   map[string]bool{},
	}
	b.script.WriteString("\"use strict\";\nconst modules = {};\n")
	err := b.add(name)
	return b.script.String(), err
}

func (b *bundler) add(name string) error {
	if b.added[name] {
		return nil
	}
	b.added[name] = true
	source, err := read(name)
	if err != nil {
		return err
	}
	for _, match := range b.imports.FindAllStringSubmatch(source, -1) {
		imported := path.Join(path.Dir(name), match[2])
		if err := b.add(imported); err != nil {
			return err
		}
		source = strings.Replace(source, match[0], fmt.Sprintf("const %s = modules[%q];", match[1], imported), 1)
	}
	var exported []string
	for _, match := range b.exports.FindAllStringSubmatch(source, -1) {
		exported = append(exported, match[2])
	}
	source = b.exports.ReplaceAllString(source, "$1")
	if strings.Contains(source, "\nimport ") || strings.Contains(source, "\nexport ") {
		return fmt.Errorf("%s has a form of import or export that cannot be joined into one script", name)
	}
	fmt.Fprintf(&b.script, "modules[%q] = (() => {\n%s\nreturn { %s };\n})();\n", name, source, strings.Join(exported, ", "))
	return nil
}
