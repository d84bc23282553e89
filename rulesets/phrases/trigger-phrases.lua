library { text = "Words for what players do, for what happens to them, and for times in a game." }

-- Each move of a game has a phrase already: "play" for the one that lays cards, and "NAME-move" for any other.

phrase "either-on" { is = "permission", on = "{play}", says = "play {named} and {named2} on each other",
  when = "{top} and ({named} and {named2:top} or {named2} and {named:top})" }

phrase "play-needlessly" { is = "act", on = "{play}", waives = {}, says = "play {named} while holding another card that goes",
  when = "{named} and seat:can({play}, function(other) return not ({named:other}) end)" }

phrase "play-out-of-turn" { is = "permission", on = "{play}", waives = "your-turn",
  says = { "play {cards} out of turn", "play/lay/put [down] {cards} [even] when it <be> not your turn/go", "jump/cut in with {cards}" },
  when = "seat ~= g.turn and {cards}", after = "g.turn = seat",
  text = "The card must still go, and play goes on from its player." }

phrase "same-out-of-turn" { is = "permission", on = "{play}", waives = "your-turn", text = "Play goes on from its player.",
  says = { "play the same {field} out of turn", "jump/cut in with/on [a card of] the same/matching {field}" },
  when = "seat ~= g.turn and {top} and card{field} ~= nil and card{field} == top{field}", after = "g.turn = seat" }

local TALK = { "talk", "speak/chat", "say anything/something/a_word" }
phrase "talk" { is = "act", on = "say", says = TALK, waives = {}, uses = "shipped:talk", text = 'To talk is to use "say".' }
phrase "talk" { needs = "say", lacks = "talk", uses = {} }

phrase "try-out-of-turn" { is = "event", on = "refused", when = "seat ~= g.turn", says = {
  "try to move out of turn", "[try to] play/go/move [a card] out of turn", "[try to] play/go when it <be> not your turn/go",
}, text = "The move itself is still refused." }
phrase "try-wrong-move" { is = "event", on = "refused", says = {
  "try a move that is refused", "try a/the wrong/illegal/invalid move/play/card", "[try to] make/play a/the wrong/illegal/invalid/bad move/play/card", "break a/the/any rule", "make a mistake", "mess up",
}, text = "The move itself is still refused." }

phrase "drawn" { is = "event", on = "drawn", when = "{named}", says = { "draw <no-number> {named}", "pick_up/pull <no-number> {named}", "<draw> {named} from the <stock>" },
  text = "Any card that is drawn counts, a penalty too." }
phrase "down-to" { is = "event", on = "{play}", when = "seat.hand.count - {played} == {count}", says = {
  "play down to {count} cards", "get/go/<be>/drop down to [your last] {count} [cards]", "[only] have [only/just] {count} [cards] left [in your hand]",
  "<be> left with [only/just] {count} [cards]",
} }
phrase "down-to-last" { is = "event", on = "{play}", when = "seat.hand.count - {played} == 1", says = {
  "play your last card but one", "get/go/<be> down_to/on/to your last card", "play your second [to] last card",
} }
phrase "empty-stock" { is = "event", on = "drawn", when = "seat.stock.empty", says = { "draw the last card", "<draw> the last card [of/from/in the <stock>]", "empty the <stock>" } }
phrase "win-round" { is = "event", on = "score", each = true, when = "seat == g.last_winner", uses = "shipped:last-round", needs = "{rounds}",
  says = { "win a round", "win the/a round/hand", "go out [first]" } }
phrase "land-on" { is = "event", on = "score", each = true, when = "seat.score == {number}", needs = "{rounds}", says = {
  "end a round on exactly {number} points", "land/finish/end/end_up [exactly] on [exactly] {number} [points] [exactly]", "hit/reach/get/get_to exactly {number} [points]",
  "hit/reach/get_to {number} [points] exactly/on_the_dot/on_the_nose",
} }
phrase "caught-with" { is = "event", on = "score", each = true, when = "seat.hand:has(function(held) return {named:held} end)", needs = "{rounds}", says = {
  "end a round holding {named}", "<be>/get caught/left/stuck with/holding {named} [in your hand] [at the end [of the round]]", "end/finish the/a round with {named} [in your hand]",
  "[still] have/hold {named} [left] [in your hand] at the end [of the/a round]",
} }

local EACH = "each/every/a/the/any"
phrase "round-start" { is = "moment", on = "round_start", says = {
  "at the start of each round", "at the start/beginning of " .. EACH .. " [next/new] round/hand/deal", "after " .. EACH .. " deal", "before " .. EACH .. " round",
  "each/every round", "<when> a/the [new] round starts/begins", "after dealing",
} }
phrase "game-start" { is = "moment", on = "round_start", when = "g.round == 1", says = {
  "at the start of the game", "at the start/beginning of " .. EACH .. " game",
}, text = "That is at the first deal, so it counts from the next game." }
phrase "round-end" { is = "moment", on = "score", needs = "{rounds}", says = {
  "at the end of each round", "at the end of " .. EACH .. " round/hand", "after " .. EACH .. " round/hand", "<when> a/the round ends/is_over",
} }
phrase "turn-start" { is = "moment", on = "turn_start", says = {
  "at the start of each turn", "at the start/beginning of " .. EACH .. "/your turn/go", "before " .. EACH .. "/your turn/go", "each/every turn", "<when> your turn starts/begins",
} }
phrase "turn-end" { is = "moment", on = "turn_end", says = {
  "at the end of each turn", "at the end of " .. EACH .. "/your turn/go", "after " .. EACH .. "/your turn/go",
} }
phrase "every-few-turns" { is = "moment", on = "turn_end", when = "g.turns % {period} == 0", text = "It happens as such a turn ends, counting from the start of the game.", says = {
  "every {period} turns", "[after/on/once] every {period} turns/goes", "at the end of every {period} turn",
} }
