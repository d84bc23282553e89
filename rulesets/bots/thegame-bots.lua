library { text = "Bots for The Game." }

local sight, marks, plan = use "thegame-sight", use "thegame-marks", use "thegame-planner"

--- The move that ends the turn or lets it go on without us, if there is one.
local function way_to_stop(moves)
  for i = #moves, 1, -1 do
    local action = moves[i].action
    if action == "end" or action == "wait" then return moves[i] end
    if action == "play" and moves[1].action == "play" then return nil end -- moves come in order of action
  end
end

--- Makes a bot's `choose` from `pick`, which gives a play, or nil to end the turn. Moves that a house rule adds are
--- made only when there is nothing else.
local function chooser(pick)
  return function(g, moves, me, question)
    if question or not sight.fits(g) then return g:random(moves) end
    local stop = way_to_stop(moves)
    -- Lay a card even under rules that ask for none, or the game would never end.
    local may_stop = stop and (me ~= g.turn or sight.read(g, "laid", 1) > 0)
    return pick(g, moves, me, may_stop) or stop or g:random(moves)
  end
end

--- The play that costs least, and its cost, if that is below `limit`. A play costs as much as it moves its pile on.
--- A step forward also costs its pile's toll, if it has one.
local function cheapest(g, moves, limit, tolls)
  local best, fires, levels = nil, g:has("fire"), {}
  for i = 1, #moves do
    local move = moves[i]
    if move.action == "play" then
      local pile = move.pile
      local level = levels[pile]
      if not level then
        level = sight.level(pile)
        if fires and pile.fire == "due" then level = level + 1000 / pile.step end
        levels[pile] = level
      end
      local value = move.card.value
      if value then
        local cost = (value - level) * pile.step
        if cost - limit < 0 then
          if tolls and cost > 0 then cost = cost + (tolls[pile] or 0) end
          if cost < limit then best, limit = move, cost end
        end
      end
    end
  end
  return best, limit
end

--- What the marks of the waiting seats add to a step on a pile.
local function toll(waiting, pile)
  local keep_off, small_steps = marks.weigh(waiting, pile)
  return 20 * keep_off + 5 * small_steps
end

--- The play that moves a pile on least. Once the turn may end, that must be a backwards trick or a step of 1.
local function smallest_step(g, moves, _, may_stop)
  local limit = may_stop and 2 or math.huge
  local best, cost = cheapest(g, moves, limit)
  if not best or cost <= 0 then return best end
  -- Most piles have no mark, so the marks are weighed only if this one has.
  local waiting, tolls = marks.waiting(g), {}
  if toll(waiting, best.pile) == 0 then return best end
  for _, pile in ipairs(g:piles("row")) do tolls[pile] = toll(waiting, pile) end
  return (cheapest(g, moves, limit, tolls))
end

--- The first play of the best plan for the turn.
local function planned(g, moves, me, may_stop)
  local view = sight.survey(g, me)
  local plays = {} -- by row number or by pile, and then by card
  for r, row in ipairs(view.rows) do
    plays[r] = {}
    plays[row.pile] = plays[r]
  end
  for _, move in ipairs(moves) do
    local card = move.action == "play" and view.place[move.card.value]
    if card and plays[move.pile] then plays[move.pile][card] = move end
  end
  local owed = sight.read(g, g.draw.empty and "min_late" or "min_play", 1) - sight.read(g, "laid", 0)
  if may_stop then return plan(g, view, plays, 0) end
  return plan(g, view, plays, math.max(owed, 1)) or smallest_step(g, moves)
end

bot "greedy" {
  text = "Takes the smallest step, stops at the minimum, and gives and heeds marks.",
  choose = chooser(smallest_step), talk = marks.talker(false),
}

bot "expert" {
  text = "Counts the cards, plans its whole turn to keep them playable, and gives and heeds marks.",
  choose = chooser(planned), talk = marks.talker(true),
}
