library { text = "Words for Hate." }

local words = use "shared-phrases"
local MAY = words.YOU_MAY

-- Color and number are two rules, so a sentence about one of them leaves the other in force.

phrase "play" { waives = { "same-color", "next-number" } }
phrase "on-anything" { waives = { "same-color", "next-number", "wild-last-resort" } }
phrase "on-any-color" { is = "how", when = "true", waives = "same-color", says = { "in any color", "on/onto any/every/a_different/another color",
  "regardless of [the] color" } }
phrase "on-any-number" { is = "how", when = "true", waives = "next-number", says = {
  "whatever the number", "on/onto/after any number [of the/its same/own color]", "regardless of [the] number", "out of order/sequence", "in any order",
} }

phrase "number-on-number" { on = "play", when = "card.number == {number} and g.number == {number2}", waives = "next-number",
  text = "It must still be of the right color.", says = {
  "a {number} may come after a {number2}", "after a {number2} comes a {number}", MAY .. " <play> a {number} on/after [top of] a {number2}",
  "a {number} <may> go/<be>_<played> on/after [top of] a {number2}", "a {number} <may> follow a {number2}",
} }
phrase "color-on-color" { on = "play", when = "card.color == {color} and g.color == {color2}", waives = "same-color",
  text = "A number must still be the next one.", says = {
  "{color} may come after {color2}", MAY .. " <play> [a] {color} [cards] on/after [top of] [a] {color2} [cards]",
  "[a] {color} [cards] <may>_go/go/<may>_<be>_<played> on/after [top of] [a] {color2} [cards]",
} }
phrase "two-colors" { on = "play", waives = "same-color", text = "A number must still be the next one.",
  when = "card.color == {color} and g.color == {color2} or card.color == {color2} and g.color == {color}", says = {
    "{color} and {color2} count as one color",
    "{color} and {color2} [cards] <be>_interchangeable/match/match_each_other/count_as_the_same/<be>_the_same [color]",
    "{color} and {color2} [cards] [<may>] go/<be>_<played> on each other", MAY .. " <play> [a] {color} [card] on [a] {color2} [card] <and-back>",
  } }
phrase "wrap-around" { means = "on next-number", says = { "after a 9 comes a 0", "[the] numbers wrap around [from 9 to 0]",
  "[a] 0 comes_after/follows [a] 9" } }

local function step(name, test, says)
  phrase(name) { on = "play", when = "card.number and g.number and " .. test, waives = "next-number", text = "It must still be of the right color.",
    says = says }
end
step("same-again", "card.number == g.number", {
  "the same number may be played again", MAY .. " [also] <play>/repeat/match the same number [again] [<too>]", "[the] same number <fine>/goes/works [<too>]",
  MAY .. " repeat a/the number",
})
step("any-higher", "card.number > g.number", {
  "any higher number goes", MAY .. " <play> any/a higher number/card", "any higher number/card <fine>/goes/works", MAY .. " skip numbers",
  "numbers just/only <must> go_up/<be>_higher",
})
step("leap", "(card.number - g.number) % 10 == {number} + 1", { "you may leave out {number} numbers", MAY .. " skip/jump/miss_out [over] {number} numbers" })
phrase "leap" { is = "rule", with = { number = 1 }, says = MAY .. " skip/jump/miss_out [over] a number [<if> it <be> the same color]" }

phrase "resets" { on = "play", when = "card.number and {top} and {named:top}", waives = "next-number", text = "It must still be of the right color.", says = {
  "any number may come after {named}", "{named} resets the number/count/sequence", "after/on {named} any number goes/<fine>/<may>_<be>_<played>",
  "after/on {named} you <may> play any number",
  "any number goes/<may>_go/<may>_<be>_<played> after/on {named}",
} }
phrase "any-time" { on = "play", when = "{named}", waives = "next-number", text = "It must still be of the right color.", says = {
  "{named} may come after any number", "{named} <may> follow any number",
} }

phrase "same-number-any-color" { on = "play", when = "card.number and card.number == g.number", waives = { "same-color", "next-number" }, says = {
  "the same number goes in any color", "the same number <may> go/<be>_<played> in any color",
  MAY .. " <play>/match the same number in a/any [different/other] color", MAY .. " <play> the same number in another color",
  MAY .. " change [the] color with/by_playing the same number", MAY .. " match [the/by] number like/as in uno",
} }

