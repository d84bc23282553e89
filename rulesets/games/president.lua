game {
  title = "President", family = "Emptying your hand",
  text = "Beat the set on the table with a higher one, and be first to have no cards. Threes are low and twos are high.",
  seats = { 3, 7 }, usual_seats = 4, sort_by = "strength",
}

local french = use "french-deck"
local lists = use "lists"
use "match" -- the dealer, and playing to a target
use "president-bots"

french.deck {
  strength = function(card) return card.rank == "2" and 15 or card.value end,
  joins_any_set = false, -- see wild-sets
}

replace "draw" { empty = "" } -- it is all dealt, so leave it off the table
pile "table" { seen = "all", spread = true, label = "to beat" }
pile "discard" { seen = "all", label = "earlier sets" }
look { pile = "discard", place = "side" }

setting "target" { text = "The total that ends the game.", default = 11, min = 1 }
setting "tribute" { text = "Whether the last player out trades cards with the president.", default = true }
setting "tribute_size" { text = "How many cards go each way in that trade.", default = 1, min = 1, max = 3, gives_way = true }
setting "opener" { text = "Who leads in later rounds.", default = "president", choices = { "president", "loser" } }
setting "final_pass" { text = "Whether a player who passes stays out until the next lead.", default = false }
setting "first_points" { text = "Points for the first player out.", default = 2, min = 0, gives_way = true }
setting "second_points" { text = "Points for the second player out.", default = 1, min = 0, gives_way = true }

var "ahead" { text = "The seat whose set is on the table.", reset = "round", seen = "all", label = false }
var "passed" { text = "Whether a seat has passed.", per = "seat", reset = "round", seen = "all" }
var "place" { text = "1 for the first seat out, 2 for the second, and so on.", per = "seat", reset = "round", seen = "all" }
var "president" { text = "The first seat out in the last round.", seen = "all" }
var "loser" { text = "The last seat out in the last round.", seen = "all" }

action "play" { text = "Lay one or more cards of a rank.", takes = some_cards { same = "rank", max = 4 }, tells = "{seat} plays {cards}." }
action "pass" { text = "Lay nothing this turn.", tells = "{seat} passes." }

local SETS = { "a single card", "a pair", "three of a kind", "four of a kind" }

local function still_in(g) return lists.keep(g.seats, function(seat) return not seat.hand.empty end) end
local function placed(g) return lists.keep(g.seats, function(seat) return seat.place end) end
local function best_card(seat) return (lists.best(seat.hand.cards, function(card) return card.strength or 0 end)) end
local function forget_passes(g)
  for _, seat in ipairs(g.seats) do seat.passed = nil end
end

--- The loser hands over their best cards, and the winner chooses as many to give back.
local function trade(g, loser, winner, count)
  local function give(card, from, to)
    g:move(card, to.hand)
    for _, seat in ipairs(g.seats) do
      local sees_it = seat == from or seat == to
      g:tell(from .. " gives " .. to .. " " .. (sees_it and card or "a card") .. ".", seat)
    end
  end
  for _ = 1, count do give(best_card(loser), loser, winner) end
  for _ = 1, count do give(g:ask(winner, "Which card goes back to " .. loser .. "?", a_card { name = "gift" }), winner, loser) end
end

status "to-beat" {
  show = function(g)
    if not g.ahead then return g.turn .. " leads any set of one rank." end
    return g.ahead .. " is ahead. Play " .. SETS[g.table.count] .. " of a higher rank, or pass."
  end,
}

rule "deal" {
  text = "All the cards are dealt. Any odd ones go round from the dealer's left.",
  on = "round_start",
  effect = function(g)
    g:deal(math.floor(g.draw.count / #g.seats))
    for i = 0, g.draw.count - 1 do g.turn:plus(i):draw(1) end
  end,
}

rule "pay-tribute" {
  text = "The loser of the last round gives the president their best cards, and gets any cards back: {tribute_size} each way.",
  on = "round_start",
  when = function(g) return g.tribute and g.president and g.loser end,
  effect = function(g) trade(g, g.loser, g.president, g.tribute_size) end,
}

rule "first-lead" {
  text = "After the first round, the {opener} of the last round leads.",
  on = "round_start",
  after = function(g) g.turn = g[g.opener] or g.turn end,
}

rule "as-many" {
  text = "A set is beaten only by as many cards.",
  on = "play",
  when = function(g) return g.ahead end,
  check = function(g, move)
    if #move.cards ~= g.table.count then return "It takes " .. SETS[g.table.count] .. "." end
  end,
}

rule "higher-rank" {
  text = "A set is beaten only by a higher rank: 3 is lowest, and 2 is above the ace.",
  on = "play",
  when = function(g) return g.ahead end,
  check = function(g, move)
    if move.cards[1].strength <= g.table.top.strength then return "It takes a rank above " .. g.table.top.rank .. "." end
  end,
}

rule "must-lead" {
  text = "The player who leads may not pass. Anyone else may, even with a set that goes.",
  on = "pass",
  check = function(g)
    if not g.ahead then return "It is your lead: play any set." end
  end,
}

rule "lay" {
  text = "A set that is played takes the place of the last, and ends the turn.",
  on = "play",
  effect = function(g, move)
    g:move(g.table, g.discard)
    g:move(move.cards, g.table)
    g.ahead = move.seat
  end,
  after = function(g) g:end_turn() end,
}

rule "stand-aside" {
  text = "A pass ends the turn.",
  on = "pass",
  effect = function(g, move) move.seat.passed = g.ahead ~= nil end,
  after = function(g) g:end_turn() end,
}

rule "back-in" {
  text = "Those who passed may play again on a new set, unless the table has made a pass final.",
  on = "play",
  when = function(g) return not g.final_pass end,
  effect = forget_passes,
}

rule "lead-again" {
  text = "When nobody has beaten a set, the table is cleared and its player leads again.",
  on = "turn_start",
  when = function(g) return g.turn == g.ahead end,
  effect = function(g)
    g:tell("Nobody beats " .. g.ahead .. ". The table is cleared.")
    g:move(g.table, g.discard)
    g.ahead = nil
    forget_passes(g)
  end,
}

rule "sit-out" {
  text = "A player who is out, or has passed, is skipped. If they were to lead, the next player with cards does.",
  on = "settle",
  when = function(g) return g.turn.hand.empty or g.turn.passed end,
  effect = function(g) g:end_turn() end,
}

rule "going-out" {
  text = "Whoever empties their hand is out, and takes the next place.",
  on = "play",
  after = function(g, move)
    if not move.seat.hand.empty or move.seat.place then return end
    move.seat.place = #placed(g) + 1
    g:tell(move.seat .. " is out, in place " .. move.seat.place .. ".")
  end,
}

rule "last-one-in" {
  text = "The round ends when only one player has cards. They are its loser, and the first out is president.",
  on = "settle",
  when = function(g) return #still_in(g) <= 1 end,
  effect = function(g)
    g.president, g.loser = lists.find(g.seats, function(seat) return seat.place == 1 end), still_in(g)[1]
    g:end_round(g.president)
  end,
}

rule "count-places" {
  text = "The first player out scores {first_points}, and the second {second_points}.",
  on = "score",
  effect = function(g)
    local points = { g.first_points, g.second_points }
    for _, seat in ipairs(placed(g)) do
      if points[seat.place] then g:score(seat, points[seat.place]) end
    end
  end,
}

return { trade = trade }
