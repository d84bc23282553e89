houserule { fits = "palace", text = "An eight goes on anything, and the card under it is still the one to beat." }

rule "transparent-eights" {
  text = "An eight is transparent: the next play goes by the card under it.",
  cards = { rank = "8" }, become = { transparent = true },
}

rule "eights-go" {
  text = "An eight goes on anything.",
  on = "play", waives = "equal-or-higher",
  when = function(g, move) return move.cards[1].transparent end,
}
