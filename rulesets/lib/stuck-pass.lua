library { text = "For The Game and Face to Face: a player who may pass has not lost." }

var "idle_turns" { text = "Turns in a row in which no card was laid.", default = 0, reset = "round" }

rule "count-idle-turns" {
  text = "Turns in which no card is laid are counted.",
  on = "turn_end",
  effect = function(g) g.idle_turns = g.laid == 0 and g.idle_turns + 1 or 0 end,
}

rule "may-still-pass" {
  text = "A player who is stuck has not lost while they may end the turn, unless everyone has just passed.",
  on = "settle", waives = "lose",
  when = function(g) return (g.laid > 0 or g.idle_turns < #g.seats) and g.turn:can("end") end,
}
