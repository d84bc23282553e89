library { text = "For the bots of games with trumps: which card to play, to take a trick or to lose it." }

local lists = use "lists"
local tricks = use "tricks"

local play = {}

--- How strong a card is: any trump is above any other card.
function play.strength(g, card)
  if not card or not card.value then return 0 end
  local place = tricks.top_place(g, card)
  if place then return 60 - place end
  return card.suit == g.trumps and 20 + card.value or card.value
end

local function choose(moves, rate)
  return (lists.best(moves, function(move) return move.card and move.card.value and rate(move.card) or -math.huge end))
end

function play.weakest(g, moves) return choose(moves, function(card) return -play.strength(g, card) end) end

--- Leads an ace or a high trump if it can. It follows with the cheapest card that is likely to win, or else with its weakest.
function play.to_win(g, moves)
  local is_lead, is_last = not g.led, g.trick.count == #g.seats_in - 1
  return choose(moves, function(card)
    local strength = play.strength(g, card)
    if is_lead then return (strength == 14 or strength >= 33) and strength or -strength end
    if not tricks.beats(g, card) then return -strength end
    if is_last or tricks.suit_of(g, card) ~= g.led then return 200 - strength end
    return card.value >= 13 and 200 + strength or 100 - strength
  end)
end

--- Sheds the strongest card that loses the trick.
function play.to_lose(g, moves)
  local is_lead, is_last = not g.led, g.trick.count == #g.seats_in - 1
  return choose(moves, function(card)
    local strength = play.strength(g, card)
    if is_lead then return -strength end
    if not tricks.beats(g, card) then return 100 + strength end
    return is_last and strength or -strength
  end)
end

--- Plays to win, but leaves the trick to a partner who looks like taking it.
function play.for_team(g, moves, me)
  local partner_has_it = g.taker == me.partner and (g.trick.count == #g.seats_in - 1 or play.strength(g, g.best) >= 13)
  return partner_has_it and play.weakest(g, moves) or play.to_win(g, moves)
end

--- The bid that is closest to a number of tricks.
function play.bid_near(moves, expected)
  return (lists.best(moves, function(move) return -math.abs((tonumber(move.answer or move.tricks) or 0) - expected) end))
end

return play
