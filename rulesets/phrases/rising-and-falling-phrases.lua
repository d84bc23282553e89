library { text = "Words that The Game and Face to Face share: the piles, jumps, the backwards trick and the cards owed." }

local YOU = "[you/we/players/anyone/<everyone>]"
local NEVER = "[you/we/players] do_not/never/no_longer"
local A_TURN = "<per> turn/go"

-- How far a card moves its pile on. Below 0 is the wrong way.
local GAP = "local gap = (card.value - (top and top.value or move.pile.start)) * move.pile.step"
local NOT_A_RIVALS = "(move.pile.owner or seat) == seat"
local BACK = "gap < 0 and " .. NOT_A_RIVALS

phrase "play" { waives = "direction" }
phrase "no-more" { says = { "up to {number}", "{number} at most" } }
phrase "more-than" { says = { "bigger/greater/larger/further than {number}" } }
phrase "no-discard" { is = "impossible", text = "{game} has no discard pile: a card leaves a hand only by going on a pile.", says = "discard/discards" }
phrase "fixed-piles" { is = "impossible", text = "A pile always runs the same way.", says = {
  "flip/reverse/switch/change a/the pile", "pile flip/reverse/switch/change",
} }

--- The piles.

local UP, DOWN = "rising/ascending/up/upward/increasing/going_up", "falling/descending/down/downward/decreasing/going_down"
local ON = "on/onto/to/in"
for name, way in pairs { rising = { UP, "> 0", "up" }, falling = { DOWN, "< 0", "down" } } do
  phrase("on-" .. name) { is = "how", when = "move.pile.step " .. way[2], says = {
    "on a " .. name .. " pile", ON .. " [a/the/any/either/your] " .. way[1] .. " piles/stacks", ON .. " [a/the] piles [that] going " .. way[3],
  } }
end
phrase "rising-only" { means = "you may not play {named} on a falling pile", says = {
  "{named} goes only on a rising pile", "{named} <may>_only/only/<must> go/<be>_<played> on [a/the] " .. UP .. " piles",
  "only " .. UP .. " piles take {named}",
} }
phrase "falling-only" { means = "you may not play {named} on a rising pile", says = {
  "{named} goes only on a falling pile", "{named} <may>_only/only/<must> go/<be>_<played> on [a/the] " .. DOWN .. " piles",
  "only " .. DOWN .. " piles take {named}",
} }
phrase "rising-takes" { means = "you may not play a card other than {named} on a rising pile", says = {
  "a rising pile takes only {named}", "[the] " .. UP .. " piles only take {named}",
  "only {named} [<may>] [go/<be>_<played>] on [the] " .. UP .. " piles",
} }
phrase "falling-takes" { means = "you may not play a card other than {named} on a falling pile", says = {
  "a falling pile takes only {named}", "[the] " .. DOWN .. " piles only take {named}",
  "only {named} [<may>] [go/<be>_<played>] on [the] " .. DOWN .. " piles",
} }
for name, way in pairs { rising = { UP, "falling" }, falling = { DOWN, "rising" } } do
  phrase("keeps-to-" .. name) { means = "{name} may not play a card on a " .. way[2] .. " pile", says = {
    "{name} plays only on a " .. name .. " pile", "{name} <may> only play_on/use [the] " .. way[1] .. " piles",
  } }
end
phrase "on-any-pile" { says = {
  ON .. " any pile [<any-time>] [regardless of direction] [in either direction]", "in either/any direction", "either way",
} }
phrase "use-pile" { is = "act", on = "play", when = "move.pile == {pile}", waives = {}, says = {
  "use {pile}", "play/touch/add_to [the] {pile} [pile]",
} }
phrase "on-empty-pile" { is = "how", when = "not top", waives = {}, says = { "on an empty pile", ON .. " a/any empty/new/fresh pile" } }

