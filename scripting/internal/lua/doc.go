// Package lua runs the bytecode that gopher-lua compiles, and counts each instruction.
//
// It takes the place of gopher-lua's own interpreter, where playtests spent most of
// their time. That one can count instructions only through a channel, keeps a table's
// keys in three maps, and reads a field of an object by a call through a metatable.
// Scripts here have no metatables, coroutines or pcall, so little is left to do.
//
// Numbers, strings, booleans and nil are gopher-lua's types, since its compiler makes
// them. The other names follow gopher-lua's too. The package has no library and words
// no fault: it leaves both to a [Host].
package lua
