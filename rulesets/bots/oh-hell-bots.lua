library { text = "Bots for Oh Hell." }

local lists = use "lists"
local play = use "trick-play"

local PLAIN_CHANCE = { [14] = 0.8, [13] = 0.5, [12] = 0.2 }

local function expected_tricks(g, me)
  local crowding = (4 / #g.seats) ^ 0.5
  return crowding * lists.sum(me.hand.cards, function(card)
    if card.suit == g.trumps then return math.min(1, 0.25 + card.value / 20) end
    return PLAIN_CHANCE[card.value] or 0
  end)
end

bot "greedy" {
  text = "Bids its trumps and high cards, takes tricks until it has its bid, and then ducks.",
  choose = function(g, moves, me, question)
    if #moves == 1 or (question and question ~= "tricks") then return moves[1] end
    if question or moves[1].action == "bid" then return play.bid_near(moves, expected_tricks(g, me)) end
    return me.tricks == me.tricks_bid and play.to_lose(g, moves) or play.to_win(g, moves)
  end,
}
