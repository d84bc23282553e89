package scripting

import _ "embed" // for Annotations

// AnnotationsFile is the name to write [Annotations] under.
const AnnotationsFile = "houserules.d.lua"

// Annotations describes the whole API to the Lua language server, for editors.
//
//go:embed houserules.d.lua
var Annotations string
