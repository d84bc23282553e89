library { text = "A patience's draw pile, turned a few cards at a time to a waste and then turned over.", fits = "klondike" }
-- A game that uses this lets `g.waste.top` be played, and may act on the event "turned_over".

pile "waste" { seen = "top", empty = "empty" }

setting "draw_count" { text = "Cards that a draw turns.", min = 1, default = 3 }
setting "passes" { text = "Times that you may go through the draw pile, or 0 for no limit.", min = 0, default = 0 }

var "pass" { text = "Which time through the draw pile this is.", default = 1, reset = "round", seen = "all" }

action "draw" { text = "Turn cards to the waste, or turn the waste over.", tells = false }
event "turned_over" { text = "The waste is turned over, and a new pass begins." }

rule "pass-limit" {
  text = "The waste is turned over only while it has cards, and the limit on passes ({passes}, where 0 is none) allows.",
  on = "draw",
  when = function(g) return g.draw.empty end,
  check = function(g)
    if g.waste.empty then return "There is nothing left to draw." end
    if g.passes > 0 and g.pass >= g.passes then return "That was your last pass through the draw pile." end
  end,
}

rule "turn-cards" {
  text = "A draw turns {draw_count} cards to the waste, whose top card may be used.",
  on = "draw",
  when = function(g) return not g.draw.empty end,
  effect = function(g)
    g:deal_to(g.waste, g.draw_count)
    g:tell(g.turn .. " turns up " .. g.waste.top .. ".")
  end,
}

rule "turn-over" {
  text = "When the draw pile is empty, a draw turns the waste over, unshuffled.",
  on = "draw",
  when = function(g) return g.draw.empty end,
  effect = function(g)
    for _ = 1, g.waste.count do g:move(g.waste.top, g.draw) end
    g.pass = g.pass + 1
    g:tell(g.turn .. " turns the waste over.")
    g:raise("turned_over", g.turn)
  end,
}
