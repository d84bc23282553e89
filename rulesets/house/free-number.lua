houserule { fits = "hate", text = "After a Skip, Reverse or Draw 2, any number of that color goes." }

local function is_action_card(top) return top and top.color and not top.number end

rule "free-number" {
  text = "On a Skip, Reverse or Draw 2, any number of that color goes.",
  on = "play", waives = "next-number",
  when = function(g, move) return is_action_card(g.discard.top) and move.card.color == g.discard.top.color end,
}

status "any-number" {
  show = function(g)
    if is_action_card(g.discard.top) and not g.debtor then return "Any other " .. g.discard.top.color .. " number goes as well." end
  end,
}
