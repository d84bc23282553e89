library { text = "For President: a player can be made the loser of the round, whatever their place." }
-- A house rule that uses this sets `g.demoted`.

local lists = use "lists"

var "demoted" { text = "The seat that will lose this round. Of several, the latest.", reset = "round", seen = "all" }

rule "demote" {
  text = "A demoted player takes the last place, and those who came after them move up.",
  on = "round_end",
  when = function(g) return g.demoted and g.demoted.place and g.loser end,
  effect = function(g)
    g.loser.place = #g.seats
    for _, seat in ipairs(g.seats) do
      if seat.place and seat.place > g.demoted.place then seat.place = seat.place - 1 end
    end
    g.demoted.place = nil
    g.president, g.loser = lists.find(g.seats, function(seat) return seat.place == 1 end), g.demoted
  end,
}
