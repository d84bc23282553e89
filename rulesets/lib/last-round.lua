library { text = "Who won the last round and who lost it, and rounds that count double." }

local lists = use "lists"

var "last_winner" { text = "The seat that won the last round.", seen = "all", label = false }
var "last_loser" { text = "The seat that lost it.", seen = "all", label = false }
var "total_before" { text = "A seat's total before the round was scored.", per = "seat", default = 0 }

var "scores_double" { text = "Whether a seat scores double for this round.", per = "seat", reset = "round", seen = "all", label = "double" }

rule "totals-before" {
  text = "The totals are noted as a round ends.",
  on = "round_end",
  effect = function(g)
    for _, seat in ipairs(g.seats) do seat.total_before = seat.score end
  end,
}

rule "winner-and-loser" {
  text = "A round's loser has the worst score in it, or else the most cards. Unless it was won outright, its winner has the best.",
  on = "score",
  after = function(g, round)
    local function result(seat) return (seat.score - seat.total_before) * (g.low_wins and -1 or 1) - seat.hand.count / 1000 end
    g.last_winner = round.winner or lists.best(g.seats, result)
    g.last_loser = lists.best(g.seats, function(seat) return -result(seat) end)
  end,
}

rule "double-score" {
  text = "A player whom a rule has promised double gets their score for the round twice.",
  on = "score",
  after = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.scores_double then g:score(seat, seat.score - seat.total_before) end
    end
  end,
}
