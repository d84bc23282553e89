library { text = "Bots for Crazy Eights." }

local bots = use "shedding-bots"

bot "greedy" {
  text = "Sheds its dearest card but saves its eights, and names its longest suit.",
  choose = bots.greedy(function(g, move)
    if move.card and move.card.rank == "8" then return -1 end
  end),
}
