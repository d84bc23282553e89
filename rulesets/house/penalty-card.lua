houserule { text = "A move that a rule refuses costs a card from the draw pile." }

local function stock_of(g, seat)
  local stocks = g:piles("draw") -- one for the table, or one for each seat
  return stocks[seat.number] or stocks[1]
end

rule "penalty" {
  text = "Whoever tries a move that a rule refuses draws a card, if there is one. A typo costs nothing.",
  on = "refused",
  when = function(g, move) return not stock_of(g, move.seat).empty end,
  effect = function(g, move)
    g:tell(move.seat .. " breaks a rule, and takes a penalty card.")
    move.seat:draw(1)
  end,
}
