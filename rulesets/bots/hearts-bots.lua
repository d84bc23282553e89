library { text = "Bots for Hearts." }

local lists = use "lists"
local tricks = use "tricks"

--- How glad a player is to be rid of a card. The king and ace of spades attract the queen.
local function danger(card)
  if not card.suit then return 0 end
  if card.suit == "spades" and card.value >= 12 then return 30 + card.points end
  return card.value + 3 * card.points
end

local function worth(g, move, question)
  if question == "pass" then return lists.sum(move.answer, danger) end
  local card = move.card
  if not card or not card.suit then return 0 end
  if not g.led then return -danger(card) end
  if not tricks.beats(g, card) then return 100 + danger(card) end
  local last_to_play = g.trick.count == #g.seats - 1
  return (last_to_play and card.value or -card.value) - 5 * card.points
end

bot "greedy" {
  text = "Passes its most dangerous cards, leads low, and sheds the worst card that does not take the trick.",
  choose = function(g, moves, me, question)
    return (lists.best(moves, function(move) return worth(g, move, question) end))
  end,
}
