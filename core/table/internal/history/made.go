package history

import "houserules/core/table/internal/plans"

// Made is a change of rules that has been made, as its author knows it.
type Made struct {
	Number   int // later changes have higher ones, and none is used again after an undo
	Author   string
	IsSecret bool
	IsSwap   bool
	Reverse  string // a line that takes just this change back, or ""

	// Before and After hold no secret change of anyone else's, unless the author is the
	// creator. So After may never have been loaded.
	Before, After *plans.Plan

	Previous *Made
}
