package scripting

import (
	"errors"
	"maps"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// promptChunk names typed code. No file can have this name.
const promptChunk = "the prompt/"

// Eval runs a chunk typed at the `lua` prompt, as an expression if it is one.
func (rt *runtime) Eval(c *core.Call, typed string) ([]string, error) {
	source := tokens.RewriteSigns(typed)
	chunk, err := sandbox.Compile(promptChunk, "return "+source)
	if err != nil {
		chunk, err = sandbox.Compile(promptChunk, source)
	}
	var printed []string
	var results []lua.LValue
	outer, outerContext := rt.call, rt.vm.SetContext(c.Context())
	rt.serve(c)
	rt.printed = &printed
	defer func() {
		rt.serve(outer)
		rt.printed = nil
		rt.vm.SetContext(outerContext)
	}()
	if err == nil {
		globals := maps.Clone(rt.globals)
		globals["g"], globals["seat"] = rt.g, rt.lua(c.Seat())
		results, err = rt.vm.Run(chunk, rt.vm.NewEnv(globals), sandbox.LoadLimits)
	}
	if failure, ok := errors.AsType[*sandbox.Error](err); ok && failure.Chunk == promptChunk {
		return printed, &core.Fault{Message: text.Line(failure.Message), At: core.Place{File: "lua", Line: failure.Line}}
	}
	if err != nil || len(results) == 0 {
		return printed, rt.ld.located(err)
	}
	var shown []string
	for _, result := range results[:min(len(results), maxShown)] {
		shown = append(shown, show(result, 2))
	}
	return append(printed, text.Clean(strings.Join(shown, "\t"))), nil
}

// maxShown is the most results, and the most items of one table, that are shown.
const maxShown = 120

// show writes a value as text. Tables nested deeper than depth become {...}.
func show(v lua.LValue, depth int) string {
	table, ok := v.(*lua.LTable)
	if !ok {
		return wording.Clip(sandbox.ToString(v))
	}
	if depth == 0 {
		return "{...}"
	}
	var items []string
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		if len(items) == maxShown {
			items = append(items, "...")
			break
		}
		item := show(value, depth-1)
		if key != lua.LNumber(len(items)+1) {
			item = show(key, 0) + " = " + item
		}
		items = append(items, item)
	}
	return "{" + strings.Join(items, ", ") + "}"
}
