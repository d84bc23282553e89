package scaffold

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
)

// libraryNames lists Lua's whole standard library, as "pcall", "math" and "math.abs".
func libraryNames() (names []string) {
	state := lua.NewState()
	defer state.Close()
	state.G.Global.ForEach(func(global, value lua.LValue) {
		names = append(names, global.String())
		if library, ok := value.(*lua.LTable); ok && library != state.G.Global {
			library.ForEach(func(member, _ lua.LValue) { names = append(names, global.String()+"."+member.String()) })
		}
	})
	return names
}

// annotatedNames lists what an editor is told of, in the same form.
func annotatedNames() map[string]bool {
	names, class := map[string]bool{}, ""
	declaration := regexp.MustCompile(`(?m)^(?:function (\w+)\(|(\w+) = |---@class (\w+)lib|---@field (\w+))`)
	for _, match := range declaration.FindAllStringSubmatch(standardAnnotations, -1) {
		switch {
		case match[3] != "":
			class = match[3]
		case match[4] != "":
			names[class+"."+match[4]] = true
		default:
			names[match[1]+match[2]] = true
		}
	}
	return names
}

func TestEditorsAreToldOfExactlyTheLibraryThatScriptsGet(t *testing.T) {
	var settings struct {
		Builtin map[string]string `json:"runtime.builtin"`
	}
	if err := json.Unmarshal([]byte(editorSettings), &settings); err != nil {
		t.Fatal(err)
	}
	for _, library := range strings.Fields("basic coroutine debug io math os package string table") {
		if settings.Builtin[library] != "disable" {
			t.Errorf("the editor keeps its own idea of the library %q", library)
		}
	}

	language, annotated := &scripting.Lua{}, annotatedNames()
	for _, name := range slices.AppendSeq(libraryNames(), maps.Keys(annotated)) {
		script := core.Source{Name: "probe", Text: `game {} cards { value = { 1 }, face = "{value}" } action "pass" {} assert(` + name + `)`}
		_, err := language.Load(core.Stack{Sources: []core.Source{script}, Library: rulesets.Shelf{}.Find})
		isAnnotated := annotated[name] || strings.Contains(scripting.Annotations, "\nfunction "+name+"(")
		if isAnnotated != (err == nil) {
			t.Errorf("%s: known to editors: %v; in a script: %v", name, isAnnotated, err)
		}
	}
}
