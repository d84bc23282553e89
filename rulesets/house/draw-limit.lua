houserule { fits = "shedding", text = "A player may draw up to three cards a turn, and then passes if none goes." }

setting "draw_limit" { text = "The most cards that a player may draw in a turn.", default = 3, min = 1, max = 50 }

var "draws" { text = "Cards that the seat on turn has chosen to draw.", default = 0, reset = "turn", seen = "all", label = false }

rule "count-draws" {
  text = "Cards are drawn one at a time, and drawing does not end the turn.",
  on = "draw", waives = { "one-draw?", "useless-draw?", "drawing-ends-turn?", "keep-drawing?" },
  effect = function(g) g.draws = g.draws + 1 end,
}

rule "draw-limit" {
  text = "Nobody draws more than {draw_limit} in a turn. Penalties do not count.",
  on = "draw",
  check = function(g)
    if g.draws >= g.draw_limit then return "You have drawn all that you may this turn: play or pass." end
  end,
}
