library { text = "Poker hands: how good the best five of some cards are, and what they are called." }
-- Cards need a `suit`, and a `value` from 2 to 14, as those of "french-deck" have:
--   local poker = use "poker-hands"
--   local strength = poker.strength(seat.hand.cards, g.board.cards)   -- the higher number wins
--   g:tell(seat .. " has " .. poker.name(strength) .. ".")

local poker = {}

local HIGH_CARD, PAIR, TWO_PAIR, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH = 1, 2, 3, 4, 5, 6, 7, 8, 9
local NAMES = { "a high card", "a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house", "four of a kind", "a straight flush" }
local ACE, BASE = 14, 15
local PER_CLASS = BASE ^ 5

--- A strength has six digits in base 15: the class, then the values that break ties.
local function number(class, values)
  for i = 1, 5 do class = class * BASE + (values[i] or 0) end
  return class
end

--- Adds the highest of the other values that are held, until the list is that long.
local function with_kickers(values, held, length)
  local first, second = values[1], values[2]
  for value = ACE, 2, -1 do
    if held[value] and value ~= first and value ~= second then
      values[#values + 1] = value
      if #values == length then break end
    end
  end
  return values
end

--- The top of the highest straight, or nil. An ace may be low.
local function straight(held)
  local length = 0
  for value = ACE, 2, -1 do
    if held[value] then length = length + 1 else length = 0 end
    if length == 5 then return value + 4 end
  end
  if length == 4 and held[ACE] then return 5 end
end

--- The highest value that is held at least so many times, other than `except`.
local function repeated(held, times, except)
  for value = ACE, 2, -1 do
    if held[value] and held[value] >= times and value ~= except then return value end
  end
end

local function values_in(card_lists, suit)
  local held = {}
  for _, cards in ipairs(card_lists) do
    for _, card in ipairs(cards) do
      if card.suit == suit and card.value then held[card.value] = 1 end
    end
  end
  return held
end

--- How often each value is held, the most of any one, and the values of a suit that has five cards.
local function tally(card_lists)
  local held, most, suits, flush_suit = {}, 0, {}, nil
  for _, cards in ipairs(card_lists) do
    for i = 1, #cards do
      local value, suit = cards[i].value, cards[i].suit
      if value and suit then
        local alike, suited = (held[value] or 0) + 1, (suits[suit] or 0) + 1
        held[value] = alike
        suits[suit] = suited
        if alike == most + 1 then most = alike end
        if suited == 5 then flush_suit = suit end
      end
    end
  end
  return held, most, flush_suit and values_in(card_lists, flush_suit)
end

--- The strength of the best hand in one or more lists, of up to nine cards in all. Equal hands have equal strengths.
function poker.strength(...)
  local held, most, flush = tally { ... }
  if flush and straight(flush) then return number(STRAIGHT_FLUSH, { straight(flush) }) end
  local main = most > 1 and repeated(held, most)
  local pair = main and repeated(held, 2, main)
  if most >= 4 then return number(FOUR, with_kickers({ main }, held, 2)) end
  if most == 3 and pair then return number(FULL_HOUSE, { main, pair }) end
  if flush then return number(FLUSH, with_kickers({}, flush, 5)) end
  local top = straight(held)
  if top then return number(STRAIGHT, { top }) end
  if most == 3 then return number(THREE, with_kickers({ main }, held, 3)) end
  if pair then return number(TWO_PAIR, with_kickers({ main, pair }, held, 3)) end
  if main then return number(PAIR, with_kickers({ main }, held, 4)) end
  return number(HIGH_CARD, with_kickers({}, held, 5))
end

--- The class of a strength, from 1 for a high card to 9 for a straight flush.
function poker.class(strength) return math.floor(strength / PER_CLASS) end

--- Its class in words, such as "a full house".
function poker.name(strength) return NAMES[poker.class(strength)] end

return poker
