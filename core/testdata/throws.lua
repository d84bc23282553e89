game { seats = 2 }

cards { value = range(1, 6), face = "{value}" }
pile "row" { seen = "all" }
local HANDS = { "rock", "paper", "scissors" }

action "throw" { takes = a_word { from = HANDS }, tells = "{seat} has chosen." }
action "bid" { takes = { a_number { min = 1, max = 9 }, a_word { from = HANDS } }, tells = "{seat} bids {number}." }
action "mutter" { takes = a_word { from = HANDS }, tells = false }
action "shout" { takes = a_word { from = HANDS } }
action "covet" { takes = a_card { from = "row" }, tells = "{seat} covets a card." }
action "mark" { takes = a_card {} }
action "lay" { takes = a_card {}, tells = false }

rule "deal" {
  on = "round_start",
  effect = function(g)
    g:deal(2)
    g:move(g.draw.cards, g.row)
  end,
}
rule "laying" { on = "lay", effect = function(g, move) g:move(move.card, g.row) end }
rule "next" { on = "move", after = function(g) g:end_turn() end }
