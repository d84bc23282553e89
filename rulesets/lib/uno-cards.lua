library { text = "The classic 108-card Uno deck, and what its special cards do." }

use "shedding"

local COLORS = { "red", "yellow", "green", "blue" }

for _, color in ipairs(COLORS) do
  cards {
    kind = "number", color = color, number = range(0, 9),
    points = function(card) return card.number end,
    copies = function(card) return card.number == 0 and 1 or 2 end,
    face = "{color}-{number}", short = "{color:1}{number}", ink = color,
  }
  cards {
    kind = { "skip", "reverse", "draw2" }, color = color, points = 20, copies = 2,
    face = "{color}-{kind}", short = "{color:1}{kind:1}", ink = color,
  }
end
cards { kind = "wild", points = 50, copies = 4, face = "wild", short = "w" }
cards { kind = "wild-draw4", points = 50, copies = 4, face = "wild-draw4", short = "w4" }

local PENALTY = { ["draw2"] = 2, ["wild-draw4"] = 4 }

var "color" { text = "The color to play off.", reset = "round", seen = "all", label = false }

rule "color-follows" {
  text = "A colored card makes its color the one to play off.",
  on = "play",
  when = function(g, move) return move.card.color end,
  effect = function(g, move) g.color = move.card.color end,
}

rule "name-color" {
  text = "A wild's player names a color, unless it was their last card.",
  on = "play",
  when = function(g, move) return not move.card.color and move.seat.hand.count > 1 end,
  effect = function(g, move)
    g.color = g:ask(move.seat, "Which color?", a_word { name = "color", from = COLORS })
  end,
}

rule "skip" {
  text = "After a Skip, the next player loses their turn.",
  on = "play",
  when = function(g, move) return move.card.kind == "skip" end,
  effect = function(g) g:skip() end,
}

rule "reverse" {
  text = "A Reverse turns the direction of play around.",
  on = "play",
  when = function(g, move) return move.card.kind == "reverse" end,
  effect = function(g) g:reverse() end,
}

rule "reverse-skips" {
  text = "With two players, a Reverse acts as a Skip.",
  on = "play",
  when = function(g, move) return #g.seats == 2 and move.card.kind == "reverse" end,
  effect = function(g) g:skip() end,
}

rule "draw-penalty" {
  text = "After a Draw 2 or Draw 4, even a last card, the next player takes that many and loses their turn.",
  on = "play",
  when = function(g, move) return PENALTY[move.card.kind] end,
  after = function(g, move)
    move.seat.next:draw(PENALTY[move.card.kind])
    g:skip()
  end,
}

return { COLORS = COLORS, PENALTY = PENALTY }
