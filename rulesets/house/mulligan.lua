houserule { fits = "thegame", text = "Once a game, before playing, a player may trade their hand for a new one." }

action "mulligan" { text = "Shuffle your hand into the draw pile, and take as many.", tells = "{seat} takes a mulligan." }
var "mulligan_taken" { text = "Whether a seat has used its mulligan.", per = "seat", seen = "all" }

rule "one-mulligan" {
  text = "Each player has one mulligan. It must come before a turn's first card, while there are cards to draw.",
  on = "mulligan",
  check = function(g, move)
    if move.seat.mulligan_taken then return "You have had your mulligan." end
    if g.laid > 0 then return "A mulligan comes before the first card of a turn." end
    if g.draw.empty then return "There is nothing left to draw." end
  end,
}

rule "new-hand" {
  text = "A mulligan shuffles the hand into the draw pile, and draws as many cards.",
  on = "mulligan",
  effect = function(g, move)
    local size = move.seat.hand.count
    g:move(move.seat.hand, g.draw)
    g:shuffle(g.draw)
    move.seat:draw(size)
    move.seat.mulligan_taken = true
  end,
}

rule "second-chance" {
  text = "The team has not lost while the player on turn can take a mulligan.",
  on = "settle", waives = "lose",
  when = function(g) return g.turn:can("mulligan") end,
}
