library { text = "Before the tricks are played, everyone says in turn how many they will take." }
-- A game that uses this deals the cards, and scores each `seat.tricks_bid` against `seat.tricks`. A check on "bid" reads `move.tricks`.
-- To bid in words, replace the action's `takes` with `a_word { name = "tricks" }`. A word that is no number counts as 0.

local lists = use "lists"
use "tricks"

action "bid" {
  text = "Say how many tricks you will take.",
  takes = a_number { name = "tricks", min = 0, max = function(_, move) return move.seat.hand.count end },
  tells = "{seat} bids {tricks}.",
}

phase "bidding" { text = "Everyone bids once, in turn.", allows = "bid" }
phase "playing" { text = "When all have bid, the tricks are played.", allows = "play" }

var "tricks_bid" { text = "The tricks that a seat has bid this round.", per = "seat", reset = "round", seen = "all", label = "bid" }
var "first_bidder" { text = "The seat that bid first, and so leads.", reset = "round", seen = "all", label = false }

local function amount(move) return tonumber(move.tricks) or 0 end

local function total(g) return lists.sum(g.seats, function(seat) return seat.tricks_bid or 0 end) end

--- The first seat, from this one on, that has yet to bid.
local function next_bidder(g, seat)
  for _ in ipairs(g.seats_in) do
    if not seat.tricks_bid then return seat end
    seat = seat.next
  end
end

status "bids-so-far" {
  show = function(g) return g.phase == "bidding" and "Tricks bid so far: " .. total(g) .. " of " .. g.turn.hand.count .. "." end,
}

rule "bid-in-turn" {
  text = "A bid stands for the round. After the last one, the first bidder leads.",
  on = "bid",
  effect = function(g, move) move.seat.tricks_bid, g.first_bidder = amount(move), g.first_bidder or move.seat end,
  after = function(g, move)
    local bidder = next_bidder(g, move.seat)
    if not bidder then g.phase = "playing" end
    g:end_turn(bidder or g.first_bidder)
  end,
}

rule "no-more-trumps" {
  text = "Trumps do not carry over to another game.",
  on = "retire",
  effect = function(g) g.trumps, g.top_trumps = nil, nil end,
}

return { amount = amount, total = total, next_bidder = next_bidder }
