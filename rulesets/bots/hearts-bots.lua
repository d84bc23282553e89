library { text = "Bots for Hearts." }

local lists = use "lists"
local tricks = use "tricks"

--- How glad a player is to be rid of a card. The king and ace of spades are likely to win the queen.
local function danger(card)
  local suit = card.suit
  if not suit then return 0 end
  local value, points = card.value, card.points
  if suit == "spades" and value >= 12 then return 30 + points end
  return value + 3 * points
end

--- The answer that passes the hand's most dangerous cards. There are hundreds of answers, so each card is rated only once.
local function choose_pass(answers, hand)
  local rating, worst = {}, {}
  for _, card in ipairs(hand) do rating[card] = danger(card) end
  for _ = 1, #answers[1].answer do
    worst[lists.best(hand, function(card) return worst[card] and -math.huge or rating[card] end)] = true
  end
  for _, move in ipairs(answers) do
    local cards, chosen = move.answer, 0
    while worst[cards[chosen + 1]] do chosen = chosen + 1 end
    if chosen == #cards then return move end
  end
end

--- How much the bot likes to play a card: low when leading, and otherwise the worst one that loses the trick.
local function worth(g, card, is_lead)
  if not card or not card.suit then return 0 end
  if is_lead then return -danger(card) end
  if not tricks.beats(g, card) then return 100 + danger(card) end
  local last_to_play = g.trick.count == #g.seats - 1
  return (last_to_play and card.value or -card.value) - 5 * card.points
end

bot "greedy" {
  text = "Passes its most dangerous cards, leads low, and sheds the worst card that does not take the trick.",
  choose = function(g, moves, me, question)
    if #moves == 1 then return moves[1] end
    if question == "pass" then return choose_pass(moves, me.hand.cards) or moves[1] end
    local is_lead = not g.led
    return (lists.best(moves, function(move) return worth(g, move.card, is_lead) end))
  end,
}
