game { seats = { 2, 6 } }

cards { value = range(1, 8), face = "n{value}" }
pile "heap" { seen = "all" }
action "shed" { takes = a_card {} }
rule "shedding" { on = "shed", effect = function(g, move) g:move(move.card, g.heap) end }
