game {
  title = "Texas Hold'em", family = "Bluffing",
  text = "Bet on the best poker hand from your two cards and five shared. Your score is your chips.",
  seats = { 2, 9 }, usual_seats = 4, own_deal = true,
}

local betting = use "betting"
local french = use "french-deck"
local poker = use "poker-hands"
local rounds = use "rounds"
use "holdem-bots"

french.deck()
pile "board" { text = "The cards that everyone shares.", seen = "all", spread = true, empty = "no cards yet" }
look { pile = "draw", place = "side" }

setting "chips" { text = "The chips that each player starts with.", default = 200, min = 1, max = 100000000 }
setting "big_blind" { text = "The larger forced bet, and the smallest bet.", default = 2, min = 1, max = 100000000 }
setting "hands" { text = "Rounds in a game.", default = 50, min = 1 }

event "shown" { text = "A player is in a showdown.", fields = { "hand", "strength" } }

local STREETS = { [3] = "flop", [4] = "turn", [5] = "river" } -- by the cards on the board

status "progress" {
  show = function(g, seat)
    local holds = seat and not seat.out and not g.board.empty and poker.describe(poker.strength(g, { seat.hand, g.board }))
    return "Hand " .. g.round .. " of " .. g.hands .. "." .. (holds and " You have " .. holds .. "." or "")
  end,
}

rule "buy-in" {
  text = "Everyone starts with {chips} chips.",
  on = "setup",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, g.chips, { quiet = true }) end
  end,
}

rule "deal" {
  text = "Everyone is dealt two cards. The smallest bet is the big blind, {big_blind}.",
  on = "round_start",
  effect = function(g)
    g:deal(2)
    g.least_bet = g.big_blind
  end,
}

rule "blinds" {
  text = "The player at the dealer's left posts half the big blind, and the next all of it. With two players the dealer posts the half. Betting starts after them.",
  on = "round_start",
  after = function(g)
    local small = #g.seats_in == 2 and g.dealer or rounds.eldest(g)
    local big = rounds.left_of(g, small)
    g:raise("blind", small, math.floor(g.least_bet / 2))
    g:raise("blind", big, g.least_bet)
    betting.start(g, big)
  end,
}

rule "board-cards" {
  text = "Three cards, then one and one more go to the board, each time with betting from the dealer's left.",
  on = "bets_made",
  effect = function(g)
    if g.board.count >= 5 or g.draw.count < 3 then return g:end_round() end
    g:deal_to(g.board, g.board.empty and 3 or 1)
    local street = STREETS[g.board.count] or "next card"
    g:tell("The " .. street .. " is " .. (street == "flop" and table.concat(g.board.cards, " ") or g.board.top) .. ".")
    g:raise("bet_passes", g.dealer)
  end,
}

rule "showdown" {
  text = "The best five of a player's seven cards win. Nobody wins more from a player than they matched, and ties split a pot.",
  on = "score",
  effect = function(g)
    betting.pay_out(g, function(seat)
      local strength = poker.strength(g, { seat.hand, g.board })
      g:raise("shown", seat, poker.name(strength), poker.rough(strength))
      return strength
    end)
  end,
}

rule "show-cards" {
  text = "At a showdown, everyone who is still in shows their cards.",
  on = "shown",
  effect = function(g, shown)
    g:show_hand(shown.seat)
    g:tell(shown.seat .. " has " .. poker.describe(shown.strength) .. ".")
  end,
}

rule "last-hand" {
  text = "After {hands} rounds the most chips win. A tie is a shared win.",
  on = "standings",
  when = function(g) return g.round >= g.hands end,
  effect = rounds.end_with_best,
}
