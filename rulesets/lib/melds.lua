library { text = "Melds, as in rummy: sets and runs, laying off, and deadwood." }
-- A game declares its cards with `melds.deck()`, or gives its own the same fields:
--   local melds = use "melds"
--   melds.deck()
--   action "meld" { takes = some_cards { sets = function(g, move) return melds.find(g, move.seat.hand) end } }
-- `cards` is a pile or a list. With `aces_high`, an ace may follow a king as well. A card whose `wild` is true stands for any.

local french = use "french-deck"
local lists = use "lists"

local melds = {}

local SETS = { same = "rank", min = 3, max = 4, wild = "wild" }
local RUNS = { same = "suit", sequence = "value", min = 3, max = 13, wild = "wild" }
local HIGH_RUNS = { same = "suit", sequence = "high_value", min = 3, max = 12, wild = "wild" }

local function is_ace(card) return card.rank == "ace" and not card.wild end
local function as_list(cards) return type(cards) == "table" and cards or cards.cards end

local function joined(first, second)
  local both = { unpack(first) }
  for _, item in ipairs(second) do both[#both + 1] = item end
  return both
end

--- Declares the 52 cards, with aces low.
function melds.deck()
  local function high_value(card) return card.rank == "ace" and 14 or card.value end
  french.deck({ pips = french.pips, high_value = high_value, wild = false }, { aces_low = true })
end

--- Every meld among the cards: three or four of a rank, or three or more in suit and sequence.
function melds.find(g, cards, aces_high)
  local found = g:groups(cards, RUNS)
  for _, set in ipairs(g:groups(cards, SETS)) do found[#found + 1] = set end
  if not aces_high then return found end
  return joined(found, lists.keep(g:groups(cards, HIGH_RUNS), function(run) return lists.find(run, is_ace) end))
end

--- Whether the card can be laid off on the meld.
function melds.fits(g, card, meld, aces_high)
  local cards = joined(as_list(meld), { card })
  local function is_run(field) return g:groups(cards, { same = "suit", sequence = field, min = #cards, max = 13, wild = "wild" })[1] ~= nil end
  local is_set = #cards == 4 and g:groups(cards, { same = "rank", min = 4, wild = "wild" })[1] ~= nil
  return is_set or is_run("value") or (aces_high and is_run("high_value")) or false
end

--- The least pips that the cards can leave unmelded, and each list of melds that does so.
function melds.deadwood(g, cards, aces_high)
  local best = g:cover(cards, melds.find(g, cards, aces_high), "pips")
  return best.left, best.ways
end

--- The cards but for one.
function melds.without(cards, card)
  return lists.keep(as_list(cards), function(other) return other ~= card end)
end

--- The meld itself, and every longer one that some of the cards can make of it.
local function extensions(g, meld, cards, aces_high)
  local in_meld = {}
  for _, card in ipairs(meld) do in_meld[card] = 1 end
  return lists.keep(melds.find(g, joined(meld, cards), aces_high), function(longer)
    return #longer >= #meld and lists.sum(longer, function(card) return in_meld[card] or 0 end) == #meld
  end)
end

--- The least deadwood of cards that may also be laid off on `laid`, which is a list of melds.
function melds.deadwood_after_layoffs(g, cards, laid, aces_high)
  local hand = as_list(cards)
  local all, sets = hand, melds.find(g, hand, aces_high)
  for _, meld in ipairs(laid) do
    all, sets = joined(all, meld), joined(sets, extensions(g, meld, hand, aces_high))
  end
  return g:cover(all, sets, "pips").left
end

return melds
