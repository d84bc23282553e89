game { text = "A game whose every name is hard for Lua to read.", seats = { 2, 3 } }

cards {
  ["pip-count"] = range(1, 6), tone = { "sky-blue", "rosé" },
  face = "{pip-count}-{tone}", short = { "{pip-count}{tone:1}", "{tone} +{pip-count}", "{tone:1}★{pip-count}" },
}
cards { ["pip-count"] = 0, tone = "none", face = "5-5" }

pile "side-pile" { seen = "all", group = "row" }
pile "2nd" { seen = "all", group = "row" }
pile "Stoß" { seen = "all", per = "seat", group = "row" }
var "times-laid" { default = 0, seen = "all" }

action "lay-down" { text = "Lay a card.", takes = { a_card { name = "my-card" }, a_pile { from = "row" } }, tells = "" }
action "end" { text = "End the turn." }

status "nothing" { show = function() return "" end }
status "spaces" { show = function() return "  " end }
status "not-yet" { show = function(g) return g["times-laid"] > 0 and "A card is down." end }

rule "deal" { text = "Everyone gets three cards.", on = "round_start", effect = function(g) g:deal(3) end }

rule "own-pile" {
  text = "Nobody lays on another's pile.",
  on = "lay-down",
  check = function(_, move)
    if move.pile.owner and move.pile.owner ~= move.seat then return "That pile is not yours." end
  end,
}

rule "lay" {
  text = "The card goes on the pile.",
  on = "lay-down",
  effect = function(g, move)
    g:move(move["my-card"], move.pile)
    g["times-laid"] = g["times-laid"] + 1
  end,
}

rule "end" { text = "The turn passes.", on = "end", effect = function(g) g:end_turn() end }