local SAME_PILE = "g.laid > 0 and g.last.play.pile == move.pile"
phrase "on-same-pile" { is = "how", when = SAME_PILE, waives = {}, text = "It goes by the last card of this turn.", says = {
  "on the same pile twice in a row", ON .. " the same pile [twice] <in-a-row>",
} }
phrase "play-same-pile" { is = "act", on = "play", when = SAME_PILE, waives = {}, text = "It goes by the last card of this turn.", says = {
  "play two cards in a row on one pile", "<play> 2 cards <in-a-row> on the_same/1 pile", "<play> 2 cards on the_same/1 pile <in-a-row>",
  "<play> twice <in-a-row> on the same pile", "use the same pile twice <in-a-row>",
} }
phrase "on-last-players-pile" { is = "how", when = "g.laid == 0 and g.last.play and g.last.play.pile == move.pile", waives = {},
  text = "That is the pile of their last card, and it binds the first card of a turn.",
  says = { "on the pile that the last player used", ON .. " the [same] pile [that/as] the last/previous <player> [used/played_on]" } }
phrase "on-other-pile" { is = "how", when = "g.laid > 0 and g.last.play.pile ~= move.pile", waives = {}, says = {
  "on a second pile in one turn", ON .. " more_than_1/2/different/2_different/multiple piles " .. A_TURN,
} }
phrase "one-pile" { means = "you may not play a card on a second pile in one turn", example = "all your cards in a turn have to go on the same pile", says = {
  "all the cards of a turn go on one pile",
  "[all/both] [of] [your/the] cards [you play] [" .. A_TURN .. "] [<must>] go/<be>_<played> on the_same/1/a_single pile [" .. A_TURN .. "]",
  YOU .. " <must> play all [of] your cards on the_same/1 pile [" .. A_TURN .. "]", YOU .. " <may> only play_on/use 1/a_single pile " .. A_TURN,
  "[only] 1 pile " .. A_TURN, YOU .. " [<must>] stick to 1/the_same pile [" .. A_TURN .. "]",
  YOU .. " <not> switch/change piles " .. A_TURN, "no switching/changing piles [" .. A_TURN .. "]",
} }
phrase "two-piles-a-turn" {
  text = "A turn cannot end before that, unless no card goes on a second pile.",
  says = {
    "a turn must use at least two piles", YOU .. " <must> use/play_on [at least] 2 [different] piles [" .. A_TURN .. "]",
    YOU .. " <must> use/play_on more than 1 pile [" .. A_TURN .. "]",
  },
  script = [[
    var "{var}" { text = "Whether a pile has had a card in this turn.", per = "pile", reset = "turn" }
    rule "{rule}" {
      text = {says},
      on = "end",
      check = function(g, move)
        local used, can_go_on = 0, false
        for _, pile in ipairs(g:piles("row")) do
          if pile.{var} then used = used + 1 end
          for _, card in ipairs(move.seat.hand.cards) do can_go_on = can_go_on or not pile.{var} and move.seat:may("play", card, pile) end
        end
        if used == 1 and can_go_on then return "You must lay a card on a second pile first." end
      end,
    }
    rule "{rule}-note" { text = "Notes the piles for {rule}.", on = "play", effect = function(g, move) move.pile.{var} = true end }]],
}
phrase "spread-out" {
  says = {
    "each card of a turn goes on a different pile",
    "[each/every/your/the] cards [you play] [" .. A_TURN .. "] [<must>] go/<be>_<played> on [a] different piles [" .. A_TURN .. "]",
    "[only] 1 card per pile [" .. A_TURN .. "]",
    YOU .. " <must> play [your cards] on different piles [" .. A_TURN .. "]", YOU .. " <not> play_on/use the same pile twice [" .. A_TURN .. "]",
    YOU .. " <not> play 2/more_than_1 cards on the_same/1/a pile [" .. A_TURN .. "]",
    YOU .. " <may> only play 1 card on/per [each/a] pile [" .. A_TURN .. "]",
  },
  script = [[
    var "{var}" { text = "Whether a pile has had a card in this turn.", per = "pile", reset = "turn" }
    rule "{rule}" {
      text = {says},
      on = "play",
      check = function(g, move)
        if move.pile.{var} then return move.pile .. " has had a card in this turn." end
      end,
    }
    rule "{rule}-note" { text = "Notes the piles for {rule}.", on = "play", effect = function(g, move) move.pile.{var} = true end }]],
}

--- Cards that are alike.

