// Package sandbox runs a stranger's Lua on gopher-lua, safely and with the
// answers of Lua 5.1. It knows nothing of cards.
//
// [Compile] parses a script and rewrites its syntax tree: forms that gopher-lua
// would compile wrongly are reworded, and whatever can allocate or take long is
// sent through a helper that charges for it. A [VM] runs the result with a
// library of its own, under [Limits] that are counted and never timed, so a
// script ends the same way on every machine. [VM.Freeze] then makes what was
// loaded read-only.
//
// Importing the package sets lua.MaxArrayIndex for the whole process.
package sandbox
