library { text = "Bots for President." }

local lists = use "lists"

--- What it costs to part with some cards of a rank: their strength, and more for breaking up a set.
local function cost(me, card, count)
  if not card.rank then return 0 end
  local breaks_set = me.hand:how_many { rank = card.rank } > count
  return card.strength + (breaks_set and 6 or 0)
end

local function worth(move, me, question)
  if question == "gift" then return -cost(me, move.answer, 1) end
  if move.action == "play" then return -cost(me, move.cards[1], #move.cards) end
  return -100
end

bot "greedy" {
  text = "Lays its lowest set that goes, keeps sets together, and passes only when it must.",
  choose = function(g, moves, me, question)
    return (lists.best(moves, function(move) return worth(move, me, question) end))
  end,
}