local function alike(name, when, says) phrase(name) { is = "how", when = "top and " .. when, says = says } end
local A_CARD = "on [top of] a/any/another card/number/pile"
alike("on-same-digit", "card.value % 10 == top.value % 10", {
  "on a card with the same last digit", A_CARD .. " with/that_has the same last/final digit",
  A_CARD .. " [that] ending in/with the same digit/number", "on the same last digit",
})
alike("on-same-ten", "math.floor(card.value / 10) == math.floor(top.value / 10)", {
  "on a card of the same ten", A_CARD .. " of/in/from/with the same 10/decade/first_digit/tens_digit", "within/in the same decade/10",
})
alike("on-mirror", "card.value == top.value % 10 * 10 + math.floor(top.value / 10)", {
  "on its mirror image", "on its/the mirror/reverse [number]", A_CARD .. " with the/its digits reversed/swapped",
})
local EACH_OTHER = "[<may>] go/<be>_<played> on [top of] each_other/1_another"
phrase "same-digit" { means = "you may play a card on a card with the same last digit", says = {
  "cards with the same last digit go on each other",
  "cards/numbers with_the_same_last_digit/ending_in_the_same_digit/that_end_in_the_same_digit " .. EACH_OTHER,
  YOU .. " <may> <play> a/any card with/ending_in the same [last] digit [as the top card] [in either direction]",
} }
phrase "same-ten" { means = "you may play a card on a card of the same ten", says = {
  "cards of the same ten go on each other", "cards/numbers in/of/from/with the same 10/decade/first_digit " .. EACH_OTHER,
} }

phrase "twin" { is = "cards", where = { value = { 11, 22, 33, 44, 55, 66, 77, 88, 99 } }, says = {
  "twin", "double [number]", "double/repeated/repeating/matching digit [number]", "palindrome",
} }
phrase "round-number" { is = "cards", where = { value = { 10, 20, 30, 40, 50, 60, 70, 80, 90 } }, says = { "round number", "10s <plural>" } }
phrase "one-digit" { is = "cards", where = { value = range(2, 9) }, says = { "single-digit", "single digit number" } }
phrase "prime" { is = "cards", says = { "prime", "prime number" }, where = { value = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97 } } }

--- Jumps.

local function move_by(name, when, waives, says) phrase(name) { is = "act", on = "play", setup = GAP, when = when, waives = waives, says = says } end
local AT_ONCE = "[numbers/places/steps/spaces] [at_once/at_a_time/in_1_go/in_1_move/with_1_card] [on a pile]"
move_by("jump", "gap > 0 and gap {amount}", {}, {
  "jump {amount}", "jump/skip/leap [a pile] [ahead/forward/on] [by] {amount} " .. AT_ONCE, "move/advance/push a pile [on] [by] {amount} " .. AT_ONCE,
  "go up or down [by] {amount} " .. AT_ONCE, "[make/leave] [a] jumps/gaps/leaps/steps [of] {amount}",
  "<play> a card [that <be>] {amount} away/apart [from the top/last/previous card] [from the pile]",
})
move_by("next-number", "gap == 1", {}, {
  "play the very next number", "<play> the [very/exact] next number/card [in sequence/order]", "<play> [a] consecutive numbers/cards",
  "<play> in sequence",
})
move_by("rise-by", "gap > 0 and move.pile.step > 0 and gap {amount}", {}, {
  "go up by {amount}", "<play> a card [that <be>] {amount} higher [than the top/last card]",
})
move_by("fall-by", "gap > 0 and move.pile.step < 0 and gap {amount}", {}, {
  "go down by {amount}", "<play> a card [that <be>] {amount} lower [than the top/last card]",
})
phrase "jump" { example = "you can't jump more than 20" }
phrase "longest-jump" { means = "you may not jump more than {number}", says = {
  "the longest jump is {number}", "[the] max/maximum/biggest/largest/longest jump/gap/step [allowed] <be>/of {number}",
  "max/maximum jump/gap {number}", "jumps/gaps <be> limited/capped to/at {number}",
  "[a/each/every] cards <must> <be> within {number} of the [top/last/previous] card/pile/top [on/of the pile]",
  YOU .. " <may> only jump [by] [up to] {number} [at most]", "jumps/gaps <not> <be> more/bigger/larger than {number}",
  YOU .. " <must> play within {number} of the [top/last/previous] card/pile/top",
} }

--- Going backwards.

