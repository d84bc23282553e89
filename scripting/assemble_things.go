package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/sandbox"
)

var (
	seenOptions    = []option[core.Seen]{{"none", core.SeenByNone}, {"owner", core.SeenByOwner}, {"all", core.SeenByAll}}
	perSeatOptions = []option[bool]{{"table", false}, {"seat", true}}
	resetOptions   = []option[core.Lifetime]{{"never", core.ForGame}, {"round", core.ForRound}, {"turn", core.ForTurn}}
	scopeOptions   = []option[core.Scope]{
		{"table", core.PerTable}, {"seat", core.PerSeat}, {"pile", core.PerPile}, {"card", core.PerCard},
		{"pile and seat", core.PerPileAndSeat}, {"team", core.PerTeam},
	}
)

func (ld *loading) assembleSetting(d *declaration) {
	s := core.Setting{Decl: d.decl(), Min: d.number("min", 0), Max: d.number("max", core.MaxNumber), Choices: d.words("choices")}
	if !d.has("default") {
		d.fail("", "a setting needs a value to start with: default = 10")
		return
	}
	if n, ok := wholeNumber(d.values["default"]); ok && n < 0 && !d.has("min") {
		s.Min = -core.MaxNumber
	}
	ld.setDefault(d, "default", &s)
	d.index = len(ld.rt.spec.Settings)
	ld.rt.spec.Settings = append(ld.rt.spec.Settings, s)
	ld.rt.game.add(d, meaning.SettingMember)
}

// assembleSet applies a `set { NAME = VALUE }`.
func (ld *loading) assembleSet(e *declaration) {
	if e.kind != "set" {
		return
	}
	for _, name := range e.order {
		if target := ld.find(e, name, name, "setting"); target != nil && !target.removed {
			ld.setDefault(e, name, &ld.rt.spec.Settings[target.index])
		}
	}
}

// setDefault works out a setting's default for each number of seats. The key
// holds a value, or a function of that number.
func (ld *loading) setDefault(d *declaration, key string, s *core.Setting) {
	game := ld.rt.spec.Game
	kind := s.Defaults[game.MinSeats].Kind()
	for seats := game.MinSeats; seats <= game.MaxSeats; seats++ {
		value := d.constant(key, ld.computed(d, key, d.values[key], lua.LNumber(seats)))
		changesKind := kind != core.KindNil && value.Kind() != kind
		switch {
		case value.IsNil() || changesKind:
			d.fail(key, "%s cannot be %s", s.Name, describe(ld.rt.plain(value)))
		case value.Kind() == core.KindNumber && (value.Int() < s.Min || value.Int() > s.Max):
			d.fail(key, "%s must be from %d to %d, not %d", s.Name, s.Min, s.Max, value.Int())
		case s.Choices != nil && !slices.Contains(s.Choices, value.Word()):
			d.fail(key, "%s must be %s", s.Name, text.List(s.Choices, "or"))
		}
		s.Defaults[seats], kind = value, value.Kind()
	}
}

// computed gives v, or if v is a function, what it returns for the argument.
func (ld *loading) computed(d *declaration, key string, v, argument lua.LValue) lua.LValue {
	if _, ok := v.(*lua.LFunction); !ok || d.problem != "" {
		return v
	}
	result, _, err := ld.rt.vm.Call(v, sandbox.HookLimits, argument)
	if err != nil {
		d.fail(key, "%s", ld.located(err))
		return lua.LNil
	}
	if problem := ld.overspent(); problem != "" {
		d.fail(key, "%s", problem)
	}
	return result
}

func (ld *loading) assembleVar(d *declaration) {
	rt := ld.rt
	v := core.Var{
		Decl: d.decl(), Default: d.constant("default", d.values["default"]),
		Scope: choice(d.keys, "per", scopeOptions), Lifetime: choice(d.keys, "reset", resetOptions), Seen: choice(d.keys, "seen", seenOptions),
	}
	if !d.has("label") {
		v.Label = strings.ReplaceAll(d.name, "_", " ")
	} else if d.values["label"] != lua.LFalse {
		v.Label = d.text("label")
	}
	d.index = len(rt.spec.Vars)
	rt.spec.Vars = append(rt.spec.Vars, v)
	owners := map[core.Scope]*class{
		core.PerTable: rt.game, core.PerSeat: rt.seats, core.PerPile: rt.piles, core.PerCard: rt.cards, core.PerPileAndSeat: rt.piles,
		core.PerTeam: rt.seats,
	}
	owners[v.Scope].add(d, meaning.VarMember)
}
