package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

const declareHint = "to remember something during a game, declare a variable with `var`"

// Freeze makes every table that can be reached from roots read-only. It freezes
// nothing and returns an [*Error] if a function that can be reached assigns a
// global, or a local that it captured at load.
func (vm *VM) Freeze(roots ...lua.LValue) error {
	w := walk{seen: map[lua.LValue]bool{}, checked: map[*lua.FunctionProto]bool{}}
	for _, root := range roots {
		w.add(root)
	}
	for len(w.pending) > 0 {
		next := w.pending[0]
		w.pending = w.pending[1:]
		if err := w.visit(next); err != nil {
			return err
		}
	}
	for v := range w.seen {
		if table, ok := v.(*lua.LTable); ok {
			vm.freeze(table)
		}
	}
	vm.longestFrozen = max(vm.longestFrozen, w.longestString)
	return nil
}

func (vm *VM) freeze(table *lua.LTable) {
	n := vm.annotate(table)
	if n.removed != nil {
		// Rebuild the table without its removed keys. Otherwise the cost of going
		// through it would depend on what earlier calls did.
		compact := vm.root.CreateTable(0, 1)
		for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
			compact.RawSet(key, value)
		}
		compact.Metatable = table.Metatable
		*table = *compact
	}
	*n = notes{frozen: true}
}

// walk finds every table and function that can be reached, always in the same order.
type walk struct {
	pending       []lua.LValue
	seen          map[lua.LValue]bool
	checked       map[*lua.FunctionProto]bool
	longestString int
}

func (w *walk) add(v lua.LValue) {
	switch v := v.(type) {
	case lua.LString:
		w.longestString = max(w.longestString, len(v))
	case *lua.LTable, *lua.LFunction:
		if !w.seen[v] {
			w.seen[v] = true
			w.pending = append(w.pending, v)
		}
	}
}

func (w *walk) visit(v lua.LValue) error {
	switch v := v.(type) {
	case *lua.LTable:
		for key, value := v.Next(lua.LNil); key != lua.LNil; key, value = v.Next(key) {
			w.add(key)
			w.add(value)
		}
	case *lua.LFunction:
		for _, upvalue := range v.Upvalues {
			w.add(upvalue.Value())
		}
		if v.IsG {
			return nil
		}
		w.add(v.Env)
		if !w.checked[v.Proto] {
			w.checked[v.Proto] = true
			w.longestString = max(w.longestString, longestLiteral(v.Proto))
			return checkAssignments(v.Proto)
		}
	}
	return nil
}

// checkAssignments gives a fault if a function assigns a global or any of its upvalues.
func checkAssignments(proto *lua.FunctionProto) error {
	fromLoad := make([]bool, proto.NumUpvalues)
	for i := range fromLoad {
		fromLoad[i] = true
	}
	return checkNestedAssignments(proto, fromLoad)
}

// checkNestedAssignments also checks the functions inside proto. fromLoad says
// which of its upvalues were captured while the rules were loading.
func checkNestedAssignments(proto *lua.FunctionProto, fromLoad []bool) error {
	faultAtPC := func(pc int, what, name string) error {
		return &Error{
			Chunk: proto.SourceName,
			Line:  proto.DbgSourcePositions[pc],
			Message: fmt.Sprintf("cannot assign %s %q once the rules are loaded; "+
				"use a `local` of this function or, %s", what, name, declareHint),
		}
	}
	for pc, word := range proto.Code {
		switch in := instruction(word); in.op() {
		case lua.OP_SETGLOBAL:
			return faultAtPC(pc, "the global", ToString(proto.Constants[in.bx()]))
		case lua.OP_SETUPVAL:
			if fromLoad[in.b()] {
				return faultAtPC(pc, "the outer local", proto.DbgUpvalues[in.b()])
			}
		case lua.OP_CLOSURE:
			inner := proto.FunctionPrototypes[in.bx()]
			inherited := make([]bool, inner.NumUpvalues)
			for i := range inherited { // one word for each upvalue follows, saying where it comes from
				source := instruction(proto.Code[pc+1+i])
				inherited[i] = source.op() == lua.OP_GETUPVAL && fromLoad[source.b()]
			}
			if err := checkNestedAssignments(inner, inherited); err != nil {
				return err
			}
		}
	}
	return nil
}
