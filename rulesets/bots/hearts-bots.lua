library { text = "Bots for Hearts." }

local lists = use "lists"
local tricks = use "tricks"

--- How glad a player is to be rid of a card. The king and ace of spades are likely to win the queen.
local function danger(card)
  if not card.suit then return 0 end
  if card.suit == "spades" and card.value >= 12 then return 30 + card.points end
  return card.value + 3 * card.points
end

--- The answer that passes the hand's three most dangerous cards. There are 286 answers, so each card is rated only once.
local function choose_pass(answers, hand)
  local rating, worst = {}, {}
  for _, card in ipairs(hand) do rating[card] = danger(card) end
  for _ = 1, 3 do
    worst[lists.best(hand, function(card) return worst[card] and -1 or rating[card] end)] = true
  end
  return lists.find(answers, function(move)
    local cards = move.answer
    return worst[cards[1]] and worst[cards[2]] and worst[cards[3]]
  end)
end

--- How much the bot likes to play a card: low when leading, and otherwise the worst one that loses the trick.
local function worth(g, card)
  if not card or not card.suit then return 0 end
  if not g.led then return -danger(card) end
  if not tricks.beats(g, card) then return 100 + danger(card) end
  local last_to_play = g.trick.count == #g.seats - 1
  return (last_to_play and card.value or -card.value) - 5 * card.points
end

bot "greedy" {
  text = "Passes its most dangerous cards, leads low, and sheds the worst card that does not take the trick.",
  choose = function(g, moves, me, question)
    if question == "pass" then return choose_pass(moves, me.hand.cards) or moves[1] end
    return (lists.best(moves, function(move) return worth(g, move.card) end))
  end,
}
