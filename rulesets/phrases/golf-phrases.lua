library { text = "Words for Golf: holes, flips and what cards count." }

local words = use "shared-phrases"
local MAY = words.YOU_MAY

local HOLES = "holes/rounds/hands/deals"

phrase "holes" { means = "set holes {number}", example = "play 18 holes", says = {
  "the game lasts {number} holes", "[we] [play] [only/just] {number} " .. HOLES,
  "[the] game lasts/<be>/ends_after {number} " .. HOLES .. " [long]",
} }
phrase "discard-taken" { means = "off keep-taken", says = { "a taken card may be discarded", MAY .. " discard/put_back the/a card [that] you took" } }
phrase "must-place" { means = "you may not discard", says = { "a drawn card must be placed", words.YOU_MUST .. " keep/place/use " .. words.DRAWN } }

phrase "flip-count" { example = "everyone flips 3 cards", says = {
  "everyone flips {number} cards", "[you/we/<everyone>] flip/turn_up/turn_over/reveal {number} [cards] [to_start/at_the_start/first]",
}, text = "That counts from the next deal. Everyone flips at least one.", script = [[
  rule "{rule}" {
    text = {says},
    on = "flip", waives = "flip-two",
    check = function(g, move)
      local up = 0
      for _, slot in ipairs(move.seat.grid) do up = up + (slot.top and slot.top.face_up and 1 or 0) end
      if move.card.face_up or up >= math.max({number}, 1) then return "House rule: " .. {says} end
    end,
  }]] }

words.house_rule("last-shot", { called = "last_shot/last_turns/final_turns", example = "everyone gets one more turn", says = {
  "the others get a last turn", "<everyone>/the_others [else] get/have/take a/1 last/final/more turn [<when> someone goes_out/finishes]",
} })
words.house_rule("golf-jokers", { called = "jokers", example = "play with jokers", says = { "two jokers count -2" } })

-- Parts of sentences.

phrase "take-move" { says = "take/pick_up the [top] discard" }
phrase "take-card" { is = "act", on = "take", waives = {}, when = "g.discard.top and {named:g.discard.top}", example = "you may not take kings",
  says = "take/pick_up {named} [from the discards]" }
phrase "discard-card" { is = "act", on = "discard", waives = {}, when = "seat.hand.top and {named:seat.hand.top}", says = "discard {named}" }
phrase "place-card" { is = "event", on = "place", when = "seat.hand.top and {named:seat.hand.top}", says = "place/keep {named}" }
phrase "make-pair" { is = "event", on = "place", example = "when you make a pair, you lose 5 points", says = "make/get/complete a pair [in a column]",
  when = "(function(new, other) return new and other and other.face_up and new.rank == other.rank end)(seat.hand.top, seat.grid[(move.pile.slot + 2) % 6 + 1].top)" }
