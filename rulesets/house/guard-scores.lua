houserule { fits = "love-letter", text = "A guard that guesses right scores 1." }

rule "guard-scores" {
  text = "A guard that guesses right scores 1. The target is still checked only as a round ends.",
  on = "hit",
  effect = function(g, move) g:score(move.seat, 1) end,
}
