library { text = "Bots for Gin Rummy.", fits = "gin-rummy" }

local lists = use "lists"
local melds = use "melds"
local near = use "near-melds"

--- Whether the top discard would join a meld, and so lower the deadwood.
local function wants_discard(g, me)
  local cards, top = me.hand.cards, g.discard.top
  local now = melds.deadwood(g, cards, g.aces_high)
  cards[#cards + 1] = top
  if melds.deadwood(g, cards, g.aces_high) >= now + top.pips then return false end
  local sets = melds.find(g, cards, g.aces_high)
  return lists.find(me.hand.cards, function(card) return g:cover(melds.without(cards, card), sets, "pips").left < now end)
end

local function worth(g, me, move, sets)
  if move.action == "take" then return wants_discard(g, me) and 1 or -1 end
  if move.action ~= "discard" and move.action ~= "knock" then return 0 end
  local kept = melds.without(me.hand, move.card)
  local deadwood = g:cover(kept, sets, "pips").left
  return move.action == "knock" and 1000 - deadwood or 200 - deadwood - 2 * near(move.card, kept)
end

bot "greedy" {
  text = "Takes a discard that melds, throws high cards that are far from melding, and knocks as soon as it can.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    local sets = melds.find(g, me.hand, g.aces_high)
    return (lists.best(moves, function(move) return worth(g, me, move, sets) end))
  end,
}
