-- Written as a newcomer would, with no thought for speed: every rule loops over cards.
game { title = "Plain Whist", text = "Follow suit, and take the most tricks. Spades are trumps.", seats = 4 }

cards { suit = { "clubs", "diamonds", "hearts", "spades" }, rank = range(2, 14), face = "{suit}-{rank}" }
pile "trick" { seen = "all" }
pile "won" { per = "seat" }
var "leader" { seen = "all" }

action "play" { text = "Play a card to the trick.", takes = a_card {} }

local function strength(card, led)
  if card.suit == "spades" then return 100 + card.rank end
  if card.suit == led then return card.rank end
  return 0
end

rule "deal" {
  text = "Deal all the cards.",
  on = "round_start",
  effect = function(g) g:deal(13) end,
}

rule "follow-suit" {
  text = "Follow suit if you can.",
  on = "play",
  check = function(g, move)
    if #g.trick.cards == 0 then return end
    local led = g.trick.cards[1].suit
    for _, card in ipairs(move.seat.hand.cards) do
      if card.suit == led and move.card.suit ~= led then return "You must follow " .. led .. "." end
    end
  end,
}

rule "take-trick" {
  text = "The highest trump, or else the highest card of the suit led, takes the trick.",
  on = "play",
  effect = function(g, move)
    if #g.trick.cards == 0 then g.leader = move.seat end
    g:move(move.card, g.trick)
    local played = g.trick.cards
    if #played < #g.seats then return g:end_turn() end
    local best = 1
    for i, card in ipairs(played) do
      if strength(card, played[1].suit) > strength(played[best], played[1].suit) then best = i end
    end
    local winner = g.leader:plus(best - 1)
    g:tell(winner.name .. " takes the trick.")
    g:move(g.trick, winner.won)
    g:score(winner, 1)
    g:end_turn(winner)
  end,
}

rule "most-tricks" {
  text = "When the hands are empty, the most tricks wins.",
  on = "settle",
  effect = function(g)
    local seats = {}
    for _, seat in ipairs(g.seats) do
      if #seat.hand.cards > 0 then return end
      table.insert(seats, seat)
    end
    table.sort(seats, function(a, b) return a.score > b.score end)
    g:end_game { winners = seats[1] }
  end,
}
