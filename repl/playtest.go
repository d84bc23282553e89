package repl

import "houserules/core"

func (t *turn) playtest(string) error { return core.Mistake("The simulator is not built yet.") }
