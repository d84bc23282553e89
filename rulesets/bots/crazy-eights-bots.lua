library { text = "Bots for Crazy Eights." }

local bots = use "shedding-bots"

bot "greedy" {
  text = "Sheds the card worth most points but saves its eights, and names the suit that it has most of.",
  choose = bots.greedy(function(g, move)
    if move.card and move.card.rank == "8" then return -1 end
  end),
}
