houserule { title = "Oklahoma", text = "The first upcard sets the most deadwood for a knock. After an ace, only gin will do.", fits = "gin-rummy" }

local melds = use "melds"

var "knock_limit" { text = "The most deadwood for a knock in this round.", reset = "round", seen = "all", label = "knock at" }

rule "upcard-sets-knock" {
  text = "The first upcard's pips are the most deadwood for a knock, but an ace allows none.",
  on = "round_start",
  after = function(g) g.knock_limit = g.discard.top.rank == "ace" and 0 or g.discard.top.pips end,
}

rule "oklahoma-knock" {
  text = "That takes the place of the usual limit.",
  on = "knock", waives = "low-deadwood",
  when = function(g) return g.knock_limit end,
  check = function(g, move)
    if melds.deadwood(g, melds.without(move.seat.hand, move.card), g.aces_high) > g.knock_limit then
      return "That would leave more than " .. g.knock_limit .. " deadwood."
    end
  end,
}
