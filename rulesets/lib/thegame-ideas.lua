library { text = "The Game's rule cards, and its ideas for bots that make rules." }

offer "rule cards" { "twins", "mulligan", "fifth-pile", "small-hands", "on-fire", { "silence", "open-hands" } }

local PILES, DIGITS, ANY_WAY = { "up1", "up2", "down1", "down2" }, range(0, 9), { "direction" }
local JUMP = "pile.top and (card.value - pile.top.value) * pile.step" -- how far a card moves its pile on

offer "ideas" {
  { name = "free-digit", text = "A card that ends in {x} goes on any pile.", x = DIGITS,
    allow = "card.value % 10 == {x}", waives = ANY_WAY },
  { name = "slack", text = "A card may go up to {x} the wrong way.", x = { 2, 3, 5 },
    allow = JUMP .. " >= -{x}", waives = ANY_WAY },
  { name = "long-trick", text = "A card exactly {x} the wrong way goes too.", x = { 5, 20, 30 },
    allow = JUMP .. " == -{x}", waives = ANY_WAY },
  { name = "same-decade", text = "A card goes on any card of its own ten, such as 41 on 48.",
    allow = "pile.top and math.floor(card.value / 10) == math.floor(pile.top.value / 10)", waives = ANY_WAY },

  { name = "no-odds", text = "No odd card goes on {x}.", x = PILES, forbid = "pile == g.{x} and card.value % 2 == 1" },
  { name = "no-evens", text = "No even card goes on {x}.", x = PILES, forbid = "pile == g.{x} and card.value % 2 == 0" },
  { name = "no-leaps", text = "No card may jump a pile on by more than {x}.", x = { 15, 20, 25 }, forbid = JUMP .. " > {x}" },
  { name = "no-neighbors", text = "No card goes on the number next to it.", forbid = JUMP .. " == 1" },
  { name = "spread-out", text = "No two cards in a row go on one pile in a turn.",
    forbid = "g.laid > 0 and g.last.play.pile == pile" },
}
