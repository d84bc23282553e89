library { text = "Bots for Cribbage.", fits = "cribbage" }

local counts = use "cribbage-counts"
local lists = use "lists"

local function discard_worth(g, me, thrown)
  local kept = lists.keep(me.hand.cards, function(card) return card ~= thrown[1] and card ~= thrown[2] end)
  local fives = #lists.keep(thrown, function(card) return card.pips == 5 end)
  return counts.show(g, kept) + (g.dealer == me and 1 or -1) * (counts.show(g, thrown) + fives)
end

local function play_worth(g, card)
  local series, count = g.series or {}, g.count + card.pips
  series[#series + 1] = card
  local opens_to_a_ten = count == 5 or count == 21
  return counts.play(series, count) - (opens_to_a_ten and 1 or 0) + (count < 5 and 0.5 or 0) + card.pips / 100
end

local function worth(g, me, move)
  if move.action == "discard" then return discard_worth(g, me, move.cards) end
  return move.action == "play" and play_worth(g, move.card) or 0
end

--- The true count of the hand that is being shown, for muggins.
local function claim(g, moves)
  local points = counts.show(g, g.showing.places, g.starter.top, g.showing == g.crib)
  return lists.find(moves, function(move) return move.answer == points end)
end

bot "greedy" {
  text = "Keeps the four cards that count most, minding whose crib it is, and pegs what it can without leaving 5 or 21.",
  choose = function(g, moves, me, question)
    if question then return question == "claim" and g:has("muggins") and claim(g, moves) or g:random(moves) end
    local sign = g:has("lowball-cribbage") and -1 or 1
    return (lists.best(moves, function(move) return sign * worth(g, me, move) end))
  end,
}
