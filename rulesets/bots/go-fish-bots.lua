library { text = "Bots for Go Fish." }

local lists = use "lists"
local memory = use "go-fish-memory"

local function worth(g, move, me)
  if move.action ~= "ask" then return 0 end
  local tie_break = g:random(9) -- so that it does not keep asking the same player
  if memory.names(move.target.denied, move.rank) then return -tie_break end
  local certain = memory.names(move.target.shown, move.rank)
  return (certain and 100 or 0) + 10 * me.hand:how_many { rank = move.rank } + tie_break
end

bot "greedy" {
  text = "Asks for what it has heard that a player holds, or else for the rank that it has most of.",
  choose = function(g, moves, me)
    return (lists.best(moves, function(move) return worth(g, move, me) end))
  end,
}
