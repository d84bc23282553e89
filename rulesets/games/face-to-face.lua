game {
  title = "The Game: Face to Face", family = "Laying cards in order",
  text = "Two rivals race to lay their own 58 cards on their own rising and falling piles.",
  seats = 2,
}

use "face-to-face-bots"

cards { value = range(2, 59), face = "{value}", per = "seat" }
look { print = "plain" } -- the deck is its publisher's

remove "draw"
pile "deck" { role = "stock", per = "seat" }
pile "up" {
  per = "seat", group = "row", seen = "all", spread = false,
  label = "↑ rising", empty = "1", fields = { start = 1, step = 1 },
}
pile "down" {
  per = "seat", group = "row", seen = "all", spread = false,
  label = "↓ falling", empty = "60", fields = { start = 60, step = -1 },
}
look { pile = "up", color = "yellow" }
look { pile = "down", color = "cyan" }

setting "hand_size" { text = "Cards in a full hand.", default = 6, min = 1, max = 58 }
setting "min_play" { text = "Cards owed each turn.", default = 2, min = 1 }
setting "draws" { text = "Cards drawn after a turn without helping.", default = 2, min = 1 }
setting "trick" { text = "How far back the backwards trick goes.", default = 10, min = 1, max = 57 }
setting "first" { text = "The seat that starts.", default = 1, min = 1, max = 2 }

var "laid" { text = "Cards laid this turn.", default = 0, reset = "turn", seen = "all", label = false }
var "helped" { text = "Whether a card has gone on a rival's pile this turn.", reset = "turn", seen = "all", label = false }

action "play" {
  text = "Lay a card on your own up or down, or on your rival's, as in: play 12 Bob.up",
  takes = { a_card {}, a_pile { from = "row" } },
  tells = "{seat} plays {card} on {pile}.",
}
action "end" { text = "End your turn and draw.", tells = "{seat} ends the turn." }

--- The number that a pile shows.
local function level(pile) return pile.top and pile.top.value or pile.start end

--- How far a card would move a pile on. Below 0 is the wrong way.
local function gap(card, pile) return (card.value - level(pile)) * pile.step end

local function on_own_pile(g, move) return move.pile.owner == move.seat end
local function on_rivals_pile(g, move) return move.pile.owner ~= move.seat end
local function owed(g) return g.min_play - g.laid end
local function more_cards(n) return n == 1 and "1 more card" or n .. " more cards" end
local function finished(seat) return seat.hand.empty and seat.deck.empty end

status "owed" {
  show = function(g)
    local state = owed(g) > 0 and " owes " .. more_cards(owed(g)) .. " this turn" or " may play on, or end the turn"
    return g.turn .. state .. (g.helped and ", and has helped " .. g.turn.next or "") .. "."
  end,
}

rule "deal" {
  text = "Each player takes {hand_size} cards from their own deck, and seat {first} starts.",
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g.turn = g.seats[g.first]
  end,
}

rule "sound-settings" {
  text = "A hand must hold the minimum.",
  on = "validate",
  check = function(g)
    if g.hand_size < g.min_play then return "A hand of " .. g.hand_size .. " cannot lay " .. g.min_play .. " cards a turn." end
  end,
}

rule "direction" {
  text = "Your own rising pile takes a higher card, and your falling pile a lower one.",
  on = "play",
  when = on_own_pile,
  check = function(g, move)
    local pile = move.pile
    if gap(move.card, pile) > 0 then return end
    return pile .. " is at " .. level(pile) .. ": it takes a " .. (pile.step > 0 and "higher" or "lower") .. " card."
  end,
}

rule "backwards-trick" {
  text = "On your own piles, a card exactly {trick} the wrong way is allowed, as often as you like.",
  on = "play", waives = "direction",
  when = function(g, move) return on_own_pile(g, move) and gap(move.card, move.pile) == -g.trick end,
}

rule "only-to-help" {
  text = "A card goes on a rival's pile only if it improves that pile, by any distance.",
  on = "play",
  when = on_rivals_pile,
  check = function(g, move)
    local pile = move.pile
    if gap(move.card, pile) < 0 then return end
    return pile .. " is at " .. level(pile) .. ": only a " .. (pile.step > 0 and "lower" or "higher") .. " card helps it."
  end,
}

rule "help-once" {
  text = "Only one card a turn may go on a rival's pile.",
  on = "play",
  when = on_rivals_pile,
  check = function(g, move)
    if g.helped then return "You have already helped " .. move.pile.owner .. " this turn." end
  end,
}

rule "lay" {
  text = "A card that is played goes on top of its pile, and counts toward the minimum whoever owns the pile.",
  on = "play",
  effect = function(g, move)
    g:move(move.card, move.pile)
    g.laid = g.laid + 1
    if on_rivals_pile(g, move) then g.helped = true end
  end,
}

rule "minimum" {
  text = "A turn is at least {min_play} cards, even with an empty deck.",
  on = "end",
  check = function(g)
    if owed(g) > 0 then return "You must lay " .. more_cards(owed(g)) .. " first." end
  end,
}

rule "end-turn" {
  text = "Only `end` closes a turn, even with an empty hand.",
  on = "end",
  after = function(g) g:end_turn() end,
}

rule "draw-two" {
  text = "As a turn ends its player draws {draws}, however many they laid, but never to more than a full hand.",
  on = "turn_end",
  effect = function(g) g.turn:draw(math.min(g.draws, g.hand_size - g.turn.hand.count)) end,
}

rule "helpers-refill" {
  text = "A player who helped their rival draws back up to {hand_size} cards instead.",
  on = "turn_end", waives = "draw-two",
  when = function(g) return g.helped end,
  effect = function(g) g.turn:draw(g.hand_size - g.turn.hand.count) end,
}

rule "win" {
  text = "Whoever lays their last card wins at once, even if it was their only card that turn.",
  on = "settle",
  when = function(g) return finished(g.turn) end,
  effect = function(g) g:end_game { winners = g.turn, text = g.turn .. " has laid every card, and wins." } end,
}

rule "lose" {
  text = "A player who owes a card and can lay none, not even to help, loses.",
  on = "settle",
  when = function(g) return owed(g) > 0 and not finished(g.turn) and not g.turn:can("play") end,
  effect = function(g) g:end_game { winners = g.turn.next, text = g.turn .. " cannot play. " .. g.turn.next .. " wins." } end,
}
