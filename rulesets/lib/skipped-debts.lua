library { fits = "shedding", text = "For a rule that skips the player whom a Draw 2 or Draw 4 is aimed at." }

local uno = use "uno-cards"

rule "skipped-debtor-pays" {
  text = "A player who owes cards and is skipped takes them at once, and misses no further turn.",
  on = "settle",
  when = function(g) return g.debtor and g.debtor ~= g.turn end,
  effect = function(g) uno.pay(g, g.debtor) end,
}
