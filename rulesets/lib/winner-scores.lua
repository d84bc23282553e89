library { text = "The winner of a round scores the cards that the others still hold." }
-- A game that uses this gives its cards the field `points`.

local lists = use "lists"

rule "winner-scores" {
  text = "Whoever goes out scores the points in the others' hands. Nobody scores a round that nobody won.",
  on = "score",
  when = function(g, round) return round.winner end,
  effect = function(g, round)
    -- The winner holds cards too if a house rule gave them some as they went out.
    local others = lists.keep(g.seats, function(seat) return seat ~= round.winner end)
    g:score(round.winner, lists.sum(others, function(seat) return seat.hand:sum("points") end))
  end,
}
