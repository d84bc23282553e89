houserule { fits = { "hate", "uno" }, text = "A draw card may be answered with another of its kind. The first who does not takes the sum." }

local uno = use "uno-cards"

rule "chance-to-answer" {
  text = "A player who can answer a Draw 2 or Draw 4 does not take its cards yet.",
  on = "settle", waives = "take-penalty",
  when = function(g) return uno.is_hit(g) and g.turn:can("play") end,
}

rule "answer-in-kind" {
  text = "Only a draw card of the same kind answers, in any color. It passes the whole sum on.",
  on = "play", waives = "same-color?",
  when = uno.is_hit,
  check = function(g, move)
    if move.card.kind ~= g.discard.top.kind then return "Only another " .. g.discard.top.kind .. " answers this one." end
  end,
}

rule "take-the-sum" {
  text = "A player who draws instead of answering takes the whole sum, and as a rule loses the turn.",
  on = "draw", waives = { "draw-a-card", "cards-to-draw", "useless-draw?", "drawing-ends-turn?", "count-draws?" },
  when = uno.is_hit,
  effect = function(g, move)
    uno.pay(g, move.seat)
    if not g:has("uno-cards.lose_turn") or g["uno-cards.lose_turn"] then g:end_turn() end -- an old save has no such setting
  end,
}

status "sum" {
  show = function(g)
    local kind = uno.is_hit(g) and g.discard.top.kind
    if uno.PENALTY[kind] then return g.turn .. " owes " .. g.owed .. " cards. Another " .. kind .. " passes them on." end
  end,
}
