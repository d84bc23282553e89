houserule { fits = "crazy-eights", text = "Cards of one rank may go down together." }

local several = use "several-cards"

action "play-set" {
  text = "Lay several cards of one rank.", verb = "play", tells = "{seat} plays {cards}.",
  takes = some_cards { min = 2, max = 4, same = "rank" },
}

rule "set-goes" {
  text = "Cards of one rank may go down together if one of them goes.",
  on = "play-set",
  check = function(g, move)
    if not several.one_that_goes(move.seat, move.cards) then return "None of those cards goes." end
  end,
}

rule "lay-set" {
  text = "A set counts as one play. A card that goes is laid first. Its player chooses the last, which alone has its effect.",
  on = "play-set",
  effect = function(g, move) several.lay(g, move.seat, several.set_order(g, move.seat, move.cards, "suit")) end,
}
