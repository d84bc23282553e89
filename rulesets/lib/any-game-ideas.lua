library { text = "Ideas for rules that need nothing but seats, hands and turns." }

local NOW_AND_THEN = { 7, 11, 13 } -- primes, so that every seat is hit sooner or later

return {
  { name = "turnpike", text = "Every {x}th turn ends with a card from the draw pile.", x = NOW_AND_THEN,
    needs = function(g) return not g.turn.stock.empty end,
    on = "turn_end", after = "g.turns % {x} == 0", does = "seat:draw(1)" },

  { name = "pickpocket", text = "Every {x}th turn ends with a blind trade of one card with the next player.", x = NOW_AND_THEN,
    needs = function(g) return #g.seats > 1 and g:has("play") and not g.turn.stock.owner end,
    on = "turn_end", after = "g.turns % {x} == 0 and not seat.hand.empty and not seat.next.hand.empty",
    does = "local mine, theirs = g:random(seat.hand.cards), g:random(seat.next.hand.cards) "
      .. "g:move(mine, seat.next.hand) g:move(theirs, seat.hand)" },

  { name = "windfall", text = "Every {x}th turn earns its player a point.", x = NOW_AND_THEN, kind = true,
    needs = function(g) return g:has("target") and not g.low_wins end,
    on = "turn_end", after = "g.turns % {x} == 0", does = "g:score(seat, 1)" },

  { name = "fine", text = "Every {x}th turn counts a point against its player.", x = NOW_AND_THEN,
    needs = function(g) return g:has("target") and g.low_wins end,
    on = "turn_end", after = "g.turns % {x} == 0", does = "g:score(seat, 1)" },
}
