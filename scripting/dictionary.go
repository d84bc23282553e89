package scripting

import (
	"houserules/core"
	"houserules/scripting/internal/meaning"
)

// newDictionary makes a dictionary that fills up as the runtime loads its scripts.
func (rt *runtime) newDictionary() *meaning.Dictionary {
	declares := func(name string) bool { return declarationKeys[name] != nil || name == "cards" || name == "look" }
	return &meaning.Dictionary{
		Spec:   rt.spec,
		IsFile: func(name string) bool { return rt.ld.unit(name) != nil },
		IsGlobal: func(name string) bool {
			return !declares(name) && rt.vm.UnknownGlobal(rt.vm.NewEnv(rt.globals), name) == ""
		},
		IsOldGlobal: func(name string) bool { return !declares(name) && isReserved("global", name) },
	}
}

// dictionaryOf gives the names of the scripts that some rules were loaded from.
func dictionaryOf(r *core.Rules) *meaning.Dictionary { return r.Spec.Interpreter.(*runtime).dict }
