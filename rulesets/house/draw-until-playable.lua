houserule { fits = { "hate", "uno" }, text = "Draw until a card goes, or the draw pile is empty." }

local shedding = use "shedding"

rule "keep-drawing" {
  text = "A player who draws goes on until a card goes or none is left, and may play that card at once.",
  on = "draw",
  effect = function(g, move)
    local more = move.seat.drawn -- nil when the move took a penalty instead
    while more and not move.seat:can("play") do more = shedding.draw_card(move.seat) end
  end,
  after = function(g, move)
    if move.seat.drawn and move.seat:can("play") then g:cancel("turn") end
  end,
}
