library { text = "A match of several rounds: the deal goes round, and play stops at a target score." }
-- A game that uses this declares the setting "target".

local lists = use "lists"

rule "dealer" {
  text = "The last seat deals first, and the deal moves on each round. The player at the dealer's left starts.",
  on = "round_start",
  effect = function(g) g.turn = g.seats[1]:plus(g.round - 1) end,
}

rule "target" {
  text = "The game ends when a total reaches {target}. The best total wins, and a tie is a shared win.",
  on = "standings",
  when = function(g)
    return lists.find(g.seats, function(seat) return seat.score >= g.target end)
  end,
  effect = function(g)
    local leader = lists.best(g.seats, function(seat) return g.low_wins and -seat.score or seat.score end)
    g:end_game { winners = lists.keep(g.seats, function(seat) return seat.score == leader.score end) }
  end,
}
