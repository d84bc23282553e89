library { text = "Words for Rummy: aces, wild cards, the stock and going rummy." }

phrase "aces-either-way" { means = "set aces_high true", example = "aces are high or low", says = {
  "aces are high or low", "aces <be>/count/<may>_<be> [both/either] high or/and low", "aces <be>/count/<may>_<be> low or high", "aces <may> <be> high [<too>]",
} }
phrase "aces-only-low" { means = "set aces_high false", says = { "aces are low only", "aces <be> [always/only] low" } }
phrase "wild-jokers" { means = "add rummy-jokers", example = "play with jokers", says = { "we play with wild jokers", "[we] play with jokers", "jokers <be> wild" } }
phrase "wild-in-melds" {
  says = { "{named} stands for any card in a meld", "{named} <be> wild" }, example = "twos are wild",
  text = "A meld needs two cards that are not wild.",
  script = [[rule "{rule}" { text = {says}, cards = function(card) return {named} end, become = { wild = true } }]],
}
phrase "turnovers" { means = "set turnovers {number}", says = {
  "the discards are turned over {number} times", "[you/we] [<may>] turn [over] the discards [over] {number} times",
} }
phrase "no-turnovers" { means = "set turnovers 0", says = { "the discards are never turned over", "the round ends when the stock/deck runs out" } }
phrase "no-doubling" { means = "off going-rummy", says = { "going rummy does not score double", "no double [points] for [going] rummy", "no rummy bonus" } }
phrase "meld-set" { is = "act", on = "meld", when = "move.cards[1].rank == move.cards[2].rank", says = { "meld a set", "lay down a set" } }
phrase "meld-run" { is = "act", on = "meld", when = "move.cards[1].rank ~= move.cards[2].rank", says = { "meld a run", "lay down a run/sequence" } }
phrase "lay-off" { is = "act", on = "lay", says = { "lay off a card", "lay off" } }
