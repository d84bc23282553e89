-- Written as a newcomer would, with no thought for speed: every few cards of a hand are tried as a meld.
game { title = "Plain Sets", text = "Draw, lay down sets and runs, and discard. The lowest hand wins.", seats = { 2, 4 }, usual_seats = 3 }

cards { suit = { "clubs", "diamonds", "hearts", "spades" }, rank = range(1, 13), face = "{suit}-{rank}" }
pile "table" { seen = "all" }
pile "discard" { seen = "top" }
var "drew" { default = false, reset = "turn", seen = "all" }

action "draw" { text = "Draw a card." }
action "meld" { text = "Lay down a set or a run.", takes = some_cards { min = 3, max = 4 } }
action "drop" { text = "Discard a card, and end your turn.", takes = a_card {} }

local function is_set(cards)
  for _, card in ipairs(cards) do
    if card.rank ~= cards[1].rank then return false end
  end
  return true
end

local function is_run(cards)
  table.sort(cards, function(a, b) return a.rank < b.rank end)
  for i = 2, #cards do
    if cards[i].suit ~= cards[1].suit or cards[i].rank ~= cards[i - 1].rank + 1 then return false end
  end
  return true
end

rule "deal" {
  text = "Deal seven cards each.",
  on = "round_start",
  effect = function(g) g:deal(7) end,
}

rule "one-draw" {
  text = "Draw once a turn.",
  on = "draw",
  check = function(g) if g.drew then return "You have drawn." end end,
}

rule "real-meld" {
  text = "A meld is a set of one rank, or a run in one suit.",
  on = "meld",
  check = function(g, move)
    if not is_set(move.cards) and not is_run(move.cards) then return "That is no set or run." end
  end,
}

rule "draw-first" {
  text = "Draw before you do anything else.",
  on = { "meld", "drop" },
  check = function(g) if not g.drew then return "Draw first." end end,
}

rule "drawing" {
  text = "Take the top card.",
  on = "draw",
  effect = function(g, move)
    move.seat:draw(1)
    g.drew = true
  end,
}

rule "melding" {
  text = "A meld goes on the table.",
  on = "meld",
  effect = function(g, move) g:move(move.cards, g.table) end,
}

rule "dropping" {
  text = "A discard ends the turn.",
  on = "drop",
  effect = function(g, move)
    g:move(move.card, g.discard)
    g:end_turn()
  end,
}

rule "lowest-hand" {
  text = "When a hand or the draw pile is empty, the lowest hand wins.",
  on = "settle",
  effect = function(g)
    if g.turn.hand.count > 0 and (g.draw.count > 0 or g.drew) then return end
    local winner, lowest
    for _, seat in ipairs(g.seats) do
      local total = 0
      for _, card in ipairs(seat.hand.cards) do total = total + math.min(card.rank, 10) end
      if not lowest or total < lowest then winner, lowest = seat, total end
    end
    g:end_game { winners = winner }
  end,
}
