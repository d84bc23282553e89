library { text = "Poker hands: how good the best five of some cards are, and what they are called." }
-- Cards need a `suit`, and a `value` from 2 to 14, as those of "french-deck" have:
--   local poker = use "poker-hands"
--   local strength = poker.strength(g, { seat.hand, g.board })   -- the higher number wins
--   g:tell(seat .. " has " .. poker.describe(strength) .. ".")

local poker = {}

local HIGH_CARD, PAIR, TWO_PAIR, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH = 1, 2, 3, 4, 5, 6, 7, 8, 9
local NAMES = { "a high card", "a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house", "four of a kind", "a straight flush" }
local ACE, BASE = 14, 15
local PER_CLASS = BASE ^ 5

--- A strength has six digits in base 15: the class, then the values that break ties. Those are
--- `main` and `pair` if they are given, and then so many kickers: the highest of the other values.
local function number(class, main, pair, kickers, values)
  local strength, place = class * PER_CLASS, PER_CLASS / BASE
  if main then strength, place = strength + main * place, place / BASE end
  if pair then strength, place = strength + pair * place, place / BASE end
  for i = 1, #values do
    if kickers == 0 then return strength end
    local value = values[i]
    if value ~= main and value ~= pair then
      strength = strength + value * place
      place = place / BASE
      kickers = kickers - 1
    end
  end
  return strength
end

--- The top of the highest straight in some values, which run from the highest down. An ace may be low.
local function straight(values)
  for i = 1, #values - 4 do
    if values[i] - values[i + 4] == 4 then return values[i] end
  end
  if values[1] == ACE and values[#values - 3] == 5 then return 5 end
end

--- The highest of the values that are held most often, how often that is, and the highest other pair.
local function repeats(values, counts)
  local main, most, pair = nil, 1, nil
  for i = 1, #values do
    if counts[i] > 1 then
      if counts[i] > most then main, most, pair = values[i], counts[i], main else pair = pair or values[i] end
    end
  end
  return main, most, pair
end

--- The values of a suit that has five cards, or nil.
local function flush_values(g, cards)
  local suits, counts = g:tally(cards, "suit")
  for i = 1, #suits do
    if counts[i] >= 5 then return (g:tally(cards, "value", { suit = suits[i] })) end
  end
end

--- The strength of the best hand in a pile, or a list of piles or cards: up to nine cards in all. Equal hands have equal strengths.
function poker.strength(g, cards)
  local values, counts = g:tally(cards, "value")
  local main, most, pair = repeats(values, counts)
  local flush, top = flush_values(g, cards), straight(values)
  if flush and straight(flush) then return number(STRAIGHT_FLUSH, straight(flush), nil, 0, flush) end
  if most >= 4 then return number(FOUR, main, nil, 1, values) end
  if most == 3 and pair then return number(FULL_HOUSE, main, pair, 0, values) end
  if flush then return number(FLUSH, nil, nil, 5, flush) end
  if top then return number(STRAIGHT, top, nil, 0, values) end
  if most == 3 then return number(THREE, main, nil, 2, values) end
  if pair then return number(TWO_PAIR, main, pair, 1, values) end
  if main then return number(PAIR, main, nil, 3, values) end
  return number(HIGH_CARD, nil, nil, 5, values)
end

--- The class of a strength, from 1 for a high card to 9 for a straight flush.
function poker.class(strength) return math.floor(strength / PER_CLASS) end

--- Its class in words, such as "a full house".
function poker.name(strength) return NAMES[poker.class(strength)] end

local WORDS = { nil, "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace" }
local DETAILS = { ", %s high", " of %ss", ", %ss and %ss", ", %ss", ", %s high", ", %s high", ", %ss full of %ss", ", %ss", ", %s high" }
local PER_SECOND = PER_CLASS / BASE ^ 2

--- A strength without its last kickers. A rule that reads only this is much quicker in a playtest.
function poker.rough(strength) return strength - strength % PER_SECOND end

--- Its class and its chief cards in words, such as "two pair, kings and fives".
function poker.describe(strength)
  local class, digits = poker.class(strength), math.floor(strength / PER_SECOND)
  local first, second = WORDS[math.floor(digits / BASE) % BASE], WORDS[digits % BASE]
  if not first then return NAMES[class] end
  local details = DETAILS[class]:format(first, second or ""):gsub("sixs", "sixes")
  return class == HIGH_CARD and first .. " high" or NAMES[class] .. details
end

return poker
