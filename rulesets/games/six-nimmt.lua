game {
  title = "6 nimmt!", by = "Wolfgang Kramer", family = "Laying cards in order",
  text = "All choose a card at once, and nobody wants to lay a row's sixth.",
  seats = { 2, 10 }, usual_seats = 4, low_wins = true, sort_by = "value", own_deal = true,
}

local lists = use "lists"
use "match" -- playing to a target
use "six-nimmt-bots"

local function heads(card)
  if card.value == 55 then return 7 end
  if card.value % 11 == 0 then return 5 end
  if card.value % 10 == 0 then return 3 end
  return card.value % 5 == 0 and 2 or 1
end

local INK = { [2] = "blue", [3] = "green", [5] = "red", [7] = "purple" }
cards { value = range(1, 104), face = "{value}", heads = heads, ink = function(card) return INK[heads(card)] end }
look { print = "plain", caption = function(card) return card.heads == 1 and "1 head" or card.heads .. " heads" end }

remove "match.dealer" -- nobody goes first

pile "row" { slots = 4, columns = 1, spread = true, seen = "all" }
pile "chosen" { per = "seat", seen = "owner", empty = "" }
pile "discard" { seen = "all", label = "taken" }
look { pile = { "draw", "discard" }, place = "side" }

setting "target" { text = "The total that ends the game.", default = 66, min = 1 }
setting "hand_size" { text = "The cards in each hand.", default = 10, min = 1 }
setting "row_length" { text = "The most cards that a row holds.", default = 5, min = 1 }

var "taken" { text = "Bull heads taken this round.", per = "seat", default = 0, reset = "round", seen = "all", label = "heads" }

action "play" { text = "Choose a card, in secret.", takes = a_card {}, tells = "{seat} has chosen a card." }
event "placing" { text = "A seat's chosen card is the lowest that has yet to join a row." }
event "too_low" { text = "A seat's chosen card is below every row." }
event "row_taken" { text = "A seat has taken a row." }
phase "choosing" { text = "Everyone chooses a card at the same time.", allows = "play", who = "everyone" }

--- The row that ends closest below a card, or nil.
local function row_for(g, card)
  local closest, least_gap = nil, math.huge
  for _, row in ipairs(g.row) do
    local last = row.top
    local gap = card.value - (last and last.value or 0)
    if gap > 0 and gap < least_gap then closest, least_gap = row, gap end
  end
  return closest
end

local function take(g, seat, row)
  local count = row:sum("heads")
  g:tell(seat .. " takes " .. row .. ", with " .. count .. (count == 1 and " head." or " heads."))
  seat.taken = seat.taken + count
  g:move(row, g.discard)
  g:raise("row_taken", seat)
end

status "heads-in-rows" {
  show = function(g)
    local counts = {}
    for i, row in ipairs(g.row) do counts[i] = row:sum("heads") end
    return "Bull heads in the rows: " .. table.concat(counts, ", ") .. "."
  end,
}

status "heads-in-hand" {
  show = function(_, seat)
    local counts = {}
    for _, card in ipairs(seat and seat.hand:all { heads = { 2, 3, 5, 7 } } or {}) do counts[#counts + 1] = card .. " has " .. card.heads end
    return #counts > 0 and "Of your cards, " .. table.concat(counts, ", ") .. "."
  end,
}

rule "enough-cards" {
  text = "The deck must cover the hands and the rows.",
  on = "validate",
  check = function(g)
    local most = math.floor((#g.deck - 4) / #g.seats)
    if g.hand_size > most then return "With " .. #g.seats .. " players and four rows, hand_size can be at most " .. most .. "." end
  end,
}

rule "deal" {
  text = "Everyone is dealt {hand_size} cards, and four more are turned to start the rows.",
  on = "round_start",
  after = function(g) -- late, so that a house rule can thin the deck first
    g:deal(g.hand_size)
    for _, row in ipairs(g.row) do g:deal_to(row, 1) end
  end,
}

rule "one-card-each" {
  text = "Each player chooses one card, and cannot take it back.",
  on = "play",
  check = function(_, move)
    if not move.seat.chosen.empty then return "You have chosen. Wait for the others." end
  end,
}

rule "lowest-first" {
  text = "When all have chosen, the cards are shown, and join the rows from the lowest up.",
  on = "play",
  effect = function(g, move) g:move(move.card, move.seat.chosen) end,
  after = function(g)
    if lists.find(g.seats, function(seat) return seat.chosen.empty and not seat.hand.empty end) then return end
    local cards = {}
    for _, seat in ipairs(g.seats) do cards[#cards + 1] = seat.chosen.top end
    table.sort(cards, function(a, b) return a.value < b.value end)
    g:turn_up(cards)
    for _, card in ipairs(cards) do g:raise("placing", card.pile.owner) end
    g:end_turn(g.seats[1])
  end,
}

rule "join-a-row" {
  text = "A card joins the row that ends closest below it. If that row has {row_length} cards, its player takes them first.",
  on = "placing",
  effect = function(g, move)
    local seat, card = move.seat, move.seat.chosen.top
    local row = row_for(g, card)
    if not row then return g:raise("too_low", seat) end
    g:tell(seat .. " plays " .. card .. " on " .. row .. ".")
    if row.count >= g.row_length then take(g, seat, row) end
    g:move(card, row)
  end,
}

rule "too-low" {
  text = "A card below every row replaces a row that its player chooses and takes.",
  on = "too_low",
  effect = function(g, move)
    local seat, card = move.seat, move.seat.chosen.top
    g:tell(seat .. " plays " .. card .. ", which is below every row.")
    local row = g:ask(seat, "Which row do you take?", a_pile { name = "row", from = "row" })
    take(g, seat, row)
    g:move(card, row)
  end,
}

rule "played-out" {
  text = "The round ends when the hands are empty.",
  on = "settle",
  when = function(g) return not lists.find(g.seats, function(seat) return not seat.hand.empty end) end,
  effect = function(g) g:end_round() end,
}

rule "count-heads" {
  text = "Taken cards score their bull heads: 7 for 55, 5 for other multiples of eleven, 3 for tens, 2 for other fives, and otherwise 1.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.taken) end
  end,
}
