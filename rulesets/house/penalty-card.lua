houserule { text = "A move that a rule refuses costs a card from the draw pile." }

rule "penalty" {
  text = "Whoever tries a move that a rule refuses draws a card, if there is one. A typo costs nothing.",
  on = "refused",
  effect = function(g, move)
    if move.seat:draw(1) > 0 then g:tell("That is " .. move.seat .. "'s penalty card, for breaking a rule.") end
  end,
}
