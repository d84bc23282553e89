library { text = "Bots for The Game." }

local sight, marks, plan = use "thegame-sight", use "thegame-marks", use "thegame-planner"

--- Makes a `choose` from `pick`, which gives a card to lay, or nil to stop. What The Game does not know is a last resort.
local function chooser(pick)
  return function(g, moves, me, question)
    if question or not sight.fits(g) then return g:random(moves) end
    local plays, stop = {}, nil
    for _, move in ipairs(moves) do
      local action = move.action
      if action == "play" and move.card.value then plays[#plays + 1] = move end
      if action == "end" or action == "wait" then stop = move end
    end
    -- Where no card is owed, lay one all the same, or the game would never end.
    local may_stop = stop and (me ~= g.turn or sight.read(g, "laid", 1) > 0)
    return plays[1] and pick(g, plays, me, may_stop) or stop or g:random(moves)
  end
end

local function smallest_step(g, plays, _, may_stop)
  local waiting, fires, best, least = marks.waiting(g), g:has("fire"), nil, may_stop and 2 or math.huge
  for _, move in ipairs(plays) do
    local pile = move.pile
    local cost = (move.card.value - sight.level(pile)) * pile.step - (fires and pile.fire == "due" and 1000 or 0)
    if cost > 0 and cost < least then
      local keep_off, small_steps = marks.weigh(waiting, pile)
      cost = cost + 20 * keep_off + 5 * small_steps
    end
    if cost < least then best, least = move, cost end
  end
  return best -- past the minimum, only a trick or the very next card
end

local function planned(g, moves, me, may_stop)
  local view, plays = sight.survey(g, me), {}
  for r, row in ipairs(view.rows) do
    plays[r] = {}
    plays[row.pile] = plays[r]
  end
  for _, move in ipairs(moves) do
    local on_row, card = plays[move.pile], view.place[move.card.value]
    if on_row and card then on_row[card] = move end
  end
  local owed = sight.read(g, g.draw.empty and "min_late" or "min_play", 1) - sight.read(g, "laid", 0)
  return plan(g, view, plays, may_stop and 0 or math.max(owed, 1)) or not may_stop and smallest_step(g, moves)
end

bot "greedy" {
  text = "Takes the smallest step, stops at the minimum, and gives and heeds marks.",
  choose = chooser(smallest_step), talk = marks.talker(false),
}

bot "expert" {
  text = "Counts the cards, plans its whole turn to keep them playable, and gives and heeds marks.",
  choose = chooser(planned), talk = marks.talker(true),
}
