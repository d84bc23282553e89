package scripting

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
)

func (ld *loading) assembleFigure(d *declaration) {
	rt, value := ld.rt, d.function("value")
	if value == nil {
		d.fail("", "a figure needs: value = function(g) return ... end")
	}
	rt.spec.Figures = append(rt.spec.Figures, core.Figure{Decl: d.decl(), Read: func(c *core.Call) (core.Measurement, error) {
		return rt.measure(c, value)
	}})
}

// measure runs a figure's value function.
func (rt *runtime) measure(c *core.Call, fn *lua.LFunction) (core.Measurement, error) {
	result, _, err := rt.run(c, fn, sandbox.HookLimits, rt.g)
	if err != nil {
		return core.Measurement{}, err
	}
	switch result := result.(type) {
	case *lua.LNilType:
		return core.Measurement{}, nil
	case lua.LBool:
		return core.Measurement{Kind: core.KindBool, Number: float64(core.Bool(bool(result)).Int())}, nil
	case lua.LNumber:
		if math.Abs(float64(result)) <= core.MaxFigure {
			return core.Measurement{Kind: core.KindNumber, Number: float64(result)}, nil
		}
	}
	problem := fmt.Sprintf("a figure must be true, false, nil or a number from -%d to %[1]d, not %s", core.MaxFigure, describe(result))
	return core.Measurement{}, rt.faultIn(fn, problem)
}
