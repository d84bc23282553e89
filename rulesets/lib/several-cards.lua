library { fits = "shedding", text = "Several cards as one play in a shedding game." }
-- A house rule that uses this declares an action that takes `some_cards`, says which cards may go together, and lays
-- them with `several.lay`. See same-rank.lua and suit-runs.lua.

use "shedding"
local lists = use "lists"

local several = {}

var "laying" { text = "Whether a seat is part of the way through laying several cards." }

local function without(cards, card) return lists.keep(cards, function(other) return other ~= card end) end

--- The first of the cards that the seat could play alone, or nil.
function several.one_that_goes(seat, cards)
  return lists.find(cards, function(card) return seat:may("play", card) end)
end

--- The cards of a set in the order to lay them, starting with one that goes. The seat chooses the last by its `field`.
function several.set_order(g, seat, cards, field)
  local choices, last_for = {}, {}
  for _, card in ipairs(cards) do
    if not last_for[card[field]] and several.one_that_goes(seat, without(cards, card)) then
      choices[#choices + 1], last_for[card[field]] = card[field], card
    end
  end
  local choice = choices[2] and g:ask(seat, "Which " .. field .. " goes on top?", a_word { name = field, from = choices }) or choices[1]
  local others = without(cards, last_for[choice])
  local first = several.one_that_goes(seat, others)
  local order = { first, unpack(without(others, first)) }
  order[#order + 1] = last_for[choice]
  return order
end

--- Whether the cards can be put in a row in which `field` rises by one.
function several.is_run(cards, field)
  local seen, lowest = {}, cards[1][field]
  for _, card in ipairs(cards) do seen[card[field]], lowest = true, math.min(lowest, card[field]) end
  for step = 0, #cards - 1 do
    if not seen[lowest + step] then return false end
  end
  return true
end

--- The cards of a run in the order to lay them: upward if the lowest goes, or else downward. Gives nil if neither end goes.
function several.run_order(seat, cards, field)
  local up, down = { unpack(cards) }, { unpack(cards) }
  table.sort(up, function(a, b) return a[field] < b[field] end)
  table.sort(down, function(a, b) return a[field] > b[field] end)
  return lists.find({ up, down }, function(way) return seat:may("play", way[1]) end)
end

--- Lays cards in order as one play, so that only the last has its effect. It stops before a card that a rule bans.
function several.lay(g, seat, cards)
  local last = cards[1]
  g.laying = true
  for i = 2, #cards do
    g:move(last, g.discard)
    if not seat:may("play", cards[i]) then
      g:tell("A rule stops " .. cards[i] .. ", so the play ends at " .. last .. ".")
      g:move(last, seat.hand)
      break
    end
    last = cards[i]
  end
  g.laying = nil
  seat:make("play", last)
end

rule "only-the-first-matches" {
  text = "Of several cards that go down together, only the first has to match.",
  on = "play", waives = { "match?", "same-color?", "next-number?", "suit-or-rank?", "only-the-drawn-card?", "answer-in-kind?", "only-an-answer?" },
  when = function(g) return g.laying end,
}

--- Whether a seat has a play of several cards that would leave it just one.
local function can_leave_one(g, seat)
  local hand = seat.hand.cards
  if #hand < 3 then return false end
  return lists.find(hand, function(kept)
    local rest = without(hand, kept)
    return g:has("play-set") and seat:may("play-set", rest) or g:has("play-run") and seat:may("play-run", rest)
  end)
end

rule "call-before-several" {
  text = "In Uno, a player may call before laying all their cards but one.",
  on = "uno?", waives = "when-to-call?",
  when = function(g, move) return move.seat == g.turn and g["uno-call.caller"] ~= move.seat and can_leave_one(g, move.seat) end,
}

return several
