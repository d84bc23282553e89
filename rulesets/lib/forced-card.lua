library { fits = "tricks", text = "For trick-taking games: a ban gives way when it leaves a player no card." }

rule "forced-card" {
  text = "A player whom the rules leave no card plays one all the same, following suit if they can.",
  on = "settle",
  when = function(g) return not g.turn.hand.empty and not g.turn:can("play") end,
  effect = function(g)
    local seat = g.turn
    local suited = g.led and seat.hand:has { suit = g.led } and { suit = g.led } or nil
    seat:make("play", g:ask(seat, "The rules leave you no card. Which do you play all the same?", a_card { where = suited }))
  end,
}
