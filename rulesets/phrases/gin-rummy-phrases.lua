library { text = "Words for Gin Rummy: knocking, gin and the bonuses." }

local WORTH = "<be>_worth/<be>/scores/counts/gives"

phrase "knock-at" { means = "set knock_at {number}", example = "you can knock with 5 or less", says = {
  "a knock may leave {number} deadwood", "[you] [<may>] [only] knock with/at/on {number} [points/deadwood] [or less/fewer/under]",
  "you need {number} [points/deadwood] or less/fewer to knock", "the knock limit <be> {number}",
} }
phrase "gin-only" { means = "set knock_at 0", example = "gin only", says = {
  "only gin ends a round", "gin only", "[we] [play] straight gin", "you <must> go/get/have gin [to knock/win]",
} }
phrase "gin-bonus" { means = "set gin_bonus {number}", example = "gin is worth 20", says = {
  "gin scores {number} extra points", "[going] gin " .. WORTH .. " {number} [bonus/extra] [points]", "[the] gin bonus <be> {number} [points]",
} }
phrase "undercut-bonus" { means = "set undercut_bonus {number}", says = {
  "an undercut scores {number} extra points", "[a/the] undercut [bonus] " .. WORTH .. " {number} [bonus/extra] [points]",
} }
phrase "no-undercut-bonus" { means = "set undercut_bonus 0", says = { "an undercut has no bonus", "[there <be>] no undercut bonus" } }
phrase "no-gin-bonus" { means = "set gin_bonus 0", says = { "gin has no bonus", "[there <be>] no gin bonus" } }
phrase "oklahoma" { means = "add oklahoma", example = "the upcard sets the knock", says = {
  "the upcard sets the knock", "the [first] upcard sets/decides the knock [limit]", "[we] play oklahoma [gin/rules]",
} }
phrase "boxes" { means = "add box-bonuses", says = { "the game and each box score a bonus", "[we] play/score with box/line/game bonuses" } }
phrase "gin-event" { is = "event", on = "gin", says = { "go gin", "get/make/have gin" } }
phrase "undercut-event" { is = "event", on = "undercut", says = { "undercut the knocker", "undercut [someone]" } }
