library { text = "Uno's rule cards, and its ideas for bots that make rules." }

local deck = use "uno-deck-ideas"

offer "rule cards" { "stacking", "seven-zero", "jump-in", "doubles", "no-action-finish", { "forced-play", "draw-until-playable" } }

local MATCH = { "match" }

offer "ideas" {
  { name = "trumps", text = "Any {x} card goes on anything.", x = deck.COLORS, allow = "card.color == '{x}'", waives = MATCH },
  { name = "lucky-number", text = "Any {x} goes on anything.", x = deck.NUMBERS, allow = "card.number == {x}", waives = MATCH },
  { name = "loose-cannons", text = "Skip, Reverse and Draw 2 go on any color.", allow = "not card.number", waives = MATCH },
  { name = "ladder", text = "The next number up goes in any color.", waives = MATCH,
    allow = "card.number and g.discard.top and g.discard.top.number == card.number - 1" },
}
