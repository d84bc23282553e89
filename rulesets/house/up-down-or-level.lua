houserule { fits = "cheat", text = "A claim may go up a rank, down a rank, or stay level." }

local NEXT_RANK = use("cheat").NEXT_RANK
local PREVIOUS_RANK = {}
for rank, following in pairs(NEXT_RANK) do PREVIOUS_RANK[following] = rank end

rule "choose-rank" {
  text = "Before laying, a player chooses the rank of the last claim, or the one above or below it. The first claim is still of aces.",
  on = "turn_start",
  when = function(g) return g.last.play and g.laid.empty end,
  effect = function(g)
    local level = PREVIOUS_RANK[g.due]
    g.due = g:ask(g.turn, "Which rank will you claim?", a_word { name = "rank", from = { g.due, level, PREVIOUS_RANK[level] } })
  end,
}
