-- A game that uses no library and declares no phrases.
game { title = "Orchard", text = "Match the fruit or the size, and empty your basket.", seats = { 2, 4 } }

cards {
  fruit = { "apple", "pear", "plum", "quince" }, size = { "small", "ripe", "huge" }, copies = 4, face = "{size}-{fruit}",
  price = function(card) return card.size == "huge" and 5 or 1 end,
}
pile "shed" { seen = "all" }
pile "barrel" { seen = "top" }
setting "basket" { text = "Fruit that each picker starts with.", default = 5, min = 1, max = 9 }
setting "harvest" { text = "The total that wins.", default = 20, min = 1 }

action "toss" { text = "Put a fruit in the barrel.", takes = a_card {}, tells = "{seat} tosses {card}." }
action "pluck" { text = "Take a fruit.", tells = false }

rule "fill-baskets" {
  text = "Everyone gets {basket} fruit, and one starts in the barrel.", on = "round_start",
  effect = function(g)
    g:deal(g.basket)
    g:move(g.draw.top, g.barrel)
  end,
}
rule "sort-the-fruit" {
  text = "A fruit goes on its own kind or size.", on = "toss",
  check = function(g, move)
    local top = g.barrel.top
    if top and top.fruit ~= move.card.fruit and top.size ~= move.card.size then return "That does not belong there." end
  end,
}
rule "sweet-ending" {
  text = "Nobody finishes on a quince.", on = "toss",
  check = function(_, move)
    if move.seat.hand.count == 1 and move.card.fruit == "quince" then return "Too sour." end
  end,
}
rule "into-the-barrel" {
  text = "A tossed fruit goes in the barrel.", on = "toss",
  effect = function(g, move) g:move(move.card, g.barrel) end,
}
rule "no-greed" {
  text = "Nobody plucks while they can toss.", on = "pluck",
  check = function(_, move)
    if move.seat:can("toss") then return "You have one that goes." end
  end,
}
rule "from-the-tree" {
  text = "Plucking takes one fruit.", on = "pluck",
  effect = function(_, move) move.seat:draw(1) end,
}
rule "one-each" {
  text = "A turn is one move. The round ends with an empty basket, or a bare tree.", on = { "toss", "pluck" },
  after = function(g, move)
    if move.seat.hand.empty or g.draw.empty then g:end_round(move.seat) else g:end_turn() end
  end,
}
rule "weigh-in" {
  text = "The winner scores the price of the others' fruit.", on = "score",
  effect = function(g, round)
    for _, seat in ipairs(g.seats) do g:score(round.winner or seat, seat.hand:sum("price")) end
  end,
}
rule "enough" {
  text = "A total of {harvest} wins.", on = "standings",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.score >= g.harvest then g:end_game { winners = seat } end
    end
  end,
}
