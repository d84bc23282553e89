package sandbox_test

import (
	"errors"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

// script is a VM with one file's globals.
type script struct {
	*sandbox.VM
	env *lua.LTable
}

func newScript() script {
	vm := sandbox.New(sandbox.PortableMath)
	return script{vm, vm.NewEnv(nil)}
}

func (s script) provide(name string, fn lua.LGFunction) {
	s.env.RawSetString(name, s.State().NewFunction(fn))
}

func (s script) run(source string, limits sandbox.Limits) ([]lua.LValue, error) {
	chunk, err := sandbox.Compile("test.lua", source)
	if err != nil {
		return nil, err
	}
	return s.Run(chunk, s.env, limits)
}

// load runs a source that must succeed, and returns its first result.
func (s script) load(tb testing.TB, source string) lua.LValue {
	tb.Helper()
	results, err := s.run(source, sandbox.LoadLimits)
	if err != nil {
		tb.Fatalf("loading failed: %v", err)
	}
	return append(results, lua.LNil)[0]
}

// fault is a source and how it must fail.
type fault struct {
	source  string
	line    int
	message string // a part of it
}

func (f fault) check(t *testing.T, err error) {
	t.Helper()
	got, ok := errors.AsType[*sandbox.Error](err)
	if !ok || got.Chunk != "test.lua" || got.Line != f.line || !strings.Contains(got.Message, f.message) {
		t.Errorf("%.200s\n got %v\nwant test.lua:%d: ...%s...", f.source, err, f.line, f.message)
		return
	}
	if strings.Contains(got.Message, "0xc") || strings.Contains(got.Message, "test.lua") {
		t.Errorf("the message %q has an address or a position", got.Message)
	}
}
