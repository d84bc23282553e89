houserule { fits = { "hate", "uno" }, text = "A Draw 2 or Draw 4 may be answered with either. The first who does not takes the sum." }

local uno = use "uno-cards"
use "draw-answers"

rule "any-draw-card-answers" {
  text = "A Draw 2 or Draw 4 answers either kind, in any color. It passes the whole sum on.",
  on = "play", waives = { "only-an-answer", "match?", "same-color?" },
  when = function(g, move) return g.debtor == move.seat and g.owed > 0 and uno.PENALTY[move.card.kind] end,
}
