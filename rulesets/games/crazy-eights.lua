game {
  title = "Crazy Eights", family = "Emptying your hand",
  text = "Match the suit or the rank, and be first to have no cards. Eights go on anything. "
    .. "Left in a hand, an eight is worth 50, a court card 10, an ace 1, and the rest their number.",
  seats = { 2, 7 }, usual_seats = 3,
}

local french = use "french-deck"
local shedding = use "shedding" -- laying, drawing until a card goes, passing and going out
use "match"                     -- the dealer, and playing to a target
use "winner-scores"
use "crazy-eights-bots"
use "crazy-eights-ideas"

local POINTS = { ["8"] = 50, jack = 10, queen = 10, king = 10, ace = 1 }
french.deck { points = function(card) return POINTS[card.rank] or card.value end }

setting "hand_size" { text = "Cards dealt to each player.", min = 1, default = function(seats) return seats == 2 and 7 or 5 end }
setting "target" { text = "The total that wins the game.", min = 1, default = function(seats) return 50 * seats end }

var "suit" { text = "The suit to follow.", reset = "round", seen = "all" }

rule "start-card" {
  text = "Turn up a card to start on. An eight counts as its own suit.",
  on = { "round_start", "adopt" }, -- adopt: this game was swapped in for another
  effect = function(g)
    local top = shedding.start_card(g, { suit = french.SUITS })
    local suit_was_named = top and top.rank == "8" and g.suit
    if top and not suit_was_named then g.suit = top.suit end
  end,
}

rule "suit-or-rank" {
  text = "A card must match the suit to follow, or the top card's rank.",
  on = "play",
  check = function(g, move)
    local card, top = move.card, g.discard.top
    if not top or card.suit == g.suit or card.rank == top.rank then return end
    return card .. " matches neither " .. (g.suit or "the suit") .. " nor the " .. top.rank .. "."
  end,
}

rule "crazy-eight" {
  text = "An eight goes on anything.",
  on = "play", waives = "suit-or-rank",
  when = function(g, move) return move.card.rank == "8" end,
}

rule "next-suit" {
  text = "A card's suit is the next to follow, but an eight's player names one.",
  on = "play",
  effect = function(g, move)
    g.suit = move.card.suit
    if move.card.rank == "8" then g.suit = g:ask(move.seat, "Which suit?", a_word { name = "suit", from = french.SUITS }) end
  end,
}
