library { text = "The two jacks that head the trumps in Euchre and its relatives." }
-- With "tricks": g.top_trumps = bowers.of(g, g.trumps)

local lists = use "lists"

local SAME_COLOR = { clubs = "spades", spades = "clubs", diamonds = "hearts", hearts = "diamonds" }

local function jack(g, suit)
  local face = suit .. "-jack"
  return lists.find(g.deck, function(card) return card.face == face end)
end

--- The jack of a suit, and then the other jack of its color.
local function of(g, suit) return { jack(g, suit), jack(g, SAME_COLOR[suit]) } end

return { of = of, SAME_COLOR = SAME_COLOR }
