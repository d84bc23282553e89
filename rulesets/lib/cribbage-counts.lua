library { text = "Cribbage's counting: what a card scores in the play, and a hand in the show." }
-- Cards need a `rank`, a `suit`, `pips`, and a `value` that is 1 for an ace:
--   french.deck({ pips = french.pips }, { aces_low = true })
--   local points, words = counts.show(g, seat.hand.cards, g.starter.top)   -- 8, "fifteens 4, pairs 4"

local counts = {}

--- Adds a part of a count to the points and the words so far.
local function add(points, words, name, more)
  if more == 0 then return points, words end
  return points + more, (points > 0 and words .. ", " or "") .. name .. " " .. more
end

local function fifteens(cards)
  local sums, found = { 0 }, 0 -- the sums under 15 that the cards so far can make
  for place = 1, #cards do
    local pips = cards[place].pips
    for i = 1, #sums do
      local sum = sums[i] + pips
      if sum == 15 then found = found + 1 elseif sum < 15 and place < #cards then sums[#sums + 1] = sum end
    end
  end
  return 2 * found
end

local function pairs_and_runs(g, cards)
  local values, held = g:tally(cards, "value")
  local paired, runs, length, ways = 0, 0, 0, 1
  for i = 1, #values do
    paired = paired + held[i] * (held[i] - 1)
    length = length + 1
    ways = ways * held[i]
    if values[i + 1] ~= values[i] - 1 then
      if length >= 3 then runs = runs + length * ways end
      length, ways = 0, 1
    end
  end
  return paired, runs
end

local function flush(hand, starter, is_crib)
  if #hand < 4 then return 0 end
  for i = 2, #hand do
    if hand[i].suit ~= hand[1].suit then return 0 end
  end
  if starter and starter.suit == hand[1].suit then return #hand + 1 end
  return is_crib and 0 or #hand
end

local function nobs(hand, starter)
  for i = 1, #hand do
    if hand[i].rank == "jack" and starter and hand[i].suit == starter.suit then return 1 end
  end
  return 0
end

--- The points of a list of cards with the starter, which may be nil, and what they are for.
function counts.show(g, hand, starter, is_crib)
  local cards = { unpack(hand) }
  cards[#cards + 1] = starter
  local paired, runs = pairs_and_runs(g, cards)
  local points, words = add(0, "", "fifteens", fifteens(cards))
  points, words = add(points, words, "pairs", paired)
  points, words = add(points, words, "runs", runs)
  points, words = add(points, words, "flush", flush(hand, starter, is_crib))
  return add(points, words, "jack", nobs(hand, starter))
end

local function latest_pairs(cards)
  local alike = 1
  while alike < #cards and cards[#cards - alike].rank == cards[#cards].rank do alike = alike + 1 end
  return alike * (alike - 1)
end

local function latest_run(cards)
  if #cards < 3 then return 0 end
  local seen, low, high, longest = {}, math.huge, 0, 0
  for length = 1, #cards do
    local value = cards[#cards + 1 - length].value
    low, high = math.min(low, value), math.max(high, value)
    if seen[value] or high - low >= #cards then break end
    seen[value] = true
    if length >= 3 and high - low + 1 == length then longest = length end
  end
  return longest
end

--- The points for the last of a list of cards, which has brought the count to `count`, and what they are for.
function counts.play(cards, count)
  local points, words = add(0, "", count == 15 and "fifteen" or "thirty-one", (count == 15 or count == 31) and 2 or 0)
  points, words = add(points, words, "pairs", latest_pairs(cards))
  return add(points, words, "run", latest_run(cards))
end

return counts
