library { text = "Words for games in which the players bid for tricks." }

phrase "bid-move" { uses = "shipped:forced-bid" }
phrase "bid-so-many" { is = "act", on = "bid", when = "(tonumber(move.tricks) or 0) {amount}", waives = {}, uses = "shipped:forced-bid", example = "you can't bid more than 5", says = {
  "bid {amount} tricks", "bid {amount}",
} }
phrase "bid-nothing" { is = "act", on = "bid", when = "(tonumber(move.tricks) or 0) == 0", waives = {}, uses = "shipped:forced-bid", says = {
  "bid nothing", "bid nil/zero/none", "go nil",
} }
phrase "same-bid" { is = "act", on = "bid", when = "(tonumber(move.tricks) or 0) == seat.previous.tricks_bid", waives = {}, uses = "shipped:forced-bid", says = {
  "bid the same as the player before", "bid the same as the last/previous <player>/bid", "repeat/copy the last/previous bid",
} }

local function at_scoring(name, when, says) phrase(name) { is = "event", on = "score", each = true, when = "seat.tricks_bid and " .. when, says = says } end
at_scoring("exact-bid", "seat.tricks == seat.tricks_bid", { "take exactly your bid", "make/hit/get your bid exactly", "take/win exactly what you bid" })
at_scoring("over-bid", "seat.tricks > seat.tricks_bid", { "take more tricks than you bid", "go over your bid", "take/win more than you/your bid" })
at_scoring("under-bid", "seat.tricks < seat.tricks_bid", { "take fewer tricks than you bid", "go/fall under/short_of your bid", "take/win fewer/less than you/your bid" })
at_scoring("made-bid-of", "seat.tricks == seat.tricks_bid and seat.tricks_bid == {number}", {
  "make a bid of {number}", "make/hit/get a/your bid of {number} [tricks]", "make/hit a/your {number} bid", "bid {number} [tricks] and make/get it",
})
at_scoring("made-nothing", "seat.tricks == 0 and seat.tricks_bid == 0", {
  "make a bid of nothing", "make/hit/get a/your bid of nil/none", "make [a/your] nil [bid]", "bid/go nil/nothing and make it",
})
