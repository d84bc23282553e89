houserule { fits = { "hate", "uno" }, text = "Draw until a card goes, or the draw pile is empty." }

local shedding = use "shedding"

rule "keep-drawing" {
  text = "A player with no card that goes draws until one does or none is left, and may play it at once.",
  on = "draw",
  when = function(g, move) return not move.seat:can("play") end,
  effect = function(g, move)
    local more = true
    while more and not move.seat:can("play") do more = shedding.draw_card(move.seat) end
  end,
  after = function(g, move)
    if move.seat:can("play") then g:cancel("turn") end
  end,
}
