library { text = "Bots for Golf.", fits = "golf" }

local lists = use "lists"

local UNSEEN = 5 -- about what a face-down card counts

local function points(card) return card and card.points or UNSEEN end

local function column(upper, lower)
  if upper and lower and upper.rank and upper.rank == lower.rank then return 0 end
  return points(upper) + points(lower)
end

--- How many points it should save to put the card in that slot.
local function saving(me, card, slot)
  local old, other = slot.top, me.grid[(slot.slot + 2) % 6 + 1].top
  local progress = old and not old.face_up and 0.5 or 0 -- so that a round comes to an end
  return column(old, other) - column(card, other) + progress
end

local function worth(g, me, move)
  if move.action == "take" then
    local _, most = lists.best(me.grid, function(slot) return saving(me, g.discard.top, slot) end)
    return most - 2
  elseif move.action == "place" and me.hand.top then
    return saving(me, me.hand.top, move.pile)
  end
  return 0
end

bot "greedy" {
  text = "Puts each card where it saves most points, and takes the discard only if that saves more than two.",
  choose = function(g, moves, me, question)
    if question then return g:random(moves) end
    return (lists.best(moves, function(move) return worth(g, me, move) end))
  end,
}
