game { title = "Cloak", seats = { 2, 3 } }
cards { color = { "red", "blue", "green" }, number = range(1, 4), copies = 2, face = "{color}-{number}" }
pile "row" { seen = "all", spread = true }
pile "box" {}
pile "crown" { per = "seat", seen = "others" }

action "play" { takes = a_card {}, tells = "{seat} plays {card}." }
action "bury" { takes = a_card {}, tells = "{seat} buries {card}." }
action "flip" { takes = a_card { from = "row" }, tells = "{seat} flips {card}." }
action "doff" { takes = a_card { from = "crown" }, tells = "{seat} doffs {card}." }
action "rob" {
  takes = { a_seat { others = true }, a_card { from = function(_, move) return move.target.hand end } },
  tells = "{seat} robs {target} of {card}.",
}

rule "deal" {
  on = "round_start",
  effect = function(g)
    g:deal(3)
    for _ = 1, 2 do g:move(g.draw.top, g.row, "face down") end
    for _, seat in ipairs(g.seats) do
      for _ = 1, 2 do g:move(g.draw.top, seat.crown) end
    end
  end,
}
rule "play" { on = "play", effect = function(g, move) g:move(move.card, g.row) end }
rule "bury" { on = { "bury", "doff" }, effect = function(g, move) g:move(move.card, g.box) end }
rule "flip" { on = "flip", effect = function(g, move) g:turn_up(move.card) end }
rule "rob" { on = "rob", effect = function(g, move) g:move(move.card, move.seat.hand) end }
