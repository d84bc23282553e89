library { text = "Hate's rule cards, and its ideas for bots that make rules." }

local deck = use "uno-deck-ideas"

offer "rule cards" {
  { "either-way", "any-color" }, "free-number", "stacking", "seven-zero", "jump-in", "draw-until-playable", "no-action-finish", "doubles",
}

-- Hate allows so few moves that all of its own ideas allow more. Each waives the color rule, the number rule or both.
local COLOR, NUMBER, BOTH = { "same-color" }, { "next-number" }, { "same-color", "next-number" }

offer "ideas" {
  { name = "trumps", text = "Any {x} card goes on anything.", x = deck.COLORS, allow = "card.color == '{x}'", waives = BOTH },
  { name = "lucky-number", text = "Any {x} goes on anything.", x = deck.NUMBERS, allow = "card.number == {x}", waives = BOTH },
  { name = "echo", text = "The same number goes again, in any color.",
    allow = "card.number and card.number == g.number", waives = BOTH },
  { name = "climbing", text = "Any higher number may be played in place of the next number up.",
    allow = "card.number and card.number > (g.number or 0)", waives = NUMBER },
  { name = "sinking", text = "Any lower number may be played in place of the next number up.",
    allow = "card.number and card.number < (g.number or 0)", waives = NUMBER },
  { name = "evens", text = "Any even number may be played in place of the next number up.",
    allow = "card.number and card.number % 2 == 0", waives = NUMBER },
  { name = "odds", text = "Any odd number may be played in place of the next number up.",
    allow = "card.number and card.number % 2 == 1", waives = NUMBER },
  { name = "color-blind", text = "Colors do not have to match.", allow = "true", waives = COLOR },
  { name = "home-stretch", text = "From a hand of {x} cards or fewer, anything goes.", x = { 3, 4, 5 },
    allow = "seat.hand.count <= {x}", waives = BOTH },
  { name = "loose-cannons", text = "Skip, Reverse and Draw 2 go on any color.", allow = "not card.number", waives = COLOR },
}
