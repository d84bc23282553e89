houserule { fits = "crazy-eights", text = "Eights are not wild." }

off "crazy-eight"

rule "plain-eight" {
  text = "An eight must match like any card, and names no suit.",
  on = "play", waives = "next-suit",
  when = function(g, move) return move.card.rank == "8" end,
  effect = function(g, move) g.suit = move.card.suit end,
}
