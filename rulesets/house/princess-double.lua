houserule { fits = "love-letter", text = "Winning a round with the princess scores double." }

rule "princess-double" {
  text = "Whoever wins a round holding the princess scores 1 more.",
  on = "round_won",
  when = function(g, move) return move.seat.hand:has { face = "princess" } end,
  after = function(g, move) g:score(move.seat, 1) end,
}
