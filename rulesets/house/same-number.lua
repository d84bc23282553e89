houserule { fits = { "hate", "uno" }, text = "Cards of one number may go down together." }

local several = use "several-cards"

action "play-set" {
  text = "Lay several cards of one number.", verb = "play", tells = "{seat} plays {cards}.",
  takes = some_cards { min = 2, max = 8, where = { kind = "number" }, same = "number" },
}

rule "set-goes" {
  text = "Cards of one number may go down together if one of them goes.",
  on = "play-set",
  check = function(g, move)
    if not several.one_that_goes(move.seat, move.cards) then return "None of those cards goes." end
  end,
}

rule "pairs-are-doubles" {
  text = "With doubles in force, two identical cards go down by its rules.",
  on = "play-set",
  when = function(g, move) return g:has("play-pair") and #move.cards == 2 and move.cards[1].face == move.cards[2].face end,
  check = function() return "Those two do not go as a pair." end,
}

rule "lay-set" {
  text = "A set counts as one play. A card that goes is laid first. Its player chooses the last, which alone has its effect.",
  on = "play-set",
  effect = function(g, move) several.lay(g, move.seat, several.set_order(g, move.seat, move.cards, "color")) end,
}
