library { text = "The turn of rummy games: draw a card or take the top discard, and end by discarding." }
-- A game that uses this declares the phases "drawing", which allows `draw` and `take`, and "discarding", which allows `discard`.

pile "discard" { seen = "top", empty = "empty" }
look { pile = "discard", tap = "take" }

var "taken" { text = "The card taken from the discards in this turn.", reset = "turn", seen = "all", label = false }

action "draw" { text = "Draw a card.", tells = false, also = { "draw a card", "draw from the deck", "draw from the stock" } }
action "take" { text = "Take the top discard.", tells = false, also = { "pick up", "take the discard" } }
action "discard" { text = "Discard a card, and end your turn.", takes = a_card {}, tells = "{seat} discards {card}.", also = { "throw", "throw away" } }

rule "draw-one" {
  text = "A player may draw one card.",
  on = "draw",
  effect = function(g, move)
    move.seat:draw(1)
    g.phase = "discarding"
  end,
}

rule "discard-to-take" {
  text = "Nothing can be taken when there are no discards.",
  on = "take",
  check = function(g) if g.discard.empty then return "There is no discard to take." end end,
}

rule "take-one" {
  text = "The top discard may be taken instead.",
  on = "take",
  when = function(g) return not g.discard.empty end,
  effect = function(g, move)
    g.taken, g.phase = g.discard.top, "discarding"
    g:tell(move.seat .. " takes " .. g.taken .. ".")
    g:move(g.taken, move.seat.hand)
  end,
}

rule "keep-taken" {
  text = "The card just taken may not be discarded, unless it is the last in the hand.",
  on = { "discard", "knock?" },
  check = function(g, move)
    if move.card == g.taken and move.seat.hand.count > 1 then return "You have just taken that card." end
  end,
}

rule "discard-one" {
  text = "A discard ends the turn.",
  on = "discard",
  effect = function(g, move)
    g:move(move.card, g.discard)
    g:end_turn()
  end,
}

rule "draw-first" {
  text = "The next player starts by drawing, however the turn ended.",
  on = "turn_end",
  when = function(g) return g.phase == "discarding" end,
  effect = function(g) g.phase = "drawing" end,
}
