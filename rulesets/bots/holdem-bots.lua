library { text = "Bots for Hold'em.", fits = "holdem" }

local betting = use "betting"
local lists = use "lists"
local poker = use "poker-hands"

-- A hand is rated from 0 to 1, which is roughly how often it beats one other hand.
local STRONG, VERY_STRONG = 0.62, 0.8

local function rate_two_cards(first, second)
  if not (second and first.value and second.value) then return 0 end
  if first.value == second.value then return 0.48 + first.value * 0.027 end
  local high, low = math.max(first.value, second.value), math.min(first.value, second.value)
  return 0.24 + high * 0.02 + low * 0.01 + (first.suit == second.suit and 0.03 or 0)
end

--- Only what the hand adds to the board counts, since everyone has the board.
local function rate(g, me)
  local hand, board = me.hand.cards, g.board.cards
  if #board == 0 then return rate_two_cards(hand[1], hand[2]) end
  local gain = poker.class(poker.strength(g, { me.hand, g.board })) - poker.class(poker.strength(g, g.board))
  if gain == 0 then return rate_two_cards(hand[1], hand[2]) / 2 end
  if gain > 1 then return math.min(0.7 + gain * 0.06, 0.97) end
  local _, highest = lists.best(board, function(card) return card.value or 0 end)
  local top_pair = me.hand:has { value = highest } or me.hand:most_alike("rank") == 2 and hand[1].value > highest
  return top_pair and 0.75 or 0.55
end

bot "greedy" {
  text = "Bets good hands and now and then a bad one, and calls when the pot is worth the price.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    local rating, pot, owed = rate(g, me), betting.pot(g), betting.owed(g, me)
    local cheap = owed <= g.least_bet
    local bluffs = owed == 0 and g:random(10) == 1
    local raises = bluffs or rating >= (cheap and STRONG or VERY_STRONG)
    local calls = rating >= owed / math.max(1, pot + owed) + (cheap and 0.05 or 0.15)
    return (lists.best(moves, function(move)
      if move.action == "bet" or move.action == "raise" then
        return raises and 3 + 1 / (1 + math.abs(move.number - g.price - pot * 0.7)) or -1
      end
      return (move.action == "check" or move.action == "call" and calls) and 2 or move.action == "fold" and 1 or 0
    end))
  end,
}
