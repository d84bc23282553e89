library { text = "Table talk that names no card's number, and marks on the piles of the group \"row\"." }

local lists = use "lists"

local NUMBERS = { zero = 0, dozen = 12, hundred = 100, sixes = 6, teens = 13, fourty = 40 }
for value, word in ipairs {
  "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
} do
  NUMBERS[word], NUMBERS[word .. "s"] = value, value
end
for place, stem in ipairs { "twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet" } do
  for _, ending in ipairs { "y", "ys", "ies" } do NUMBERS[stem .. ending] = 10 * (place + 1) end
end
local SCALES = { hundred = 100, thousand = 1000, million = 1000000 }
local ORDINAL_ENDINGS = { st = true, nd = true, rd = true, th = true }

--- Splits a text into runs of letters and runs of digits. As in a telegram, "Down2!" gives "down", "2" and "stop".
local function words_of(text)
  local words = {}
  text = text:lower():gsub("[\194\226\240][\128-\191]+", " ") -- curly quotes, dashes and emoji are not letters
  text = text:gsub("\239\188([\144-\153])", function(digit) return digit:byte() - 144 end) -- full-width digits
  text = text:gsub("[,.;:!?]", " stop "):gsub("%d+", " %0 ")
  for word in text:gmatch("[%w\128-\255]+") do words[#words + 1] = word end
  return words
end

--- The number that a word stands for, or nil: "42", "twelve", "sixties" or "fortytwo".
local function number_of(word)
  if not word then return nil end
  if word:find("^%d+$") then return tonumber(word) end
  local tens, units = word:match("^(%a-ty)(%a+)$")
  if tens and NUMBERS[tens] and NUMBERS[units] then return NUMBERS[tens] + NUMBERS[units] end
  return NUMBERS[word]
end

--- Blanks out a name wherever it is said, as "down2", "down 2" or "down two".
local function blank_out(words, name)
  local parts = words_of(name)
  local function is_said_at(first)
    for i, part in ipairs(parts) do
      local word = words[first + i - 1]
      if word ~= part and tostring(number_of(word)) ~= part then return false end
    end
    return true
  end
  for first = 1, #words - #parts + 1 do
    if is_said_at(first) then
      for i = first, first + #parts - 1 do words[i] = "" end
    end
  end
end

--- The numbers that some words may stand for.
local function numbers_in(words)
  local numbers = {}
  for i, word in ipairs(words) do
    local number, following = number_of(word), words[i + 1] or ""
    local is_ordinal = word:find("^%d$") and ORDINAL_ENDINGS[following] -- the 2nd pile
    if number and not is_ordinal then
      numbers[#numbers + 1] = number * (SCALES[following] or 1)
      local digit = number_of(following) -- "one zero" spells out 10
      if digit and digit < 10 then numbers[#numbers + 1] = (number < 10 and 10 * number or number) + digit end
    end
  end
  return numbers
end

--- The set of the numbers that are on the cards.
local function card_numbers(g)
  local on_cards = {}
  for _, card in ipairs(g.deck) do
    for digits in card.face:gmatch("%d+") do on_cards[tonumber(digits)] = true end
    if g:has("value") and card.value then on_cards[card.value] = true end
  end
  return on_cards
end

action "say" { text = "Say anything but the number of a card.", talk = true, takes = some_text {}, tells = "{seat} says: {text}" }
action "hint" {
  text = "Mark a pile for the others, at any time.", talk = true,
  takes = { a_pile { from = "row" }, a_word { name = "kind", from = { "keep-off", "small-steps", "go-ahead", "clear" } } },
  tells = "{seat} marks {pile}: {kind}.",
}

var "mark" { text = "What a seat asks of the others for a pile.", per = "pile and seat", seen = "all" }
var "marked_this_turn" { text = "Whether the seat on turn has marked a pile during this turn.", per = "pile", reset = "turn" }

rule "no-numbers" {
  text = "Talk may not name a number that is on a card, in digits or in words. The name of a pile or a player is fine.",
  on = "say",
  check = function(g, move)
    local words, on_cards = words_of(move.text), card_numbers(g)
    for _, pile in ipairs(g:piles("row")) do blank_out(words, pile.name) end
    for _, seat in ipairs(g.seats) do blank_out(words, seat.name) end
    if lists.find(numbers_in(words), function(number) return on_cards[number] end) then
      return "No numbers, please. Try: hint PILE keep-off"
    end
  end,
}

rule "marks" {
  text = "A hint leaves your mark on a pile, in place of your last one there.",
  on = "hint",
  effect = function(g, move)
    move.pile.mark[move.seat] = move.kind ~= "clear" and move.kind or nil
    if move.seat == g.turn then move.pile.marked_this_turn = true end
  end,
}

rule "marks-lapse" {
  text = "A mark lasts until its maker has played their next turn.",
  on = "turn_end",
  effect = function(g)
    for _, pile in ipairs(g:piles("row")) do
      if not pile.marked_this_turn then pile.mark[g.turn] = nil end
    end
  end,
}
