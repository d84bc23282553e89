library { text = "The 52 cards of the French deck: four suits, from 2 up to the ace." }
-- A game declares the deck, with any further fields that its cards have:
--   local french = use "french-deck"
--   french.deck { points = function(card) return card.suit == "hearts" and 1 or 0 end }

local SUITS = { "clubs", "diamonds", "hearts", "spades" }
local RANKS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace" }

local INK = { diamonds = "red", hearts = "red" }
local VALUE = {}
for place, rank in ipairs(RANKS) do VALUE[rank] = place + 1 end

local SYMBOLS = { clubs = { "♣", "♧" }, diamonds = { "♦", "♢" }, hearts = { "♥", "♡" }, spades = { "♠", "♤" } }
local INITIAL = { ["10"] = "t", jack = "j", queen = "q", king = "k", ace = "a" }

--- The other ways to type a card: qh, q♥, queen♥, q hearts and so on. The prompt itself takes the two halves in either
--- order, and so reads "queen of hearts" as the face.
local function spellings(card)
  local rank, suit, initial = card.rank, card.suit, INITIAL[card.rank]
  local letter, singular, solid, hollow = suit:sub(1, 1), suit:sub(1, -2), unpack(SYMBOLS[suit])
  local list = { (card.value > 10 and initial or rank) .. letter, rank .. solid, rank .. hollow, rank .. " " .. singular }
  if initial then
    for _, ending in ipairs { solid, hollow, " " .. suit } do list[#list + 1] = initial .. ending end
  end
  if rank == "10" then list[#list + 1] = initial .. letter end
  return list
end

--- Declares the cards. Each has a `suit`, a `rank` (a word) and a `value` from 2 to 14, and whatever `fields` adds.
local function deck(fields)
  for _, suit in ipairs(SUITS) do
    for _, rank in ipairs(RANKS) do
      local card = { suit = suit, rank = rank, value = VALUE[rank], face = "{suit}-{rank}", short = spellings, ink = INK[suit] }
      for name, field in pairs(fields or {}) do card[name] = field end
      cards(card)
    end
  end
end

local SUIT_SYMBOL = { clubs = "club", diamonds = "diamond", hearts = "heart", spades = "spade" }
local TITLE = { jack = "J", queen = "Q", king = "K", ace = "A" }
look { where = { rank = RANKS }, style = "pips", title = function(card) return TITLE[card.rank] or card.rank end }
look { where = { rank = "ace" }, style = "plain" }
look { where = { suit = SUITS }, symbol = function(card) return SUIT_SYMBOL[card.suit] end }

return { SUITS = SUITS, RANKS = RANKS, deck = deck }
