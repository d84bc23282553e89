houserule { fits = "spades", text = "Two jokers are the highest spades." }

use("french-deck").jokers { suit = "spades" }

pile "left_out" { seen = "all", label = "left out", empty = "" }
look { pile = "left_out", place = "side" }

rule "jokers-for-twos" {
  text = "The red joker is the highest spade, and the black joker the next. The twos of clubs and diamonds make room for them.",
  on = "round_start",
  effect = function(g) g:move(g.draw:all { face = { "clubs-2", "diamonds-2" } }, g.left_out) end,
}
