library { fits = "crazy-eights", text = "Cards that make the next player draw, in a shedding game that has none of its own." }
-- A rule aims cards at the next player with: g:raise("pick_up", seat, 2)
-- They are drawn once the move is over, so that draw-answers can give that player a chance to answer.

event "pick_up" { text = "A seat makes the next player draw.", fields = { "count" } }

var "debtor" { text = "The seat that must draw.", reset = "round", seen = "all", label = false }
var "owed" { text = "The cards that it must take.", default = 0, reset = "round", seen = "all", label = false }

local function pay(g)
  local seat, count = g.debtor, g.owed
  g.debtor, g.owed = nil, 0
  seat:draw(count)
end

rule "aim" {
  text = "Cards that the next player must draw are added to any that were owed.",
  on = "pick_up",
  effect = function(g, move) g.debtor, g.owed = move.seat.next, g.owed + move.count end,
}

rule "take-penalty" {
  text = "A player who owes cards takes them, even at the end of a round. That does not cost them their turn.",
  on = { "settle", "round_end" },
  when = function(g) return g.debtor end,
  effect = pay,
}
