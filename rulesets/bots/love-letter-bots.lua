library { text = "Bots for Love Letter.", fits = "love-letter" }
-- A card that a priest, a baron or a king has shown has a chance of 0 or 1, so what was seen is used like any other odds.

local lists = use "lists"

--- The chance that the seat's card passes a filter.
local function chance(seat, filter)
  local card = seat.hand.places[1]
  return card and card:chance(filter) or 0
end

local GUESSES = { "princess", "countess", "king", "prince", "handmaid", "baron", "priest" }

--- What it is worth to aim each card at another player, for one who keeps the card `kept`.
local AIM = {
  guard = function(other) return select(2, lists.best(GUESSES, function(face) return chance(other, { face = face }) end)) end,
  priest = function(other) return other.hand.places[1].face and 0 or 0.15 end,
  baron = function(other, kept)
    return chance(other, function(card) return card.value < kept.value end) - 1.5 * chance(other, function(card) return card.value > kept.value end)
  end,
  prince = function(other) return chance(other, { face = "princess" }) + 0.1 * chance(other, { value = { 5, 6, 7 } }) end,
  king = function(other, kept) return 0.4 * chance(other, function(card) return card.value > kept.value end) - 0.4 end,
}

local function aim(card, me, other, kept)
  if other == me then return kept and kept.face == "princess" and -10 or -0.1 end
  return AIM[card.face] and kept and AIM[card.face](other, kept) + other.score / 1000 or 0
end

local function play_worth(g, me, card)
  if card.face == "princess" then return -10 end
  local kept = lists.find(me.hand.cards, function(other) return other ~= card end)
  local open = lists.keep(g.seats_in, function(seat)
    if seat == me then return card.face == "prince" end
    return not seat.protected and not seat.hand.empty
  end)
  local _, best = lists.best(open, function(seat) return aim(card, me, seat, kept) end)
  local showdown = kept and kept.value / (g.draw.count < #g.seats_in and 8 or 50) or 0
  return (card.face == "handmaid" and 0.4 or best or 0) + showdown
end

bot "greedy" {
  text = "Counts the cards, remembers those that it was shown, and plays what is most likely to put someone out.",
  choose = function(g, moves, me, question)
    return (lists.best(moves, function(move)
      if question == "target" and me.played.top then return aim(me.played.top, me, move.answer, me.hand.top) end
      if question == "guess" and g.chosen then return chance(g.chosen, { face = move.answer }) end
      return not question and move.action == "play" and play_worth(g, me, move.card) or 0
    end))
  end,
}
