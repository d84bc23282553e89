library { text = "The winner of a round scores the cards that the others still hold." }
-- A game that uses this gives its cards the field `points`.

local lists = use "lists"

rule "winner-scores" {
  text = "Whoever goes out scores the points in the others' hands. Nobody scores a round that nobody won.",
  on = "score",
  when = function(g, round) return round.winner end,
  effect = function(g, round)
    g:score(round.winner, lists.sum(g.seats, function(seat) return seat.hand:sum("points") end))
  end,
}
