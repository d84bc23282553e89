game { title = "Bazaar", text = "A home-made game with every type of argument, and no hints for the page.", seats = { 2, 4 } }

cards { kind = { "silk", "salt" }, value = range(1, 3), copies = 5, face = "{kind}-{value}" }
pile "stall" { seen = "all", spread = true }
pile "left" { seen = "top", group = "carts" }
pile "right" { seen = "top", group = "carts" }
pile "purse" { per = "seat", seen = "owner" }

action "load" { text = "Put a card on a cart.", takes = { a_card {}, a_pile { from = "carts" } } }
action "keep" { text = "Put a card in your purse.", takes = { a_card {} } }
action "spend" { text = "Take a card out of your purse.", takes = { a_card { from = "purse" } } }
action "barter" { text = "Trade with the stall.", takes = { a_card { name = "mine" }, a_card { name = "theirs", from = "stall" } } }
action "sell" { text = "Sell cards of a kind.", takes = { some_cards { min = 1, max = 3, same = "kind" } } }
action "give" { text = "Give a card away.", takes = { a_seat { others = true }, a_card {} } }
action "tip" { text = "Tip a cart over.", takes = { a_pile { from = "carts" } } }
action "bid" { text = "Name a price for a kind.", takes = { a_number { min = 0, max = 20 }, a_word { from = { "silk", "salt" } } } }
action "haggle" { text = "Be asked one question of each type." }
action "shout" { text = "Cry your wares.", takes = { some_text {} }, talk = true, tells = "{seat} shouts: {text}" }

rule "deal" {
  text = "Four cards each, one in each purse, and two on the stall.", on = "round_start",
  effect = function(g)
    g:deal(4)
    for _, seat in ipairs(g.seats) do g:move(g.draw.top, seat.purse) end
    for _ = 1, 2 do g:move(g.draw.top, g.stall) end
  end,
}

rule "haggling" {
  text = "Haggling takes many answers, and ends the game.", on = "haggle",
  effect = function(g, move)
    local seat = move.seat
    g:ask(seat, "Which card?", a_card {})
    g:ask(seat, "Which card of the stall?", a_card { from = "stall" })
    g:ask(seat, "Which cards?", some_cards { min = 1, max = 2 })
    g:ask(seat, "Which cart?", a_pile { from = "carts" })
    g:ask(seat, "Who?", a_seat {})
    g:ask(seat, "How much?", a_number { min = 1, max = 3 })
    g:ask(seat, "How many?", a_number { min = -5, max = 30 })
    g:ask(seat, "Which kind?", a_word { from = { "silk", "salt" } })
    g:end_game { winners = seat }
  end,
}
