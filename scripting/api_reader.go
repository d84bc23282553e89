package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/wording"
)

// reader reads one name of a class's objects. Scripts do little else, so what each
// name means is worked out only once.
type reader struct {
	read func(a args, o *object) lua.LValue
	// isConstant tells whether an object's answer stays the same under some rules. It is nil if it never does.
	isConstant func(*core.Rules) bool
	isProxy    bool // it makes a proxy, and does not pay for it
}

func always(*core.Rules) bool { return true }

// readerOf gives the same as [class.index], without its search where a name can only mean one thing.
func (c *class) readerOf(key string) reader {
	members := c.Members[key]
	builtin, isField := c.fields[key]
	switch {
	case c == c.rt.moves:
		return reader{read: c.rt.moveField(key)}
	case len(members) > 1 || c.BuiltinYields(key): // it depends on which file asks
	case len(members) == 1:
		return c.memberReader(key, members[0])
	case isField:
		r := reader{read: func(a args, o *object) lua.LValue { return builtin.get(a, o.index) }}
		if builtin.fixed {
			r.isConstant = always
		}
		return r
	case c.methods[key] != nil:
		method := c.method(key)
		return reader{read: func(args, *object) lua.LValue { return method }, isConstant: always}
	}
	return reader{read: func(a args, o *object) lua.LValue { return c.index(a, o, key) }}
}

func (c *class) memberReader(key string, m meaning.Member) reader {
	r := reader{read: func(a args, o *object) lua.LValue { return c.read(a, o, key, m) }}
	switch {
	case m.Kind == meaning.FieldMember && c == c.rt.cards:
		r.isConstant = (*core.Rules).HasFixedCards
	case m.Kind == meaning.VarMember && c.rt.spec.Vars[m.Index].Scope == core.PerPileAndSeat:
		r.read = func(a args, o *object) lua.LValue { return a.bySeat(m.Index, o.index) }
		r.isConstant, r.isProxy = always, true
	case m.Kind == meaning.FieldMember, m.Kind == meaning.PileMember:
		r.isConstant = always
	}
	return r
}

// readField is the __index of an object.
func (o *object) readField(ls *lua.LState) int {
	c, a := o.class, o.class.rt.argsOf(ls)
	key := a.key(c)
	r := c.readers.get(key, c.readerOf)
	isKept := o.constants != nil && r.isConstant != nil && !a.Rules().Options.Legacy.EveryReadCosts && r.isConstant(a.Rules())
	if !isKept { // what a script pays must not depend on whether it is the first to ask
		c.rt.vm.Charge(ls, hostSteps, 0)
	}
	v := r.read(a, o)
	if isKept {
		o.keep(key, v)
	} else if r.isProxy {
		a.payForProxy()
	}
	a.stopIfFailed()
	ls.Push(v)
	return 1
}

// moveField reads a field of a move: the running rule's, one that a bot may choose, or one from g.last.
func (rt *runtime) moveField(key string) func(args, *object) lua.LValue {
	places := make([]int, len(rt.spec.Actions)) // by action: which argument it is, or -1
	for id := range places {
		places[id] = meaning.ParamIndex(&rt.spec.Actions[id], key)
	}
	isKnown := rt.dict.AnyActionHas(key)
	return func(a args, o *object) lua.LValue {
		id := o.action(a)
		// An argument comes first, so that it wins over a built-in that is not reserved.
		switch action := &rt.spec.Actions[id]; {
		case places[id] >= 0:
			return a.lua(o.arg(a, places[id]))
		case key == "action":
			return rt.word(action.Name)
		case key == "seat":
			return a.lua(o.seat(a))
		case !isKnown:
			a.fail("%s has no %q.%s", action.Name, key, wording.Hint(key, meaning.MoveFields(action)))
		}
		return lua.LNil
	}
}

func (o *object) action(a args) core.ActionID {
	switch {
	case o.move != nil:
		return o.move.Action
	case o.last != 0:
		return o.last
	}
	return a.Action()
}

func (o *object) seat(a args) core.Value {
	switch {
	case o.move != nil:
		return core.SeatValue(o.move.Seat)
	case o.last != 0:
		return a.LastSeat(o.last)
	}
	return a.Seat()
}

func (o *object) arg(a args, i int) core.Value {
	switch {
	case o.move != nil:
		return o.move.Args[i]
	case o.last != 0:
		return a.LastArg(o.last, i)
	}
	return a.Arg(i)
}