local TRICK = "[the/a] backwards_trick/backward_trick/reverse_trick/10_trick/trick/backwards_rule/backwards_move/backwards_jump/the_jump_back/10_back/10_rule/back_trick/rule_of_10"
local WRONG_WAY = "back/backwards/the_wrong_way/in_the_wrong_direction"
move_by("do-the-trick", "gap == -g.trick and " .. NOT_A_RIVALS, {}, {
  "do the backwards trick", "[do/use/play/make/pull/pull_off] " .. TRICK, TRICK .. " <be> used/played/done",
})
for name, way in pairs { rising = { UP, "< 0" }, falling = { DOWN, "> 0" } } do
  local other = name == "rising" and "falling" or "rising"
  move_by("trick-on-" .. other, "gap == -g.trick and move.pile.step " .. way[2] .. " and " .. NOT_A_RIVALS, {}, {
    "do the backwards trick on a " .. other .. " pile", "[do/use] " .. TRICK .. " on [a/the] " .. (other == "rising" and UP or DOWN) .. " piles",
  })
  phrase("trick-only-" .. name) { means = "you may not do the backwards trick on a " .. other .. " pile", says = {
    "the backwards trick is only for a " .. name .. " pile", TRICK .. " only works/counts on [the] " .. way[1] .. " piles",
    TRICK .. " works/counts only on [the] " .. way[1] .. " piles",
  } }
end
move_by("go-back", BACK, "direction", {
  "go backwards", "go/jump/play/move " .. WRONG_WAY, "<play> a/any/1 card " .. WRONG_WAY, "ignore the direction [of a/the pile]",
  "go/play against the direction [of a/the pile]",
})
move_by("go-back-by", BACK .. " and -gap {amount}", "direction", {
  "go back by {amount}", "go/jump/play/move/step " .. WRONG_WAY .. " [by] {amount}", "go/jump/play/move/step {amount} " .. WRONG_WAY,
  "<play> a card [that <be>] {amount} " .. WRONG_WAY,
})
move_by("go-back-by-multiples", BACK .. " and gap % {period} == 0", "direction", {
  "go back by any multiple of {period}", "go/jump/play " .. WRONG_WAY .. " [by/in] [a/any] multiples of {period}",
})
phrase "backwards" { is = "how", setup = GAP, when = BACK, says = { "the wrong way", WRONG_WAY } }
phrase "backwards-by" { is = "how", setup = GAP, when = BACK .. " and -gap {amount}", says = {
  "{amount} the wrong way", "{amount} " .. WRONG_WAY, WRONG_WAY .. " by {amount}",
} }
phrase "no-trick" { means = "off backwards-trick", says = {
  "there is no backwards trick", "[there <be>] no [more] " .. TRICK .. " [allowed]", TRICK .. " <be> banned/forbidden/illegal/not_allowed/off/gone",
  YOU .. " <not> do/use " .. TRICK .. " [any_more]", "play_without/turn_off/switch_off/remove/drop/scrap/get_rid_of/ban " .. TRICK,
  TRICK .. " do_not/no_longer work/count",
  "no [more] going/jumping " .. WRONG_WAY .. " [by] [10]", YOU .. " <not> go/jump " .. WRONG_WAY .. " [by] [10] [any_more]",
} }
local WORKS = "works/counts with/for/at/on/by [a gap/difference of] [exactly]"
phrase "trick-size" { means = "set trick {number}", says = {
  "the backwards trick is {number} in place of 10",
  TRICK .. " <be>/uses/needs/takes/goes_back/jumps_back [now/only] [exactly] {number} [instead_of/not 10]", TRICK .. " " .. WORKS .. " {number}",
  TRICK .. " " .. WORKS .. " {number} instead [of 10]", TRICK .. " only " .. WORKS .. " {number}", "change/make " .. TRICK .. " [to] {number}",
  YOU .. " [<may>] go/jump back [by] {number} instead of 10",
} }
phrase "trick-too" { means = "you may go back by exactly {number}", text = "The usual backwards trick still works.", example = "the backwards trick works with 20 too", says = {
  "the backwards trick also works with {number}", TRICK .. " [also] " .. WORKS .. " {number}", TRICK .. " [also] " .. WORKS .. " {number} <too>",
  TRICK .. " " .. WORKS .. " {number} as well as 10",
  TRICK .. " " .. WORKS .. " 10 or/and {number}", TRICK .. " <may> <be> 10 or {number}",
  YOU .. " <may> go/jump " .. WRONG_WAY .. " [by] 10 or {number}",
  YOU .. " <may> go/jump " .. WRONG_WAY .. " [by] {number} or 10", TRICK .. " " .. WORKS .. " {number} or/and 10",
  "[exactly] {number} " .. WRONG_WAY .. " [also] works/counts [<too>]",
} }
phrase "trick-or-less" { means = "you may go back by at most {number}", says = {
  "the backwards trick works with up to {number}", TRICK .. " works within {number}", TRICK .. " " .. WORKS .. " [anything] up to {number}",
  TRICK .. " " .. WORKS .. " {number} or less/fewer",
} }
phrase "trick-give-or-take" { on = "play", setup = GAP, waives = "direction", when = BACK .. " and math.abs(gap + g.trick) <= 1", says = {
  "the backwards trick may be off by one", TRICK .. " <may> <be> off by 1", TRICK .. " [also] " .. WORKS .. " 9 [10] and/or 11 [<too>]",
  YOU .. " <may> go/jump " .. WRONG_WAY .. " [by] 9 [10] or 11 [<too>]",
} }
phrase "tricks-a-game" { means = "you may do the backwards trick at most {count} times a game", says = {
  "each player has {count} backwards tricks a game", YOU .. " [only] get/have [only] {count} backwards/reverse tricks <per> game",
} }
phrase "trick-multiples" { means = "you may go back by any multiple of {number}", says = {
  "the backwards trick works with any multiple of {number}", TRICK .. " [also] " .. WORKS .. " [any/all] multiples of {number} [<too>]",
} }

