houserule { fits = "six-nimmt", text = "The deck has just the cards that the deal needs." }

pile "left_out" { label = "left out", empty = "" }
look { pile = "left_out", place = "side" }

rule "thin-the-deck" {
  text = "Only the lowest cards are used: {hand_size} for each player, and four for the rows.",
  on = "round_start",
  effect = function(g)
    local highest = g.hand_size * #g.seats + 4
    g:move(g.draw:all(function(card) return card.value > highest end), g.left_out)
  end,
}
