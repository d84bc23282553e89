library { text = "A shedding game: lay one card a turn on the discard pile, and be first to have none." }
-- A game that uses this declares the setting "hand_size", turns up a start card, and says which cards go.

local shedding = {}

pile "discard" { seen = "all" }

action "play" { text = "Lay a card.", takes = a_card {}, tells = "{seat} plays {card}." }
action "draw" { text = "Draw a card.", tells = false }
action "pass" { text = "End your turn without laying a card.", tells = "{seat} passes." }

var "passes" { text = "Passes in a row.", default = 0, reset = "round", seen = "all", label = false }
var "drawn" { text = "The face of the card just drawn with `draw`.", per = "seat", reset = "turn", seen = "owner", label = false }

--- Gives the top discard. If there is none, it first turns up the topmost card of the draw pile that fits `filter`.
--- The cards that lay above that one go under the draw pile.
function shedding.start_card(g, filter)
  local start = g.discard.empty and g.draw:find(filter)
  if start then
    while g.draw.top ~= start do g:move(g.draw.top, g.draw, "under") end
    g:move(start, g.discard)
  end
  return g.discard.top
end

--- Draws one card as a seat's own move, not as a penalty. Gives whether there was a card to draw.
function shedding.draw_card(seat)
  if seat:draw(1) == 0 then return false end
  seat.drawn = seat.hand.top.face
  return true
end

rule "deal" {
  text = "Everyone is dealt {hand_size} cards.",
  on = "round_start",
  effect = function(g) g:deal(g.hand_size) end,
}

rule "enough-cards" {
  text = "The deck must hold the hands and a card to start on.",
  on = "validate",
  check = function(g)
    local most = math.floor((#g.deck - 1) / #g.seats)
    if g.hand_size > most then return "The deck can deal at most " .. most .. " cards each." end
  end,
}

rule "lay" {
  text = "A card that is played goes on the discard pile.",
  on = "play",
  effect = function(g, move) g:move(move.card, g.discard) end,
}

rule "one-card-a-turn" {
  text = "Playing or passing ends the turn.",
  on = { "play", "pass" },
  after = function(g) g:end_turn() end,
}

rule "draw-a-card" {
  text = "Drawing takes the top card of the draw pile.",
  on = "draw",
  effect = function(g, move) shedding.draw_card(move.seat) end,
}

rule "cards-to-draw" {
  text = "Nobody draws from an empty draw pile.",
  on = "draw",
  check = function(g)
    if g.draw.empty then return "There is nothing left to draw." end
  end,
}

rule "must-play" {
  text = "Nobody draws while they have a card that goes, even a wild one.",
  on = "draw",
  check = function(g, move)
    if move.seat:can("play") then return "You have a card that goes, so you must play." end
  end,
}

rule "pass-last" {
  text = "A player may pass only when they can neither play nor draw.",
  on = "pass",
  check = function(g, move)
    if move.seat:can("play") then return "You have a card that goes, so you cannot pass." end
    if move.seat:can("draw") then return "You must draw while there are cards to draw." end
  end,
}

rule "count-passes" {
  text = "Passes count only while nobody plays or draws.",
  on = { "play", "draw", "pass" },
  effect = function(g, move) g.passes = move.action == "pass" and g.passes + 1 or 0 end,
}

rule "blocked" {
  text = "When every player has passed in a row, the round is blocked and ends.",
  on = "pass",
  after = function(g)
    if g.passes < #g.seats then return end
    g:tell("Nobody can play: the round is blocked.")
    g:end_round()
  end,
}

rule "going-out" {
  text = "Whoever lays their last card wins the round.",
  on = "play",
  after = function(g, move)
    if not move.seat.hand.empty then return end
    g:tell(move.seat .. " goes out.")
    g:end_round(move.seat)
  end,
}

return shedding
