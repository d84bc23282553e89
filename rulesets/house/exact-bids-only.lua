houserule { fits = "oh-hell", text = "Only exact bids score." }

rule "exact-or-nothing" {
  text = "Tricks score only for a player who takes exactly what they bid.",
  on = "score", waives = "a-point-a-trick",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.tricks == seat.tricks_bid then g:score(seat, seat.tricks) end
    end
  end,
}
