library { text = "Trick-taking: everyone lays a card, following suit, and whoever lays the best takes the trick and leads." }
-- A game that uses this deals cards that have a `suit` and a `value`, and scores `seat.tricks`
-- or the cards of each `trick_won`. For trumps it sets `g.trumps` to a suit.
-- Cards that it lists in `g.top_trumps`, the best first, count as trumps whatever their suit, and beat all the others.
-- A seat that is out plays no card to a trick. In a game with phases, call that of the tricks "playing". For bids, see "bidding".

pile "trick" { seen = "all", spread = true }
pile "discard" { seen = "all", label = "earlier tricks" }
look { pile = "discard", place = "side" }

action "play" { text = "Lay a card on the trick.", takes = a_card {}, tells = "{seat} plays {card}.", also = "lead" }
event "trick_won" { text = "A seat has won the trick, whose cards still lie on the table." }

var "trumps" { text = "The suit that beats the others, if any.", reset = "round", seen = "all" }
var "top_trumps" { text = "Cards that count as the highest trumps, the best first.", reset = "round", seen = "all", label = false, gives_way = true }
var "led" { text = "The suit that was led, or nothing before the lead.", reset = "round", seen = "all", label = false }
var "best" { text = "The card that is winning the trick.", reset = "round", seen = "all", label = false }
var "taker" { text = "The seat that is winning the trick.", reset = "round", seen = "all", label = false }
var "tricks" { text = "Tricks won this round.", per = "seat", default = 0, reset = "round", seen = "all" }

--- A card's place among the top trumps, from 1 for the best, or nil.
local function top_place(g, card)
  local top_trumps = g.top_trumps
  if not top_trumps then return nil end
  for place, top in ipairs(top_trumps) do
    if top == card then return place end
  end
end

--- The suit that a card counts as.
local function suit_of(g, card) return top_place(g, card) and g.trumps or card.suit end

--- Whether a hand has a card that counts as that suit.
local function holds(g, hand, suit)
  if not g.top_trumps then return hand:has { suit = suit } end
  local count = hand:how_many { suit = suit }
  for _, top in ipairs(g.top_trumps) do
    if suit == g.trumps and hand:has(top) then return true end
    if top.suit == suit and hand:has(top) then count = count - 1 end
  end
  return count > 0
end

--- Whether a card would be the best of the trick so far.
local function beats(g, card)
  local best = g.best
  if not best then return true end
  if g.top_trumps then
    local place, best_place = top_place(g, card), top_place(g, best)
    if place or best_place then return (place or math.huge) < (best_place or math.huge) end
  end
  if card.suit == best.suit then return card.value > best.value end
  return g.trumps ~= nil and card.suit == g.trumps
end

status "trick-so-far" {
  show = function(g)
    if not g.led then return (g.phase or "playing") == "playing" and g.turn .. " leads." end
    return "Follow " .. g.led .. ". " .. g.taker .. " is winning with " .. g.best .. "."
  end,
}

rule "follow-suit" {
  text = "A player who holds the suit that was led must play it.",
  on = "play",
  when = function(g, move) return g.led and suit_of(g, move.card) ~= g.led end,
  check = function(g, move)
    if holds(g, move.seat.hand, g.led) then return "You must follow " .. g.led .. "." end
  end,
}

rule "lay" {
  text = "A card that is played goes on the trick, and ends the turn.",
  on = "play",
  effect = function(g, move) g:move(move.card, g.trick) end,
  after = function(g) g:end_turn() end,
}

rule "lead" {
  text = "The first card of a trick sets the suit to follow.",
  on = "play",
  when = function(g) return not g.led end,
  effect = function(g, move) g.led = suit_of(g, move.card) end,
}

rule "best-card" {
  text = "The highest card of the suit led is the best, unless a trump is played: then the highest trump is.",
  on = "play",
  when = function(g, move) return beats(g, move.card) end,
  effect = function(g, move) g.best, g.taker = move.card, move.seat end,
}

rule "take-trick" {
  text = "When everyone has played, the best card takes the trick.",
  on = "play",
  after = function(g)
    if g.trick.count < #g.seats_in then return end
    g:tell(g.taker .. " takes the trick.")
    g:raise("trick_won", g.taker)
  end,
}

rule "winner-leads" {
  text = "The trick is put away, and its winner leads to the next.",
  on = "trick_won",
  effect = function(g, trick) trick.seat.tricks = trick.seat.tricks + 1 end,
  after = function(g, trick)
    g:move(g.trick, g.discard)
    g.led, g.best, g.taker = nil, nil, nil
    g:end_turn(trick.seat)
  end,
}

rule "played-out" {
  text = "The round ends when the player on turn has no card left. An unfinished trick counts for nobody.",
  on = "settle",
  when = function(g) return g.turn.hand.empty end,
  effect = function(g) g:end_round() end,
}

return { beats = beats, holds = holds, suit_of = suit_of, top_place = top_place }
