houserule { fits = { "hate", "uno" }, text = "The last card must be a number." }

rule "no-action-finish" {
  text = "Nobody goes out on a Skip, Reverse, Draw 2 or wild.",
  on = "play",
  when = function(g, move) return not move.card.number end,
  check = function(g, move)
    if move.seat.hand.count == 1 then return "Your last card must be a number." end
  end,
}
