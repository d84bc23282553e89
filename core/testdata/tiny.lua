game { seats = { 2, 6 } }

cards { value = range(1, 12), face = "{value}" }
pile "heap" { seen = "all" }
pile "grave" {}
var "note" { default = "" }

action "play" { takes = a_card {} }
action "bury" { takes = some_cards { min = 2, max = 2 } }

rule "deal" { on = "round_start", effect = function(g) g:deal(3) end }
rule "rising" {
  on = "play",
  check = function(g, move)
    if g.heap.top and move.card.value < g.heap.top.value then return "Too low." end
  end,
}
rule "lay" { on = "play", effect = function(g, move) g:move(move.card, g.heap) end }
rule "burial" { on = "bury", effect = function(g, move) g:move(move.cards, g.grave) end }
rule "next" { on = "move", after = function(g) g:end_turn() end }
rule "lose" {
  on = "settle",
  when = function(g) return not g.turn:can() end,
  effect = function(g) g:end_game { winners = g.turn.next } end,
}
