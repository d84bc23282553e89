library { text = "The 52 cards of the French deck: four suits, from 2 up to the ace." }
-- A game declares the deck, with any further fields that its cards have:
--   local french = use "french-deck"
--   french.deck { points = function(card) return card.suit == "hearts" and 1 or 0 end }

local SUITS = { "clubs", "diamonds", "hearts", "spades" }
local RANKS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace" }

local INK = { diamonds = "red", hearts = "red" }
local VALUE = {}
for place, rank in ipairs(RANKS) do VALUE[rank] = place + 1 end

local function short(card) return (card.value > 10 and card.rank:sub(1, 1) or card.rank) .. card.suit:sub(1, 1) end

--- Declares the cards. Each has a `suit`, a `rank` (a word) and a `value` from 2 to 14, and whatever `fields` adds.
local function deck(fields)
  for _, suit in ipairs(SUITS) do
    for _, rank in ipairs(RANKS) do
      local card = { suit = suit, rank = rank, value = VALUE[rank], face = "{suit}-{rank}", short = short, ink = INK[suit] }
      for name, field in pairs(fields or {}) do card[name] = field end
      cards(card)
    end
  end
end

return { SUITS = SUITS, RANKS = RANKS, deck = deck }
