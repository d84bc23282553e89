library { text = "The words for rules that every game has. A game's own phrases come on top of these." }

-- "houserules manual phrases" says how to write one. The grammar refers to these by name.

use "people-phrases"
use "condition-phrases"
use "trigger-phrases"
use "effect-phrases"
use "setup-phrases"
use "impossible-phrases"
