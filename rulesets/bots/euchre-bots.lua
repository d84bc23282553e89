library { text = "Bots for Euchre." }

local bowers = use "bowers"
local lists = use "lists"
local play = use "trick-play"

local ENOUGH_TO_MAKE, ENOUGH_ALONE = 2.2, 3.6

--- About how many tricks a card takes, if that suit is trumps.
local function worth(card, trumps)
  if card.rank == "joker" or (card.rank == "jack" and card.suit == trumps) then return 1 end
  if card.rank == "jack" and card.suit == bowers.SAME_COLOR[trumps] then return 0.85 end
  if card.suit == trumps then return 0.5 + (card.value - 9) * 0.05 end
  return card.rank == "ace" and 0.45 or 0
end

local function hand_worth(me, trumps) return lists.sum(me.hand.cards, function(card) return worth(card, trumps) end) end

local function rate_bid(g, me, move)
  if move.action == "call" then return hand_worth(me, move.suit) end
  if move.action ~= "order" then return ENOUGH_TO_MAKE end
  local turned = g.turned.top
  local share = g.dealer == me and 0.9 or g.dealer == me.partner and 0.5 or -0.4
  return hand_worth(me, turned.suit) + share * worth(turned, turned.suit)
end

bot "greedy" {
  text = "Makes trumps with about three likely tricks, goes alone with four, and does not overtake its partner.",
  choose = function(g, moves, me, question)
    if question == "company" then
      local answer = hand_worth(me, g.trumps) >= ENOUGH_ALONE and "alone" or "partner"
      return lists.find(moves, function(move) return move.answer == answer end)
    end
    if #moves == 1 or question then return moves[1] end
    if moves[1].action == "discard" then return play.weakest(g, moves) end
    if moves[1].action == "play" then return play.for_team(g, moves, me) end
    return (lists.best(moves, function(move) return rate_bid(g, me, move) end))
  end,
}
