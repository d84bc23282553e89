library { text = "The cards of Hanabi, and the piles that they are built on.", fits = "hanabi" }
-- A game or a house rule declares each color:
--   local fireworks = use "fireworks"
--   fireworks.color("purple")

local lists = use "lists"

local COPIES = { 3, 2, 2, 2, 1 }
local fireworks = {}

--- Declares the ten cards of a color, and a pile of that name in the group "fireworks".
function fireworks.color(color)
  cards {
    color = color, number = range(1, 5), copies = function(card) return COPIES[card.number] end,
    face = "{color}-{number}", short = "{color:1}{number}", ink = color ~= "white" and color or nil,
  }
  pile(color) { group = "fireworks", seen = "all", empty = "empty" }
end

look { title = "{number}", style = "solid", print = "plain" }
look { where = { color = "white" }, color = "gray" }

--- Whether the card is the next that its color needs.
function fireworks.fits(g, card) return g[card.color].count + 1 == card.number end

--- How many cards are built.
function fireworks.built(g)
  return lists.sum(g:piles("fireworks"), function(pile) return pile.count end)
end

--- The words that a hint may name: each color, and each number.
function fireworks.clues(g)
  local words = {}
  for _, pile in ipairs(g:piles("fireworks")) do words[#words + 1] = pile.name end
  for number = 1, 5 do words[#words + 1] = tostring(number) end
  return words
end

--- The filter that such a word stands for.
function fireworks.meaning(clue)
  local number = tonumber(clue)
  return number and { number = number } or { color = clue }
end

return fireworks
