library { fits = "tricks", text = "For trick-taking games: a ban gives way when it leaves a player no card." }

local tricks = use "tricks"

rule "forced-card" {
  text = "A player whom the rules leave no card plays one all the same, following suit if they can.",
  on = "settle",
  when = function(g) return (g.phase or "playing") == "playing" and not g.turn.hand.empty and not g.turn:can("play") end,
  effect = function(g)
    local seat = g.turn
    local must_follow = g.led and tricks.holds(g, seat.hand, g.led)
    local allowed = seat.hand:all(function(card) return not must_follow or tricks.suit_of(g, card) == g.led end)
    seat:make("play", g:ask(seat, "The rules leave you no card. Which do you play all the same?", a_card { from = allowed }))
  end,
}
