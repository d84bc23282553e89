houserule { fits = "golf", text = "When someone's six cards are up, each of the others has one more turn." }

local lists = use "lists"

var "closer" { text = "Who first had six cards up.", reset = "round", seen = "all", label = "last turns after" }

rule "close-the-hole" {
  text = "The first player to have six cards face up takes no more turns.",
  on = "place", waives = "six-up",
  after = function(g, move)
    local hidden = lists.find(move.seat.grid, function(slot) return slot.top and not slot.top.face_up end)
    if not hidden then g.closer = g.closer or move.seat end
  end,
}

rule "last-shot" {
  text = "The round ends when the turn would come back to that player.",
  on = "turn_end",
  when = function(g) return g.closer == g.turn.next end,
  effect = function(g) g:end_round() end,
}
