library { text = "How bad a position is in The Game. An unplayed card costs more the fewer piles would take it." }

local marks = use "thegame-marks"

-- What an unplayed card costs, by how many piles would take it without a trick.
local COST = { [0] = 27, 12.15, 6.15, 3.15 }
for piles = 4, 250 do COST[piles] = 8 / piles end
local OWN = 0.75 -- a card in our own hand counts for less, because we can plan for it
local LOST = 35 -- added for a card that no pile takes and no trick can save
local SAVED = -10 -- added instead if a trick can save it
local TRICK = 4.5 -- taken off for each pile whose trick is unplayed
local PAIR = 2 -- for laying one of two cards of our own that together make a trick
local KEEP_OFF = 45 -- for playing on a pile that is marked keep-off
local CROWDING, MOST_CROWDING = 1.7, 5 -- for each card skipped on a pile that is marked small-steps, and the most in all
local FIRE = { lit = 12, due = 1000 } -- for leaving a pile burning, under on-fire

local costs = {}

--- Gives `takers` for the position as it stands: for each card, how many piles take it. Once a card is laid, its entry
--- is false. It also adds these to the view from thegame-sight:
---   view.pair    for a card of ours, the other card of ours that makes a trick with it
---   view.risk    for a card of ours, the cost of the fire that it would light
---   row.toll     the cost of playing on that row at all
---   row.care     the weight of its small-steps marks
---   row.follows  for a card of ours, the card of ours that could follow it there as a trick
function costs.start(g, view)
  local fires = g:has("on-fire") and g:has("fire")
  local just_played_on = g.last.play and g.last.play.seat == g.turn and g.last.play.pile
  local waiting, takers, changes, count = marks.waiting(g), {}, {}, 0
  view.pair, view.risk = {}, {}
  for _, row in ipairs(view.rows) do
    local keep_off, small_steps = marks.weigh(waiting, row.pile)
    if row.pile == just_played_on then keep_off = 0 end -- the harm is done
    row.toll, row.care, row.follows = KEEP_OFF * keep_off - (fires and FIRE[row.pile.fire] or 0), small_steps, {}
    for _, card in ipairs(view.hand) do
      local value = view.values[card]
      local trick = view.place[value - row.back]
      if view.held[trick] then row.follows[card], view.pair[card], view.pair[trick] = trick, trick, card end
      if fires and value % 11 == 0 and value <= 77 then view.risk[card] = FIRE.lit end
    end
    local edge = row.way > 0 and row.front or row.front + 1
    changes[edge] = (changes[edge] or 0) + row.way
    if row.way < 0 then count = count + 1 end
  end
  for card = 1, #view.values do
    count = count + (changes[card] or 0)
    takers[card] = count
  end
  return takers
end

--- The cards that a row skips when a card is laid on it, as the first, the last and the step of a loop. The fourth
--- result is the change in their takers: -1, or 1 if the row moves back.
local function skipped_cards(row, card)
  local way, front = row.way, row.front
  if (card - front) * way >= 0 then return front, card - way, way, -1 end
  return front - way, card + way, -way, 1
end

--- What it saves to be rid of a card of our own.
function costs.relief(takers, card) return OWN * COST[takers[card]] end

--- What laying a card on a row adds to the cost, not counting the `outlook`. It gives nil once that is over `budget`.
function costs.of_laying(view, takers, row, card, budget)
  local held, cost, skipped = view.held, row.toll - OWN * COST[takers[card]] + (view.risk[card] or 0), 0
  local first, last, step, gain = skipped_cards(row, card)
  for other = first, last, step do
    local piles = takers[other]
    if piles then
      cost = cost + (COST[piles + gain] - COST[piles]) * (held[other] and OWN or 1)
      skipped = skipped - gain
      if gain < 0 and cost - budget > 0 then return end
    end
  end
  if skipped > 0 and row.care > 0 then cost = cost + row.care * math.min(skipped * CROWDING, MOST_CROWDING) end
  return takers[view.pair[card]] and cost + PAIR or cost
end

--- The takers and the rows after a card is laid on row number `r`.
function costs.after(view, takers, rows, r, card)
  local row, after, moved = rows[r], { unpack(takers) }, { unpack(rows) }
  local first, last, step, gain = skipped_cards(row, card)
  for other = first, last, step do after[other] = takers[other] and takers[other] + gain end
  after[card] = false
  moved[r] = {
    way = row.way, back = row.back, care = row.care, follows = row.follows,
    toll = -(view.risk[card] or 0), front = card + row.way, trick = view.place[view.values[card] - row.back],
  }
  return after, moved
end

--- Whether a backwards trick could still lay a card that no pile takes.
local function can_be_saved(view, takers, rows, card)
  for _, row in ipairs(rows) do
    local lead = view.place[view.values[card] + row.back]
    if row.trick == card or takers[lead] and (lead - row.front) * row.way >= 0 then return true end
  end
end

--- The part of a position's cost that depends on the tricks that are still possible.
function costs.outlook(view, takers, rows)
  local cost, low, high = 0, 1, #takers
  for r = 1, #rows do
    local row = rows[r]
    if takers[row.trick] then cost = cost - TRICK end
    if row.way > 0 then high = math.min(high, row.front - 1) else low = math.max(low, row.front + 1) end
  end
  for card = low, high do -- no pile takes these
    if takers[card] then cost = cost + (can_be_saved(view, takers, rows, card) and SAVED or LOST) end
  end
  return cost
end

return costs
