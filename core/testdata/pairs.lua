game { title = "Pairs", seats = 4, teams = 2 }
cards { value = range(1, 20), face = "{value}" }
var "bags" { per = "team", default = 0, seen = "all" }

action "pass" {}
action "point" { takes = a_seat { others = true } }

rule "deal" { on = "round_start", effect = function(g) g:deal(2) end }
rule "next" { on = "move", after = function(g) g:end_turn() end }
