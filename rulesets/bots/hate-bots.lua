library { text = "Bots for Hate." }

local bots = use "shedding-bots"

bot "greedy" {
  text = "Sheds the card worth most points. For a wild it names a color and a number that it can play on.",
  choose = bots.greedy(function(g, move, me, question)
    if question == "number" then return me.hand:how_many { color = g.color, number = (move.answer + 1) % 10 } end
  end),
}
