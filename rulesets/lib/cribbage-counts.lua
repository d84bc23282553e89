library { text = "Cribbage's counting: what a card scores in the play, and a hand in the show." }
-- Cards need a `rank`, a `suit`, `pips`, and a `value` that is 1 for an ace:
--   french.deck({ pips = french.pips }, { aces_low = true })
--   local points, words = counts.show(seat.hand.cards, g.starter.top)   -- 8, "fifteens 4, pairs 4"

local counts = {}

--- Adds up a list of names and points, and words those that scored.
local function total(parts)
  local points, words = 0, {}
  for i = 1, #parts, 2 do
    if parts[i + 1] > 0 then points, words[#words + 1] = points + parts[i + 1], parts[i] .. " " .. parts[i + 1] end
  end
  return points, table.concat(words, ", ")
end

local function fifteens(cards)
  local sums, found = { 0 }, 0 -- the sums under 15 that the cards so far can make
  for _, card in ipairs(cards) do
    local pips = card.pips
    for i = 1, #sums do
      local sum = sums[i] + pips
      if sum == 15 then found = found + 1 elseif sum < 15 then sums[#sums + 1] = sum end
    end
  end
  return 2 * found
end

local function pairs_and_runs(cards)
  local held, paired, runs = {}, 0, 0
  for _, card in ipairs(cards) do
    local before = held[card.value] or 0
    held[card.value], paired = before + 1, paired + 2 * before
  end
  for _, card in ipairs(cards) do -- each card counts the runs that start with it
    local value, length, ways = card.value, 1, 1
    if not held[value - 1] then
      while held[value + length] do ways, length = ways * held[value + length], length + 1 end
      if length >= 3 then runs = runs + length * ways end
    end
  end
  return paired, runs
end

local function flush(hand, starter, is_crib)
  if #hand < 4 then return 0 end
  for _, card in ipairs(hand) do
    if card.suit ~= hand[1].suit then return 0 end
  end
  if starter and starter.suit == hand[1].suit then return #hand + 1 end
  return is_crib and 0 or #hand
end

local function nobs(hand, starter)
  for _, card in ipairs(hand) do
    if starter and card.rank == "jack" and card.suit == starter.suit then return 1 end
  end
  return 0
end

--- The points of a list of cards with the starter, which may be nil, and what they are for.
function counts.show(hand, starter, is_crib)
  local cards = { unpack(hand) }
  cards[#cards + 1] = starter
  local paired, runs = pairs_and_runs(cards)
  return total { "fifteens", fifteens(cards), "pairs", paired, "runs", runs, "flush", flush(hand, starter, is_crib), "jack", nobs(hand, starter) }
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
  local paired, run = latest_pairs(cards), latest_run(cards)
  if paired + run == 0 and count ~= 15 and count ~= 31 then return 0, "" end
  return total { "fifteen", count == 15 and 2 or 0, "thirty-one", count == 31 and 2 or 0, "pairs", paired, "run", run }
end

return counts
