game {
  title = "Hearts", family = "Taking tricks",
  text = "Follow suit, and keep the hearts and the queen of spades out of your tricks. Lowest score wins.",
  seats = 4, low_wins = true,
}

local french = use "french-deck"
local lists = use "lists"
use "tricks" -- following suit, and who takes a trick
use "match"  -- playing to a target
use "hearts-bots"

local function usual_points(card)
  if card.suit == "spades" and card.rank == "queen" then return 13 end
  return card.suit == "hearts" and 1 or 0
end

french.deck { points = usual_points, stays_in_hand = false } -- a house rule may keep some cards out of the pass

remove "dealer"               -- the two of clubs says who starts
replace "draw" { empty = "" } -- it is all dealt, so leave it off the table

setting "target" { text = "The total that ends the game.", default = 100, min = 1 }
setting "passing" { text = "Whether cards are passed before play.", default = true }
setting "pass_size" { text = "How many cards each player passes.", default = 3, min = 1, max = 13, gives_way = true }
setting "pass_direction" {
  text = "Where the cards are passed. Rotating is left, right, across and then a round without; no-hold leaves that round out.",
  default = "rotating", choices = { "rotating", "no-hold", "alternating", "left", "right", "across" }, gives_way = true,
}
setting "queen_breaks" { text = "Whether the queen of spades breaks hearts, as a heart does.", default = false }
setting "moon" {
  text = "Whether shooting the moon adds points to the others, subtracts them from the shooter, or lets the shooter choose.",
  default = "add", choices = { "add", "subtract", "choose" },
}
setting "moon_points" { text = "The points for shooting the moon.", default = 26, min = 0, gives_way = true }

var "taken" { text = "Points taken this round.", per = "seat", default = 0, reset = "round", seen = "all", label = "points" }
var "revalued" { text = "How much of `taken` is due to changed card values.", per = "seat", default = 0, reset = "round", gives_way = true }
var "side_points" { text = "How much of `taken` is from cards that the moon does not need.", per = "seat", default = 0, reset = "round", gives_way = true }

local ALL_POINTS = 26 -- every heart and the queen of spades, at their usual values
local OPENING_CARD = { face = "clubs-2" }
local PASS_TO = { -- seats to the left, round by round
  rotating = { 1, -1, 2, 0 }, ["no-hold"] = { 1, -1, 2 }, alternating = { 1, -1 }, left = { 1 }, right = { -1 }, across = { 2 },
}
local SO_MANY_CARDS = { "card goes", "two cards go", "three cards go", "four cards go" }

local function pass_distance(g)
  local cycle = PASS_TO[g.pass_direction]
  return cycle[(g.round - 1) % #cycle + 1]
end

--- A filter for the cards that may be passed, or nil for all. A ban is lifted if it leaves anyone too few.
local function passable(g)
  local function has_barred(seat) return seat.hand:has { stays_in_hand = true } end
  local function has_too_few(seat) return seat.hand:how_many { stays_in_hand = false } < g.pass_size end
  if lists.find(g.seats, has_barred) and not lists.find(g.seats, has_too_few) then return { stays_in_hand = false } end
end

local function first_trick(g) return g.discard.empty end
local function is_safe(card) return card.points and card.points <= 0 end

--- Whether a house rule has changed what some card of a trick counts.
local function has_changed_values(trick)
  local hearts, queens = trick:how_many { suit = "hearts" }, trick:how_many { face = "spades-queen" }
  return trick:sum("points") ~= hearts + 13 * queens or trick:how_many { points = 0 } ~= trick.count - hearts - queens
end

local function note_changed_values(seat, trick)
  for _, card in ipairs(trick.cards) do
    local points, usual = card.points or 0, usual_points(card)
    seat.revalued = seat.revalued + points - usual
    if usual == 0 then seat.side_points = seat.side_points + points end
  end
end

--- The seat that has taken every heart and the queen of spades, whatever they count.
local function shooter(g) return lists.find(g.seats, function(seat) return seat.taken - seat.revalued == ALL_POINTS end) end

local function hearts_broken(g)
  return g.discard:has { suit = "hearts" } or (g.queen_breaks and g.discard:has { face = "spades-queen" })
end

--- Some cards in words, as in "clubs-2, clubs-3 and clubs-4".
local function listed(cards)
  local words = cards[1].face
  for i = 2, #cards do words = words .. (i < #cards and ", " or " and ") .. cards[i] end
  return words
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
  text = "Everyone passes {pass_size} cards: as a rule left, then right, then across, then not at all. Nobody sees theirs until all have chosen.",
  on = "round_start",
  when = function(g) return g.passing and pass_distance(g) ~= 0 end,
  effect = function(g)
    local function receiver_of(seat) return seat:plus(pass_distance(g)) end
    local cards_go = SO_MANY_CARDS[g.pass_size] or g.pass_size .. " cards go"
    local allowed = passable(g)
    local function question(seat)
      return "Which " .. cards_go .. " to " .. receiver_of(seat) .. "?" .. (allowed and " A house rule keeps some cards back." or "")
    end
    local chosen = g:ask_all(g.seats, question, some_cards { name = "pass", min = g.pass_size, max = g.pass_size, where = allowed })
    for _, seat in ipairs(g.seats) do
      local cards, receiver = chosen[seat], receiver_of(seat)
      g:move(cards, receiver.hand)
      g:tell(seat .. " passes " .. listed(cards) .. " to " .. receiver .. ".", receiver)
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
  when = function(g, move) return first_trick(g) and not is_safe(move.card) end,
  check = function(g, move)
    if move.seat:can("play", is_safe) then return "No points on the first trick." end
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
  effect = function(g, trick)
    trick.seat.taken = trick.seat.taken + g.trick:sum("points")
    if has_changed_values(g.trick) then note_changed_values(trick.seat, g.trick) end
  end,
}

rule "count-points" {
  text = "Everyone scores the points that they took.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.taken) end
  end,
}

rule "shoot-the-moon" {
  text = "Whoever takes every heart and the queen of spades scores none of them, and the others {moon_points} each. The table may agree that they take {moon_points} off their own total instead.",
  on = "score", waives = "count-points",
  when = shooter,
  effect = function(g)
    local winner = shooter(g)
    g:tell(winner .. " shoots the moon!")
    for _, seat in ipairs(g.seats) do
      if seat.side_points ~= 0 then g:score(seat, seat.side_points) end
    end
    local way = g.moon
    if way == "choose" then way = g:ask(winner, "Add to the others, or subtract from yourself?", a_word { from = { "add", "subtract" } }) end
    if way == "subtract" then return g:score(winner, -g.moon_points) end
    for _, seat in ipairs(g.seats) do g:score(seat, seat == winner and 0 or g.moon_points) end
  end,
}
