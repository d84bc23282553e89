library { text = "Words for Cheat: claims, lies and challenges." }

local drawing = use "no-drawing-phrases"

for _, name in ipairs(drawing) do
  phrase(name) { is = "impossible", text = 'In Cheat every card is dealt, so there are none to draw. A penalty can be a turn: "if you call cheat and you are wrong you miss a turn".' }
end

phrase "play" { uses_for_bans = "shipped:forced-choice" }

phrase "caught-lying" { is = "event", on = "caught", example = "if you get caught you miss a turn", says = {
  "get caught lying", "<be>/get caught [lying/cheating/bluffing]",
} }
phrase "wrong-challenge" { is = "event", on = "mistaken", says = {
  "challenge a true claim", "challenge/call/accuse wrongly/incorrectly/falsely", "make a wrong/false/bad challenge/accusation",
  "call_cheat/challenge/accuse_someone and/but [you] <be> wrong/mistaken", "call cheat wrongly/incorrectly/falsely", "wrongly/falsely call_cheat/challenge",
} }
phrase "claim-size" { means = "set most_cards {count}", example = "you can lay up to 6 cards", says = {
  "a claim covers up to {count} cards", "you <may> lay/claim/play up_to/at_most {count} cards [at once]",
  "you <not> lay/claim/play more than {count} cards [at_once/at_a_time/together/<per>_turn]", "you <may> only lay/claim/play [up_to] {count} cards at_once/at_a_time",
} }
phrase "one-card" { means = "set most_cards 1", says = { "a claim covers one card", "[only] 1 card at a time" } }
phrase "either-way" { means = "add up-down-or-level", example = "claims can go up or down", says = {
  "claims go up, down or level", "claims/ranks/you [<may>] go up or down",
} }
phrase "two-decks" { means = "add two-deck-cheat", says = { "two decks are dealt", "play_with/use 2 decks/packs" } }
