library { text = "Small helpers for lists of cards, seats and moves." }

local lists = {}

--- The items for which `test` is true.
function lists.keep(items, test)
  local kept = {}
  for _, item in ipairs(items) do
    if test(item) then kept[#kept + 1] = item end
  end
  return kept
end

--- The first item for which `test` is true, or nil.
function lists.find(items, test)
  for _, item in ipairs(items) do
    if test(item) then return item end
  end
end

--- The total of `measure` over the items.
function lists.sum(items, measure)
  local total = 0
  for _, item in ipairs(items) do total = total + measure(item) end
  return total
end

--- The first of the items that `measure` rates highest, and its rating.
function lists.best(items, measure)
  local best, highest
  for _, item in ipairs(items) do
    local rating = measure(item)
    if not best or rating > highest then best, highest = item, rating end
  end
  return best, highest
end

return lists
