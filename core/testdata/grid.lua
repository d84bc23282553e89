game { title = "Grid", seats = 2 }
cards { value = range(1, 20), face = "{value}" }
pile "grid" { per = "seat", slots = 4, columns = 2, seen = "all" }
pile "meld" { slots = "as needed", seen = "all", spread = true }

action "flip" { takes = a_card { from = "grid" } }
action "clear" { takes = a_pile { from = "grid", own = true } }
action "start" { takes = a_card {} }
action "sweep" { takes = a_pile { from = "meld" } }

rule "deal" {
  on = "round_start",
  effect = function(g)
    g:deal(2)
    for _, seat in ipairs(g.seats) do
      for _, slot in ipairs(seat.grid) do g:move(g.draw.top, slot, "face down") end
    end
  end,
}
rule "flip" { on = "flip", effect = function(g, move) g:turn_up(move.card) end }
rule "start" { on = "start", effect = function(g, move) g:move(move.card, g:new_pile("meld")) end }
rule "clear" { on = { "clear", "sweep" }, effect = function(g, move) g:move(move.pile, g.draw) end }
