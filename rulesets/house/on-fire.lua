houserule { fits = "thegame", title = "On Fire", text = "22, 33, 44, 55, 66 and 77 must be covered by the end of the next turn." }

local lists = use "lists"
local thegame = use "thegame"

var "fire" { text = "A pile's fire: \"lit\" in this turn, or \"due\" to be covered in it.", per = "pile", reset = "round", seen = "all" }

local function is_fire_card(card) return card and card.value % 11 == 0 and card.value <= 77 end

--- A pile that must be covered in this turn, if any. Another rule may have covered it without a play.
local function due(g)
  return lists.find(g:piles("row"), function(pile) return pile.fire == "due" and is_fire_card(pile.top) end)
end

status "fire" {
  show = function(g)
    if due(g) then return due(g) .. " is on fire: cover it this turn, or the team loses." end
  end,
}

rule "catch-fire" {
  text = "22, 33, 44, 55, 66 and 77 set their pile on fire. Any other card puts it out.",
  on = "play",
  effect = function(g, move) move.pile.fire = is_fire_card(move.card) and "lit" or nil end,
}

rule "burn" {
  text = "The team loses if a fire still burns when the next player's turn ends. Alone, that is your own next turn.",
  on = "turn_end",
  when = function(g) return not thegame.sits_out(g) end,
  effect = function(g)
    if due(g) then
      local left = thegame.cards_left(g)
      g:end_game { score = left, text = "Nobody covered the " .. due(g).top .. ". The Game wins with " .. left .. " left." }
    end
    for _, pile in ipairs(g:piles("row")) do pile.fire = pile.fire and "due" end
  end,
}
