package plans

import (
	"maps"
	"strings"

	"houserules/core"
)

// bringSheet gives the sheet that a script knows as file, and keeps it in the plan.
func (f *Files) bringSheet(p *Plan, file string, from core.Source) (core.Source, error) {
	name := core.SheetName(from.Name, file)
	if held, ok := p.Sources[name]; ok {
		return held, nil
	}
	source, err := f.fetchNeeded(core.SheetPrefix+name, func() (core.Source, error) { return f.lookUpFile(core.SheetPrefix+file, from) })
	if err == nil {
		source.Name = name
		p.Sources[name] = source
	}
	return source, err
}

// heldSheet gives the sheet that a script knows as file, unless the plan holds
// another script of that name, from another folder.
func (p *Plan) heldSheet(file string, from core.Source) (core.Source, bool) {
	held, ok := p.Sources[core.SheetName(from.Name, file)]
	return held, ok && p.Sources[from.Key()].Path == from.Path
}

// forgetSheets makes a script read its sheets again.
func (p *Plan) forgetSheets(script string) {
	maps.DeleteFunc(p.Sources, func(key string, _ core.Source) bool { return strings.HasPrefix(key, core.SheetName(script, "")) })
}

// RefTo gives what asks a library for the file with a key, which is at path.
func RefTo(key, path string) string {
	if _, isSheet := core.SheetFile(key); isSheet {
		return core.SheetPrefix + path
	}
	return path
}
