// Package core is a card-game engine that knows no game and no scripting
// language.
//
// A [Loader] turns sources into a [Spec]: cards, piles, variables, actions and
// named rules. [NewRules] lays a Spec out for the seats of a table. The resulting [Rules] take a
// [Position] and a [Move] and give an [Outcome], a [Refusal] or a [Fault], and
// never change the position that they were given.
//
// Rules reach the state only through a [Call]. That makes each hook a function
// of what it reads, so the engine can remember its work and skip the script.
//
// A Spec and the Rules made from it belong to one goroutine.
package core
