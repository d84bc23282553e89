library { text = "Bots for Klondike.", fits = "klondike" }
-- Every move that greedy makes is one that it never takes back, so its games end.

local lists = use "lists"

local NEVER = -1

--- How many face-down cards lie under this one, if it is the lowest that is face up. Otherwise nil.
local function buried_under(card)
  local under = card.pile.places[card.place - 1]
  if not under or not under.face_up then return card.place - 1 end
end

local function worth(g, move)
  local action, card = move.action, move.card
  if action == "finish" then return 100 end
  if action == "resign" then return 0 end
  if action == "draw" then return (g.moved or not g.draw.empty) and 1 or NEVER end
  if action ~= "home" and action ~= "build" then return NEVER end

  local buried = card.pile.slot and buried_under(card)
  if action == "home" then return card.number <= 2 and 90 or buried and buried > 0 and 50 + buried or 10 end
  if card.pile == g.waste then return 20 end
  if not buried then return NEVER end
  return buried > 0 and 50 + buried or 15
end

bot "greedy" {
  text = "Uncovers the longest columns first, then uses the waste, and resigns after a pass in which it moved nothing.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    return (lists.best(moves, function(move) return worth(g, move) end))
  end,
}
