library { text = "Bots for Go Fish." }

local lists = use "lists"
local memory = use "go-fish-memory"

local function worth(g, move, me)
  if move.action ~= "ask" then return 0 end
  local tie_break = g:random(9) -- so that it does not keep asking the same player
  local target, rank = move.target, move.rank
  if memory.names(target.denied, rank) then return -tie_break end
  local certain = memory.names(target.shown, rank)
  return (certain and 100 or 0) + 10 * me.hand:how_many { rank = rank } + tie_break
end

bot "greedy" {
  text = "Asks for what it has heard that a player holds, or else for the rank that it has most of.",
  choose = function(g, moves, me)
    return (lists.best(moves, function(move) return worth(g, move, me) end))
  end,
}
