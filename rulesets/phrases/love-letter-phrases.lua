library { text = "Words for Love Letter: going out, guessing and winning rounds." }

local words = use "shared-phrases"

phrase "tokens-to-win" { means = "set target {number}", example = "first to 3 tokens wins", says = {
  "it takes {number} tokens to win", "[the] first to {number} tokens/hearts/favors/rounds [wins]", "play to {number} tokens/hearts/favors",
  "[you] need {number} tokens/hearts/favors/rounds to win",
} }
phrase "guess-guard" { means = "set guess_guard true", example = "guards can guess guard", says = {
  "a guard may guess a guard", "[a/the] guard/you <may> guess/name [a/another/other] guard [<too>]",
} }
phrase "no-guessing-guard" { means = "set guess_guard false", says = { "a guard may not guess a guard", "[a/the] guard/you <not> guess/name [a/another/other] guard" } }
phrase "free-countess" { means = "off countess", says = {
  "the countess is never forced", words.NEED_NOT .. " play/discard the countess", "the countess <be> optional",
} }
phrase "safe-princess" { means = "off princess", says = {
  "the princess does not put you out", words.YOU_MAY .. " play/discard the princess safely", "discarding the princess <be> safe",
} }
for _, face in ipairs { "guard", "priest", "baron", "handmaid", "prince", "king" } do
  phrase("idle-" .. face) { means = "off " .. face, says = { "the " .. face .. " does nothing", "[a/the] " .. face .. " do/have nothing/no_effect" } }
end

words.house_rule("guard-scores", { called = "guard_scores/guard_bonus", example = "a correct guess scores a point", says = {
  "a guard's hit scores", "a correct/right [guard] guess scores/wins/earns/<be>_worth a point/token", "guessing right/correctly scores [a point/token]",
} })
words.house_rule("princess-double", { called = "princess_double/princess_bonus", example = "winning with the princess scores double", says = {
  "a winning princess scores double", "winning [a round] with the princess scores/counts/<be>_worth double/twice",
} })

-- Parts of sentences.

phrase "knockout-event" { says = { "are knocked out", "go/<be> out", "<be>/get eliminated/knocked_out" } }
phrase "hit-event" { says = { "guess right", "guess correctly" } }
phrase "get-knocked-out" { is = "effect", after = 'if not seat.out and #g.seats_in > 1 then g:raise("knockout", seat) end',
  text = "The last player in stays in.", example = "when you play a king, you are out", says = { "are out", "<be>/go/get out/eliminated/knocked_out [of the round]" } }
phrase "be-protected" { is = "effect", after = "seat.protected = true", text = "That lasts until their next turn.",
  example = "when you play a countess, you are protected", says = { "are protected", "<be>/become protected/safe/immune" } }