local NO_MATTER = "do_not_matter/do_not_count/<be>_ignored/no_longer_matter [any more]"
words.house_rule("any-color", { called = "any color", example = "color doesn't matter for numbers", says = {
  "the next number goes in any color", "[the] color " .. NO_MATTER .. " for/on/with number [cards]",
  "[the] [next/right] number [cards] <may>_<be>/<may>_go/go/<may>_<be>_<played> [in/on/of] any color",
  MAY .. " <play> the next/right number in/of any color", "number [cards] do not have/need to match [the] color", "ignore [the] color for number [cards]",
  MAY .. " <play> any color <if> it <be> the next/right number", "any color <fine>/goes <if> the number <be>/'s right/next",
  "[the] color " .. NO_MATTER .. " <if> the number <be> right/next",
} })
phrase "no-colors" { means = "off same-color", says = { "color does not matter", "[the] color " .. NO_MATTER .. " [at all]", "ignore [the] colors",
  words.NEED_NOT .. " match/follow [the] color" } }
phrase "no-numbers" { means = "off next-number", says = {
  "the number does not matter", "[the] numbers " .. NO_MATTER .. " [at all]", "ignore [the] numbers",
  "any number of/in the same/right color goes/<fine>/<may>_<be>_<played>",
  MAY .. " <play> any number/card of/in the same/right color", "only [the] color matters", "[you] only need/have to match [the] color",
  "numbers do not have/need to be/go in order",
} }

words.house_rule("either-way", { called = "either way", says = {
  "the number below goes as well as the number above", MAY .. " go/count/play [1] up or/and [1] down", "numbers [<may>] go up or/and down",
  "numbers [<may>] go/run either_way/both_ways/in_either_direction/in_both_directions",
  MAY .. " [also] go/count down/backwards [1] [<too>] [as well as up]", "numbers <may> [also] go down/backwards [<too>] [as well as up]",
  MAY .. " <play> [a/the] [card/number] 1 higher/up/above or [1] lower/down/below", MAY .. " <play> [a/the] [card/number] 1 lower/down/below [<too>]",
  MAY .. " <play> the number below/before [<too>] [as well as the number/1 above]", MAY .. " <play> the previous number [<too>]",
  MAY .. " <play> the [next] number above/up or below/down",
} })
words.house_rule("free-number", { called = "free number", says = {
  "after a skip , reverse or draw2 , any number of that color goes",
  "after/on a action/special card any number of that/the_same color goes/<fine>/<may>_<be>_<played>",
  "after/on a action/special card you <may> play any number of that/the_same color",
  "any number of that/the_same color goes/<may>_<be>_<played> after/on a action/special card",
} })

local WILDS = "[a] wild [cards]"
local ANY_TIME = "<any-time>/even_if_you_can_play/even_if_you_can_play_something_else/even_if_you_have_another_card/even_if_you_have_another_card_that_goes/even_if_another_card_goes"
phrase "free-wilds" { means = "off wild-last-resort", text = "It is still played on your own turn.", says = {
  "a wild need not be a last resort", WILDS .. " <may> go/<be>_<played> " .. ANY_TIME, MAY .. " <play> " .. WILDS .. " " .. ANY_TIME,
  WILDS .. " <be> not/no_longer [only] a last resort [any more]",
} }
phrase "no-named-number" { means = "off name-number", text = "The number stays as it was.", says = {
  "a wild names no number", WILDS .. " only change/name/pick [the/a] color [not the number]", WILDS .. " do not change/name/pick the/a number",
} }

local DRAWN = words.DRAWN
local NOW = words.THAT_TURN .. " [<if> it goes/fits/matches/<be>_playable]"
phrase "play-the-drawn-card" { on = "draw", after = 'if seat:can("play") then g:cancel("turn") end', says = {
  "a drawn card that goes is played at once", MAY .. " play " .. DRAWN .. " " .. NOW, MAY .. " play after <draw> [a card]",
  "<if> you <draw> a playable/matching card you <may> play it " .. NOW, "<if> you <draw> a card [that] you_can_play/goes you <may> play it " .. NOW,
  "<if> " .. DRAWN .. " <be>_playable/goes/fits you <may> play it " .. NOW,
} }
phrase "drawing-ends-turn" { means = "on drawing-ends-turn", says = {
  "drawing ends the turn", "<draw> [a card] ends/costs [you] your turn", "<when> you <draw> [a card] you lose your turn",
  words.YOU_MAY_NOT .. " play " .. DRAWN .. " " .. words.THAT_TURN,
} }
phrase "drawing-goes-on" { means = "off drawing-ends-turn", text = "A player with no card that goes then draws again.", says = {
  "drawing does not end the turn", "<draw> [a card] do_not/no_longer end your/the turn/go",
} }
