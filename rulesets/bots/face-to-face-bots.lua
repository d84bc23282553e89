library { text = "Bots for Face to Face." }

local lists = use "lists"

local function gap(card, pile) return (card.value - (pile.top and pile.top.value or pile.start)) * pile.step end

local function cost(g, move, me)
  if move.action == "end" then return 1.5 end -- only a backwards trick or a step of 1 is better than stopping
  if not move.pile then return 200 end
  local step = gap(move.card, move.pile)
  if move.pile.owner == me then return step end
  -- Helping gives the rival room, but it spares the bot's own piles and refills its hand.
  local extra_cards = math.max(0, g.hand_size - me.hand.count - g.laid)
  return -step - 2 * extra_cards
end

bot "greedy" {
  text = "Takes the smallest step, on its own piles or as a help, and helps more readily with a short hand.",
  choose = function(g, moves, me)
    return (lists.best(moves, function(move) return -cost(g, move, me) end))
  end,
}
