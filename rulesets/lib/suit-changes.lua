library { fits = { "crazy-eights", "uno-cards" }, text = "Tells other rules of a play that changes the suit or the color to follow." }
-- For a game that uses uno-cards, or that keeps the suit to follow in the variable "suit".

event "suit_change" { text = "A seat's play has changed the suit or the color to follow." }

var "followed" { text = "The suit or color that was to be followed before this move." }

local function to_follow(g) return g[g:has("uno-cards") and "color" or "suit"] end

rule "note-the-suit" {
  text = "The suit or color to follow is noted after each move.",
  on = "settle",
  after = function(g) g.followed = to_follow(g) end,
}

rule "suit-changed" {
  text = "A play changes it by matching in another way, or by naming a different one.",
  on = "play",
  after = function(g, move)
    if g.followed and g.followed ~= to_follow(g) then g:raise("suit_change", move.seat) end
  end,
}
