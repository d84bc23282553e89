library { text = "Bots for 6 nimmt!" }

local lists = use "lists"

local function read_rows(g)
  local rows = {}
  for i, row in ipairs(g.row) do
    rows[i] = { last = row.empty and 0 or row.top.value, room = g.row_length - row.count, heads = row:sum("heads") }
  end
  return rows
end

--- About how many bull heads a card will cost. The wider the gap to its row, the more cards may get there first.
local function risk(rows, rivals, value)
  local row = lists.best(rows, function(row) return row.last < value and row.last or -1 end)
  if row.last >= value then return -select(2, lists.best(rows, function(each) return -each.heads end)) end
  local ahead = rivals * (value - row.last - 1) / 70
  if row.room <= 0 then return row.heads * math.max(0.3, 1 - ahead / 2) end
  if row.room > rivals then return ahead / 100 end
  return (row.heads + row.room) * math.min(0.7, (ahead / row.room) ^ row.room)
end

bot "greedy" {
  text = "Plays the card that is least likely to cost bull heads, and takes the cheapest row.",
  choose = function(g, moves, _, question)
    if question == "row" then return (lists.best(moves, function(move) return -move.answer:sum("heads") end)) end
    if #moves == 1 or question then return moves[1] end
    local rows, rivals = read_rows(g), #g.seats - 1
    return (lists.best(moves, function(move) return move.card and -risk(rows, rivals, move.card.value) or -math.huge end))
  end,
}
