library { text = "Words for amounts, for what is true of a player or of the table, and for how a card is played." }

phrase "exactly" { is = "amount", when = "== {count}", says = { "exactly {count}", "[only/just] {count}" } }
phrase "more-than" { is = "amount", when = "> {number}", says = { "more than {number}", "over/above/higher_than {number}" } }
phrase "fewer-than" { is = "amount", when = "< {number}", says = { "fewer than {number}", "less_than/under/below/lower_than {number}" } }
phrase "no-fewer" { is = "amount", when = ">= {number}", says = { "at least {number}", "{number} or_more/+/plus" } }
phrase "no-more" { is = "amount", when = "<= {number}", says = { "at most {number}", "{number} or fewer/less", "no more than {number}" } }

local IN_HAND = "[left] [in [your] hand]"
local BEFORE = "A hand is counted before the move."

--- A state that holds for those players who have the least, or the most, of something.
local function extreme(name, pick, measure, says)
  local bound = name:gsub("-", "_")
  phrase(name) {
    is = "state", says = says, text = "A tie counts for all who share it.",
    setup = ("local %s = g.seats[1].%s\nfor _, each in ipairs(g.seats) do %s = math.%s(%s, each.%s) end"):format(bound, measure, bound, pick, bound, measure),
    when = "seat." .. measure .. " == " .. bound,
  }
end

phrase "hand-size" { is = "state", when = "seat.hand.count {amount}", text = BEFORE, says = {
  "have {amount} cards", "have/hold/have_got/<be>_holding {amount} cards " .. IN_HAND, "have {amount} left", "<be> on/at/down_to {amount} cards",
} }
phrase "holds" { is = "state", when = "seat.hand:has(function(held) return {named:held} end)", says = {
  "hold {named}", "[still] have/have_got/hold/<be>_holding {named} " .. IN_HAND,
} }
phrase "holds-none" { is = "state", when = "not seat.hand:has(function(held) return {named:held} end)", says = {
  "lack {named}", "have/hold no {named} " .. IN_HAND, "<be>/run out of {named}",
} }
phrase "holds-only" { is = "state", when = "not seat.hand:has(function(held) return not ({named:held}) end)", says = {
  "hold nothing but {named}", "have nothing but {named} " .. IN_HAND, "only have/hold {named} " .. IN_HAND, "have/hold only {named} " .. IN_HAND,
} }
phrase "can-play" { is = "state", when = "seat:can({play})", says = {
  "have a card that goes", "can/could/<be>_able_to play [a_card/something]", "have/hold a playable/legal card", "have/hold a_card/something/anything that goes/fits/matches",
  "have/hold a_card/something/anything [that] you/they can play",
} }
phrase "on-turn" { is = "state", when = "seat == g.turn", says = "are on turn" }
phrase "total" { is = "state", when = "seat.score {amount}", says = { "have {amount} points", "<be> on/at {amount} points", "<be> {amount} points" } }
extreme("fewest-cards", "min", "hand.count", { "have the fewest cards", "have/hold [the] fewest/least [number/amount of] cards " .. IN_HAND, "have the smallest hand" })
extreme("most-cards", "max", "hand.count", { "have the most cards", "have/hold [the] most cards " .. IN_HAND, "have the biggest/largest hand" })
extreme("highest-score", "max", "score", { "have the highest total", "have [the] highest/most score/points" })
extreme("lowest-score", "min", "score", { "have the lowest total", "have [the] lowest/fewest/least score/points" })
extreme("leading", "{best}", "score", { "have the best total", "<be> winning/ahead/leading/in_the_lead/in_first [place]", "have the best score" })
extreme("trailing", "{worst}", "score", { "have the worst total", "<be> losing/behind/last/in_last/furthest_behind [place]", "have the worst score" })

phrase "top-is" { is = "condition", when = "{top} and {named:top}", says = {
  "the top card is {named}", "the top/last/previous card/discard [played] <be> {named}", "there <be> {named} on top [of the pile]", "{named} <be> on top [of the pile]",
  "{named} <be> showing",
} }
phrase "stock-empty" { is = "condition", when = "g.turn.stock.empty", says = { "the draw pile is empty", "the <stock> <be> empty/gone/finished", "the <stock> have run out" } }
phrase "stock-size" { is = "condition", when = "g.turn.stock.count {amount}", says = {
  "the draw pile has {amount} cards", "the <stock> have {amount} cards [left]", "there <be> {amount} cards [left] in the <stock>",
} }
phrase "reversed" { is = "condition", when = "g.direction == -1", says = { "play is going backwards", "play/the_direction <be> [going] reversed/backwards/counterclockwise" } }
phrase "first-round" { is = "condition", when = "g.round == 1", says = { "it is the first round", "it <be> round 1" } }

local ON = "on/onto/on_top_of/after/over/straight_after/right_after/directly_after"

phrase "on-cards" { is = "how", when = "{top} and {named:top}", says = { "on {named}", ON .. " {named}" } }
phrase "on-anything" { is = "how", when = "true", says = {
  "on anything", ON .. " anything/everything/any_card/any_other_card/whatever [you want/like]", "anywhere", "regardless of the top card", "no matter what [<be> on top]",
} }
phrase "on-any-pile" { is = "how", when = "{target}", says = { "on any pile", "onto any pile/stack" } }
phrase "on-pile" { is = "how", when = "{target} == {pile}", says = { "on {pile}", "on/onto/to/in [the] {pile} [pile]" } }
phrase "on-same" { is = "how", when = "{top} and card{field} ~= nil and card{field} == top{field}", says = {
  "on the same {field}", ON .. " [a/another card of/with] the/a/its same/matching/own {field}",
} }
phrase "on-different" { is = "how", when = "{top} and card{field} ~= top{field}", says = {
  "on a different {field}", ON .. " [a card of/with] a/any different/other {field}", ON .. " another {field}",
} }
phrase "on-any" { is = "how", when = "{top} and top{field} ~= nil", says = { "on any {field}" } }
phrase "on-higher" { is = "how", when = "{top} and card{scale} and top{scale} and card{scale} < top{scale}", says = {
  "on a higher card", ON .. " a/any higher/bigger card/number/1/rank",
} }
phrase "on-lower" { is = "how", when = "{top} and card{scale} and top{scale} and card{scale} > top{scale}", says = {
  "on a lower card", ON .. " a/any lower/smaller card/number/1/rank",
} }
phrase "on-next" { is = "how", when = "{top} and card{scale} and top{scale} and math.abs(card{scale} - top{scale}) == 1", says = {
  "on a neighboring number", ON .. " a card/number 1 higher/above/up or [1] lower/below/down",
} }
phrase "on-player" { is = "how", when = "seat.next == {name}", waives = {}, says = { "just before {name}", "on/against/at/before {name}" } }
phrase "last-card" { is = "how", when = "seat.hand.count == {played}", waives = {}, says = {
  "as your last card", "as/for [your/the/a] last/final card", "last", "to go_out/win/finish",
} }
phrase "first-card" { is = "how", when = "not g.last[{play}]", waives = {}, says = {
  "as the first card of a round", "as the first/opening card of a/the round/game/hand", "on the first/opening turn/play [of the round/game]",
} }
