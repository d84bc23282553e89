-- Written as a newcomer would, with no thought for speed: it counts in tables with words for keys, and filters with functions.
game { title = "Plain Market", text = "Swap goods with the market, and sell three of a kind.", seats = { 2, 4 }, usual_seats = 3 }

local GOODS = { "salt", "wool", "wine", "silk", "iron", "gold" }
cards { good = GOODS, price = range(1, 5), copies = 2, face = "{good}-{price}" }
pile "market" { seen = "all" }
pile "sold" {}

action "take" { text = "Take a card from the market.", takes = a_card { from = "market" } }
action "sell" { text = "Sell all your cards of one good.", takes = a_word { from = GOODS } }
action "toss" { text = "Throw two cards away." }

local function count_goods(pile)
  local counts = {}
  for _, card in ipairs(pile.cards) do counts[card.good] = (counts[card.good] or 0) + 1 end
  return counts
end

rule "deal" {
  text = "Deal four cards each.",
  on = "round_start",
  effect = function(g) g:deal(4) end,
}

rule "full-hand" {
  text = "A hand holds at most eight cards, and four of one good.",
  on = "take",
  check = function(g, move)
    if #move.seat.hand.cards >= 8 then return "Your hand is full." end
    if move.seat.hand:how_many(function(card) return card.good == move.card.good end) >= 4 then
      return "You have enough " .. move.card.good .. "."
    end
  end,
}

rule "three-to-sell" {
  text = "It takes three of a good to sell it.",
  on = "sell",
  check = function(g, move)
    local held = count_goods(move.seat.hand)[move.word] or 0
    if held < 3 then return "You have only " .. held .. " " .. move.word .. "." end
  end,
}

rule "toss-when-full" {
  text = "Only a hand of seven or more may toss.",
  on = "toss",
  check = function(g, move) if #move.seat.hand.cards < 7 then return "You have room." end end,
}

rule "taking" {
  text = "The card goes to your hand.",
  on = "take",
  effect = function(g, move) g:move(move.card, move.seat.hand) end,
}

rule "selling" {
  text = "A sale scores its prices, and 1 for each card of that good in the market.",
  on = "sell",
  effect = function(g, move)
    local cards, total = move.seat.hand:all(function(card) return card.good == move.word end), 0
    for _, card in ipairs(cards) do total = total + card.price end
    g:score(move.seat, total + g.market:how_many { good = move.word })
    g:move(cards, g.sold)
  end,
}

rule "tossing" {
  text = "You choose which two cards go.",
  on = "toss",
  effect = function(g, move) g:move(g:ask(move.seat, "Which two?", some_cards { min = 2, max = 2 }), g.sold) end,
}

rule "one-move" {
  text = "A turn is one move.",
  on = "move",
  after = function(g) g:end_turn() end,
}

rule "restock" {
  text = "The market is filled up to five cards. When it cannot be, the best score wins, with 1 more for each pair in hand.",
  on = "settle",
  effect = function(g)
    while #g.market.cards < 5 and g.draw.top do g:move(g.draw.top, g.market) end
    if #g.market.cards == 5 then return end
    local results = {}
    for _, seat in ipairs(g.seats) do
      local points = seat.score
      for _, count in pairs(count_goods(seat.hand)) do points = points + math.floor(count / 2) end
      table.insert(results, { seat = seat, points = points })
    end
    table.sort(results, function(a, b) return a.points > b.points end)
    g:end_game { winners = results[1].seat }
  end,
}
