library { text = "Words for Hold'em: chips, blinds, limits and the length of the game." }

phrase "chips" { means = "set chips {number}", text = "That applies from the next game.", example = "everyone starts with 500 chips", says = {
  "everyone starts with {number} chips", "[we/you/players] start with {number} chips/dollars [each]", "<everyone> start_with/get {number} chips/dollars", "the buy_in/stack <be> {number} [chips]",
} }
phrase "big-blind" { means = "set big_blind {number}", example = "the big blind is 10", says = {
  "the big blind is {number}", "[raise/set] [the] big blind [to] {number} [chips]", "the minimum/smallest bet <be> {number} [chips]",
} }
for _, small in ipairs { 1, 2, 5, 10, 25, 50 } do
  phrase("blinds-" .. small) { means = "set big_blind " .. 2 * small, says = {
    ("the blinds are %d and %d"):format(small, 2 * small), ("[the] small blind <be> %d [chips]"):format(small),
  } }
end
phrase "hands" { means = "set hands {number}", example = "we play 20 hands", says = {
  "the game lasts {number} hands", "[we] [only] play {number} hands/rounds", "[the] game ends after {number} hands/rounds",
} }
phrase "antes" { means = "add antes", example = "everyone antes", says = { "everyone antes", "[we] play with antes", "<everyone> pay an ante" } }
phrase "rising-blinds" { means = "add rising-blinds", example = "the blinds go up", says = { "the blinds rise", "[the] blinds go_up/increase/double [every 10 hands]" } }
phrase "pot-limit" { means = "set pot_limit true", example = "we play pot limit", says = {
  "bets are limited to the pot", "[we] play pot limit", "you <not> bet/raise more than the pot",
} }
phrase "no-limit" { means = "set pot_limit false", says = { "bets have no limit", "[we] play no limit" } }
phrase "all-in" { is = "act", on = { "bet", "raise" }, when = "move.number == move.seat.bet + move.seat.score", says = { "go all in", "shove" } }
phrase "check-raise" { is = "act", on = "raise", when = "move.seat.acted and move.seat.bet == 0", says = { "check and then raise", "check raise" } }
phrase "no-check-raise" { means = "you may not check and then raise", says = { "nobody check raises", "no check raise" } }
phrase "bet-so-much" { is = "act", on = { "bet", "raise" }, waives = {}, when = "move.number {amount}", example = "you can't bet more than 20", says = {
  "bet or raise to {amount} chips", "bet/raise [to] {amount} [chips]",
} }
phrase "most-bet" { means = "you may not bet or raise to more than {number} chips", says = {
  "the largest bet is {number}", "[the] maximum/max/biggest bet/raise <be> {number} [chips]", "bets <be> capped/limited at/to {number} [chips]",
} }
phrase "limp" { is = "act", on = "call", waives = {}, when = "g.board.empty and g.price == g.least_bet", says = { "just call the big blind", "limp [in]" } }
phrase "no-limping" { means = "you may not just call the big blind", example = "no limping", says = { "nobody limps in", "no limping [in]" } }
phrase "early-raise" { is = "act", on = "raise", waives = {}, when = "g.board.empty", says = { "raise before the flop", "raise preflop/pre_flop" } }
phrase "early-fold" { is = "act", on = "fold", waives = {}, when = "g.board.empty", says = { "fold before the flop", "fold preflop/pre_flop" } }
phrase "raise-cap" {
  example = "you can only raise 3 times", text = "That counts everyone's raises together.",
  says = { "a betting round has at most {count} raises", "[you] [<may>] only raise {count} times", "[only/max/maximum/at_most] {count} raises <per> [betting] round" },
  script = [[
    var "{var}" { text = "The raises of this betting round.", default = 0, reset = "round", seen = "all", label = "raises" }
    rule "{rule}" { text = {says}, on = "raise", check = function(g) if g.{var} >= {count} then return "The raises are used up: call or fold." end end }
    rule "{rule}-count" {
      text = "Raises are counted afresh in each betting round.",
      on = { "raise", "bets_made" },
      effect = function(g, move) g.{var} = move.action == "raise" and g.{var} + 1 or 0 end,
    }]],
}
phrase "ante-size" { means = "set ante {number}", says = { "the ante is {number}", "[the] ante <be> {number} chips" } }
phrase "level-length" { means = "set level_length {number}", says = { "the blinds double every {number} hands", "[the] blinds go_up/increase/rise every {number} hands/rounds" } }
phrase "antes-first" { is = "impossible", lacks = "ante", text = 'Say "everyone antes" first, and then how much.', says = "ante <be> {number}" }
phrase "rising-first" { is = "impossible", lacks = "level_length", text = 'Say "the blinds go up" first, and then how often.', says = "go_up/increase/rise/double every {number}" }
phrase "winner-shows" {
  says = { "the last player in shows their cards", "[the] winner [<must>] [always] show/reveal your hand/cards" },
  script = [[rule "{rule}" { text = {says}, on = "score", when = function(_, round) return round.winner end, effect = function(g, round) g:show_hand(round.winner) end }]],
}
phrase "rebuy" {
  example = "you can buy back in", text = "It is done for them, as often as it takes.",
  says = { "whoever runs out of chips starts afresh", "[you/players] <may> rebuy/buy_back_in/buy_in_again", "[allow/unlimited] rebuys [<fine>]" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "score",
      after = function(g)
        for _, seat in ipairs(g.seats) do
          if seat.score <= 0 and seat.out ~= "game" then
            seat.score = g.chips
            g:tell(seat .. " buys back in.")
          end
        end
      end,
    }]],
}

phrase "no-wilds" { is = "impossible", text = "Poker hands are rated with every card as itself, and a sentence cannot make one wild.", says = "wild/joker" }
phrase "hand-order" { is = "impossible", text = "The order of poker hands is fixed, and a sentence cannot change it.", says = {
  "pair/straight/flush/house/kind/trips/quads beat/outrank/<be>_better/<be>_higher", "lowest/worst hand wins", "lowball",
} }