--- The cards owed.

local LATE = "<when>/after the <stock> <be>_empty/<be>_gone/runs_out/has_run_out"
local PLAY = "play/lay/put_down/lay_down/place"
phrase "owed" { means = "set min_play {count}", example = "you must play at least three cards a turn", says = {
  "you owe {count} cards a turn", YOU .. " <must> " .. PLAY .. " [at_least/a_minimum_of] {count} [or more] cards [" .. A_TURN .. "] [minimum]",
  YOU .. " " .. PLAY .. " at_least/a_minimum_of {count} [cards] [" .. A_TURN .. "]",
  YOU .. " only have/need to " .. PLAY .. " {count} [cards] [" .. A_TURN .. "]",
  "[the] minimum/min [play] [<be>/of] {count} [cards] [" .. A_TURN .. "]", "{count} cards [" .. A_TURN .. "] minimum [" .. A_TURN .. "]",
  "at least {count} cards " .. A_TURN, "{count} cards " .. A_TURN .. " <be> enough", YOU .. " " .. PLAY .. " {count} cards " .. A_TURN,
  YOU .. " <must> " .. PLAY .. " [at least] {count} " .. A_TURN,
  YOU .. " <must> " .. PLAY .. " at least {count}",
} }
phrase "most-a-turn" { means = "you may play a card at most {number} times a turn", says = {
  "a turn is at most {number} cards", "[the] maximum/max/limit <be> {number} cards " .. A_TURN,
} }
phrase "can-play" { says = "<be> not stuck" }
phrase "stuck" { is = "state", when = 'not seat:can("play")', says = { "are stuck", "get stuck" } }
phrase "owed-late" { means = "set min_late {count}", says = {
  "you owe {count} cards a turn once the draw pile is empty",
  YOU .. " [still] <must> [still] " .. PLAY .. " [at least] {count} [cards] [" .. A_TURN .. "] [even] " .. LATE,
  "[even] " .. LATE .. " you [still] <must> [still] " .. PLAY .. " [at least] {count} [cards] [" .. A_TURN .. "]",
  "[the] minimum <be>/stays [at/still] {count} [cards] [even] " .. LATE,
} }
phrase "exactly-so-many" {
  text = "It sets min_play too.",
  says = {
    "each turn is exactly {number} cards", YOU .. " [<must>] " .. PLAY .. " exactly {number} cards [" .. A_TURN .. "]",
    "exactly {number} cards " .. A_TURN,
  },
  script = [[
    set { min_play = {number} }
    rule "{rule}" {
      text = {says},
      on = "play",
      check = function(g)
        if g.laid >= {number} then return "That is all for this turn." end
      end,
    }]],
}

