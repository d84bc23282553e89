library { text = "Turns that a seat must miss, whenever they come." }

-- A rule adds to seat.turns_to_miss. For the next seat alone, g:skip() is enough.

var "turns_to_miss" { text = "Turns that a seat has yet to miss.", per = "seat", default = 0, reset = "round", seen = "all", label = false }
var "missing_turn" { text = "Whether the turn that has begun is one of those.", reset = "turn" }

rule "count-missed-turns" {
  text = "Each turn that comes to a player who must miss some counts as one of them.",
  on = "turn_start",
  when = function(g) return g.turn.turns_to_miss > 0 end,
  effect = function(g) g.turn.turns_to_miss, g.missing_turn = g.turn.turns_to_miss - 1, true end,
}

rule "miss-the-turn" {
  text = "Such a turn ends at once.",
  on = "settle", waives = "lose?",
  when = function(g) return g.missing_turn end,
  after = function(g)
    g:tell(g.turn .. " misses a turn.")
    g:end_turn()
  end,
}
