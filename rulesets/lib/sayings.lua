library { text = "Things that must be said, and the cards that forgetting costs." }

-- A rule asks for a saying with: g:raise("must_say", seat, "have a nice day", 1)
-- The game needs an action called "say". The library "talk" has one.

event "must_say" { text = "A seat must say some words, or draw some cards.", fields = { "words", "cards" } }

var "said" { text = "What a seat has said in this turn.", per = "seat", default = "", reset = "turn" }
var "unsaid" { text = "What a seat has yet to say, as in: 1:thank you;", per = "seat", default = "", reset = "round" }

local MOST_KEPT = 900 -- bytes
local DIGITS = { zero = 0, one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9, ten = 10 }

--- The words of a text, so spelt that "Seven of Spades!" has those of "spades-7".
local function words_of(text)
  local words = {}
  for word in text:lower():gsub("'", ""):gsub("%d+", " %0 "):gmatch("[%w\128-\255]+") do
    words[#words + 1] = (tostring(DIGITS[word] or word):gsub("s$", ""))
  end
  return words
end

local function has_said(seat, saying)
  local heard = " " .. table.concat(words_of(seat.said), " ") .. " "
  for _, word in ipairs(words_of(saying)) do
    if not heard:find(" " .. word .. " ", 1, true) then return false end
  end
  return seat.said ~= ""
end

local function debts_of(seat) return seat.unsaid:gmatch("(%d+):([^;]*);") end

rule "saying-is-due" {
  text = "What a rule asks a player to say, they may say before their move, in the same turn.",
  on = "must_say",
  effect = function(g, due)
    local seat, debt = due.seat, due.cards .. ":" .. due.words:gsub(";", ",") .. ";"
    if not has_said(seat, due.words) and #seat.unsaid + #debt < MOST_KEPT then seat.unsaid = seat.unsaid .. debt end
  end,
}

rule "saying-is-heard" {
  text = "They may also say it afterwards, until the player on turn next moves.",
  on = "say",
  effect = function(g, talk)
    local seat, left = talk.seat, ""
    seat.said = (seat.said .. " " .. talk.text):sub(-MOST_KEPT)
    for cards, saying in debts_of(seat) do
      if not has_said(seat, saying) then left = left .. cards .. ":" .. saying .. ";" end
    end
    seat.unsaid = left
  end,
}

rule "saying-is-missed" {
  text = "Then whoever has not said it draws the penalty.",
  on = "move",
  when = function(g, move) return move.seat == g.turn end,
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      for cards, saying in debts_of(seat) do
        g:tell(seat .. ' did not say "' .. saying .. '".')
        seat:draw(tonumber(cards))
      end
      seat.unsaid = ""
    end
  end,
}
