library { text = "What a bot for The Game knows: the unplayed cards, its hand and the piles." }

local sight = {}

--- Whether an edited copy of the game still has what the bots go by.
function sight.fits(g) return g:has("value") and g:has("start") and g:has("step") end

--- A setting or variable that such a copy may lack.
function sight.read(g, name, otherwise) return g:has(name) and g[name] or otherwise end

function sight.level(pile) return pile.top and pile.top.value or pile.start end

--- Reads the table once, into plain lists. From here on a card is its `place` among the unplayed `values`, lowest first.
--- A row's `front` is the nearest card that it takes, `way` leads on from there, and `trick` is the card `back` behind its top.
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
