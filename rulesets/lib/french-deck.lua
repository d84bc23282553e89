library { text = "The 52 cards of the French deck: four suits, from 2 up to the ace." }
-- A game declares the deck, with any further fields that its cards have:
--   local french = use "french-deck"
--   french.deck { points = function(card) return card.suit == "hearts" and 1 or 0 end }
--   french.deck({ pips = french.pips }, { aces_low = true })
--   french.deck({}, { ranks = { "9", "10", "jack", "queen", "king", "ace" } })
--   french.jokers { points = 50 }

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

--- What a card counts in many games: an ace 1, a jack, queen or king 10, and the others their number.
local function pips(card) return card.rank == "ace" and 1 or math.min(VALUE[card.rank] or 0, 10) end

local function low_ace_spellings(card) return spellings { rank = card.rank, suit = card.suit, value = VALUE.ace } end

--- Declares the cards. Each has a `suit`, a `rank` (a word) and a `value` from 2 to 14, and whatever `fields` adds.
--- The options are `ranks`, for a part of the deck, and `aces_low`, which gives an ace the value 1.
local function deck(fields, options)
  options = type(options) == "table" and options or {}
  for _, suit in ipairs(SUITS) do
    for _, rank in ipairs(options.ranks or RANKS) do
      local card = { suit = suit, rank = rank, value = VALUE[rank], face = "{suit}-{rank}", short = spellings, ink = INK[suit] }
      if options.aces_low and rank == "ace" then card.value, card.short = 1, low_ace_spellings end
      for name, field in pairs(fields or {}) do card[name] = field end
      cards(card)
    end
  end
end

local JOKERS = { { face = "red-joker", short = "rj", ink = "red", value = 16 }, { face = "black-joker", short = "bj", value = 15 } }

--- Declares the red and the black joker, or with a `count` of 1 just the red. They have the rank "joker", no suit, and whatever `fields` adds.
local function jokers(fields, count)
  for i = 1, count or #JOKERS do
    local card = { rank = "joker" }
    for name, field in pairs(JOKERS[i]) do card[name] = field end
    for name, field in pairs(fields or {}) do card[name] = field end
    cards(card)
  end
  look { where = { rank = "joker" }, style = "plain", title = "Joker", symbol = "star" }
end

local SUIT_SYMBOL = { clubs = "club", diamonds = "diamond", hearts = "heart", spades = "spade" }
local TITLE = { jack = "J", queen = "Q", king = "K", ace = "A" }
look { where = { rank = RANKS }, style = "pips", title = function(card) return TITLE[card.rank] or card.rank end }
look { where = { rank = "ace" }, style = "plain" }
look { where = { suit = SUITS }, symbol = function(card) return SUIT_SYMBOL[card.suit] end }

return { SUITS = SUITS, RANKS = RANKS, deck = deck, jokers = jokers, pips = pips }
