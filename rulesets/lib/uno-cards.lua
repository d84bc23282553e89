library { text = "The classic 108-card Uno deck, and what its special cards do." }

use "shedding"

local COLORS = { "red", "yellow", "green", "blue" }

-- The other ways to type a card. The prompt itself takes the two halves in either order, and numbers in words.
local SPELLINGS = {
  skip = { "{color:1}s", "{color:1} skip" },
  reverse = { "{color:1}r", "{color:1} reverse", "{color} rev" },
  draw2 = { "{color:1}d", "{color} +2", "{color:1}+2", "{color} d2", "{color:1}d2", "{color:1} draw2" },
}

for _, color in ipairs(COLORS) do
  cards {
    kind = "number", color = color, number = range(0, 9),
    points = function(card) return card.number end,
    copies = function(card) return card.number == 0 and 1 or 2 end,
    face = "{color}-{number}", short = "{color:1}{number}", ink = color,
  }
  cards {
    kind = { "skip", "reverse", "draw2" }, color = color, points = 20, copies = 2,
    face = "{color}-{kind}", short = function(card) return SPELLINGS[card.kind] end, ink = color,
  }
end
cards { kind = "wild", wild = true, points = 50, copies = 4, face = "wild", short = { "w", "wildcard" } }
cards {
  kind = "wild-draw4", wild = true, points = 50, copies = 4,
  face = "wild-draw4", short = { "w4", "+4", "wild +4", "w+4", "wild4", "draw4", "wd4" },
}

look { style = "solid", print = "plain" } -- the deck is its publisher's
look { where = { kind = "number" }, title = "{number}" }
look { where = { kind = { "skip", "reverse" } }, symbol = "{kind}" }
look { where = { kind = "draw2" }, title = "+2", symbol = "cards" }
look { where = { wild = true }, symbol = "wild" }
look { where = { kind = "wild-draw4" }, title = "+4" }

local PENALTY = { ["draw2"] = 2, ["wild-draw4"] = 4 } -- as printed on the cards

setting "draw2_cards" { text = "Cards that a Draw 2 gives.", default = 2, min = 1, max = 20, gives_way = true }
setting "draw4_cards" { text = "Cards that a Draw 4 gives.", default = 4, min = 1, max = 20, gives_way = true }
setting "lose_turn" { text = "Whether taking those cards also costs the turn.", default = true, gives_way = true }

var "color" { text = "The color to play off.", reset = "round", seen = "all", label = false }
var "color_before" { text = "The color that the last wild was played on.", reset = "round", seen = "all", label = false }
var "debtor" { text = "The seat that a Draw 2 or Draw 4 is aimed at.", reset = "round", seen = "all", label = false }
var "owed" { text = "The cards that it must take.", default = 0, reset = "round", seen = "all", label = false }

local function ask_color(g, seat) return g:ask(seat, "Which color?", a_word { name = "color", from = COLORS }) end

--- Whether a Draw 2 or Draw 4 is aimed at the seat on turn.
local function is_hit(g) return g.debtor and g.debtor == g.turn end

--- Makes a seat take all that is owed.
local function pay(g, seat)
  seat:draw(g.owed)
  g.debtor, g.owed = nil, 0
end

rule "color-follows" {
  text = "A colored card makes its color the one to play off.",
  on = "play",
  when = function(g, move) return move.card.color end,
  effect = function(g, move) g.color = move.card.color end,
}

rule "name-color" {
  text = "A wild's player names a color, unless it was their last card.",
  on = "play",
  when = function(g, move) return move.card.wild and move.seat.hand.count > 1 end,
  effect = function(g, move)
    g.color_before = g.color
    g.color = ask_color(g, move.seat)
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
  text = "The next player owes {draw2_cards} after a Draw 2, and {draw4_cards} after a Draw 4.",
  on = "play",
  when = function(g, move) return PENALTY[move.card.kind] end,
  effect = function(g, move)
    g.debtor, g.owed = move.seat.next, g.owed + (move.card.kind == "draw2" and g.draw2_cards or g.draw4_cards)
  end,
}

rule "take-penalty" {
  text = "A player who owes cards takes them, or as many as there are, and as a rule loses the turn.",
  on = "settle",
  when = is_hit,
  effect = function(g)
    pay(g, g.turn)
    if not g.lose_turn then return end
    g:tell(g.turn .. " misses a turn.")
    g:end_turn()
  end,
}

rule "last-card-hits" {
  text = "The cards are taken even when the Draw 2 or Draw 4 was a last card.",
  on = "round_end",
  when = function(g) return g.debtor end,
  effect = function(g) pay(g, g.debtor) end,
}

return { COLORS = COLORS, PENALTY = PENALTY, ask_color = ask_color, is_hit = is_hit, pay = pay }
