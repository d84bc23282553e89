houserule { fits = "euchre", text = "A joker is the best trump." }

local lists = use "lists"

use("french-deck").jokers({ suit = "spades" }, 1)

rule "joker-on-top" {
  text = "The joker is a trump, above both jacks. If it is the turned card, it offers spades.",
  on = "trumps_made",
  after = function(g)
    local joker = lists.find(g.deck, function(card) return card.rank == "joker" end)
    g.top_trumps = { joker, unpack(g.top_trumps or {}) }
  end,
}
