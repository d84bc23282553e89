library { text = "Words for Rummy: aces, wild cards, the stock and going rummy." }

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
phrase "meld-of" { is = "act", on = "meld", waives = {}, when = "#move.cards {amount}", says = { "meld {amount} cards", "meld/lay_down {amount} cards at_once/together" } }
phrase "long-melds" { means = "you may not meld fewer than {number} cards", example = "melds need at least 4 cards", says = {
  "a meld needs {number} cards", "[a] melds need/<must>_have/<must>_<be> [at least] {number} [or more] cards [long]",
} }
phrase "early-lay-off" { is = "act", on = "lay", waives = {}, when = "not seat.first_laid", says = {
  "lay off before melding", "lay off [cards] before/until/unless you [have] meld [first]",
} }
phrase "meld-first" { means = "you may not lay off before melding", example = "you must meld before you can lay off", says = {
  "a meld comes before any laying off", "you <must> [have] meld [first] before [you] [<may>] lay off", "you <may> only lay off after/once/if you [have] meld",
} }
phrase "no-lay-offs" { means = "you may not lay off a card", says = { "nobody lays off", "no lay off/offs", "no layoffs" } }
phrase "go-rummy" { is = "event", on = "score", each = true, when = "seat.hand.empty and seat.first_laid == g.turns", says = { "go rummy", "get/make [a] rummy" } }
phrase "last-discard" {
  example = "you must discard to go out", says = { "going out takes a discard", "you <must> discard [a card] to go_out/win/finish", "you <must> go out with/on a discard" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = { "meld", "lay" },
      check = function(_, move)
        if move.seat.hand.count == (move.action == "meld" and #move.cards or 1) then return "Keep a card to discard." end
      end,
    }]],
}
