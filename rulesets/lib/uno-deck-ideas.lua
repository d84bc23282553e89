library { text = "Ideas for rules that suit any game with Uno's cards." }

local COLORS, NUMBERS = { "red", "yellow", "green", "blue" }, range(0, 9)

offer "ideas" {
  { name = "encore", text = "A {x} earns another turn.", x = NUMBERS, after = "card.number == {x}", does = "g:end_turn(seat)", kind = true },
  { name = "sting", text = "A {x} makes the next player draw a card.", x = NUMBERS,
    after = "card.number == {x}", does = "seat.next:draw(1)", kind = true },

  { name = "taboo", text = "No {x} may be played.", x = NUMBERS, forbid = "card.number == {x}" },
  { name = "no-odds", text = "No odd {x} card may be played.", x = COLORS, forbid = "card.color == '{x}' and card.number and card.number % 2 == 1" },
  { name = "no-highs", text = "No {x} card above 5 may be played.", x = COLORS, forbid = "card.color == '{x}' and card.number and card.number > 5" },
  { name = "truce", text = "No Skip, Reverse or Draw 2 may be played from a hand of more than {x} cards.", x = { 5, 10 },
    forbid = "card.color and not card.number and seat.hand.count > {x}" },
  { name = "toll", text = "Playing a {x} costs two cards.", x = NUMBERS, after = "card.number == {x} and not seat.hand.empty", does = "seat:draw(2)" },
  { name = "wild-tax", text = "Playing a wild costs two cards.", after = "card.wild and not seat.hand.empty", does = "seat:draw(2)" },
  { name = "about-turn", text = "A {x} reverses play.", x = NUMBERS, after = "card.number == {x}", does = "g:reverse()" },
}

return { COLORS = COLORS, NUMBERS = NUMBERS }
