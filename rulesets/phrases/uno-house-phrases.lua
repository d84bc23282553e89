library { text = "Words for the shipped house rules of any game with Uno's cards." }

local words = use "shared-phrases"
local MAY, MAY_NOT, AT_ONCE = words.YOU_MAY, words.YOU_MAY_NOT, words.AT_ONCE

local TWIN = "[a/the] exact_same/same_exact/identical/exact/exactly_the_same/same/matching_exact/exact_matching card"
local JUMP = "jump/cut/butt in"
words.house_rule("jump-in", { called = "jump_in/jump_ins/cut_in", says = {
  "the twin of the top card may jump in", MAY .. " " .. JUMP .. " [out of turn]",
  "[" .. MAY .. "] " .. JUMP .. " [out of turn] [at any time] with/if_you_have/when_you_have " .. TWIN .. " [as the top/last card/1]",
  "[" .. MAY .. "] " .. JUMP .. " [out of turn] with/if_you_have [a card of/with] the same color and number",
  "[" .. MAY .. "] " .. JUMP .. " with/on/if_you_have a/an_exact match/duplicate/twin",
  "[" .. MAY .. "] <play> " .. TWIN .. " [as the top card] out_of_turn/at_any_time/even_if_it_<be>_not_your_turn",
  TWIN .. " <may> <be>_<played>/go out_of_turn/at_any_time",
  MAY .. " play out of turn with/if_you_have " .. TWIN, TWIN .. " [<may>] " .. JUMP,
  "<if> you have " .. TWIN .. " [as the top/last card/1] [as/that was just played] you <may> jump_in/cut_in/play_it_out_of_turn/play_out_of_turn/play_it_at_any_time",
}, drops = { "nobody may jump in", MAY_NOT .. " " .. JUMP } })

words.house_rule("seven-zero", { called = "7_0/7_o/0_7/7_and_0", says = {
  "play the seven-zero rule", "7 swap [hands] and 0 rotate",
} })

phrase "add-the-call" { lacks = "uno-call", uses = "shipped:uno-call", with = { count = 2 }, script = words.setting("catch_penalty = {count}"),
  text = 'Type "uno" as you go down to one card. Until the next move, anyone may "catch" a player who has not.', says = {
    "you must call uno or be caught for {count} cards",
    "[" .. words.YOU_MUST .. "] <say> uno [<when> you have/<be>_down_to/<be>_on 1/your_last card [left]] [or [you] <draw> {count} [cards]]",
  } }

local UNTIL = "until/till/til you/they can/can_play/can_go/<be>_able_to_play [a card/something/1]"
local KEEP = "[" .. words.IF_STUCK .. "] [" .. words.YOU .. "] [<must>] [keep] [on] <draw> [cards] "
words.house_rule("draw-until-playable", { called = "draw_until_playable/draw_to_match/draw_to_play/draw_until_play", says = {
  "you draw until a card goes", words.IF_STUCK .. " [you] [<must>] [keep] <draw> [cards] until you get/find/have 1", KEEP .. UNTIL,
  KEEP .. "until/till a_card/something goes/plays/matches/fits", KEEP .. "until/till you/they get/find/have/draw a match",
  KEEP .. "until/till/til you/they get/find/have/draw/hit a/something playable/matching [card/1]",
  KEEP .. "until/till/til you/they get/find/have/draw/hit a_card/1/something [that] you_can_play/they_can_play/goes/plays/matches/fits/works",
} })

words.house_rule("no-action-finish", { called = "no_action_finish", says = { "nobody goes out on anything but a number" }, drops = {
  "any card may be a last card", MAY .. " <finish> on/with any_card/anything/a_action_card/action_cards",
} })

words.house_rule("doubles", { called = "doubles", says = {
  "two identical number cards may go down together", "[" .. MAY .. "] <play> [2/both] identical/duplicate/of_the_same/of_the_exact_same cards " .. AT_ONCE,
  MAY .. " <play> doubles/duplicates/identical_pairs [" .. AT_ONCE .. "]", "doubles/duplicates/identical_pairs <may> go/<be>_<played> " .. AT_ONCE,
  "[2] identical cards <may> go/go_down/<be>_<played> " .. AT_ONCE,
  "<if> you have 2 identical/of_the_same/of_the_exact_same cards you <may> <play> them/both/them_both [" .. AT_ONCE .. "]",
} })

local SEVERAL = "several/multiple/more_than_1/2_or_more/any_number_of/as_many"
words.house_rule("same-number", { called = "same_number/multiples/sets/number_stacking", says = {
  "cards of one number may go down together",
  "[" .. MAY .. "] <play> [all] [of] [your/the] [" .. SEVERAL .. "] [cards] of/with [the] same/1/a number/value " .. AT_ONCE,
  MAY .. " <play> " .. SEVERAL .. "/all_your/all [cards] of/with the same number/value", MAY .. " stack [cards] [of/with] the same number/value",
  MAY .. " stack [same/matching] number [cards]",
  MAY .. " <play> multiples/sets [of the same number] [" .. AT_ONCE .. "]",
  "[cards of/with] [the] same number [cards] <may> go/go_down/<be>_<played> " .. AT_ONCE,
  MAY .. " <play> " .. SEVERAL .. " cards [" .. AT_ONCE .. "] <if> they <be>/have [all] the same number",
  "<if> you have " .. SEVERAL .. " [cards] of the same number you <may> <play> them [all] [" .. AT_ONCE .. "]",
} })
phrase "number-pairs" { means = "add same-number", text = "More than two may go together too.", says = {
  "two cards of one number may go down together", MAY .. " <play> [a] pairs [" .. AT_ONCE .. "]", "pairs <may> go/<be>_<played> " .. AT_ONCE,
  MAY .. " <play> 2 [cards] of/with the same number " .. AT_ONCE,
  "<if> you have 2 [cards] of/with the same number you <may> <play> them/both/them_both [" .. AT_ONCE .. "]",
} }

phrase "whole-color" { means = "when you play a card, you may discard every card of the same color", says = {
  "a whole color may go down together", MAY .. " <play> all [of] [your/the] cards of [the] same/1/a color " .. AT_ONCE,
} }

local RUN = "runs/sequences/straights/consecutive_numbers/consecutive_cards"
words.house_rule("color-runs", { called = "runs/color_runs", says = {
  "a run in one color may go down together", "[" .. MAY .. "] <play> [a] " .. RUN .. " [of cards/numbers] in/of [the] same/1/a color [" .. AT_ONCE .. "]",
  MAY .. " <play> [a] " .. RUN .. " [of cards/numbers] [" .. AT_ONCE .. "]", RUN .. " in/of [the] same/1/a color <fine>",
  RUN .. " [in/of [the] same/1/a color] <may> go/go_down/<be>_<played> " .. AT_ONCE,
} })
