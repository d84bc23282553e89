library { text = "Crazy Eights' ideas for bots that make rules." }

local SUITS = use("french-deck").SUITS
local RANKS, COURTS = { "2", "3", "4", "5", "6", "7", "9", "10", "jack", "queen", "king" }, { "jack", "queen", "king" }
local MATCH = { "suit-or-rank" }

offer "ideas" {
  { name = "trumps", text = "All {x} go on anything.", x = SUITS, allow = "card.suit == '{x}'", waives = MATCH },
  { name = "lucky-rank", text = "A {x} goes on anything.", x = RANKS, allow = "card.rank == '{x}'", waives = MATCH },
  { name = "ladder", text = "The next rank up goes in any suit.",
    allow = "g.discard.top and card.value == g.discard.top.value + 1", waives = MATCH },
  { name = "encore", text = "A {x} earns another turn.", x = RANKS,
    after = "card.rank == '{x}'", does = "g:end_turn(seat)", kind = true },
  { name = "sting", text = "A {x} makes the next player draw two cards.", x = RANKS,
    after = "card.rank == '{x}'", does = "seat.next:draw(2)", kind = true },
  { name = "skipper", text = "A {x} skips the next player.", x = RANKS,
    after = "card.rank == '{x}'", does = "g:skip()", kind = true },

  { name = "no-courts", text = "The jack, queen and king of {x} may not be played.", x = SUITS,
    forbid = "card.suit == '{x}' and card.value >= 11 and card.value <= 13" },
  { name = "no-finish", text = "Nobody may go out on a {x}.", x = COURTS,
    forbid = "card.rank == '{x}' and seat.hand.count == 1" },
  { name = "toll", text = "Playing an eight costs a card.",
    after = "card.rank == '8' and not seat.hand.empty", does = "seat:draw(1)" },
  { name = "about-turn", text = "A {x} reverses play.", x = RANKS, after = "card.rank == '{x}'", does = "g:reverse()" },
}
