houserule { text = "A move that a rule refuses costs a card from the draw pile." }

rule "penalty" {
  text = "Whoever tries a move that a rule refuses draws a card, if there is one. A typo costs nothing.",
  on = "refused",
  when = function(g, move) return not move.seat.stock.empty end,
  effect = function(g, move)
    g:tell(move.seat .. " breaks a rule, and takes a penalty card.")
    move.seat:draw(1)
  end,
}
