library { text = "Answering a card that makes you draw: stacking on it, sending it back, passing it on or blocking it." }
-- For a game that uses uno-cards or pick-ups. A rule lets a card answer by waiving "only-an-answer", while its player
-- is `g.debtor`, and `g.hit_by` is the card to be answered. It may then raise one of these events. See mixed-stacking.lua.

event "send_back" { text = "The cards owed go back to whoever sent them." }
event "pass_on" { text = "The cards owed go on to the next player." }
event "block" { text = "The cards owed are cancelled." }

var "hit_by" { text = "The card that the debtor may answer.", reset = "round" }
var "sender" { text = "The seat that sent it.", reset = "round" }
var "answered" { text = "The card that was last answered.", reset = "round" }
var "answered_seat" { text = "The seat that sent that one.", reset = "round" }
var "declined" { text = "Whether the debtor has chosen to take the cards.", reset = "turn" }
var "skipped_to" { text = "The seat whose turn comes if a debtor who was skipped takes the cards.", reset = "turn" }

local function is_hit(g) return g.debtor and g.debtor == g.turn end

local function pay(g)
  local seat, count = g.debtor, g.owed
  g.debtor, g.owed = nil, 0
  seat:draw(count)
end

status "owes" {
  show = function(g)
    if is_hit(g) and g.owed > 0 then return g.turn .. " may answer with a card, or draw " .. g.owed .. "." end
  end,
}

rule "note-the-card" {
  text = "The card to answer is the last one played.",
  on = { "play", "adopt" },
  effect = function(g, move)
    g.answered, g.answered_seat = g.hit_by, g.sender
    g.hit_by, g.sender = g.discard.top, move.action == "play" and move.seat or g.turn.previous
  end,
}

rule "time-to-answer" {
  text = "A player who can answer does not take the cards yet.",
  on = "settle", waives = { "take-penalty", "skipped-debtor-pays?" },
  when = function(g) return g.debtor and g.hit_by and not g.declined and (g.debtor ~= g.turn or g.turn:can("play")) end,
}

rule "answer-before-a-skip" {
  text = "A player who is to draw and also miss a turn may still answer.",
  on = "settle",
  when = function(g) return g.debtor and g.debtor ~= g.turn end,
  effect = function(g)
    local on_turn = g.turn
    g.turn = g.debtor
    if g.debtor:can("play") then
      g.skipped_to = on_turn
    else
      g.turn = on_turn
      pay(g)
    end
  end,
}

rule "only-an-answer" {
  text = "A player who owes cards may play only a card that answers them.",
  on = "play",
  when = is_hit,
  check = function(g) return "That does not answer the " .. (g.hit_by or "last card") .. "." end,
}

rule "other-answers" {
  text = "With stacking, a draw card of the same kind is not the only answer.",
  on = "play", waives = "answer-in-kind?",
}

rule "still-stacking" {
  text = "With stacking, a draw card of the same kind is still an answer, in any color.",
  on = "play", waives = { "only-an-answer", "match?", "same-color?" },
  when = function(g, move)
    return is_hit(g) and g.owed > 0 and g:has("stacking.answer-in-kind") and g.hit_by and move.card.kind == g.hit_by.kind
  end,
}

rule "decline" {
  text = "A player who draws instead of answering takes all the cards owed.",
  on = "draw", waives = { "draw-a-card", "cards-to-draw", "useless-draw?", "drawing-ends-turn?", "keep-drawing?", "count-draws?" },
  when = is_hit,
  effect = function(g)
    g.declined = true -- the game's own rule then gives the cards
    if g.skipped_to then
      pay(g)
      g:end_turn(g.skipped_to)
    end
  end,
}

rule "send-back" {
  text = "Cards that are sent back are owed by whoever sent them, who may answer in turn.",
  on = "send_back",
  effect = function(g, move)
    g.debtor, g.hit_by = g.answered_seat, g.answered
    g:tell(move.seat .. " sends it back to " .. g.debtor .. ".")
    g:end_turn(g.debtor)
  end,
}

rule "pass-on" {
  text = "Cards that are passed on are owed by the next player, who may answer in turn.",
  on = "pass_on",
  effect = function(g, move)
    g.debtor, g.hit_by = move.seat.next, g.answered
    g:tell(move.seat .. " passes it on to " .. g.debtor .. ".")
    g:end_turn(g.debtor)
  end,
}

rule "block-it" {
  text = "Nobody takes cards that are blocked.",
  on = "block",
  effect = function(g, move)
    g.debtor, g.owed = nil, 0
    g:tell(move.seat .. " blocks it, and nobody draws.")
  end,
}
