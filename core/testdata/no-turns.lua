game { seats = { 2, 3 } }

cards { face = "x" }
action "go" {}

remove "your-turn"
rule "not-the-first" {
  on = "go",
  check = function(g, move)
    if move.seat.number == 1 then return "Not you." end
  end,
}
rule "win" { on = "go", effect = function(g, move) g:end_game { winners = move.seat } end }
bot "patient" { choose = function(g, seat, moves) return moves[#moves] end }
