package scripting

import lua "github.com/yuin/gopher-lua"

// proxy is a value that is only there to be indexed, such as g.last in
// g.last.play, or pile.mark in pile.mark[seat].
type proxy struct {
	get func(args) lua.LValue
	set func(args)
}

// String names it in messages.
func (*proxy) String() string { return "a group of values" }

func (a args) proxy(get func(args) lua.LValue, set func(args)) lua.LValue {
	a.payForProxy()
	return a.rt.newProxy(get, set)
}

func (a args) payForProxy() { a.rt.vm.Charge(a.ls, hostSteps, 256) }

func (rt *runtime) newProxy(get func(args) lua.LValue, set func(args)) lua.LValue {
	return &lua.LUserData{Value: &proxy{get, set}, Metatable: rt.proxyMeta}
}

func (rt *runtime) newProxyMeta() *lua.LTable {
	self := func(a args) *proxy { return a.ls.ToUserData(1).Value.(*proxy) }
	meta := rt.vm.State().CreateTable(0, 2)
	meta.RawSetString("__index", rt.function(func(a args) lua.LValue { return self(a).get(a) }))
	meta.RawSetString("__newindex", rt.function(func(a args) lua.LValue {
		self(a).set(a)
		return nil
	}))
	return meta
}
