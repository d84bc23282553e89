game {
  title = "The Game", family = "Laying cards in order", by = "Steffen Benndorf (NSV, 2015)",
  text = "Work together to lay all 98 cards on two rising and two falling piles.",
  seats = { 1, 5 }, usual_seats = 1, cooperative = true, low_wins = true,
}

local lists = use "lists"
use "table-talk"    -- say and hint
use "thegame-bots"
use "thegame-ideas" -- for rule cards, and for bots that make rules

local VALUES = range(2, 99)
cards { value = VALUES, face = "{value}" }
look { print = "plain" } -- the deck is its publisher's

for _, name in ipairs { "up1", "up2" } do
  pile(name) { group = "row", seen = "all", label = "↑ rising", empty = "1", fields = { start = 1, step = 1 } }
end
for _, name in ipairs { "down1", "down2" } do
  pile(name) { group = "row", seen = "all", label = "↓ falling", empty = "100", fields = { start = 100, step = -1 } }
end
look { pile = "row", where = { step = 1 }, color = "yellow" }
look { pile = "row", where = { step = -1 }, color = "cyan" }

setting "hand_size" { text = "Cards in a full hand.", min = 1, default = function(seats) return math.max(9 - seats, 6) end }
setting "min_play" { text = "Cards owed each turn.", default = 2, min = 1 }
setting "min_late" { text = "Cards owed each turn once the draw pile is empty.", default = 1, min = 1 }
setting "trick" { text = "How far back the backwards trick goes.", default = 10, min = 1, max = 97 }
setting "first" { text = "The seat that starts.", default = 1, min = 1, max = 5 }

var "laid" { text = "Cards laid this turn.", default = 0, reset = "turn", seen = "all", label = false }

action "play" { text = "Lay a card on a pile.", takes = { a_card {}, a_pile { from = "row" } }, tells = "{seat} plays {card} on {pile}." }
action "end" { text = "End your turn and refill your hand.", tells = "{seat} ends the turn." }

--- The number that a pile shows.
local function level(pile)
  local top = pile.top
  return top and top.value or pile.start
end

--- How far a card would move a pile on. Below 0 is the wrong way.
local function gap(card, pile) return (card.value - level(pile)) * pile.step end

--- How many more cards the player on turn must lay.
local function owed(g) return (g.draw.empty and g.min_late or g.min_play) - g.laid end

local function sits_out(g) return g.laid == 0 and g.turn.hand.empty end
local function more_cards(n) return n == 1 and "1 more card" or n .. " more cards" end

local function cards_left(g)
  local to_draw = g.draw:how_many { value = VALUES } -- a house rule's own cards do not count
  return to_draw + lists.sum(g.seats, function(seat) return seat.hand.count end)
end

status "owed" {
  show = function(g)
    if owed(g) > 0 then return g.turn .. " owes " .. more_cards(owed(g)) .. " this turn." end
    return g.turn .. " may play on, or end the turn."
  end,
}

rule "deal" {
  text = "Everyone is dealt {hand_size} cards, and seat {first} starts.",
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g.turn = g.seats[g.first]
  end,
}

rule "sound-settings" {
  text = "A hand must hold the minimum, the deck must hold the hands, and the starting seat must be taken.",
  on = "validate",
  check = function(g)
    local most = math.max(g.min_play, g.min_late)
    if g.hand_size < most then return "A hand of " .. g.hand_size .. " cannot lay " .. most .. " cards a turn." end
    if g.hand_size * #g.seats > #g.deck then return "The deck cannot deal " .. g.hand_size .. " cards each." end
    if g.first > #g.seats then return "There is no seat " .. g.first .. "." end
  end,
}

rule "direction" {
  text = "A rising pile takes a higher card, a falling pile a lower one.",
  on = "play",
  check = function(g, move)
    local pile = move.pile
    if gap(move.card, pile) > 0 then return end
    return pile .. " is at " .. level(pile) .. ": it takes a " .. (pile.step > 0 and "higher" or "lower") .. " card."
  end,
}

rule "backwards-trick" {
  text = "A card exactly {trick} the wrong way is allowed, as often as you like.",
  on = "play", waives = "direction",
  when = function(g, move) return gap(move.card, move.pile) == -g.trick end,
}

rule "lay" {
  text = "A card that is played goes on top of its pile.",
  on = "play",
  effect = function(g, move)
    g:move(move.card, move.pile)
    g.laid = g.laid + 1
  end,
}

rule "minimum" {
  text = "A turn is at least {min_play} cards, or at least {min_late} once the draw pile is empty.",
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

rule "refill" {
  text = "As a turn ends, its player draws back up to {hand_size} cards.",
  on = "turn_end",
  effect = function(g) g.turn:draw(g.hand_size - g.turn.hand.count) end,
}

rule "win" {
  text = "The team wins the moment that the hands and the draw pile are empty.",
  on = "settle",
  when = function(g) return g.draw.empty and not lists.find(g.seats, function(seat) return not seat.hand.empty end) end,
  effect = function(g) g:end_game { winners = g.seats, score = 0, text = "No cards left: you beat The Game!" } end,
}

rule "sit-out" {
  text = "A player with no cards sits out, and the others go on.",
  on = "settle",
  when = sits_out,
  effect = function(g) g:end_turn() end,
}

rule "lose" {
  text = "The team loses when a player owes a card and can lay none. The score is the cards left: 10 or fewer is a super result.",
  on = "settle",
  when = function(g) return owed(g) > 0 and not g.turn:can("play") and not sits_out(g) end,
  effect = function(g)
    local left = cards_left(g)
    local verdict = left <= 10 and "Still, a super result!" or "That calls for practice."
    g:end_game { score = left, text = g.turn .. " cannot play, so the team loses. Cards left: " .. left .. ". " .. verdict }
  end,
}

return { level = level, gap = gap, owed = owed, sits_out = sits_out, cards_left = cards_left }
