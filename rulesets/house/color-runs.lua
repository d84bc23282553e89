houserule { fits = { "hate", "uno" }, text = "A run of two to six cards in one color may go down together." }

local several = use "several-cards"

action "play-run" {
  text = "Lay a run in one color.", verb = "play", tells = "{seat} plays {cards}.",
  takes = some_cards { min = 2, max = 6, where = { kind = "number" }, same = "color" },
}

rule "run-goes" {
  text = "A run is cards of one color whose numbers follow each other. One of its ends must go.",
  on = "play-run",
  check = function(g, move)
    if not several.is_run(move.cards, "number") then return "The numbers of a run follow each other, with no gap." end
    if not several.run_order(move.seat, move.cards, "number") then return "Neither end of that run goes." end
  end,
}

rule "lay-run" {
  text = "A run counts as one play. It is laid upward if its lowest card goes, or else downward. Only the last card has its effect.",
  on = "play-run",
  effect = function(g, move) several.lay(g, move.seat, several.run_order(move.seat, move.cards, "number")) end,
}
