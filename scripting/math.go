package scripting

import (
	"slices"

	"houserules/scripting/internal/sandbox"
)

// math gives the kind of math that the game was begun with.
func (ld *loading) math() sandbox.Math {
	if ld.stack.Legacy.ProcessorMath {
		return sandbox.ProcessorMath
	}
	return sandbox.PortableMath
}

// dependsOnProcessor reports whether the rules may play differently on another
// processor. Shipped scripts use such math only in bots, which no replay runs.
func (ld *loading) dependsOnProcessor() bool {
	return ld.math() == sandbox.ProcessorMath && slices.ContainsFunc(ld.units, func(u *unit) bool {
		return !u.Shipped && slices.ContainsFunc(u.Chunks, (*sandbox.Chunk).NeedsPortableMath)
	})
}
