// Package sandbox runs untrusted Lua on gopher-lua, safely and with the same
// results as Lua 5.1. It knows nothing of cards.
//
// [Compile] parses a script and rewrites its syntax tree, for two reasons.
// gopher-lua compiles some forms wrongly, so those are replaced. And anything
// that can allocate memory or take long becomes a call to a helper function,
// which charges the script for it.
//
// A [VM] runs the result with a standard library of its own, under [Limits] on
// steps and memory. A step here is one Lua instruction, or similar work. Limits
// are counted and never timed, so a script ends the same way on every machine.
// [VM.Freeze] then makes what was loaded read-only.
//
// Importing the package sets lua.MaxArrayIndex for the whole process.
package sandbox