local STUCK = "shipped:stuck-pass"
phrase "end-move" { waives = "minimum", says = "end your/the turn" }
phrase "pass" { is = "permission", on = "end", waives = "minimum", uses = STUCK, example = "once a game each player may pass", text = 'To pass, type "end" with cards still owed.', says = {
  "pass", "pass/skip [on] your/a turn/go", "skip", "end your/the turn early/without_playing", "play no cards",
} }
phrase "pass-once" { means = "once a game, you may pass", says = {
  "everyone gets one pass a game", YOU .. " get/have a/1 [free] pass/skip [<per> game]", YOU .. " <may> skip/pass 1 turn [<per> game]",
  "<everyone> <may> pass once",
} }
phrase "play-short" { is = "permission", on = "end", when = "g.laid >= {count}", waives = "minimum", uses = STUCK, says = {
  "end a turn after only {count} cards", PLAY .. " only/just {count} [cards] [" .. A_TURN .. "] [instead of 2]", "stop after {count} cards",
} }
phrase "owes-fewer" { means = "{name} may end a turn after only {count} cards", says = {
  "{name} need play only {count} cards a turn", "{name} only has/needs to " .. PLAY .. " {count} [cards] [" .. A_TURN .. "]",
} }
phrase "owes-more" {
  text = "They may end the turn sooner if no card goes.",
  says = { "{name} must play at least {number} cards a turn", "{name} <must> " .. PLAY .. " [at least] {number} cards [" .. A_TURN .. "]" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "end",
      when = function(g, move) return move.seat == {name} and g.laid < {number} end,
      check = function(g, move)
        if move.seat:can("play") then return {says} end
      end,
    }]],
}
phrase "may-stop" { is = "effect", on = "play", never_declined = true, after = "g.laid = math.max(g.laid, g.min_play)", says = {
  "owe no more cards", "do not have/need to play any/a more/other/second cards", "count as your whole turn",
} }
phrase "counts-double" { is = "effect", on = "play", after = "g.laid = g.laid + 1", says = {
  "count it as two cards", "count as/for 2 cards/plays", "count double/twice",
} }
for name, test in pairs { lowest = "<", highest = ">" } do
  phrase(name .. "-first") {
    says = { "a turn starts with your " .. name .. " card", YOU .. " <must> [always] play your " .. name .. " card first" },
    script = ([[
      rule "{rule}" {
        text = {says},
        on = "play",
        when = function(g) return g.laid == 0 end,
        check = function(g, move)
          if move.seat.hand:has(function(card) return card.value %s move.card.value end) then return {says} end
        end,
      }]]):format(test),
  }
end
phrase "first-of-turn" { is = "how", when = "g.laid == 0", waives = {}, says = {
  "as the first card of a turn", "as your first card [of a/the/your turn]",
} }
phrase "nth-card" { is = "event", on = "play", when = "g.laid + 1 == {number}", says = {
  "reach {number} cards in a turn", PLAY .. " [at least] {number} <singular> [or more] cards in a/1/a_single/your turn/go",
} }
phrase "whole-hand" { is = "event", on = "play", when = "seat.hand.count == 1", says = {
  "empty your hand", PLAY .. " your whole/entire hand [in a/1 turn]", PLAY .. " all [of] your cards [in a/1 turn]",
} }
phrase "end-turn" { text = "It ends even if cards are still owed." }

phrase "hand-size-is" { means = "set hand_size {number}", says = {
  "a full hand is {number} cards", YOU .. " [only] hold/have/get/play_with/keep [only] {number} cards [in [your] hand] [each]",
  "[the] hand limit <be>/of {number} [cards]",
} }
phrase "draw-at-once" {
  says = {
    "you refill your hand after each card",
    YOU .. " draw/refill [a [new] card] [your hand] [immediately/right] after each/every card/play [you play]", YOU .. " draw as you go/play",
  },
  on = "play", after = "seat:draw(g.hand_size - seat.hand.count)",
}
phrase "refill-when-empty" { on = "turn_end", waives = { "refill?", "draw-two?" }, when = "not seat.hand.empty and seat.hand.count >= g.min_play",
  text = "A hand that is too small for the next turn is refilled too.", says = {
    "you draw only when your hand runs out", NEVER .. " draw/refill [cards] until your hand <be> empty",
    YOU .. " [<may>] only draw/refill [cards] <when> your hand <be> empty",
  } }
phrase "who-starts" { means = "set first {name}", text = "That holds from the next game, if this one has begun.", says = {
  "{name} has the first turn", "{name} [always] starts/begins/goes_first/plays_first",
} }
