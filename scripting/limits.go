package scripting

import (
	"fmt"

	"houserules/scripting/internal/sandbox"
)

// Limits on a whole stack of files. Each file is also held to the sandbox's.
const (
	maxFiles        = 100
	maxTokens       = 60_000 // words and signs
	maxDeclarations = 1000
	maxKeys         = 64     // in one declaration
	maxItems        = 20_000 // in the lists of all declarations
	maxActions      = 64     // and events
	maxStackSteps   = 2_000_000
	maxStackMemory  = 32 << 20
)

// MaxSource is the size of the largest script, in bytes.
const MaxSource = sandbox.MaxSource

// overspent names a limit that the files together have passed, or gives "".
func (ld *loading) overspent() string {
	switch spent := ld.rt.vm.Spent(); {
	case len(ld.units) > maxFiles:
		return fmt.Sprintf("too many files: the limit is %d", maxFiles)
	case ld.tokens > maxTokens:
		return fmt.Sprintf("the scripts are too long together: the limit is %d words and signs", maxTokens)
	case ld.items > maxItems:
		return fmt.Sprintf("the declarations' lists are too long together: the limit is %d items", maxItems)
	case spent.Steps > maxStackSteps:
		return fmt.Sprintf("loading takes too much work: the limit is %d steps for all files", maxStackSteps)
	case spent.Memory > maxStackMemory:
		return fmt.Sprintf("loading takes too much memory: the limit is %d MB for all files", maxStackMemory>>20)
	}
	return ""
}
