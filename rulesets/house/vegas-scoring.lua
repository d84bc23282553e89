houserule { fits = "klondike", text = "The deck costs 52, each card home pays 5, and there are three passes." }

local lists = use "lists"

set { passes = 3 }

rule "vegas-score" {
  text = "The score starts at -52, and each card that is home adds 5.",
  on = { "round_start", "adopt", "build", "home" }, waives = "cards-home",
  after = function(g)
    local score = 5 * lists.sum(g:piles("foundations"), function(foundation) return foundation.count end) - 52
    if g.turn.score ~= score then g.turn.score = score end
  end,
}
