library { text = "Words for Hold'em: chips, blinds, limits and the length of the game." }

phrase "chips" { means = "set chips {number}", text = "That applies from the next game.", example = "everyone starts with 500 chips", says = {
  "everyone starts with {number} chips", "[we/you/players] start with {number} chips [each]", "the buy_in/stack <be> {number} [chips]",
} }
phrase "big-blind" { means = "set big_blind {number}", example = "the big blind is 10", says = {
  "the big blind is {number}", "[raise/set] [the] big blind [to] {number} [chips]", "the minimum/smallest bet <be> {number} [chips]",
} }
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
phrase "check-raise" { is = "act", on = "raise", when = "move.seat.acted_at == 0", says = { "check and then raise", "check raise" } }
