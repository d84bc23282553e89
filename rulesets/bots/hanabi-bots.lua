library { text = "Bots for Hanabi.", fits = "hanabi" }
-- They follow no private convention, so a person can play with them: a hint means only what it says.

local lists = use "lists"

local COPIES = { 3, 2, 2, 2, 1 }

--- Three tests of a card: it can be built now, it can never be built, and it is the last of its kind.
local function judge(g)
  local built, reach, lost = {}, {}, {}
  for _, card in ipairs(g.discard.cards) do lost[card.face] = (lost[card.face] or 0) + 1 end
  for _, pile in ipairs(g:piles("fireworks")) do
    local color, top = pile.name, pile.count
    built[color] = top
    while top < 5 and lost[color .. "-" .. top + 1] ~= COPIES[top + 1] do top = top + 1 end
    reach[color] = top
  end
  local tests = { built = built }
  function tests.fits(card) return card.number == built[card.color] + 1 end
  function tests.useless(card) return card.number <= built[card.color] or card.number > reach[card.color] end
  function tests.last(card) return not tests.useless(card) and (lost[card.face] or 0) == COPIES[card.number] - 1 end
  return tests
end

--- Whether a player who knows this color and number, either of which may be nil, can be sure that the card fits.
local function surely_fits(built, color, number)
  if not number then return false end
  if color then return built[color] + 1 == number end
  for _, top in pairs(built) do
    if top + 1 ~= number then return false end
  end
  return true
end

--- The faces that somebody can already see they should play.
local function promised(g, me, tests)
  local faces = {}
  for _, seat in ipairs(g.seats) do
    for _, card in ipairs(seat ~= me and seat.hand.cards or {}) do
      if surely_fits(tests.built, card:hinted("color"), card:hinted("number")) then faces[card.face] = true end
    end
  end
  return faces
end

--- What a hint is worth. Most of all, it makes a player sure of a card that fits.
local function hint_worth(move, tests, faces)
  local number = tonumber(move.clue)
  local field, value = number and "number" or "color", number or move.clue
  local worth, counted = 0, {}
  for _, card in ipairs(move.target.hand.cards) do
    if card[field] == value and not card:hinted(field) then
      local sure = surely_fits(tests.built, number and card:hinted("color") or not number and value, number or card:hinted("number"))
      if tests.fits(card) and not faces[card.face] and not counted[card.face] then
        counted[card.face] = true
        worth = worth + (sure and 10 or number and 5 or 4) - card.number / 5
      elseif tests.last(card) then
        worth = worth + 1.5
      else
        worth = worth + (tests.useless(card) and 0.4 or 0.8)
      end
    end
  end
  return worth
end

local function choose(g, moves, me, question)
  if question then return g:random(moves) end
  local tests = judge(g)
  local faces = promised(g, me, tests)
  local spare_fuse = g.fuses - g.burnt > 1
  local sure_enough = not spare_fuse and 1 or g.draw.empty and 0.1 or 0.7
  return (lists.best(moves, function(move)
    if move.action == "play" then
      local chance = move.card:chance(tests.fits)
      return chance >= sure_enough - 0.001 and 100 + chance or chance - 100
    elseif move.action == "hint" then
      local worth = hint_worth(move, tests, faces)
      return worth + ((worth >= 3 or g.spent <= g.hints / 2 or g.draw.empty) and 10 or -10)
    elseif move.action == "discard" then
      return move.card:chance(tests.useless) - 2 * move.card:chance(tests.last) - move.card:chance(tests.fits)
    end
    return -50
  end))
end

bot "greedy" {
  text = "Plays a card that is likely to fit, hints at cards that fit, and otherwise discards what is least likely to be missed.",
  choose = choose,
}
