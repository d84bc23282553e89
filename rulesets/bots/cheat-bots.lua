library { text = "Bots for Cheat." }

local lists = use "lists"

local VALUE = { ace = 1, jack = 11, queen = 12, king = 13 }
local function value_of(rank) return VALUE[rank] or tonumber(rank) end

--- How many of its own turns a seat must wait until a card's rank is due.
local function wait_for(g, card)
  local due, seats = value_of(g.due), #g.seats
  for turns = 1, 13 do
    if (due + turns * seats) % 13 == (card.value or 0) % 13 then return turns end
  end
  return 14
end

local function move_called(moves, action) return lists.find(moves, function(move) return move.action == action end) end

local function lay(g, moves)
  local plays = lists.keep(moves, function(move) return move.action == "play" end)
  local honest = lists.find(plays, function(move) return move.card.rank == g.due end)
  return honest or move_called(moves, "claim") or lists.best(plays, function(move) return wait_for(g, move.card) end)
end

local function doubts(g, me)
  -- Once the ranks have gathered in fours, every lie would be caught, and nobody could ever win.
  if g.turns > 200 and g:random(2) == 1 then return false end
  local held, claimed = me.hand:how_many { rank = g.due }, g.laid.count
  if g.claimant.hand.empty or held + claimed > #g.deck / 13 then return true end
  -- A hunch now and then keeps a table of bots from going round in a circle.
  return claimed == 1 and held >= 2 and (g.turns + g.discard.count) % 3 == 0
end

bot "greedy" {
  text = "Tells the truth when it can, lies with the card that it needs last, and challenges last cards and claims that its hand makes unlikely.",
  knows_best = { "challenge", "accept" }, -- `search` guesses the laid cards at random, so it would take nearly any claim for a lie
  choose = function(g, moves, me, question)
    if question == "rank" then return (lists.best(moves, function(move) return me.hand:how_many { rank = move.answer } end)) end
    if #moves == 1 or question then return moves[1] end
    if g.claimant then return move_called(moves, doubts(g, me) and "challenge" or "accept") or moves[1] end
    return lay(g, moves) or moves[1]
  end,
}
