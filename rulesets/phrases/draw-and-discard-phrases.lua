library { text = "Words for the turn of rummy games." }

local TAKEN = "the/a [same] card [that] you [have] [just] took/taken/picked_up [from the discard/pile] [pile]"

phrase "throw-back" { means = "off keep-taken", example = "you can discard the card you just took", says = {
  "you may discard the card that you took", "you <may> discard/throw_back " .. TAKEN,
} }
phrase "no-throwing-back" { means = "on keep-taken", says = { "you may not discard the card that you took", "you <not> discard/throw_back " .. TAKEN } }

phrase "aces-either-way" { means = "set aces_high true", example = "aces are high or low", says = {
  "aces are high or low", "aces <be>/count/<may>_<be> [both/either] high or/and low", "aces <be>/count/<may>_<be> [both/either] low or/and high", "aces <may> <be> high [<too>]",
} }
phrase "aces-only-low" { means = "set aces_high false", says = { "aces are low only", "aces <be> [always/only] low" } }
phrase "round-the-corner" { is = "impossible", text = 'A run cannot go on from a king through an ace to a two. "aces are high or low" lets it end with the ace.', says = {
  "round/around/turn the corner", "wrap around/round", "runs <may> wrap",
} }
phrase "pips-worth" {
  example = "aces are worth 15 points", text = "That is what it counts when it is left in a hand.",
  says = { "{named} counts {number} in a hand", "{named} <be>_worth/count/count_as/cost {number} [points/deadwood]" },
  script = [[rule "{rule}" { text = {says}, cards = function(card) return {named} end, become = { pips = {number} } }]],
}

phrase "take-discard" { is = "act", on = "take", waives = {}, says = { "take the top discard", "take/pick_up/draw [a card] from the discard [pile]", "take/pick_up a/the discard" } }
phrase "take-card" { is = "act", on = "take", waives = {}, when = "g.discard.top and {named:g.discard.top}", says = {
  "take {named} from the discards", "take/pick_up {named} from/off the discard [pile]", "take/pick_up a discarded {named}",
} }
phrase "dig" { is = "impossible", text = "Only the top discard can be taken, and a sentence cannot change that.", says = {
  "take/pick_up the whole/entire [discard] pile", "any/several/multiple cards from/in the discard",
} }

for _, action in ipairs { "knock", "meld" } do
  phrase("first-turn-" .. action) {
    needs = action, says = { "you may not " .. action .. " on your first turn", "you <not> " .. action .. " on/in/during your/the first turn/go" },
    script = ([[
      var "{var}" { text = "Whether the seat has had a turn in this round.", per = "seat", default = false, reset = "round", seen = "all", label = false }
      rule "{rule}" { text = {says}, on = %q, check = function(_, move) if not move.seat.{var} then return "Wait for your second turn." end end }
      rule "{rule}-over" { text = "A first turn ends with its discard.", on = "discard", effect = function(_, move) move.seat.{var} = true end }]]):format(action),
  }
end
