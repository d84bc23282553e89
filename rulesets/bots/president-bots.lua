library { text = "Bots for President." }

local lists = use "lists"

--- What it costs to part with some cards of a rank: their strength, and more for breaking up a set.
--- `way` is -1 while the ranks are reversed.
local function cost(me, card, count, way)
  local rank = card.rank
  if not rank then return 0 end
  local breaks_set = me.hand:how_many { rank = rank } > count
  return way * card.strength + (breaks_set and 6 or 0)
end

local function worth(move, me, question, way)
  if question == "gift" then return -cost(me, move.answer, 1, way) end
  if move.action ~= "play" then return -100 end
  local cards = move.cards
  return -cost(me, cards[1], #cards, way)
end

bot "greedy" {
  text = "Lays its lowest set that goes, keeps sets together, and passes only when it must.",
  choose = function(g, moves, me, question)
    if #moves == 1 then return moves[1] end
    local way = g:has("low-beats-high.ranks_reversed") and g["low-beats-high.ranks_reversed"] and -1 or 1
    return (lists.best(moves, function(move) return worth(move, me, question, way) end))
  end,
}
