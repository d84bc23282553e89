houserule { title = "Rising blinds", text = "The blinds double every ten hands.", fits = "holdem" }

setting "level_length" { text = "Hands until the blinds double.", default = 10, min = 1 }

rule "rising-blinds" {
  text = "The blinds double every {level_length} hands, until the big one is all the chips in the game.",
  on = "round_start",
  effect = function(g)
    local doublings = math.floor((g.round - 1) / g.level_length)
    g.least_bet = math.max(g.big_blind, math.min(g.big_blind * 2 ^ doublings, g.chips * #g.seats))
  end,
}
