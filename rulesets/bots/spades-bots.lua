library { text = "Bots for Spades." }

local lists = use "lists"
local play = use "trick-play"

local PLAIN_CHANCE = { [14] = 0.95, [13] = 0.65, [12] = 0.25 }

local function expected_tricks(g, hand)
  local long_trumps = math.max(0, hand:how_many { suit = g.trumps } - 2.5) * 0.7
  return long_trumps + lists.sum(hand.cards, function(card)
    if card.suit == g.trumps then return card.value >= 13 and 1 or card.value >= 11 and 0.5 or 0.1 end
    return PLAIN_CHANCE[card.value] or 0
  end)
end

local function choose_bid(g, moves, me)
  local expected = expected_tricks(g, me.hand)
  local is_nil_hand = expected < 0.9 and me.partner.tricks_bid ~= 0 and not me.hand:has { suit = g.trumps, value = range(11, 16) }
  return play.bid_near(moves, is_nil_hand and 0 or math.max(1, expected - 0.2))
end

local function still_needed(me) return (me.tricks_bid or 0) + (me.partner.tricks_bid or 0) - me.tricks - me.partner.tricks end

bot "greedy" {
  text = "Bids its spades and high cards, covers a partner's nil, and ducks once its team has its bid.",
  choose = function(g, moves, me, question)
    if #moves == 1 or (question and question ~= "tricks") then return moves[1] end
    if question or moves[1].action == "bid" then return choose_bid(g, moves, me) end
    if me.tricks_bid == 0 then return play.to_lose(g, moves) end
    if me.partner.tricks_bid == 0 then return play.to_win(g, moves) end
    return still_needed(me) > 0 and play.for_team(g, moves, me) or play.to_lose(g, moves)
  end,
}
