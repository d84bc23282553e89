library { text = "Bots for Hate." }

local lists = use "lists"

local function worth(g, move, me, question)
  if question == "color" then return me.hand:how_many { color = move.answer } end
  if question == "number" and g.color then
    return me.hand:how_many { color = g.color, number = (move.answer + 1) % 10 }
  end
  return move.card and move.card.points or 0
end

bot "greedy" {
  text = "Sheds its dearest card, and names what it can follow.",
  choose = function(g, moves, me, question)
    return (lists.best(moves, function(move) return worth(g, move, me, question) end))
  end,
}
