package scripting

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/sandbox"
)

// class is one kind of object that scripts see: the table, a seat, a pile, a
// card or a move. Reading a field that it lacks is a fault, and does not give nil.
type class struct {
	meaning.Class
	rt *runtime
	api
	readers memo[reader]
	meta    *lua.LTable
	bound   map[string]*lua.LFunction // the methods, as Lua functions
	objects []*lua.LUserData
}

// api is the built-in fields and methods of a class.
type api struct {
	fields  map[string]field
	methods map[string]func(a args, self int) lua.LValue
}

// field is a built-in that a script can read.
type field struct {
	get   func(a args, self int) lua.LValue
	set   func(a args, self int) // nil if it cannot be assigned
	gives string                 // the name of its class, if it is an object
	lists string                 // the class of its items, if it is a list
	kind  core.Kind              // what it always holds, if that is a number, a text or a boolean
	maybe bool                   // it may be nil
	fixed bool                   // it cannot change under one table's rules
}

// object is the Go side of a Lua value.
type object struct {
	class     *class
	index     int
	constants *lua.LTable // see [object.withConstants]
	hidden    bool        // it stands in for a card that the script may not know

	// With neither of these set, a move is the one that the running rule is about.
	move *core.Move    // a move that a bot may choose
	last core.ActionID // the last move of this action
}

// String gives the object's name, so that `..` can join it to text.
func (o *object) String() string {
	rt := o.class.rt
	if o.hidden {
		return hiddenCardName
	}
	if rt.call == nil {
		return o.class.What
	}
	switch rules := rt.call.Rules(); o.class {
	case rt.cards:
		return rules.Cards[o.index].Face
	case rt.piles:
		return rules.Piles[o.index].Name
	case rt.seats:
		return rules.Options.Seats[o.index]
	case rt.moves:
		if o.move != nil {
			return rules.Format(*o.move)
		}
	}
	return o.class.What
}

func (rt *runtime) newClass(what, name string, builtin api) *class {
	c := &class{rt: rt, api: builtin, bound: map[string]*lua.LFunction{}, Class: meaning.Class{
		What: what, Name: name, Dictionary: rt.dict,
		Fields: map[string]meaning.Meaning{}, Methods: slices.Sorted(maps.Keys(builtin.methods)), Members: map[string][]meaning.Member{},
	}}
	for key, f := range builtin.fields {
		c.Fields[key] = meaning.Meaning{Class: f.gives, Items: f.lists, Kind: f.kind, Maybe: f.maybe}
	}
	for _, key := range c.Builtins() {
		if !isReserved(name, key) {
			c.Yielding = append(c.Yielding, key)
		}
	}
	c.meta = rt.vm.State().CreateTable(0, 4)
	handle := func(event string, do func(a args, o *object) lua.LValue) {
		c.meta.RawSetString(event, rt.function(func(a args) lua.LValue { return do(a, objectOf(a.ls.Get(1))) }))
	}
	c.meta.RawSetString("__index", rt.vm.State().NewFunction(func(ls *lua.LState) int { return objectOf(ls.Get(1)).readField(ls) }))
	handle("__newindex", func(a args, o *object) lua.LValue {
		c.assign(a, o, a.key(c))
		return nil
	})
	handle("__len", func(a args, o *object) lua.LValue {
		if c != rt.piles {
			a.fail("%s has no length", what)
		}
		return a.lua(a.Count(o.index))
	})
	handle("__call", func(a args, o *object) lua.LValue {
		if c == rt.piles && a.Rules().Piles[o.index].Role == core.StockRole {
			a.fail("%s is a pile. To take cards from it, write: seat:draw(2)", o)
		}
		a.fail("%s is not a function: leave out the brackets", what)
		return nil
	})
	return c
}

// key reads the name after the dot.
func (a args) key(c *class) string {
	key, ok := a.ls.Get(2).(lua.LString)
	if !ok && c == a.rt.piles {
		a.fail("a pile is not a list: use pile.cards[1], or pile.top")
	} else if !ok {
		a.fail("%s is not a list", c.What)
	}
	return string(key)
}

func (c *class) wrap(o *object) *lua.LUserData {
	o.class = c
	return &lua.LUserData{Value: o, Metatable: c.meta}
}

// at gives the Lua value of an object. It is always the same one, so that == works.
func (c *class) at(index int) lua.LValue {
	for len(c.objects) <= index {
		c.objects = append(c.objects, nil)
	}
	if c.objects[index] == nil {
		o := &object{index: index}
		c.objects[index] = c.wrap(o)
		o.withConstants(c.objects[index])
	}
	return c.objects[index]
}

func objectOf(v lua.LValue) *object {
	if data, ok := v.(*lua.LUserData); ok {
		o, _ := data.Value.(*object)
		return o
	}
	return nil
}

// add makes a declared pile, setting or variable a member.
func (c *class) add(d *declaration, kind meaning.MemberKind) {
	taken := slices.ContainsFunc(c.Members[d.name], func(m meaning.Member) bool { return m.Owner == &d.owner.File })
	if taken || isReserved(c.Name, d.name) {
		d.fail("", "%s.%s already means something else: choose another name", c.Name, d.name)
	}
	m := meaning.Member{Kind: kind, Index: d.index, Owner: &d.owner.File, GivesWay: d.givesWay()}
	c.Members[d.name], c.Members[d.id()] = append(c.Members[d.name], m), []meaning.Member{m}
}

