library { text = "What the greedy bots of shedding games have in common." }

local lists = use "lists"

local LAST_RESORT = { draw = true, pass = true, wait = true }
local FEW_CARDS = 8

--- How much a bot likes a move. It sheds the cards worth most points, names the color or suit that it has most of,
--- and swaps for the smallest hand.
local function usual_worth(g, move, me, question)
  if question == "color" or question == "suit" then return me.hand:how_many { [question] = move.answer } end
  if question == "target" then return -move.answer.hand.count end
  if question then return 0 end
  local action = move.action
  if LAST_RESORT[action] then return -100 end
  if action == "play-pair" and g:has("doubles") then return 20 + move.cards[1].points end
  if (action == "play-set" or action == "play-run") and g:has("several-cards") then return 20 * #move.cards end
  local card = move.card
  return card and card.points or 0
end

--- Whether nearly every card is in a hand, so that each reshuffle gives back the cards that were just played.
local function play_may_repeat(g) return g:has("recycling") and g.draw.count < FEW_CARDS and g.discard.count < FEW_CARDS end

--- Makes a bot's `choose`. `worth(g, move, me, question)` rates the moves that are special to the game, and gives nil for the rest.
local function greedy(worth)
  return function(g, moves, me, question)
    -- Bots that always chose alike could pass the same two cards round for ever.
    if play_may_repeat(g) and g:random(4) == 1 then return g:random(moves) end
    return (lists.best(moves, function(move) return worth(g, move, me, question) or usual_worth(g, move, me, question) end))
  end
end

return { greedy = greedy }
