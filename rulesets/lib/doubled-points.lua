library { text = "A seat's points for a round can be multiplied." }
-- A house rule that uses this multiplies `seat.multiplier`, at any time before the round is scored.

var "multiplier" { text = "What a seat's points for this round are multiplied by.", per = "seat", default = 1, reset = "round", seen = "all", label = false }
var "total_before" { text = "A seat's total before this round is scored.", per = "seat", default = 0 }

rule "note-totals" {
  text = "Only the points that the end of the round brings are multiplied.",
  on = "round_end",
  effect = function(g)
    for _, seat in ipairs(g.seats) do seat.total_before = seat.score end
  end,
}

rule "multiply" {
  text = "A seat whose points are doubled scores them again.",
  on = "score",
  after = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.multiplier ~= 1 then g:score(seat, (seat.score - seat.total_before) * (seat.multiplier - 1)) end
    end
  end,
}
