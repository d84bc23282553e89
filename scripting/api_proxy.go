package scripting

import "houserules/scripting/internal/lua"

// proxy is a value that is only there to be indexed, such as g.last in
// g.last.play, or pile.mark in pile.mark[seat].
type proxy struct {
	get func(args) lua.LValue
	set func(args)
}

// String names it in messages.
func (*proxy) String() string { return "a group of values" }

func (a args) proxy(get func(args) lua.LValue, set func(args)) lua.LValue {
	a.rt.vm.Charge(a.ls, hostSteps, 256)
	return &lua.LUserData{Value: &proxy{get, set}, Behavior: a.rt.proxies}
}

func (rt *runtime) proxyBehavior() *lua.Behavior {
	self := func(a args) *proxy { return a.ls.Get(1).(*lua.LUserData).Value.(*proxy) }
	return &lua.Behavior{
		Index: rt.function(func(a args) lua.LValue { return self(a).get(a) }),
		Assign: rt.function(func(a args) lua.LValue {
			self(a).set(a)
			return nil
		}),
	}
}
