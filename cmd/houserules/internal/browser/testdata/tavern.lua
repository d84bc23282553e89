-- Has one of each thing that a table can show. No move ends the turn.
game { title = "Tavern", seats = 4, teams = 2 }
cards { color = { "red", "blue" }, number = range(1, 20), face = "{color}-{number}" }
cards { face = "witch", name = "Sea Witch", text = "Draw two cards, unless the tide is out." }
pile "board" { seen = "all", spread = true }
pile "mask" { per = "seat", seen = "others" }
pile "column" { slots = 3, seen = "all", spread = true }
pile "meld" { slots = "as needed", seen = "all", spread = true }

action "peek" { takes = a_card { from = function(_, move) return move.seat.next.hand end } }
action "ponder" {}
action "doff" { takes = a_card { from = "mask" } }
action "shift" { takes = { a_card { from = "column" }, a_pile { from = "column" } } }
action "lay" { takes = a_card {} }
action "cast" { takes = a_card { from = "board" } }
action "stake" { takes = a_number { min = 10, max = function() return 5000 end }, tells = "{seat} stakes {number}." }
action "oust" { takes = a_seat { others = true } }

phase "drinking" { allows = { "peek", "ponder", "doff", "shift", "lay", "cast", "stake", "oust" } }

rule "deal" {
  on = "round_start",
  effect = function(g)
    g:move(g.draw:find { face = "witch" }, g.board)
    g:deal(2)
    for _, seat in ipairs(g.seats) do g:move(g.draw.top, seat.mask) end
    for _, column in ipairs(g.column) do
      g:move(g.draw.top, column, "face down")
      for _ = 1, 2 do g:move(g.draw.top, column) end
    end
  end,
}
rule "peek" { on = "peek", effect = function(g, move) g:show(move.card, move.seat) end }
rule "ponder" { on = "ponder", effect = function(g, move) g:hint(move.seat.mask, { color = "red" }) end }
rule "onto-the-board" { on = "doff", effect = function(g, move) g:move(move.card, g.board) end }
rule "shift" { on = "shift", effect = function(g, move) g:move(move.card, move.pile) end }
rule "lay" { on = "lay", effect = function(g, move) g:move(move.card, g:new_pile("meld")) end }
rule "cast" { on = "cast", effect = function(g, move) g:move(move.card, g.draw) end }
rule "stake" { on = "stake", effect = function(g, move) g:score(move.seat, move.number) end }
rule "oust" { on = "oust", effect = function(_, move) move.target.out = "round" end }
