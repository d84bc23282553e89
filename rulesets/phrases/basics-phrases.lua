library { text = "Words for the house rules that fit any game." }

local words = use "shared-phrases"

local WINNER = "[the] [round] winner/whoever_wins/whoever_goes_out/<player>_who_wins [first] [of] [the/a/each/every] [round/hand]"
local MAKES = "[<may>/<must>] make/add/invent/create/make_up/pick/choose/come_up_with [a/1] [new]"
local NEXT = "[for [the] next round/hand] [each/every round/time]"

words.house_rule("bartok", { called = "bartok/bartog", says = {
  "whoever wins a round makes a rule", WINNER .. " " .. MAKES .. " [house] rule " .. NEXT,
  "<when> you win [a/the round/hand] you " .. MAKES .. " rule " .. NEXT,
  "after each/every round/hand the winner " .. MAKES .. " rule",
} })
words.house_rule("mao", { called = "mao", says = { "whoever wins a round makes a secret rule , and breaking a rule costs a card" } })

local SECRET_RULE = {
  "whoever wins a round makes a secret rule", WINNER .. " " .. MAKES .. " secret/hidden rule " .. NEXT,
  "<when> you win [a/the round/hand] you " .. MAKES .. " secret/hidden rule " .. NEXT,
  WINNER .. " " .. MAKES .. " rule in_secret/secretly/and_keeps_it_secret/without_telling_anyone",
}
phrase "secret-bartok" { says = SECRET_RULE, lacks = "bartok", needs = "target", uses = "shipped:bartok", script = words.setting("in_secret = true") }
phrase "in-secret" { means = "set in_secret true", says = { "the winner 's rule is secret", "new rules <be>/stay [kept] secret/hidden", unpack(SECRET_RULE) } }
phrase "in-the-open" { means = "set in_secret false", says = { "the winner 's rule is announced", "new rules <be> announced/public/not_secret",
  "no [more] secret rules" } }

local CHANGES = "[all/any/every/a] new_rules/rule_changes/changes/rules/changes_of_rules"
words.house_rule("nomic", { called = "nomic", says = {
  "changes of rules go to a vote", "[we/<everyone>] [<must>] vote on " .. CHANGES, CHANGES .. " need/require/take/go_to/<be>_put_to a [majority] vote",
  CHANGES .. " need/require/take a majority", CHANGES .. " <must>_<be>/<be> voted on/in", "majority rules",
}, drops = { "changes of rules need no vote", "no [more] voting [on " .. CHANGES .. "]" } })
phrase "majority" { means = "set majority {number}", says = {
  "a change needs {number} votes", CHANGES .. " need/require/take {number} votes [to pass]", "it takes {number} votes to pass/change/make a/the rule",
} }

words.house_rule("penalty-card", { called = "penalty cards", says = {
  "a move that is refused costs a card", "[a/any/every] illegal/wrong/invalid/bad moves/plays cost [you] a/1 [penalty] card",
  "mistakes cost [you] a/1 [penalty] card",
} })

words.house_rule("rule-cards", { called = "rule_cards/fluxx", says = { "rule cards are shuffled into the draw pile",
  "shuffle/put/mix rule cards in/into the <stock>" } })
phrase "keep" { means = "set keep {number}", needs = "rule-cards", says = {
  "rule cards may be held for {number} turns", words.YOU_MAY .. " [only] hold/keep [a] rule cards for [only/up_to] {number} turns",
} }

phrase "creator" { means = "add creator", text = "Start the game with --creator NAME to say who that is.", says = {
  "only the creator may change the rules", "[only] the creator <may> change/make [the] rules [in_secret/secretly/without_notice]", "play with a creator",
} }
