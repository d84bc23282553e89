library { text = "Plans a turn of The Game, by adding one card at a time to the best few plans." }

local costs = use "thegame-costs"

local WIDTH = 4 -- how many plans are kept
local DEPTH = 8 -- the most cards in a plan
local NEAREST = 2 -- how many of our nearest cards are tried on each pile
local FARTHEST = 8 -- the same, for cards that set up a trick
local SLACK = 6 -- a plan is dropped when it costs this much more than the best finished one

--- Adds to `best` the plan that goes on with `card` on row number `r`, if its `rank` (a cost) is among the lowest few.
--- Of two plans that lead to the same position, only the better stays.
local function shortlist(best, plan, r, card, rank)
  local row, at = plan.rows[r], 1
  local key = plan.key + 1009 * card * card * card + (card + row.way - row.front) * r * r * (r + 30) -- a hash of the position
  for i = #best, 1, -1 do
    local better = rank - best[i].rank < 0
    if best[i].key == key then
      if better then table.remove(best, i) else return end
    elseif not better and at == 1 then
      at = i + 1
    end
  end
  table.insert(best, at, { from = plan, r = r, card = card, rank = rank, key = key })
  best[WIDTH + 1] = nil
end

--- Shortlists the ways to go on from a plan on row number `r`. A plan's first card must be one of the `legal` ones.
local function extend(view, plan, r, legal, best, limit)
  local takers, hand, row, ahead = plan.takers, view.hand, plan.rows[r], 0
  local way, front, trick, follows = row.way, row.front, row.trick, row.follows
  for i = way > 0 and 1 or #hand, way > 0 and #hand or 1, way do
    local card = hand[i]
    local forward = (card - front) * way >= 0
    local goes = forward or card == trick
    if legal then goes = legal[card] end
    if goes and takers[card] then
      if forward then ahead = ahead + 1 end
      local follower = follows[card]
      local sets_up = follower and takers[follower] and ahead - FARTHEST <= 0
      if sets_up or ahead - NEAREST <= 0 then
        -- A card that sets up a trick is ranked as if the trick had followed.
        local so_far = plan.total - (sets_up and costs.relief(takers, card) or 0)
        local budget = (best[WIDTH] and best[WIDTH].rank or limit) - so_far
        local cost = costs.of_laying(view, takers, row, sets_up and follower or card, budget)
        if cost and cost < budget then shortlist(best, plan, r, card, so_far + cost) end
      end
    end
  end
end

--- Gives the first move of the cheapest plan that lays `owed` cards or more. If no plan lays that many, it is the first
--- move of the longest. It is nil if laying no card is best.
--- `plays[r][card]` is the legal move that lays a card on row number `r`.
return function(g, view, plays, owed)
  local takers = costs.start(g, view)
  local chosen = { takers = takers, rows = view.rows, cost = 0, total = costs.outlook(view, takers, view.rows), key = 0 }
  local plans, lowest = { chosen }, owed > 0 and math.huge or chosen.total
  for length = 1, DEPTH do
    local longer = {}
    for _, plan in ipairs(plans) do
      for r = 1, #view.rows do extend(view, plan, r, length == 1 and plays[r], longer, lowest + SLACK) end
    end
    for i, step in ipairs(longer) do
      local from, r, card = step.from, step.r, step.card
      local after, rows = costs.after(view, from.takers, from.rows, r, card)
      local cost = from.cost + costs.of_laying(view, from.takers, from.rows[r], card, math.huge)
      local total = cost + costs.outlook(view, after, rows)
      local first = from.first or plays[r][card]
      longer[i] = { first = first, takers = after, rows = rows, cost = cost, total = total, key = step.key }
      if length < owed then chosen = longer[1] elseif total < lowest then chosen, lowest = longer[i], total end
    end
    plans = longer
  end
  return chosen.first
end
