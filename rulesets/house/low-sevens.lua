houserule { fits = "palace", text = "After a seven, the next play must be a seven or lower." }

local function on_a_seven(g)
  local top = g.discard:find { transparent = false }
  return top and top.rank == "7"
end

rule "lower-after-seven" {
  text = "Only a seven or lower goes on a seven. A ten or a transparent card still goes on anything.",
  on = "play", waives = "equal-or-higher", when = on_a_seven,
  check = function(g, move)
    local card = move.cards[1]
    if card.value > 7 and card.rank ~= "10" and not card.transparent then return "After a seven, you must play a seven or lower." end
  end,
}
