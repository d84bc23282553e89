game {
  title = "Hearts",
  text = "Follow suit, and keep the hearts and the queen of spades out of your tricks. Lowest score wins.",
  seats = 4, low_wins = true,
}

local french = use "french-deck"
local lists = use "lists"
use "tricks" -- following suit, and who takes a trick
use "match"  -- playing to a target
use "hearts-bots"

french.deck {
  points = function(card)
    if card.suit == "spades" and card.rank == "queen" then return 13 end
    return card.suit == "hearts" and 1 or 0
  end,
}

remove "dealer"               -- the two of clubs says who starts
replace "draw" { empty = "" } -- it is all dealt, so leave it off the table

setting "target" { text = "The total that ends the game.", default = 100, min = 1 }
setting "passing" { text = "Whether cards are passed before play.", default = true }
setting "queen_breaks" { text = "Whether the queen of spades breaks hearts, as a heart does.", default = false }
setting "moon" { text = "Shooting the moon adds 26 to the others, or subtracts 26.", default = "add", choices = { "add", "subtract" } }

var "taken" { text = "Points taken this round.", per = "seat", default = 0, reset = "round", seen = "all", label = "points" }

local ALL_POINTS = 26
local OPENING_CARD = { face = "clubs-2" }
local PASS_TO = { 1, -1, 2, 0 } -- seats to the left, round by round

local function pass_distance(g) return PASS_TO[(g.round - 1) % #PASS_TO + 1] end
local function first_trick(g) return g.discard.empty end
local function shooter(g) return lists.find(g.seats, function(seat) return seat.taken == ALL_POINTS end) end

local function hearts_broken(g)
  return g.discard:has { suit = "hearts" } or (g.queen_breaks and g.discard:has { face = "spades-queen" })
end

status "broken" {
  show = function(g) return hearts_broken(g) and "Hearts are broken." or "Hearts are not broken yet." end,
}

rule "deal" {
  text = "Everyone is dealt 13 cards.",
  on = "round_start",
  effect = function(g) g:deal(13) end,
}

rule "pass-three" {
  text = "Everyone passes three cards: left, then right, then across, then not at all. Nobody sees theirs until all have chosen.",
  on = "round_start",
  when = function(g) return g.passing and pass_distance(g) ~= 0 end,
  effect = function(g)
    local function receiver_of(seat) return seat:plus(pass_distance(g)) end
    local function question(seat) return "Which three cards go to " .. receiver_of(seat) .. "?" end
    local chosen = g:ask_all(g.seats, question, some_cards { name = "pass", min = 3, max = 3 })
    for _, seat in ipairs(g.seats) do
      local cards, receiver = chosen[seat], receiver_of(seat)
      g:move(cards, receiver.hand)
      g:tell(seat .. " passes " .. cards[1] .. ", " .. cards[2] .. " and " .. cards[3] .. " to " .. receiver .. ".", receiver)
    end
  end,
}

rule "first-player" {
  text = "Whoever holds the two of clubs starts.",
  on = "round_start",
  after = function(g)
    g.turn = lists.find(g.seats, function(seat) return seat.hand:has(OPENING_CARD) end) or g.turn
  end,
}

rule "two-of-clubs" {
  text = "The two of clubs is led to the first trick.",
  on = "play",
  when = function(g) return first_trick(g) and not g.led end,
  check = function(g, move)
    if move.card.face ~= OPENING_CARD.face and move.seat.hand:has(OPENING_CARD) then return "The two of clubs leads." end
  end,
}

rule "clean-first-trick" {
  text = "No points go on the first trick, unless the hand leaves no choice.",
  on = "play",
  when = function(g, move) return first_trick(g) and move.card.points ~= 0 end,
  check = function(g, move)
    if move.seat:can("play", { points = 0 }) then return "No points on the first trick." end
  end,
}

rule "break-hearts" {
  text = "No heart is led until a heart has fallen, unless the hand holds nothing else.",
  on = "play",
  when = function(g, move) return not g.led and move.card.suit == "hearts" and not hearts_broken(g) end,
  check = function(g, move)
    if move.seat.hand:has { suit = { "clubs", "diamonds", "spades" } } then return "Hearts are not broken yet: lead another suit." end
  end,
}

rule "take-points" {
  text = "Each heart in a trick counts 1 against its winner, and the queen of spades 13.",
  on = "trick_won",
  effect = function(g, trick) trick.seat.taken = trick.seat.taken + g.trick:sum("points") end,
}

rule "count-points" {
  text = "Everyone scores the points that they took.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.taken) end
  end,
}

rule "shoot-the-moon" {
  text = "Whoever takes all 26 points scores none, and the others 26 each. With moon set to subtract, they take 26 off instead.",
  on = "score", waives = "count-points",
  when = shooter,
  effect = function(g)
    local winner = shooter(g)
    g:tell(winner .. " shoots the moon!")
    if g.moon == "subtract" then return g:score(winner, -ALL_POINTS) end
    for _, seat in ipairs(g.seats) do g:score(seat, seat == winner and 0 or ALL_POINTS) end
  end,
}
