houserule { fits = { "hate", "uno" }, text = "Cards of one number may go down together." }

local several = use "several-cards"

action "play-set" {
  text = "Lay several cards of one number.", verb = "play", tells = "{seat} plays {cards}.",
  takes = some_cards { min = 2, max = 8, where = { kind = "number" }, same = "number" },
}

rule "set-goes" {
  text = "Cards of one number may go down together if one of them goes.",
  on = { "play-set", "play-pair?" }, waives = "true-pair?", -- with doubles, two cards are read as a pair
  check = function(g, move)
    if not several.one_that_goes(move.seat, move.cards) then return "None of those cards goes." end
  end,
}

rule "lay-set" {
  text = "A set counts as one play. A card that goes is laid first. Its player chooses the last, which alone has its effect.",
  on = { "play-set", "play-pair?" }, waives = "lay-pair?",
  effect = function(g, move) several.lay(g, move.seat, several.set_order(g, move.seat, move.cards, "color")) end,
}
