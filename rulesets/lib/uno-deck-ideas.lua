library { text = "Ideas for rules that suit any game with Uno's cards." }

local COLORS, NUMBERS = { "red", "yellow", "green", "blue" }, range(0, 9)

offer "ideas" {
  { name = "encore", text = "Any {x} earns another turn.", x = NUMBERS,
    after = "card.number == {x}", does = "g:end_turn(seat)", kind = true },
  { name = "sting", text = "Any {x} makes the next player draw a card.", x = NUMBERS,
    after = "card.number == {x}", does = "seat.next:draw(1)", kind = true },

  -- Each ban applies only some of the time. A card that could never be played would make a round of Uno endless.
  { name = "taboo", text = "No {x} may be played from a hand of even size.", x = NUMBERS,
    forbid = "card.number == {x} and seat.hand.count % 2 == 0" },
  { name = "color-bar", text = "No {x} card may be played from a hand of odd size, except as the last card.", x = COLORS,
    forbid = "card.color == '{x}' and seat.hand.count % 2 == 1 and seat.hand.count > 1" },
  { name = "no-highs", text = "No number above 5 goes on a {x} card.", x = COLORS,
    forbid = "card.number and card.number > 5 and g.discard.top and g.discard.top.color == '{x}'" },
  { name = "truce", text = "No Skip, Reverse or Draw 2 goes on an odd number.",
    forbid = "card.color and not card.number and (g.discard.top and g.discard.top.number or 0) % 2 == 1" },
  { name = "toll", text = "Playing any {x} costs two cards.", x = NUMBERS,
    after = "card.number == {x} and not seat.hand.empty", does = "seat:draw(2)" },
  { name = "wild-tax", text = "Playing a wild costs two cards.",
    after = "card.wild and not seat.hand.empty", does = "seat:draw(2)" },
  { name = "about-turn", text = "Any {x} reverses play.", x = NUMBERS, after = "card.number == {x}", does = "g:reverse()" },
}

return { COLORS = COLORS, NUMBERS = NUMBERS }
