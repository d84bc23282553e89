library { text = "Words for Uno." }

local words = use "shared-phrases"
local MAY, MAY_NOT = words.YOU_MAY, words.YOU_MAY_NOT

phrase "play" { waives = "match" }

-- What matches.

phrase "color-only" { script = words.ban("g.color and move.card.color and move.card.color ~= g.color"), text = "A wild still goes on anything.", says = {
  "only the color matches", MAY .. " only match [by/on] [the] color [not [the/by] number]", "only [the] colors count/matter",
  MAY .. " only <play> the same color", words.YOU_MUST .. " match [the] color [not [just] the number]",
} }
phrase "own-color" { script = words.ban("g.color and move.card.color and move.card.color ~= g.color and {named:move.card}"), says = {
  "{named} goes only on its own color", "{named} <may> only go/<be>_<played> on the_same/its_own/a_matching color", "{named} <must> match [the] color",
} }
phrase "no-number-match" { script = words.ban("g.color and move.card.number and move.card.color ~= g.color"), says = {
  "a number card must match the color", MAY_NOT .. " match [by/on] [the] number", "no matching [by/on] [the] numbers",
} }
phrase "follow-color" { script = words.ban("g.color and move.card.color ~= g.color and move.seat.hand:has { color = g.color }"), says = {
  "you must follow the color if you can", words.YOU_MUST .. " match/follow/play [the] [same] color <if> you_can/possible/able/you_have_it",
} }

-- Challenges.

local DRAW4 = "[a/the/any] +4/draw_4/plus_4/wild_draw_4/wild_+4/wild [cards]"
phrase "no-challenge" { means = "off challenge", example = "no challenging draw fours", says = {
  "a draw4 cannot be challenged", "no/without/play_without [more] challenges [on/of/for/to] [" .. DRAW4 .. "] [allowed]", "no " .. DRAW4 .. " challenges",
  MAY_NOT .. " challenge [" .. DRAW4 .. "] [any more]", DRAW4 .. " <not> <be> challenged", "<nobody> <may> challenge [" .. DRAW4 .. "]",
  "challenges [" .. DRAW4 .. "] <banned>",
} }
phrase "challenge" { means = "on challenge", says = { "a draw4 may be challenged", MAY .. " challenge [" .. DRAW4 .. "]", DRAW4 .. " <may> <be> challenged",
  "challenges <fine>" } }

local WRONG = "[a] wrong/failed/lost/bad/false/losing [a] challenge"
local IF_WRONG = "<if> you/your lose_a_challenge/challenge_fails/challenge_and_lose/challenge_and_<be>_wrong/challenge_and_you_<be>_wrong/challenge_wrongly/fail_a_challenge you [<must>] <draw>"
phrase "challenge-penalty" { means = "set challenge_penalty {number}", says = {
  "a wrong challenge costs {number} extra cards", WRONG .. " costs/<means> [you] {number} extra/more/additional [cards]",
  IF_WRONG .. " {number} extra/more/additional [cards]",
} }
phrase "challenge-total" { text = "That includes the 4 of the card itself.", says = {
  "a wrong challenge costs {number} cards in all", WRONG .. " costs/<means> [you] {number} [cards] [instead of 6]",
  IF_WRONG .. " {number} [cards] [instead of 6]",
}, script = words.setting("challenge_penalty = {number} - 4") }
phrase "free-challenge" { means = "set challenge_penalty 0", says = { "a wrong challenge costs nothing extra", "no [extra] penalty for " .. WRONG,
  "challenges <be> free" } }
phrase "no-bluffing" { means = "you may not play wild-draw4 if you hold the color to follow", says = { "nobody may bluff",
  "no bluffing [with/on " .. DRAW4 .. "]", MAY_NOT .. " bluff [with/on " .. DRAW4 .. "]" } }

-- The card that was just drawn.

local DRAWN, NOW = words.DRAWN, words.THAT_TURN
phrase "play-the-drawn-card" { means = "off keep-the-drawn-card", says = {
  "a drawn card that goes must be played", words.YOU_MUST .. " play " .. DRAWN .. " " .. NOW .. " [<if> you_can/it_goes/it_<be>_playable/possible/it_matches]",
  "<if> you <draw> a playable/matching card you <must> play it " .. NOW, "<if> you <draw> a card [that] you_can_play/goes/matches you <must> play it " .. NOW,
  "<if> " .. DRAWN .. " <be>_playable/goes/matches/can_be_played you <must> play it " .. NOW, "no passing after <draw>",
  MAY_NOT .. " pass after <draw> [a [playable] card]",
} }
phrase "may-play-the-drawn-card" { means = "on keep-the-drawn-card", says = {
  "you may play or keep a drawn card", MAY .. " play/keep " .. DRAWN .. " " .. NOW, "<if> you <draw> a playable card you <may> play/keep it " .. NOW,
} }
phrase "any-card-after-drawing" { means = "off only-the-drawn-card", says = {
  "after drawing you are not held to the drawn card", "after [you] <draw> [a card] you <may> play any [other] card [in/from your hand]",
  MAY .. " play any [other] card [in/from your hand] after [you] <draw> [a card]",
} }
phrase "must-play-drawn" { says = {
  "if you draw {named} that goes , you must play it", "<when> you <draw> {named} you <must> play it " .. NOW, "whoever <draw> {named} <must> play it " .. NOW,
}, text = "That holds for a card that you chose to draw, and not for a penalty.", script = [[
  rule "{rule}" {
    text = {says},
    on = "pass",
    when = function(g, move) return move.seat.drawn and move.seat:can("play", function(card) return {named} end) end,
    check = function() return "House rule: " .. {says} end,
  }]] }
phrase "draw-freely" { on = "draw", waives = { "one-draw", "useless-draw" }, text = "You may pass after any of them.", says = {
  "you may draw as many cards as you like", MAY .. " <draw> as many/much/often [cards/times] as you want/like",
  MAY .. " <draw> more than once/1 [card] [<per> turn]",
  "no limit on <draw>", "unlimited <draw>",
} }

-- The start card.

local START = "[the] first/start/starting/opening card [turned/flipped [up/over]]"
phrase "idle-start-card" { means = "off first-card", says = {
  "the start card has no effect", START .. " has_no_effect/does_nothing/does_not_count/does_not_do_anything",
  "ignore [the effect/action of] " .. START .. " ['s effect/action]",
  "action cards do_nothing/have_no_effect/do_not_count as/on " .. START,
} }
phrase "number-start-card" { says = {
  "the start card is always a number", START .. " <must> <be> a number [card]", "[the game] [<must>] [always] start on/with a number card",
  START .. " <not> <be> a action/special/power card",
}, script = [[
  rule "{rule}" {
    text = {says},
    on = "round_start",
    effect = function(g)
      local number = g.draw:find { kind = "number" }
      if not number or g.discard:has { kind = "number" } then return end
      g:move(g.discard, g.draw, "under")
      g:move(number, g.discard)
      g.color = number.color
    end,
  }]] }
