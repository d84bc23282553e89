houserule { fits = "winner-scores", text = "Everyone scores their own hand, and the lowest total wins." }

local lists = use "lists"

rule "own-hand" {
  text = "Everyone scores the points left in their own hand.",
  on = "score", waives = "winner-scores",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.hand:sum("points")) end
  end,
}

rule "lowest-wins" {
  text = "The game ends when a total reaches {target}. The lowest total wins, and a tie is a shared win.",
  on = "standings", waives = "target",
  when = function(g) return lists.find(g.seats, function(seat) return seat.score >= g.target end) end,
  effect = function(g)
    local leader = lists.best(g.seats, function(seat) return -seat.score end)
    g:end_game { winners = lists.keep(g.seats, function(seat) return seat.score == leader.score end) }
  end,
}
