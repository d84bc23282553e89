game {
  title = "Bazaar", by = "houserules", text = "A game that exists to call the whole Lua API.",
  seats = { 2, 5 }, usual_seats = 3, cooperative = false, low_wins = false, sort_by = "price",
}

local note = use "witness"
local goods = use "goods"

cards {
  color = goods.COLORS, price = range(1, 6), face = "{color}-{price}", short = "{color:1}{price}", ink = "{color}",
  copies = function(card) return card.price <= 2 and 2 or 1 end,
  weight = function(card) return card.price % 3 end,
}
cards { price = 0, weight = 0, coin = range(1, 2), face = function(card) return "coin" .. card.coin end, per = "seat", home = "purse" }

pile "purse" { text = "A seat's coins.", per = "seat", seen = "owner", role = "none" }
pile "east" { group = "stalls", seen = "all", spread = true, label = "cheap", empty = "bare", fields = { tax = 1 } }
pile "west" { group = "stalls", seen = "top", fields = { tax = 2 } }
pile "cellar" {}

setting "hand_size" { text = "Cards dealt.", default = function(seats) return 8 - seats end, min = 1, max = 7 }
setting "weather" { default = "fair", choices = { "fair", "foul" } }
setting "rounds" { default = 4 }

var "acts" { text = "Moves in this turn.", default = 0, per = "table", reset = "turn", seen = "all", label = "moves" }
var "sales" { default = 0, per = "seat", reset = "round", seen = "owner" }
var "visits" { default = 0, per = "pile", reset = "never", seen = "none", label = false }
var "handled" { default = 0, per = "card" }
var "credit" { default = 0, per = "pile and seat" }
var "best_buy" {}

action "sell" {
  text = "Put a card on a stall.", tells = "NOTE {seat} sells {ware} at {stall}",
  takes = { a_card { name = "ware", from = "hand", where = { color = goods.COLORS } }, a_pile { name = "stall", from = "stalls" } },
}
action "store" { takes = some_cards { name = "cards", from = "hand", where = { weight = { 0, 1 } }, min = 1, max = 2, same = "color" } }
action "pay" { takes = { a_card { from = "purse" }, a_pile { from = "stalls" } } }
action "barter" { takes = a_seat { name = "target", others = true } }
action "haggle" { verb = "bid", takes = a_number { name = "amount", min = 2, max = 4 } }
action "stir" { takes = a_word { name = "how", from = { "reverse", "skip", "shuffle", "again", "jump", "audit" } }, tells = false }
action "shout" { talk = true, takes = some_text { name = "cry" }, tells = "NOTE {seat} shouts {cry}" }

event "sold" { text = "A card was sold.", fields = { "card", "gain" } }

status "takings" { text = "A seat's sales.", show = function(g, seat) return seat and "Sales: " .. seat.sales end }

