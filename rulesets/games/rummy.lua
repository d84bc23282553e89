game {
  title = "Rummy", family = "Collecting sets",
  text = "Lay down sets and runs, and be first to have no cards. Left in a hand, an ace is worth 1, a court card 10, and the rest their number.",
  seats = { 2, 6 }, usual_seats = 3, sort_by = "value", own_deal = true,
}

local lists = use "lists"
local melds = use "melds"
use "rounds"
use "match" -- playing to a target
use "draw-and-discard"
use "rummy-bots"
remove "match.dealer"

melds.deck()

pile "meld" { text = "A set or a run on the table.", slots = "as needed", seen = "all", spread = true }

setting "hand_size" { text = "Cards dealt to each player.", min = 1, default = function(seats) return seats == 2 and 10 or seats <= 4 and 7 or 6 end }
setting "target" { text = "The total that ends the game.", default = 100, min = 1 }
setting "turnovers" { text = "How often in a round the discards may become a new draw pile.", default = 2, min = 0 }
setting "aces_high" { text = "Whether an ace may follow a king, as well as come before a two.", default = false }

var "turned_over" { text = "How often the discards have been turned over.", default = 0, reset = "round", seen = "all", label = false }
var "first_laid" { text = "The turn in which the seat first laid cards down.", per = "seat", reset = "round", seen = "all", label = false }

action "meld" {
  text = "Lay down three or four of a rank, or three or more in suit and sequence.", tells = "{seat} melds {cards}.", also = "lay down",
  takes = some_cards { text = "a set or a run", sets = function(g, move) return melds.find(g, move.seat.hand, g.aces_high) end },
}
action "lay" {
  text = "Add a card to anyone's meld.", tells = "{seat} lays {card} on {pile}.", also = "lay off",
  takes = { a_card {}, a_pile { from = "meld" } },
}

phase "drawing" { text = "A turn begins with a draw, or with taking the top discard.", allows = { "draw", "take" } }
phase "discarding" { text = "After drawing, a player may meld and lay off, and then discards.", allows = { "meld", "lay", "discard" } }

rule "enough-cards" {
  text = "The deal must leave a card to turn up, and one to draw.",
  on = "validate",
  check = function(g)
    local most = math.floor((#g.deck - 2) / #g.seats)
    if g.hand_size > most then return "With " .. #g.seats .. " players there are cards for a hand_size of at most " .. most .. "." end
  end,
}

rule "deal" {
  text = "Everyone is dealt {hand_size} cards, and one is turned up.",
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g:deal_to(g.discard, 1)
  end,
}

rule "extend-meld" {
  text = "A card that is laid off must be the fourth of a set, or extend a run.",
  on = "lay",
  check = function(g, move)
    local card, meld = move.card, move.pile
    local related = card.wild or meld:has { rank = card.rank } or meld:has { suit = card.suit } -- which is quicker to tell
    if not (related and melds.fits(g, card, meld, g.aces_high)) then return "That card does not extend that meld." end
  end,
}

rule "lay-down" {
  text = "Melds lie face up, and belong to nobody.",
  on = { "meld", "lay" },
  effect = function(g, move)
    move.seat.first_laid = move.seat.first_laid or g.turns
    if move.action == "meld" then return g:move(move.cards, g:new_pile("meld")) end
    local lowest = move.pile.cards[1]
    if lowest and move.card.value == lowest.value - 1 then g:move(move.card, move.pile, "under") else g:move(move.card, move.pile) end
  end,
}

rule "going-out" {
  text = "The first player with no cards wins the round. It needs no discard.",
  on = { "meld", "lay", "discard" },
  after = function(g, move) if move.seat.hand.empty then g:end_round(move.seat) end end,
}

rule "turn-over" {
  text = "To draw from an empty pile, turn the discards over, unshuffled.",
  on = "drawing",
  when = function(g) return g.draw.empty and g.turned_over < g.turnovers end,
  effect = function(g)
    for _ = 1, g.discard.count do g:move(g.discard.top, g.draw) end
    g.turned_over = g.turned_over + 1
    g:tell("The discards are turned over as a new draw pile.")
  end,
}

rule "out-of-cards" {
  text = "After {turnovers} turnovers, a discard with nothing left to draw ends the round, and nobody scores.",
  on = "discard",
  when = function(g, move) return g.draw.empty and g.turned_over >= g.turnovers and move.seat.hand.count > 1 end,
  after = function(g)
    g:tell("The cards have run out, so nobody scores.")
    g:end_round()
  end,
}

local function pips_left(g) return lists.sum(g.seats, function(seat) return seat.hand:sum("pips") end) end

rule "winner-scores" {
  text = "Whoever goes out scores the cards in the others' hands.",
  on = "score",
  when = function(_, round) return round.winner end,
  effect = function(g, round) g:score(round.winner, pips_left(g)) end,
}

rule "going-rummy" {
  text = "That is doubled if the whole hand went down in one turn.",
  on = "score", waives = "winner-scores",
  when = function(g, round) return round.winner and round.winner.first_laid == g.turns end,
  effect = function(g, round)
    g:tell(round.winner .. " goes rummy, and scores double!")
    g:score(round.winner, 2 * pips_left(g))
  end,
}
