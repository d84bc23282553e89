houserule { fits = { "hate", "uno" }, text = "A 7 swaps hands with a chosen seat, and a 0 passes all hands on." }

rule "seven-swaps" {
  text = "Whoever plays a 7 swaps hands with a seat of their choice, unless it was their last card.",
  on = "play",
  when = function(g, move) return move.card.number == 7 and move.seat.hand.count > 1 end,
  after = function(g, move)
    g:exchange(move.seat.hand, g:ask(move.seat, "Swap hands with whom?", a_seat { others = true }).hand)
  end,
}

rule "zero-passes" {
  text = "A 0 passes every hand on in the direction of play, unless it was a last card.",
  on = "play",
  when = function(g, move) return move.card.number == 0 and move.seat.hand.count > 1 end,
  after = function(g, move)
    for places = 1, #g.seats - 1 do g:exchange(move.seat.hand, move.seat:plus(places * g.direction).hand) end
    g:tell("Every hand moves on one seat.")
  end,
}
