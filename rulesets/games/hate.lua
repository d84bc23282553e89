game {
  title = "The Bastardly Game of Hate", family = "Emptying your hand",
  text = "Uno's cards, far too many of them, and only the next number in the same color goes. Lowest score wins.",
  seats = { 2, 5 }, usual_seats = 3, low_wins = true,
}

local shedding = use "shedding" -- laying, drawing, passing and going out
local uno = use "uno-cards"     -- the deck, and what its special cards do
use "match"                     -- the dealer, and playing to a target
use "creator"                   -- the creator's clause
use "hate-bots"
use "hate-ideas"

setting "hand_size" { text = "Cards dealt to each player.", default = 20, min = 1 }
setting "target" { text = "The total that ends the game.", default = 250, min = 1 }

var "number" { text = "The number to play off.", reset = "round", seen = "all", label = false }

local function following(number) return (number + 1) % 10 end

status "to-play" {
  show = function(g)
    if uno.is_hit(g) then return end
    local color = g.color and g.color .. " " or ""
    if not g.number then return "Any " .. color .. "number goes." end
    return "Play off " .. color .. g.number .. ": next is " .. color .. following(g.number) .. "."
  end,
}

rule "start-card" {
  text = "Turn up a card to start on. While it is not a number, put it back and turn another.",
  on = { "round_start", "adopt" },
  effect = function(g)
    local top = shedding.start_card(g, { kind = "number" })
    -- After a swap there may be discards already. Play goes on from their last number, unless a wild came after it.
    local last = g.discard:find { kind = { "number", "wild", "wild-draw4" } }
    g.color, g.number = top and top.color or g.color, last and last.number or g.number
  end,
}

rule "deal-again" {
  text = "If no number card is left to turn up, deal again.",
  on = "round_start",
  after = function(g)
    if g.discard.empty and not g.draw:has { kind = "number" } then g:redeal() end
  end,
}

rule "same-color" {
  text = "A number, Skip, Reverse or Draw 2 goes only on its own color.",
  on = "play",
  when = function(g, move) return g.color and move.card.color end,
  check = function(g, move)
    if move.card.color ~= g.color then return "The color is " .. g.color .. "." end
  end,
}

rule "next-number" {
  text = "A number card must be the next number: on a 4, only a 5. After 9 comes 0.",
  on = "play",
  when = function(g, move) return g.number and move.card.number end,
  check = function(g, move)
    local wanted = following(g.number)
    if move.card.number ~= wanted then return "After " .. g.number .. " comes " .. wanted .. "." end
  end,
}

rule "number-follows" {
  text = "A number card sets the number to play off. Skip, Reverse and Draw 2 leave it as it was.",
  on = "play",
  when = function(g, move) return move.card.number end,
  effect = function(g, move) g.number = move.card.number end,
}

rule "wild-last-resort" {
  text = "A wild goes only when no other kind of card in the hand does.",
  on = "play",
  when = function(g, move) return move.card.wild end,
  check = function(g, move)
    if move.seat:can("play", { color = uno.COLORS }) then return "You have another card that goes." end
  end,
}

rule "name-number" {
  text = "A wild's player also names a number to play off: after green 7 comes a green 8.",
  on = "play",
  when = function(g, move) return move.card.wild and move.seat.hand.count > 1 end,
  effect = function(g, move)
    g.number = g:ask(move.seat, "Which number?", a_number { min = 0, max = 9 })
  end,
}

rule "drawing-ends-turn" {
  text = "Drawing ends the turn, even if the card would go.",
  on = "draw",
  after = function(g) g:end_turn() end,
}

rule "count-hands" {
  text = "Everyone scores their hand: numbers at face value, Skip, Reverse and Draw 2 at 20, wilds at 50.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.hand:sum("points")) end
  end,
}
