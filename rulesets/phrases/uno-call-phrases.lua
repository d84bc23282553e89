library { text = "Words for calling uno, and for being caught." }

local words = use "shared-phrases"

local CALL = '<say> uno'
local WHO = "you/someone/anyone/a_player/they"
local FORGET = "forget/fail/do_not/not/never [to] " .. CALL .. " [in time]"
local CAUGHT = "<be>/get caught [out] [not/without " .. CALL .. "]"
local DRAWS = "[and/then] [you/they] [<must>] <draw>/get/it_<be>/it_costs {count} [penalty] [cards] [instead] [of 2]"
local ON_ONE = "[<when> you have/<be>_down_to/<be>_on/get_to/get_down_to 1/your_last [card] [left]]"

phrase "uno-move" { says = { CALL } }

phrase "on-uno" { is = "state", when = "seat.hand.count == 1", says = { "have uno", "<be> on/at/down_to uno" } }
phrase "with-uno" { is = "who", when = "player.hand.count == 1", says = { "every player with uno",
  "anyone/anybody/everyone/someone/<player>/a_<player> with/on uno" } }
phrase "at-uno" { is = "how", when = "seat.next.hand.count == 1", waives = {}, says = {
  "just before a player with uno", "on/at/against someone/anyone/a_<player> with/on/who_has/who_<be>_on uno",
} }

phrase "catch-penalty" { means = "set catch_penalty {count}", example = "forget to say uno and you draw four", says = {
  "being caught costs {count} cards", "[<when> " .. WHO .. "] " .. FORGET .. " " .. ON_ONE .. " [and [" .. WHO .. "] get caught] " .. DRAWS,
  "[<when> " .. WHO .. "] forget/miss [your] uno [call] " .. DRAWS, "[<when> " .. WHO .. "] " .. CAUGHT .. " " .. DRAWS,
  "whoever/anyone_who/players_who " .. FORGET .. " " .. DRAWS, FORGET .. " costs/<means>/<be> [you] [a] [<draw>] {count} [cards] [penalty]",
  "forgetting/missing uno costs/<means>/<be> [you] [a] [<draw>] {count} [cards] [penalty]", CAUGHT .. " costs [you] {count} cards",
  "[the] penalty for " .. FORGET .. " <be> {count} [cards]", "[the] penalty for forgetting/missing uno <be> {count} [cards]",
  "[the] uno penalty <be> {count} [cards]",
  "[you] <draw> {count} [cards] <if>_you/for " .. FORGET, "[you] <draw> {count} [cards] <if>_you/for forget uno",
  words.YOU_MUST .. " " .. CALL .. " " .. ON_ONE .. " or [else] " .. DRAWS, CALL .. " " .. ON_ONE .. " or [else] " .. DRAWS,
} }

phrase "no-call" { means = "off missed-call", says = {
  "nobody has to call uno", words.NEED_NOT .. " " .. CALL .. " [any more]", "no [more] [<say>] uno [calls/calling/penalty]",
  "<nobody> <must> " .. CALL .. " [any more]",
  CALL .. " <be> optional/not_needed/not_required", "no penalty for " .. FORGET, "no penalty for forgetting uno", "no catching",
  words.YOU_MAY_NOT .. " <be>/get caught",
} }
phrase "must-call" { means = "on missed-call", says = { "you must call uno", words.YOU_MUST .. " " .. CALL .. " " .. ON_ONE } }

phrase "caught" { is = "event", on = "catch", seat = "g.last.play and g.last.play.seat", text = "That is on top of the cards that being caught costs.", says = {
  "get caught without calling", CAUGHT, FORGET, "forget uno",
} }
phrase "catch-move" { says = { "catch someone/a_<player>/another_<player> [out] [not/without " .. CALL .. "]", "catch someone/a_<player> who " .. FORGET } }

phrase "false-call" { is = "event", on = "refused", when = 'move.verb == "uno"', text = "The call itself is still refused.", says = {
  "call uno wrongly", CALL .. " too_early/early/wrongly/falsely/by_mistake/at_the_wrong_time", "falsely/wrongly " .. CALL,
  "[make] [a] false/wrong/fake uno [call]",
  CALL .. " with/when_you_have more than 1/2 cards", CALL .. " <when> you do not have uno/1_card [left]", CALL .. " without [having] uno/1_card [left]",
} }
phrase "false-catch" { is = "event", on = "refused", when = 'move.verb == "catch"', text = "The catch itself is still refused.", says = {
  "catch someone wrongly", "falsely/wrongly catch/accuse someone/a_<player>", "[make] [a] false/wrong catch/accusation",
} }
