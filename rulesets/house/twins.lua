houserule { fits = "thegame", text = "A card with two equal digits goes on any pile that shows another." }

local function is_twin(card) return card and card.value % 11 == 0 end

rule "twin-on-twin" {
  text = "11, 22, 33 and so on go on each other, whichever way the pile runs.",
  on = "play", waives = "direction",
  when = function(g, move) return is_twin(move.card) and is_twin(move.pile.top) end,
}
