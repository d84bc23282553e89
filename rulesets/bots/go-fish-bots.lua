library { text = "Bots for Go Fish." }

local lists = use "lists"
local memory = use "go-fish-memory"

local function promise(g, move, me)
  if move.action ~= "ask" then return 0 end
  if memory.names(move.target.denied, move.rank) then return -1 end
  local certain = memory.names(move.target.shown, move.rank)
  -- Chance breaks the ties, so that it does not keep asking the same player.
  return (certain and 100 or 0) + 10 * me.hand:how_many { rank = move.rank } + g:random(9)
end

bot "greedy" {
  text = "Asks for what it has heard that a player holds, or else for the rank that it has most of.",
  choose = function(g, moves, me)
    return (lists.best(moves, function(move) return promise(g, move, me) end))
  end,
}
