library { text = "Bots for Rummy.", fits = "rummy" }

local lists = use "lists"
local melds = use "melds"
local near = use "near-melds"

--- Whether the top discard could go down at once.
local function wants_discard(g, me)
  local cards, top = me.hand.cards, g.discard.top
  local before = #melds.find(g, cards, g.aces_high)
  cards[#cards + 1] = top
  return #melds.find(g, cards, g.aces_high) > before or lists.find(g.meld, function(meld) return melds.fits(g, top, meld, g.aces_high) end)
end

local function worth(g, me, move)
  if move.action == "take" then return wants_discard(g, me) and 1 or -1 end
  if move.action == "meld" then return 200 + #move.cards end
  if move.action == "lay" then return 100 end
  if move.action ~= "discard" or move.card.wild then return 0 end
  local cards = me.hand.cards
  return 50 + (move.card.pips or 0) / 2 - (#cards > 3 and 4 or 1) * math.min(near(move.card, cards), 5) + g:random(3) -- chance breaks deadlocks
end

bot "greedy" {
  text = "Lays down all that it can, takes a discard that can go down, and throws high cards that are far from melding.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    return (lists.best(moves, function(move) return worth(g, me, move) end))
  end,
}
