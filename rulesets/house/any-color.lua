houserule { fits = "hate", text = "The next number goes in any color." }

rule "any-color" {
  text = "A card with the right number goes in any color. Skip, Reverse and Draw 2 still need their own.",
  on = "play", waives = "same-color",
  when = function(g, move) return move.card.number end,
}

status "other-colors" {
  show = function(g)
    if not g.debtor then return "The right number goes in any color." end
  end,
}
