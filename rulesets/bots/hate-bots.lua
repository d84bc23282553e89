library { text = "Bots for Hate." }

local bots = use "shedding-bots"

bot "greedy" {
  text = "Sheds its dearest card, and names what it can follow.",
  choose = bots.greedy(function(g, move, me, question)
    if question == "number" then return me.hand:how_many { color = g.color, number = (move.answer + 1) % 10 } end
  end),
}