// addField makes a constant field of cards or piles a member.
func (c *class) addField(d *declaration, name string) {
	if isReserved(c.Name, name) {
		d.fail(name, "%s.%s already means something else: choose another name", c.Name, name)
	}
	if !c.HasField(name) {
		c.Members[name] = append(c.Members[name], meaning.Member{Kind: meaning.FieldMember, Owner: &d.owner.File})
	}
}

// wantsBuiltin reports whether the running script gets a built-in, though its
// name may have been taken. Only users' names are hidden from shipped scripts.
func (c *class) wantsBuiltin(a args, key string) bool {
	if !c.BuiltinYields(key) {
		return true
	}
	caller, _ := sandbox.Where(a.ls)
	shippedMember := slices.ContainsFunc(c.Members[key], func(m meaning.Member) bool { return m.Owner.WantsShipped() })
	return isShipped(c.rt.ld.unit(caller)) && !shippedMember
}

// member finds a declared name. If several files declare it, the calling file's
// own comes first, and then the game's.
func (c *class) member(a args, key string) (meaning.Member, bool) {
	found := c.Members[key]
	if found == nil || c.MayYield(key) && c.wantsBuiltin(a, key) {
		return meaning.Member{}, false
	}
	if len(found) > 1 {
		caller, _ := sandbox.Where(a.ls)
		found = prefer(found, func(m meaning.Member) bool { return m.Owner.Key() == caller })
		found = prefer(found, func(m meaning.Member) bool { return m.GivesWay == isShipped(c.rt.ld.unit(caller)) })
		found = prefer(found, func(m meaning.Member) bool { return m.Owner.Kind != core.HouseFile })
	}
	if len(found) > 1 {
		a.fail(`both %s and %s have a %s: write %s["%s.%s"]`, found[0].Owner.Name, found[1].Owner.Name, key, c.Name, found[0].Owner.Name, key)
	}
	return found[0], true
}

// index reads `object.key`.
func (c *class) index(a args, o *object, key string) lua.LValue {
	if m, ok := c.member(a, key); ok {
		return c.read(a, o, key, m)
	}
	if f, ok := c.fields[key]; ok && c.wantsBuiltin(a, key) {
		return f.get(a, o.index)
	}
	if c.methods[key] != nil && c.wantsBuiltin(a, key) {
		return c.method(key)
	}
	if c.rt.ld.unit(key) == nil {
		a.fail("%s", c.Unknown(key))
	}
	// A file's name leads to its variables: g.hate.color.
	return a.proxy(
		func(a args) lua.LValue { return c.index(a, o, key+"."+a.key(c)) },
		func(a args) { c.assign(a, o, key+"."+a.key(c)) })
}

func (c *class) method(name string) *lua.LFunction {
	if c.bound[name] == nil {
		method := c.methods[name]
		c.bound[name] = c.rt.function(func(a args) lua.LValue {
			self := objectOf(a.ls.Get(1))
			if self == nil || self.class != c {
				a.fail("write a colon here, not a dot: %s:%s(...)", c.Name, name)
			}
			return method(a, self.index)
		})
	}
	return c.bound[name]
}

// read gives the value of a declared member.
func (c *class) read(a args, o *object, key string, m meaning.Member) lua.LValue {
	rules := a.Rules()
	switch m.Kind {
	case meaning.SettingMember:
		return a.lua(a.Setting(m.Index))
	case meaning.PileMember:
		return c.rt.piles.at(rules.PileOf(m.Index, o.index))
	case meaning.SlotsMember:
		return a.slotList(m.Index, o.index)
	case meaning.FieldMember:
		if c == c.rt.cards {
			return a.lua(a.Field(core.Card(o.index), key))
		}
		return a.lua(rules.Piles[o.index].Fields[key])
	}
	if rules.Spec.Vars[m.Index].Scope != core.PerPileAndSeat {
		return a.lua(a.Var(m.Index, o.index))
	}
	a.payForProxy()
	return a.bySeat(m.Index, o.index)
}

// bySeat gives the pile.mark of pile.mark[seat].
func (a args) bySeat(variable, pile int) lua.LValue {
	first := pile * len(a.Rules().Options.Seats)
	return a.rt.newProxy(
		func(a args) lua.LValue { return a.lua(a.Var(variable, first+a.seat(2))) },
		func(a args) { a.SetVar(variable, first+a.seat(2), a.value(3)) })
}

// assign carries out `object.key = value`.
func (c *class) assign(a args, o *object, key string) {
	m, declared := c.member(a, key)
	switch {
	case declared && m.Kind == meaning.VarMember && a.Rules().Spec.Vars[m.Index].Scope == core.PerPileAndSeat:
		a.fail("each seat has its own %s: write pile.%s[seat] = ...", key, key)
	case declared && m.Kind == meaning.VarMember:
		a.SetVar(m.Index, o.index, a.value(3))
	case !declared && c.fields[key].set != nil:
		c.fields[key].set(a, o.index)
	case declared && m.Kind == meaning.SettingMember:
		a.fail(`%s is a setting. To change it, write: g:amend("set %s 3")`, key, key)
	case declared || c.IsBuiltin(key) || c == c.rt.moves:
		a.fail("%s.%s cannot be changed", c.Name, key)
	case c == c.rt.game:
		a.fail(`%s To keep a value there, declare it: var "%s" {}`, c.Unknown(key), key)
	default:
		a.fail(`%s To keep a value there, declare it: var "%s" { per = "%s" }`, c.Unknown(key), key, c.Name)
	}
}
