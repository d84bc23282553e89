library { text = "Words for Cribbage: the length of the game, its house rules, and what happens in the play." }

local PLAY = "[we] play/use [with]"

phrase "once-round" { means = "set target 61", example = "once around the board", says = { "the game is once round the board", "[we] [play] once around/round [the board]" } }
phrase "muggins" { means = "add muggins", example = "you can steal missed points", says = {
  "overlooked points are stolen", PLAY .. " muggins", "you <may> steal/take/claim missed/overlooked points", "[you/we] count your/our own hands/points",
} }
phrase "skunks" { means = "add skunks", says = { "skunks count", PLAY .. " skunks", "a skunk counts double" } }
phrase "lowball" { means = "add lowball-cribbage", example = "we play lowball", says = { "the first to reach the target loses", PLAY .. " lowball", "[the] first to peg out loses" } }
phrase "make-count" { is = "event", on = "play", when = "g.count + card.pips == {number}", example = "when you make the count 21, you score 1 point", says = {
  "make the count {number}", "bring the count to {number}", "hit {number}",
} }
phrase "empty-show" { is = "event", on = "shown", when = "move.number == 0", says = { "show a hand with no points", "have/show a nineteen/zero hand" } }
phrase "big-show" { is = "event", on = "shown", when = "move.number {amount}", says = { "show a hand of {amount} points", "have a hand worth {amount} [points]" } }
phrase "race-to" { means = "set target {number}", says = { "the game is a race to {number}", "[we] race/peg to {number} [points/holes]" } }
phrase "twice-round" { means = "set target 121", says = { "the game is twice round the board", "[we] [play] twice around/round [the board]" } }
phrase "to-crib" { is = "act", on = "discard", waives = {}, text = "A hand without two other cards is excepted.", example = "you can't put fives in the crib",
  when = "seat.hand:has(function(held) return ({named:held}) and (held == move.cards[1] or held == move.cards[2]) end) " ..
    "and seat.hand:how_many(function(held) return not ({named:held}) end) >= 2",
  says = { "put {named} in the crib", "put/throw/discard/give {named} in/into/to the/your crib" } }
phrase "lead" { is = "act", on = "play", waives = {}, when = "g.count == 0 and {named} and seat.hand:has(function(held) return not ({named:held}) end)",
  text = "A hand of nothing else is excepted.", example = "you can't lead a five", says = { "lead {named}", "lead/open/start with {named}" } }

-- A score's reason lists its parts, as in "fifteens 4, pairs 2". `part` finds the points of one.
local DOUBLE = "<be>_worth/score/count/<be> double/twice [points]"
local function doubled(name, words, part, text)
  phrase("double-" .. name) { says = { name .. " score double", "[a/the] " .. words .. " " .. DOUBLE }, text = text, lacks = "muggins", script = ([[
    rule "{rule}" {
      text = {says},
      on = "points",
      effect = function(g, made)
        local again = tonumber(%s)
        if again then g:raise("points", made.seat, again, "double %s") end
      end,
    }]]):format(part, name) }
end
doubled("fifteens", "15/fifteens", 'made.reason:match("fifteens? (%d+)") or ""')
doubled("thirty-ones", "31", 'made.reason:match("thirty%-one (%d+)") or ""')
doubled("pairs", "pairs", 'made.reason:match("pairs (%d+)") or ""')
doubled("runs", "runs", 'made.reason:match("runs? (%d+)") or ""')
doubled("flushes", "flush", 'made.reason:match("flush (%d+)") or ""')
doubled("jacks", "jacks", 'made.reason == "turning up a jack" and 2 or made.reason:match("jack (%d+)") or ""',
  "That is 4 for turning one up, and 2 for holding that of the starter's suit. A jack still counts 10.")
phrase "double-pairs" { example = "pairs score double" }

local function worth(name, words, reason)
  phrase(name .. "-worth") { says = { reason .. " scores {number} points", words .. " <be>_worth/score/count {number} [points]" }, script = ([[
    rule "{rule}" {
      text = {says},
      on = "points", waives = "peg-points",
      when = function(_, made) return made.reason == %q end,
      effect = function(g, made)
        g:tell(made.seat .. " pegs {number}: " .. made.reason .. ".")
        made.seat.score = math.min(made.seat.score + {number}, g.target)
      end,
    }]]):format(reason) }
end
worth("go", "[a/the] go/last_card", "the last card")
worth("heels", "[his] heels/nibs/cutting_a_jack", "turning up a jack")

phrase "fixed-counts" { is = "impossible", text = 'A sentence can double those points, as in "pairs score double", but not set them.', says = {
  "15/31/fifteens/pairs/runs/flush/nobs <be>_worth/score/count {number}", "no flushes/nobs", "no points for [his] flushes/nobs",
} }
phrase "fixed-counts" { needs = "muggins", text = "With muggins the players count their own points, so a sentence cannot change them." }
phrase "no-wilds" { is = "impossible", text = "Cribbage counts every card as itself, and a sentence cannot make one wild.", says = "wild" }
phrase "low-aces" { is = "impossible", text = "In Cribbage an ace is always low, and a sentence cannot change that.", says = {
  "aces [<may>] <be> high", "wrap around/round", "round/around the corner",
} }
phrase "double-crib" {
  says = { "the crib scores double", "[the] crib " .. DOUBLE }, lacks = "muggins",
  script = [[
    var "{var}" { text = "The hands shown in this round.", default = 0, reset = "round", seen = "all", label = false }
    rule "{rule}" {
      text = {says},
      on = "shown",
      effect = function(g, hand)
        g.{var} = g.{var} + 1
        if g.{var} == 3 and hand.number > 0 then g:raise("points", hand.seat, hand.number, "the crib again") end
      end,
    }]],
}
