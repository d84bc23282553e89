library { text = "For Go Fish: whom each player asked last, and for what." }

var "last_asked" { text = "The player that a seat asked last.", per = "seat", reset = "round", seen = "all", label = false }
var "last_wanted" { text = "The rank that a seat asked for last.", per = "seat", reset = "round", seen = "all", label = false }

rule "note-the-ask" {
  text = "Each player's last ask is remembered, from turn to turn.",
  on = "ask",
  effect = function(g, move) move.seat.last_asked, move.seat.last_wanted = move.target, move.rank end,
}
