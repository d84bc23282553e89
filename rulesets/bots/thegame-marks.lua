library { text = "How bots for The Game give and heed marks." }

local sight = use "thegame-sight"

local FADE = 0.5 -- a mark's weight is multiplied by this for each other seat that plays before its maker

local marks = {}

--- The seats that will play after the one on turn, in order.
function marks.waiting(g)
  local seats, turn, direction = {}, g.turn, g.direction
  for places = 1, g:has("mark") and #g.seats - 1 or 0 do
    local seat = turn:plus(places * direction)
    if not seat.hand.empty then seats[#seats + 1] = seat end
  end
  return seats
end

--- How much the keep-off and the small-steps marks of those seats count on a pile, each from 0 to 1.
function marks.weigh(waiting, pile)
  local keep_off, small_steps, given = 0, 0, waiting[1] and pile.mark
  for i = #waiting, 1, -1 do
    local mark = given[waiting[i]]
    if mark == "keep-off" then keep_off = FADE ^ (i - 1) elseif mark == "small-steps" then small_steps = FADE ^ (i - 1) end
  end
  return keep_off, small_steps
end

local function includes(values, wanted)
  for i = 1, #values do
    if values[i] == wanted then return true end
  end
end

--- Makes a bot's `talk`. Keep-off means "I hold this pile's backwards trick". A bot that `counts` cards also marks
--- small-steps, for "I hold one of this pile's next two cards". It does so only when it plays next: more marks would
--- fill the screen, and win no more games.
function marks.talker(counts)
  return function(g, me, say)
    if me == g.turn or not (g:has("hint") and g:has("mark") and sight.fits(g)) then return end
    local hand, trick = me.hand, sight.read(g, "trick", math.huge)
    if not me:sees(hand) or hand.empty then return end
    local values = g:tally(hand, "value")
    local view = counts and marks.waiting(g)[1] == me and sight.survey(g, me)
    local piles = g:piles("row")
    for r = 1, #piles do
      local pile, row = piles[r], view and view.rows[r]
      local holds_next = row and (view.held[row.front] or view.held[row.front + row.way])
      local holds_trick = includes(values, sight.level(pile) - trick / pile.step)
      local mark = holds_trick and "keep-off" or holds_next and "small-steps" or nil
      if mark ~= pile.mark[me] then say("hint", pile, mark or "clear") end
    end
  end
end

return marks
