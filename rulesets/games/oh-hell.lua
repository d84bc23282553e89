game {
  title = "Oh Hell", family = "Taking tricks",
  text = "Say how many tricks you will take, and take exactly that many.",
  seats = { 3, 7 }, usual_seats = 4, own_deal = true,
}

use("french-deck").deck()
local rounds = use "rounds"
local bidding = use "bidding" -- bids, and then tricks
use "oh-hell-bots"

pile "turned" { seen = "all", label = "sets trumps" }
look { pile = "draw", place = "side" }

setting "hand_size" {
  text = "The cards in each hand of the first deal, and of the last.",
  default = function(seats) return seats <= 5 and 10 or seats == 6 and 8 or 7 end, min = 1,
}
setting "hook" { text = "Whether the dealer must keep the bids from adding up to the tricks.", default = true }
setting "bonus" { text = "The points for taking exactly the tricks that you bid.", default = 10 }

local function last_round(g) return 2 * g.hand_size - 1 end

status "rounds-left" { show = function(g) return "This is round " .. g.round .. " of " .. math.max(g.round, last_round(g)) .. "." end }

rule "enough-cards" {
  text = "The deck must cover the hands, and a card to turn.",
  on = "validate",
  check = function(g)
    local most = math.floor((#g.deck - 1) / #g.seats)
    if g.hand_size > most then return "With " .. #g.seats .. " players and a card to turn, hand_size can be at most " .. most .. "." end
  end,
}

rule "deal" {
  text = "The first deal is {hand_size} cards each. Hands shrink by a card each round, down to one, and then grow back.",
  on = "round_start",
  effect = function(g) g:deal(math.min(math.abs(g.hand_size - g.round) + 1, g.hand_size)) end,
}

rule "turn-trumps" {
  text = "The next card is turned, and its suit is trumps.",
  on = "round_start",
  when = function(g) return not g.draw.empty end,
  effect = function(g)
    g:deal_to(g.turned, 1)
    g.trumps = g.turned.top.suit
  end,
}

rule "the-hook" {
  text = "The dealer may not make the bids add up to the tricks, so somebody must miss.",
  on = "bid",
  when = function(g, move) return g.hook and move.seat == g.dealer end,
  check = function(g, move)
    if bidding.total(g) + move.tricks == move.seat.hand.count then return "The dealer may not make the bids add up to the tricks." end
  end,
}

rule "a-point-a-trick" {
  text = "Each trick scores 1.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.tricks) end
  end,
}

rule "exact-bid" {
  text = "Whoever takes exactly the tricks that they bid scores {bonus} more.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.tricks == seat.tricks_bid then
        g:tell(seat .. " made a bid of " .. seat.tricks_bid .. ".")
        g:score(seat, g.bonus)
      end
    end
  end,
}

rule "last-round" {
  text = "The game ends when the hands have grown back. The highest total wins, and a tie is a shared win.",
  on = "standings",
  when = function(g) return g.round >= last_round(g) end,
  effect = function(g) rounds.end_with_best(g) end,
}
