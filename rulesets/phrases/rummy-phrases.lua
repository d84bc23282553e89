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
phrase "only-sets" { means = "you may not meld a run", says = { "only sets are melded", "you <may> only meld/lay_down sets", "no runs" } }
phrase "only-runs" { means = "you may not meld a set", says = { "only runs are melded", "you <may> only meld/lay_down runs", "no sets" } }
phrase "short-run" { is = "act", on = "meld", waives = {}, when = "move.cards[1].rank ~= move.cards[2].rank and #move.cards < {number}", says = "meld a run of under {number} cards" }
phrase "long-runs" { means = "you may not meld a run of under {number} cards", says = {
  "a run needs {number} cards", "[a] runs need/<must>_have/<must>_<be> [at least] {number} [or more] cards [long]",
} }
phrase "opening-meld" {
  example = "you need 30 points to meld", text = "It must be one meld, and later ones may be smaller.",
  says = { "your first meld must count {number}", "you need [at least] {number} points to meld/open/lay_down", "your/the first meld <must> <be> [worth] [at least] {number} [points]" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "meld",
      when = function(_, move) return not move.seat.first_laid end,
      check = function(_, move)
        local pips = 0
        for _, card in ipairs(move.cards) do pips = pips + card.pips end
        if pips < {number} then return "Your first meld must count at least {number}." end
      end,
    }]],
}
phrase "shuffled-turnover" {
  says = { "the discards are shuffled when they are turned over", "shuffle/reshuffle the discard [pile] [<when> the <stock> run_out/<be>_empty]" },
  script = [[rule "{rule}" { text = {says}, on = "drawing", when = function(g) return g.draw.empty end, effect = function(g) g:shuffle(g.draw) end }]],
}
phrase "own-melds" { is = "impossible", text = "Melds belong to nobody, and a sentence cannot change that.", says = { "own melds", "people/players/else 's melds" } }
