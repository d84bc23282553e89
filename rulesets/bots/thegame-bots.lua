library { text = "Bots for The Game." }

local lists = use "lists"

local function gap(card, pile) return (card.value - (pile.top and pile.top.value or pile.start)) * pile.step end

local MARK_COST = { ["keep-off"] = 20, ["small-steps"] = 5 }

local function cost(g, move, me)
  if move.action == "end" then return 2 end -- worth putting off for a trick, or the very next card
  if not move.pile then return 200 end
  local step = gap(move.card, move.pile)
  if step < 0 then return step end
  return step + lists.sum(g.seats, function(seat) return seat ~= me and MARK_COST[move.pile.mark[seat] or ""] or 0 end)
end

bot "greedy" {
  text = "Takes the smallest step, stops at the minimum, and gives and heeds marks.",
  choose = function(g, moves, me)
    return (lists.best(moves, function(move) return -cost(g, move, me) end))
  end,
  talk = function(g, me, say)
    if me == g.turn or not g:has("hint") then return end
    for _, pile in ipairs(g:piles("row")) do
      local trick = pile.top and me.hand:has { value = pile.top.value - pile.step * g.trick }
      local mark = trick and "keep-off" or nil
      if mark ~= pile.mark[me] then say("hint", pile, mark or "clear") end
    end
  end,
}