bot "trader" {
  text = "Sells if it can.",
  choose = function(g, moves, me, question)
    if question then return moves[#moves] end
    for _, move in ipairs(moves) do
      if move.action == "sell" and move.ware.price > me.sales then return move end
    end
    return g:random(moves)
  end,
  talk = function(g, me, say)
    if g.turns % 5 == 0 then say("shout", "fresh fish from " .. me.name) end
  end,
}

rule "enough-rounds" {
  on = "validate",
  check = function(g) if g.rounds < 1 then return "Play at least one round." end end,
}

rule "open" {
  on = "setup",
  effect = function(g) note(g, g.game, g.low_wins, g.host, g.host_is_bot, #g.deck, #g.seats, unpack(offered("cries"))) end,
}

rule "deal" {
  on = "round_start",
  effect = function(g)
    g:deal(g.hand_size)
    g.turn = g.seats[1]:plus(g.round)
  end,
}

rule "rising" {
  text = "A stall takes no card that is cheaper than its top one.",
  on = "sell",
  check = function(g, move)
    if move.stall.top and move.ware.price < move.stall.top.price then return "Too cheap." end
  end,
}

rule "bargain" {
  on = "sell", waives = "rising",
  when = function(g, move) return g.weather == "foul" or move.ware.price == 1 end,
}

rule "no-red-sixes" {
  on = "sell", secret = false,
  check = function(g, move) if move.ware.face == "red-6" then return "Not for sale." end end,
}
off "no-red-sixes"

rule "sell" {
  on = "sell",
  effect = function(g, move)
    g:move(move.ware, move.stall, "top")
    move.stall.visits = move.stall.visits + 1
    move.ware.handled = move.ware.handled + 1
    g:raise("sold", move.seat, move.ware, goods.worth(move.ware) - move.stall.tax)
  end,
  after = function(g) g:end_turn() end,
}

rule "takings" {
  on = "sold",
  effect = function(g, sale)
    sale.seat.sales = sale.seat.sales + 1
    g:score(sale.seat, sale.gain)
    if not g.best_buy or sale.card.price > g.best_buy.price then g.best_buy = sale.card end
    note(g, sale.card.face, sale.card.pile.name, sale.card.handled, sale.card.pile.visits, sale.gain, g.best_buy.face)
  end,
}

rule "store" {
  on = "store",
  effect = function(g, move)
    g:move(move.cards, g.cellar, "under")
    note(g, "drew", move.seat:draw(#move.cards), move.seat.stock.name, move.seat.stock.count)
  end,
}

rule "pay" {
  on = "pay",
  effect = function(g, move)
    note(g, move.card.owner.name, move.card.pile.owner.name, move.pile.owner)
    move.pile.credit[move.seat] = move.pile.credit[move.seat] + move.card.coin
    g:move(move.card, g.cellar)
    local bought = g:ask(move.seat, "Take which card?", a_card { from = move.pile.name }, { private = false })
    if bought then g:move(bought, move.seat.hand) end
    note(g, bought and bought.face, move.pile.credit[move.seat])
  end,
}

rule "barter" {
  on = "barter",
  effect = function(g, move)
    if g:ask(move.target, "Trade hands?", a_word { from = { "yes", "no" } }, { private = true }) == "yes" then
      g:exchange(move.seat.hand, move.target.hand)
      g:tell("NOTE a private word", move.seat)
    end
    g:end_turn(move.target)
  end,
}

rule "haggle" {
  on = "haggle",
  effect = function(g, move)
    local counter = g:ask(move.seat.next, "Your price?", a_number { max = 3 })
    move.seat.score = move.seat.score + g:random(move.amount) - counter
    print("NOTE haggled", move.amount, counter, g:random(goods.COLORS))
  end,
}

local STIRS = {
  reverse = function(g) g:reverse() end,
  skip = function(g) g:skip() end,
  shuffle = function(g)
    g:move(g.cellar, g.draw)
    g:move(g.draw:all { price = 0 }, g.cellar)
    g:shuffle(g.draw)
  end,
  again = function(g, seat) if g:random(8) == 1 then g:redeal() else seat:draw() end end,
  jump = function(g, seat)
    local card = seat.hand:find(function(card) return card.price > 2 end)
    if card then seat:make("sell", card, g.west) end
  end,
  audit = function(g, seat)
    local pile = g:ask(seat, "Audit which stall?", a_pile { from = "stalls" })
    local clerk = g:ask(seat, "With whom?", a_seat {})
    local shown = g:ask(clerk, "Show which cards?", some_cards { max = 2 })
    note(g, pile.name, clerk.name, shown and #shown)
  end,
}

rule "stir" {
  on = "stir",
  effect = function(g, move)
    STIRS[move.how](g, move.seat)
    g:end_turn()
  end,
}

rule "three-moves" {
  on = "move",
  after = function(g)
    g.acts = g.acts + 1
    if g.acts >= 3 then g:end_turn() end
  end,
}

rule "regulars-stay" {
  on = "sell",
  after = function(g, move) if move.ware.weight == 0 and g.acts < 2 then g:cancel("turn") end end,
}

rule "survey" {
  text = "Each turn starts with all that a rule can read.",
  on = "turn_start",
  effect = function(g)
    local seat, hand = g.turn, g.turn.hand
    note(g, seat.number, seat.score, seat.next.name, seat.previous.name, seat:plus(-1).name, g.direction, seat.sales)
    note(g, hand.count, hand.empty, hand:sum("price"), hand:has { color = "red" }, hand:how_many { price = { 1, 2 } },
      goods.faces(hand:all { weight = 1 }), goods.faces(hand.cards), hand:find { color = "blue" }, hand:has(g.deck[1]))
    note(g, seat:can(), seat:can("pay"), seat:can("sell", { color = "green" }), seat.next:can(),
      hand.top and seat:may("sell", hand.top, g.east), seat:sees(hand), seat:sees(seat.next.hand), seat:sees(g.east))
    note(g, g.last.sell and g.last.sell.ware.face, #g:piles("stalls"), #g:piles("hand"), g:has("cellar"), g:has("attic"))
  end,
}

rule "closing-time" {
  on = "settle",
  effect = function(g)
    if g.east.count + g.west.count >= 7 then g:end_round(g.last.sell and g.last.sell.seat) end
  end,
}

rule "bonus" {
  on = "score",
  effect = function(g, round) if round.winner then g:score(round.winner, 5) end end,
}

rule "last-round" {
  on = "standings",
  effect = function(g, round)
    if g.round >= g.rounds then g:end_game { winners = round.winner, score = g.digest, text = "The bazaar closes." } end
  end,
}

rule "note-refusals" {
  on = "refused",
  effect = function(g, refusal) note(g, "refused", refusal.verb, refusal.seat.name) end,
}
