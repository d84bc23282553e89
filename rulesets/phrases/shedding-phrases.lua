library { text = "Words for drawing, passing and going out in any shedding game." }

local words = use "shared-phrases"
local YOU, MAY, MUST, IF_STUCK = words.YOU, words.YOU_MAY, words.YOU_MUST, words.IF_STUCK

-- Having a card that goes.

local GOES = "that/which goes/plays/matches/fits/works"
local COULD = "can/could/<be>_able_to/could_have play/go [a card/something]"
local HAVE_ONE = "have/hold a/any playable/legal/valid/matching card/move/play"

-- This is an event and not a state, since a ban on playing cannot ask what may be played.
phrase "needless-draw" { is = "event", on = "draw", when = 'seat:can("play")', says = {
  "draw although a card goes", "<draw> [a card] when/if/although/though/even_though you/they " .. COULD, "<draw> [a card] when/while/although you/they " .. HAVE_ONE,
} }

local must_play, may_draw = { "you must play if you can" }, { "you may draw although you could play" }
for _, able in ipairs { COULD, HAVE_ONE, "have a card " .. GOES, "have a card/something you_can_play/to_play" } do
  local when, even = "<if> " .. YOU .. " " .. able, "[even] if/when/though/although " .. YOU .. " " .. able
  for _, pattern in ipairs {
    when .. " [then] " .. MUST .. " [play [it/1]]", MUST .. " play [a card] " .. when, words.YOU_MAY_NOT .. " <draw> [a] [card] " .. when,
    "no <draw> [a] [card] " .. when, when .. " " .. words.YOU_MAY_NOT .. " <draw> [a] [card]",
  } do must_play[#must_play + 1] = pattern end
  for _, pattern in ipairs {
    MAY .. " [choose to] <draw> [a] [card] " .. even, even .. " " .. MAY .. " [choose to] <draw> [a] [card] [instead/anyway]",
    words.NEED_NOT .. " play [a card] " .. even,
    "<draw> <fine> " .. even,
  } do may_draw[#may_draw + 1] = pattern end
end

phrase "must-play" { means = "on must-play", says = must_play }
phrase "must-play" { says = {
  MUST .. " play [a card] <if> they_can/you_can/possible/able/you_<be>_able", "[play [with]] forced play", MAY .. " only <draw> [a] [card] " .. IF_STUCK,
  "no <draw> unless you can_not_play/can_not_go/have_to/must", words.YOU_MAY_NOT .. " <draw> [a] [card] unless you can_not_play/can_not_go/have_to",
  "no holding [cards] back",
  words.YOU_MAY_NOT .. " <draw> [a] [card] unless you have no playable/legal/valid cards",
} }
phrase "may-draw" { means = "off must-play", says = may_draw }
phrase "may-draw" { says = {
  MAY .. " [choose to] <draw> [a] [card] instead of playing [a card]", MAY .. " <draw> [a] [card] whenever/any_time/at_any_time [you want/like]",
  "can/may always <draw>",
  YOU .. " can/may always <draw> [a] [card]", words.NEED_NOT .. " play [[even] if/when you can]", words.NEED_NOT .. " play [a card] if you do not want to", "no forced play", "playing <be> optional",
} }

phrase "may-keep" { on = "draw", waives = "must-play", when = 'not seat:can("play", function(held) return not ({named:held}) end)', needs = "must-play",
  says = {
  "you may draw rather than play {named}", MAY .. " save/keep/hold_on_to/hold_back {named} [for later]",
  words.NEED_NOT .. " play {named} [if you do not want to]",
  MAY .. " <draw> [a card] instead of playing {named}",
} }

phrase "last-resort" { lacks = "wild-last-resort", text = "They go only when no other card in the hand does.", says = {
  "{named} is a last resort", "{named} <may> only <be> <played> as a last resort", MAY .. " only <play> {named} as a last resort",
  MAY .. " only <play> {named} <if> you have no_other/nothing_else [playable] [card/option/choice/move] [to play] [you can play] [" .. GOES .. "]",
  MAY .. " only <play> {named} <if> you can not play anything_else/any_other_card/another_card",
  MAY .. " only <play> {named} <if> nothing else goes/plays/fits",
  "{named} <may> only <be> <played> <if> you have no_other/nothing_else [playable] [card/option/choice/move] [to play]",
  "{named} <may> only <be> <played> <if> you can not play anything_else/any_other_card",
  "{named} only <if> you have no_other/nothing_else [card/option/choice/move] [to play]",
  words.YOU_MAY_NOT .. " <play> {named} <if> you have another/any_other [playable] card [you can play] [" .. GOES .. "] to_play/you_can_play/that_goes",
  words.YOU_MAY_NOT .. " <play> {named} <if> you can/could play something_else/anything_else/another_card",
  words.YOU_MAY_NOT .. " <play> {named} unless you have no_other/nothing_else [playable] [card/option/choice/move] [to play]",
  "no {named} unless you have no_other/nothing_else [playable] [card/option/choice/move] [to play]",
}, script = [[
  rule "{rule}" {
    text = {says},
    on = "play",
    when = function(g, move) return {named:move.card} end,
    check = function(g, move)
      if move.seat:can("play", function(held) return not ({named:held}) end) then return "You have another card that goes." end
    end,
  }]] }

-- How many cards a player draws.

local PASS = "[you] [<must>/<may>] pass/your_turn_ends/your_turn_is_over/end_your_turn/that_is_your_turn/play_moves_on/miss_your_turn/lose_your_turn"
local THEN_PASS = "[and/then/and_then] " .. PASS
local NO_MORE_DRAWS = { "draw-a-card", "useless-draw", "keep-drawing" }

phrase "draw-instead" { on = "draw", when = 'not seat:can("play")', waives = NO_MORE_DRAWS,
  text = "That is all that you draw. If nothing goes then, your turn ends.",
  after = [[
    seat:draw({count})
    if not seat:can("play") then g:end_turn() end]],
  says = {
    "if you cannot play , you draw just {count} cards", IF_STUCK .. " [then] [you/they] [<must>] [only/just] <draw> [only/just] {count} [cards] [instead of 1]",
    "[you] [<must>] [only/just] <draw> [only/just] {count} [cards] [instead of 1] " .. IF_STUCK, "[you] <draw> {count} [cards] instead of 1",
    "you only/just <draw> {count} cards [<per> turn]",
    "[you] [only/just] <draw> [only/just] {count} [cards] instead_of/not/rather_than [drawing] until you can play",
  } }
phrase "draw-and-pass" { on = "draw", when = 'not seat:can("play")', waives = NO_MORE_DRAWS, after = "seat:draw({count})\ng:end_turn()", says = {
  "if you cannot play , you draw {count} cards and your turn ends",
  IF_STUCK .. " [then] [you/they] [<must>] [only/just] <draw> [only/just] {count} [cards] " .. THEN_PASS,
  "[you] [only/just] <draw> [only/just] {count} [cards] and/then/and_then " .. PASS .. " [" .. IF_STUCK .. "]",
} }
phrase "pass-instead" { on = "pass", when = 'not seat:can("play")', waives = "pass-last", text = "If everyone passes in a row, the round is blocked.", says = {
  "if you cannot play , you may pass without drawing", IF_STUCK .. " [then] [you/they] [<may>] [just] pass [instead of drawing] [without drawing]",
  IF_STUCK .. " [then] you/they [just] miss/lose/skip a/your turn/go instead_of/without <draw>",
  MAY .. " pass instead_of/without <draw> [a card] [" .. IF_STUCK .. "]", words.NEED_NOT .. " <draw> [a card] [" .. IF_STUCK .. "]",
} }
phrase "drawn-card-waits" { means = "when you draw, the turn ends", lacks = { "drawing-ends-turn", "draw_limit" }, says = {
  "a drawn card waits for the next turn", words.YOU_MAY_NOT .. " play " .. words.DRAWN .. " " .. words.THAT_TURN,
  "no playing " .. words.DRAWN .. " " .. words.THAT_TURN,
  words.YOU_MAY_NOT .. " play after <draw> [a card] " .. words.THAT_TURN, "no playing after <draw> [a card]",
  words.YOU_MAY_NOT .. " play " .. words.DRAWN .. " until [your/the] next turn",
  words.DRAWN .. " <not> <be> <played> " .. words.THAT_TURN, "<when> you <draw> [a card] you lose your turn", "<draw> [a card] costs [you] your turn",
  "<when> you <draw> [a card] you <not> play [it] [until your/the next turn] " .. words.THAT_TURN,
} }
phrase "pass-move" { waives = "pass-last", says = { "pass your [own] turn/go", "pass whenever/any_time/at_any_time [you want/like]",
  "pass even if/when/though you can play" } }

local UP_TO = "up_to/at_most/a_maximum_of/no_more_than/max"
local FINDING = "[until/till you can play] [" .. IF_STUCK .. "]"
words.house_rule("draw-limit", { called = "draw limit", says = { "there is a limit on drawing" } })
local LIMIT = {
  "you draw up to {number} cards a turn , and then pass",
  "[" .. IF_STUCK .. "] [you] [<may>] [only] <draw> " .. UP_TO .. " {number} [cards/times] [<per> turn] " .. FINDING .. " [" .. THEN_PASS .. "]",
  "[the] [max/maximum] draw limit <be>/of {number} [cards] [<per> turn]", "[" .. YOU .. "] [<may>] pass after <draw> {number} [cards/times]",
  "[you] <draw> [up to] {number} [cards] and/then if you [still] can not play " .. PASS, "after <draw> {number} [cards/times] you [<may>] pass", "after {number} draws you [<may>/<must>] pass",
  "[keep] <draw> until you can play [but] " .. UP_TO .. " {number} [cards]",
  MAY .. " only <draw> {number} cards/times before passing/you_pass/you_have_to_pass", MAY .. " only <draw> {number} cards/times " .. THEN_PASS,
}
phrase "first-draw-limit" { says = LIMIT, lacks = "draw_limit", uses = "shipped:draw-limit", script = words.setting("draw_limit = {number}") }
phrase "new-draw-limit" { says = LIMIT, means = "set draw_limit {number}" }
-- Where a turn has one draw, or draws many cards in one move, a limit on draws must be this one.
local ONLY = { MAY .. " only <draw> {number} cards <per> turn", words.YOU_MAY_NOT .. " <draw> more than {number} cards <per> turn" }
phrase "first-draw-limit" { needs = "uno-cards", lacks = "draw_limit", says = ONLY }
phrase "new-draw-limit" { needs = "draw_limit", says = ONLY }

-- The draw pile.

local RUNS_OUT = "<when> [the] <stock>_runs_out/<stock>_<be>_empty/<stock>_<be>_gone/<stock>_<be>_used_up/<stock>_empties/cards_run_out/we_run_out/there_<be>_no_cards_left"
  .. " [of cards] [to draw] [in the <stock>]"
local DISCARDS = "[the] discards/discard_pile/pile/played_cards"
local RESHUFFLE = "[you/we] shuffle/reshuffle/recycle/reuse " .. DISCARDS .. " [back] [in] [into/to_make/as/to_form a/the [new] <stock>/1]"
local refill = {
  "an empty draw pile is refilled from the discards", RUNS_OUT .. " [then] " .. RESHUFFLE, RESHUFFLE .. " " .. RUNS_OUT,
  "[you/we] reshuffle/recycle/reuse " .. DISCARDS, "[you/we] shuffle/reshuffle " .. DISCARDS .. " back [in]",
  "[you/we] shuffle/reshuffle " .. DISCARDS .. " [back] into/to_make/as/to_form a/the [new] <stock>", RUNS_OUT .. " [you/we] reshuffle [it]", "<when> the pile runs out [you/we] shuffle/reshuffle it [back] [in]",
  "[you/we] reshuffle [the <stock>] " .. RUNS_OUT, DISCARDS .. " <be>/get shuffled/reshuffled [back] [in] [into the <stock>] [" .. RUNS_OUT .. "]",
  RUNS_OUT .. " " .. DISCARDS .. " <be>/get shuffled/reshuffled [back] [in] [into the <stock>]", "[the] <stock> never runs out",
  DISCARDS .. " becomes/<be>/makes the/a new <stock> [" .. RUNS_OUT .. "] [<when> it runs out]", "[play with] reshuffling [<fine>]",
}
phrase "refill" { means = "add reshuffle", lacks = "recycling", says = refill }
phrase "refill-again" { means = "on recycling.reshuffle", says = refill }
phrase "stock-ends-round" { on = "settle", when = "g.draw.empty", waives = "reshuffle", after = "g:end_round()", text = "Nobody wins such a round.", says = {
  "the round ends when the draw pile runs out", "[the] round/hand ends/<be>_over " .. RUNS_OUT, RUNS_OUT .. " the round/hand ends/<be>_over",
} }

phrase "take-out" { text = "Whoever holds one draws another in its place.", says = {
  "{named} is taken out of the deck", "remove/take {named} [out] from/of the deck/game", "take out {named}", "take {named} out",
  "{named} <be> removed [from the deck/game]", "no {named} in the deck",
}, script = [[
  pile "{var}" { text = "Cards that are out of the game." }
  rule "{rule}" {
    text = {says},
    on = { "round_start", "adopt" },
    after = function(g, move)
      local function is_out(card) return {named} end
      g:move(g.draw:all(is_out), g.{var})
      for _, seat in ipairs(g.seats) do
        local held = seat.hand:all(is_out)
        g:move(held, g.{var})
        seat:draw(#held)
      end
      for _, card in ipairs(g.discard:all(is_out)) do
        if card ~= g.discard.top then g:move(card, g.{var}) elseif move.action == "round_start" then g:redeal() end
      end
    end,
  }]] }

phrase "not-to-start" { on = "round_start", when = "g.discard.top and {named:g.discard.top}", after = "g:redeal()", text = "The cards are dealt again.",
  says = {
  "the start card is never {named}", "[the] start/starting/opening card <not> <be> {named}", "[the] first card turned/flipped [up/over] <not> <be> {named}",
  "[the] game/round <not> start on/with {named}", "<if> the first/start/starting card <be> {named} [you] turn/flip [over/up] another [1/card]",
} }

-- What a card is played on, and whom it is played at.

local TWIN = "a/the identical/exact_same/same_exact/exactly_the_same/same card"
phrase "on-twin" { is = "how", when = "{top} and card.face == top.face", says = { "on its twin", "on [top of] " .. TWIN } }
phrase "play-twin" { is = "act", on = "play", when = "{top} and card.face == top.face", waives = words.MATCHING, needs = "uno-cards", says = {
  "play the twin of the top card", "<play> " .. TWIN .. " as the top/last/previous/1_before [card/1/<player>]", "<play> a identical card",
  "<play> " .. TWIN .. " twice [<in-a-row>]",
  "match the top/last card exactly",
} }
phrase "at-hand-size" { is = "how", when = "seat.next.hand.count {amount}", waives = {}, says = {
  "just before a player who has {amount} cards",
  "on/at/against someone/anyone/a_<player> with/who_has/who_<be>_on/who_<be>_down_to/on/down_to {amount} cards [left]",
} }

phrase "play-same" { is = "act", on = "play", when = "{top} and card{field} ~= nil and card{field} == top{field}", waives = words.MATCHING,
  lacks = "next-number", says = {
  "match the {field}", "<play> [a card of/with/in] the same {field}", "match by/on {field}",
} }
phrase "streak" { is = "act", on = "play", waives = {}, says = {
  "play the same {field} {number} times in a row", "<play> {number} [cards] of the same {field} <in-a-row>",
  "<play> the same {field} {number} times <in-a-row>",
}, when = "streak >= {number}", setup = [[
  local streak, laid = 1, g.discard.cards
  while streak <= #laid and card{field} ~= nil and laid[#laid + 1 - streak]{field} == card{field} do streak = streak + 1 end]] }

local function step(name, test, says)
  phrase(name) { is = "act", on = "play", when = "{top} and card{scale} and top{scale} and " .. test, waives = { "match", "suit-or-rank" },
    lacks = "next-number", says = says }
end
local ANY_SUIT = "[than the top/last card] [in/of any color/suit] [regardless of [the] color/suit]"
step("one-up", "card{scale} == top{scale} + 1", {
  "play the next number up", "<play> the next card/number/rank [up/higher] " .. ANY_SUIT,
  "<play> a card/number/rank [that <be>] [exactly] 1 higher/up/above " .. ANY_SUIT,
})
step("one-down", "card{scale} == top{scale} - 1", {
  "play the next number down", "<play> the next card/number/rank down/lower " .. ANY_SUIT,
  "<play> a card/number/rank [that <be>] [exactly] 1 lower/down/below " .. ANY_SUIT,
})
step("one-off", "math.abs(card{scale} - top{scale}) == 1", {
  "play the next number up or down", "<play> [a card/number/rank] [that <be>] 1 higher/up/above or [1] lower/down/below " .. ANY_SUIT,
  "<play> the next card/number/rank up/higher or down/lower " .. ANY_SUIT,
})

-- Going out, and playing out of turn.

phrase "go-out" { is = "event", on = "play", when = "seat.hand.count == 1", says = {
  "go out", "go out first", "play your last/final card", "get rid of [all] your [last] cards", "empty your hand", "run out of cards",
} }
phrase "single-round" { on = "standings", when = "move.winner", waives = { "target", "lowest-wins" }, after = "g:end_game { winners = move.winner }",
  needs = "{goal}",
  text = "A round that nobody wins is followed by another.", says = {
    "whoever goes out wins the game", "[the] first [<player>/1] to go_out/finish/empty_their_hand/get_rid_of_all_their_cards/run_out_of_cards wins [the [whole] game]",
    "[the] first [<player>/1] out wins [the [whole] game]", "[we] [just] play until someone goes_out/runs_out_of_cards/<be>_out", "whoever goes_out/finishes [first] wins [the [whole] game]", "no scoring/points [[just] first [<player>/1] out wins]",
  } }

phrase "mercy" { on = "settle", when = "g.turn.hand.count >= {number}", text = "Their turns are passed over, and the last player left wins the round.",
  after = [[
    local left = {}
    for _, player in ipairs(g.seats) do
      if player.hand.count < {number} then left[#left + 1] = player end
    end
    g:tell(g.turn .. " has too many cards to play on.")
    if #left > 1 then g:end_turn() else g:end_round(left[1]) end]],
  says = {
    "a player with {number} cards or more is out of the round", "[play [with]] [the/a] mercy rule at/of {number} [cards]",
    "<if> you have/reach/get/get_to/hit {number} [or more] cards [or more] you <be> out/eliminated/knocked_out [of the round]",
    "anyone/anybody/whoever/players/a_player with/has/reaches/gets/who_has/who_reaches/who_gets {number} [or more] cards [or more] <be> out/eliminated/knocked_out [of the round]",
  } }

local ON_LAST = "<when> you have/<be>_down_to/<be>_on/get_to/get_down_to 1/your_last card [left]"
phrase "last-card-call" { means = 'when you play down to 1 card, you must say "last card" or draw {count} cards', with = { count = 1 }, says = {
  "you must call your last card or draw {count} cards",
  "[" .. MUST .. "] <say>/declare [your] last card [" .. ON_LAST .. "] [or [else] [you] <draw> {count} [cards]]",
  ON_LAST .. " " .. MUST .. " <say> last card [or [else] [you] <draw> {count} [cards]]",
  "[<if> you] forget/fail/do_not [to] <say> last card [and] [you] <draw> {count} [cards]",
} }

local JUMP = "jump/cut/butt in"
phrase "jump-in-alike" { is = "permission", on = "play", waives = { "your-turn", unpack(words.MATCHING) }, after = "g.turn = seat",
  when = "seat ~= g.turn and {top} and card{field} ~= nil and card{field} == top{field}", text = "Play goes on from there.", says = {
    "jump in with the same {field}", JUMP .. " [out of turn] with/if_you_have [a card of/with] the/a same/matching {field}",
    "<play> [a card of/with] the/a same/matching {field} out of turn", "play out of turn with/if_you_have [a card of/with] the/a same/matching {field}",
  } }

-- Making the next player draw, in a game with no such cards of its own. The cards are owed first, so that they can be answered.

phrase "draw-cards" { lacks = "uno-cards", for_next = 'g:raise("pick_up", seat, {count})', uses_for_next = "shipped:pick-ups" }

phrase "nothing-to-answer" { is = "impossible", lacks = "take-penalty",
  says = { "cancel/block/stackable/bounce/negate/counter", "{named} [<may>] [<be>] stack", "stack {named}",
    "{named} [<may>] cancel/block/stop/counter {named2}" },
  text = 'No card does anything here that could be answered. First give one a rule, such as "twos make the next player draw 2".' }
