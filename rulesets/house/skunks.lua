houserule { title = "Skunks", text = "A win by more than 30 counts as two games, and by more than 60 as three.", fits = "cribbage" }

local lists = use "lists"

rule "skunks" {
  text = "The first to reach {target} wins. A loser more than 30 behind is skunked, and more than 60 behind double skunked.",
  on = { "points", "settle" }, waives = "first-home",
  after = function(g)
    local winner = lists.find(g.seats, function(seat) return seat.score >= g.target end)
    if not winner then return end
    local lead = winner.score - winner:plus(1).score
    local skunk = lead > 60 and "A double skunk: it counts as three games." or lead > 30 and "A skunk: it counts as two games." or nil
    g:end_game { winners = winner, text = skunk }
  end,
}
