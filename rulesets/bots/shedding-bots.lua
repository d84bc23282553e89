library { text = "What the greedy bots of shedding games have in common." }

local lists = use "lists"

local LAST_RESORT = { draw = true, pass = true, wait = true }

--- Shed the dearest cards, name what the hand is long in, and take the smallest hand on offer.
local function usual_worth(g, move, me, question)
  if question == "color" or question == "suit" then return me.hand:how_many { [question] = move.answer } end
  if question == "target" then return -move.answer.hand.count end
  if question then return 0 end
  if LAST_RESORT[move.action] then return -100 end
  if g:has("doubles") and move.cards then return 20 + move.cards[1].points end
  return move.card and move.card.points or 0
end

--- Makes a bot's `choose`. `worth(g, move, me, question)` rates the moves that the game knows better, and gives nil for the rest.
local function greedy(worth)
  return function(g, moves, me, question)
    return (lists.best(moves, function(move) return worth(g, move, me, question) or usual_worth(g, move, me, question) end))
  end
end

return { greedy = greedy }
