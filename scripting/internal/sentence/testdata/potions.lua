-- A game whose cards have names, and numbers that the names do not show.
game { title = "Potions", seats = 2, sort_by = "power" }

for face, numbers in pairs { imp = { 1, 1 }, elf = { 3, 1 }, troll = { 8, 4 }, giant = { 11, 5 }, dragon = { 12, 6 } } do
  cards { face = face, power = numbers[1], cost = numbers[2], ["durée"] = numbers[1] % 3, copies = 4 }
end
pile "discard" { seen = "top" }

action "play" { text = "Lay a card.", takes = a_card {}, tells = "{seat} plays {card}." }

rule "deal" { text = "Everyone is dealt four cards.", on = "round_start", effect = function(g) g:deal(4) end }
rule "lay" {
  text = "A turn is one card, and the first with none wins.", on = "play",
  effect = function(g, move) g:move(move.card, g.discard) end,
  after = function(g, move) if move.seat.hand.empty then g:end_game { winners = move.seat } else g:end_turn() end end,
}
