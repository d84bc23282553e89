library { text = "What a bot for The Game knows: the unplayed cards, its hand and the piles." }

local sight = {}

--- Whether the game, which may be an edited copy, still has the fields that the bots need.
function sight.fits(g) return g:has("value") and g:has("start") and g:has("step") end

--- Reads a setting or variable, or gives `otherwise` if an edited copy lacks it.
function sight.read(g, name, otherwise) return g:has(name) and g[name] or otherwise end

function sight.level(pile)
  local top = pile.top
  return top and top.value or pile.start
end

--- Reads the table once, into plain lists. In them, a card is its index in `values`.
---   values  the values of the unplayed cards, lowest first
---   place   the card that has each value
---   hand    the bot's cards, lowest first; `held` is the same as a set
---   rows    one for each pile, with:
---     way    1 if it rises, and -1 if it falls
---     front  the nearest card that it takes
---     back   the distance of the backwards trick, with the sign of `way`
---     trick  the card that would be a backwards trick on it, if that is unplayed
function sight.survey(g, me)
  local piles, deck, mine, is_row = g:piles("row"), g.deck, me.hand, {}
  for _, pile in ipairs(piles) do is_row[pile] = true end
  local values, hand = {}, {}
  for i = 1, #deck do
    local pile = deck[i].pile -- nil for a card that this seat cannot see
    if not (pile and is_row[pile]) then
      local value = deck[i].value -- nil for a house rule's own card
      values[#values + 1] = value
      if pile == mine then hand[#hand + 1] = value end
    end
  end
  table.sort(values)
  table.sort(hand)

  local place, held, rows, trick = {}, {}, {}, sight.read(g, "trick", math.huge)
  for card = #values, 1, -1 do place[values[card]] = card end
  for i, value in ipairs(hand) do hand[i], held[place[value]] = place[value], true end
  for r, pile in ipairs(piles) do
    local level, way, back = sight.level(pile), pile.step < 0 and -1 or 1, trick / pile.step
    local front = way > 0 and 1 or #values
    while values[front] and (values[front] - level) * way <= 0 do front = front + way end
    rows[r] = { pile = pile, way = way, back = back, front = front, trick = place[level - back] }
  end
  return { values = values, place = place, hand = hand, held = held, rows = rows }
end

return sight
