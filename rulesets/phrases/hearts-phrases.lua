library { text = "Words for Hearts: the pass, the points, breaking hearts and the moon." }

use "no-drawing-phrases"

local YOU = "[you/we/players/anyone/<everyone>]"
local NEVER = "[you/we/players] do_not/never/no_longer"
local TAKE = "take/win/get/capture/collect"

phrase "queen" { is = "cards", where = { suit = "spades", rank = "queen" }, says = {
  "Black Lady", "black maria/mariah/widow", "calamity jane", "the queen/lady <singular>",
} }
phrase "penalty-cards" { is = "cards", where = { points = range(1, 99) }, says = { "penalty", "point/scoring <no-pause> cards" } }

--- The pass.

local EACH_ROUND = "[each/every round/hand/time/deal] [at_the_start/before_play]"
local THEM = "[the/your] [3] [cards]"
phrase "no-passing" { means = "set passing false", example = "no passing", says = {
  "no cards are passed", "[there <be>] no [more] [card] passing [of] [cards/phase] [at all] " .. EACH_ROUND,
  NEVER .. " pass [any] [cards] [any_more/at_all] " .. EACH_ROUND,
  "<nobody> pass [any] [cards] " .. EACH_ROUND, "skip/drop/scrap/remove/get_rid_of/play_without [the] [card] passing [cards/phase]",
  YOU .. " [always] keep/hold [all] your cards/hand",
  "not pass [any] cards [at all] [this game]", "every round/hand <be> a hold/keeper [round/hand]", YOU .. " <not> pass [any] [cards]",
} }
phrase "passing" { means = "set passing true", says = {
  "cards are passed", YOU .. " pass cards again", "bring back [the] passing", "play with passing",
} }
phrase "pass-size" { means = "set pass_size {count}", says = {
  "everyone passes {count} cards",
  YOU .. " [<must>] [only/always] pass [only/just] {count} [cards] [each] " .. EACH_ROUND .. " [instead_of/not/rather_than 3]",
  "the pass <be> {count} [cards]", "{count} cards <be>/get passed " .. EACH_ROUND, "{count} card pass",
} }
for way, words in pairs { left = "<leftward>", right = "<rightward>", across = "across/opposite/to_the_<player>_opposite/to_the_<player>_across [the table] [from you]" } do
  phrase("always-pass-" .. way) { means = "set pass_direction " .. way, says = {
    "cards are passed " .. way .. " in every round",
    YOU .. " [<must>/<may>] [always/only/only_ever] pass " .. THEM .. " [only] " .. words .. " [only] " .. EACH_ROUND,
    "[the] cards/pass [always/only] go/<be>/<be>_passed/get_passed [always/only] " .. words .. " " .. EACH_ROUND,
  } }
  phrase("pass-some-" .. way) {
    says = {
      "in every round, {count} cards are passed " .. way, "[you/we] [always] pass {count} <no-pause> [cards] " .. words .. " " .. EACH_ROUND,
      "<everyone> always pass {count} [cards] " .. words,
    },
    text = "It sets pass_size and pass_direction.",
    script = ([[
      set { pass_size = {count}, pass_direction = "%s" }
      rule "{rule}" { text = {says}, on = "validate", check = function() end }]]):format(way),
  }
end
phrase "no-hold" { means = "set pass_direction no-hold", says = {
  "cards are passed in every round, with no hold round", "[there <be>] no [more] hold/keeper/no_pass/holding rounds/hands",
  YOU .. " [always] pass [cards] [in/on] every/each [single] round/hand",
  "skip/drop/remove/get_rid_of the hold/keeper/no_pass round/hand", YOU .. " pass [cards] [in/on] the/every fourth round/hand <too>",
} }
phrase "alternate" { means = "set pass_direction alternating", says = {
  "cards are passed left and right by turns", YOU .. " [only] pass left and/then right [only]", "alternate [between] [passing] left and right",
} }
local function bar_from_pass(name, test, says)
  phrase(name) { says = says, text = "The ban is lifted for a round in which it leaves anyone too few cards to pass.", script = ([[
    rule "{rule}" {
      text = {says},
      cards = function(card) return %s end,
      become = { stays_in_hand = true },
    }]]):format(test) }
end
bar_from_pass("not-passed", "{named}", {
  "{named} may not be passed", "{named} <not> <be> passed [on/along/away]", YOU .. " <not>/do_not/never pass [on/away] {named} [on/along/away]",
  "no passing [of] {named} [allowed]", "<nobody> [<may>] pass {named}", "passing {named} <banned>", "it <banned> to pass {named}",
  YOU .. " <must> keep {named} <when>_passing/in_the_pass/during_the_pass",
})
bar_from_pass("only-passed", "not ({named})", {
  "only {named} may be passed", "only {named} <may> <be> passed", YOU .. " <may> only pass {named}",
})

--- The first trick.

local FIRST_TRICK = "on/in/during/to the first/opening trick"
local POINT_CARDS = "points/blood/point_cards/penalty_cards/scoring_cards/anything/any_card/hearts_and_the_queen/hearts_or_the_queen [of spades]"
phrase "first-trick" { waives = { "clean-first-trick" } }
phrase "bloody-first-trick" { means = "off clean-first-trick", says = {
  "points may go on the first trick", POINT_CARDS .. " <fine>/<may>_<be>_<played>/<may>_go/<may>_fall/goes " .. FIRST_TRICK,
  YOU .. " <may> <play>/dump/discard " .. POINT_CARDS .. " " .. FIRST_TRICK,
  YOU .. " <may> bleed/paint " .. FIRST_TRICK, "allow " .. POINT_CARDS .. " " .. FIRST_TRICK,
  "[the] first trick <be> not/no_longer safe/protected/clean", "no safe/clean first trick",
  "[the] first trick <may> have/contain points [in it]", POINT_CARDS .. " " .. FIRST_TRICK .. " <fine>",
}, text = "You must still follow suit." }
phrase "clean-first-trick" { means = "on clean-first-trick", says = {
  "no points go on the first trick", "no points/blood/point_cards/penalty_cards [allowed] " .. FIRST_TRICK, "[the] first trick <be> safe/clean",
} }
phrase "dump-on-first-trick" { is = "permission", on = "play", when = "g.discard.empty and g.led and {named}", waives = "clean-first-trick", says = {
  "discard {named} on the first trick", "dump/discard/slough/throw_off {named} " .. FIRST_TRICK,
} }
phrase "lead-first" { is = "permission", on = "play", when = "g.discard.empty and not g.led and {named}", waives = { "two-of-clubs", "clean-first-trick", "break-hearts" }, says = {
  "make the opening lead with {named}", "lead [with] {named} " .. FIRST_TRICK, "open/start the round/hand/game with {named}",
} }

-- The general phrase and clean-first-trick would ask each other what is legal, in a circle.
phrase "must-play" {
  text = "On the first trick, that is only if it has no points.",
  says = {
    "you must play {named} whenever possible", YOU .. " <must> <play> {named} <if> possible/able/you_can/you_<be>_able/you_have_1/you_have_it",
    "{named} <must> <be> <played> <if> possible/able/you_can", "<if> you have/hold/can_play {named} you <must> [play it/them]",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return not ({named:move.card}) end,
      check = function(g, move)
        local function is_due(card) return {named} and (card.points <= 0 or not g.discard.empty) end
        if move.seat:can("play", is_due) then return {says} end
      end,
    }]],
}

local TWO = "[the] 2 of clubs"
phrase "free-opening" { means = "off two-of-clubs", text = "Whoever holds it still starts.", says = {
  "the two of clubs need not be led", NEVER .. " have/need to lead/start/open/begin/play [with] " .. TWO .. " [first]",
  TWO .. " do_not/no_longer have/need to lead/start/open/<be>_led/go/<be>_played [first]",
  YOU .. " <may> lead [with] any_card/anything/whatever_you_want " .. FIRST_TRICK,
  YOU .. " <may> open/start/begin [the round/hand/game] with any_card/anything",
  "any card <may> lead/start/open [the first trick]", "[the] first/opening lead <may> <be> any_card/anything", "no " .. TWO .. " lead/rule/start",
  "[the] first <player> <may> lead [with] any_card/anything",
  "whoever_has/whoever_holds/the_<player>_with " .. TWO .. " <may> lead [with] any_card/anything",
  "whoever_has/whoever_holds/the_<player>_with " .. TWO .. " do not have/need to lead/play it [first]",
} }
phrase "other-opening" {
  says = {
    "{named} is led to the first trick",
    "{named} [always] lead/start/open/go_first/<be>_led_first/<be>_played_first [the_first_trick/the_round/the_game/each_round] [instead [of " .. TWO .. "]]",
    "[" .. "you/we] start/open [each/the round] with {named} [instead [of " .. TWO .. "]]",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "round_start",
      after = function(g)
        for _, seat in ipairs(g.seats) do
          if seat.hand:has(function(card) return {named} end) then g.turn = seat end
        end
      end,
    }
    rule "{rule}-lead" {
      text = "Its holder must lead it, in place of the two of clubs.",
      on = "play", waives = { "two-of-clubs?", "clean-first-trick?", "break-hearts?" },
      when = function(g, move) return g.discard.empty and not g.led and move.seat.hand:has(function(card) return {named} end) end,
      check = function(g, move)
        local card = move.card
        if not ({named}) then return {says} end
      end,
    }]],
}
phrase "left-of-dealer" {
  text = "The deal moves on each round, and any card may be led that the other rules allow.",
  says = { "the player at the dealer 's left leads", "[the] [<player>] [on/to] [the] left of the dealer leads/starts/goes [first/the_first_trick]",
    "[the] [<player>] [on/to] [the] dealer 's left leads/starts/goes [first/the_first_trick]", "[the] first/opening lead rotates [each/every round/hand]" },
  script = [[
    rule "{rule}" { text = {says}, on = "round_start", after = function(g) g.turn = g.seats[1]:plus(g.round - 1) end }
    rule "{rule}-lead" { text = "The two of clubs need not be led.", on = "play", waives = "two-of-clubs?" }]],
}

--- Breaking hearts.

local EARLY = "<any-time>/from_the_start/right_away/straight_away/immediately/early/at_any_point/at_all_times/from_the_beginning/whenever_you_like/whenever_you_want"
local UNBROKEN = "before/even_if/even_when/even_before they/hearts/it <be>/have [not] [been] broken [yet]"
phrase "lead" { waives = "break-hearts" }
phrase "free-hearts" { means = "off break-hearts", example = "you can lead hearts any time", text = "You must still follow suit.", says = {
  "hearts may be led before they are broken", YOU .. " <may> lead/play/start_a_trick [with] [a] hearts " .. EARLY,
  YOU .. " <may> lead [with] [a] hearts " .. UNBROKEN,
  "hearts <may> <be>_led/<be>_played/lead " .. EARLY, "hearts <may> <be> led [" .. UNBROKEN .. "]", 
  "hearts do_not_have_to/do_not_need_to/need_not/never_have_to/no_longer_have_to/no_longer_need_to <be> broken [first] [to <be> led] [before leading/you_lead/you_can_lead/they_<be>_led/being_led [them]]",
  "breaking hearts <be> not/no_longer required/needed/necessary",
  "ignore/drop/scrap/remove/forget/get_rid_of [the] [rule about] breaking hearts [rule]",
  NEVER .. " have/need to break hearts [first] [to/before lead [them]]", "no [need to] breaking hearts [rule/needed/required]",
  "hearts <be>/start [always/already] broken [from the start]",
  YOU .. " <may> lead [with] anything/any_card/any_suit [" .. EARLY .. "]",
  YOU .. " <may> lead [with] hearts without breaking_them/them_being_broken [first]", "hearts do not need breaking",
} }
phrase "hearts-wait" { means = "on break-hearts", says = {
  "hearts may not be led until they are broken", "hearts <must> <be> broken [first] [before [they_can_be/you/you_can] led [them]]",
  YOU .. " <not> lead hearts until they <be>/have_been broken",
} }

local QUEEN = "[playing] [the] queen/black_lady/black_maria/qs [of spades]"
phrase "queen-breaks" { means = "set queen_breaks true", says = {
  "the queen of spades breaks hearts", QUEEN .. " [also/can] breaks hearts [<too>]", QUEEN .. " [also] counts as/for breaking hearts [<too>]",
  "hearts <be>/get [also] broken by " .. QUEEN .. " [<too>]",
  "hearts <be>/get broken <when> " .. QUEEN .. " <be>/has_been <played>",
  YOU .. " <may> lead hearts after/once " .. QUEEN .. " [<be>/has_been <played>/out]",
  "after/once " .. QUEEN .. " [<be>/has_been <played>/out] you_<may>_lead_hearts/hearts_<may>_<be>_led/hearts_<be>_broken",
} }
phrase "queen-does-not-break" { means = "set queen_breaks false", says = {
  "only a heart breaks hearts", QUEEN .. " do_not/no_longer/never breaks hearts", "only hearts [can] break hearts",
} }

local BROKEN = '(g.discard:has { suit = "hearts" } or g.trick:has { suit = "hearts" } or g.queen_breaks and g.discard:has { face = "spades-queen" })'
phrase "hearts-broken" { is = "condition", when = BROKEN, says = { "hearts are broken", "hearts have been broken" } }
phrase "hearts-unbroken" { is = "condition", when = "not " .. BROKEN, says = {
  "hearts are not broken", "hearts <be>/have not [yet] [been] broken [yet]", "hearts <be> unbroken",
} }
phrase "before-broken" { is = "how", when = "not " .. BROKEN, waives = "break-hearts", says = {
  "before hearts are broken", "before hearts have been broken",
} }
phrase "break-hearts" { is = "event", on = "play", when = 'card.suit == "hearts" and not ' .. BROKEN, says = {
  "break hearts", "<play> the first heart", "hearts <be>/get [first] broken",
} }
phrase "not-led-until-broken" { means = "you may not lead {named} unless hearts are broken", says = {
  "{named} may not be led until hearts are broken", "{named} <not> <be> led until/before hearts <be>/have_been broken",
} }

-- A bare "no hearts" has three readings, so people are asked which.
phrase "never-played" { means = "you may not play {named}", says = { "{named} may never be played", "no [more] {named}" } }
phrase "not-led" { says = "no [more] {named}" }
phrase "never-counted" { means = "{named} is worth nothing", says = {
  "{named} counts for nothing", "no [more] {named}", "{named} <be> safe/harmless/free", "no points for {named}",
} }

--- Points. Fewer are better, so a cost adds and a bonus takes off.

local OFF = "[points] off [of] [your/the score/total]"
-- Points cannot simply follow the moon, which has phrases that change what it is worth.
local NOT_THE_MOON = { "play", "trick_won", "score", "round_start", "turn_start", "turn_end", "refused", "say", "adopt" }
phrase "score" { on = NOT_THE_MOON }
phrase "cost" { on = NOT_THE_MOON }
phrase "bonus" { is = "effect", on = NOT_THE_MOON, never_declined = true, after = "g:score(seat, -{number})", says = {
  "take {number} points off your total", "take/knock/get/shave {number} " .. OFF, "take/knock off/away {number} [points] [from your score/total]",
  "subtract/deduct/remove {number} [points] [from your score/total]",
  "get/earn/score/receive a {number} point bonus", "get/earn/score/receive a bonus of {number} [points]",
  "get/earn/score/receive {number} bonus points",
} }
phrase "card-bonus" { means = "{named} is worth -{number} points", example = "the jack of diamonds takes 10 off your score", says = {
  "{named} takes {number} points off", "{named} take/knock/shave {number} " .. OFF,
  "{named} take/knock off/away {number} [points] [from your score/total]", "{named} subtract/deduct/remove {number} [points] [from your score/total]",
  "{named} <be>_worth/count/count_as/<be>/score minus/negative {number} [points] [each]", "{named} <be> [worth] a {number} point bonus",
} }
phrase "card-cost" { means = "{named} is worth {points} points", says = {
  "{named} costs its taker {points} points", "[taking/winning] {named} cost [you] {points}",
  "{named} [you take] cost/give [you] {points} [penalty] [points] [each]", "{named} you take <be>_worth/count/<be> {points} [points] [each]",
  "{points} points per/for_each/for_every/for {named} [you take]", "{named} <be> a {points} point penalty [card]",
  "{named} <be>_worth/count/count_as {points} penalty points [each]",
} }
phrase "card-costs-one" { means = "{named} is worth 1 point", says = {
  "{named} costs its taker a point", "{named} [also] <be>_worth/count/count_as/cost/cost_you a point [each] [<too>]",
} }
phrase "like-hearts" { means = "{named} is worth 1 point", says = {
  "{named} counts like a heart", "{named} [also] <be>/count_as/count_like [a] penalty/point cards [<too>]",
  "{named} [also] count/score like/the_same_as hearts",
} }
phrase "points-are-doubled" { is = "clause", on = "trick_won", uses = "shipped:last-round", after = "seat.scores_double = true", says = {
  "your points for the round are doubled",
  "your points/score [for/in] [the/that/this round/hand] <be>_doubled/get_doubled/double/count_double [for the/that round/hand]",
} }
phrase "card-doubles" { means = "when you take {named}, you double your points", says = {
  "{named} doubles its taker 's points", "{named} doubles your/the points/score [you take/took] [for/in/of] [the/that round/hand]",
  "{named} doubles the points/score of whoever takes it",
  "{named} <be> a doubler",
} }
phrase "face-value" {
  text = "A jack is 11, a queen 12, a king 13 and an ace 14.",
  says = {
    "{named} is worth its face value", "{named} <be>_worth/count/count_as/count_for/score [your/the] face/pip/spot value",
    "{named} <be>_worth/count/score your number/rank/value",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      cards = function(card) return {named} end,
      become = { points = function(card) return card.value end },
    }]],
}
phrase "take-no-points" { is = "event", on = "score", each = true, when = "seat.taken == 0", says = {
  "take no points in a round", TAKE .. "/score no/0 points [at all] [in/during/for a/the round/hand]",
  "do_not " .. TAKE .. " any points [in/during a/the round/hand]", "have a clean round/hand",
} }
phrase "take-so-many-points" { is = "event", on = "score", each = true, when = "seat.taken {amount}", says = {
  "take {amount} points in a round", TAKE .. " {amount} points in a/1/the round/hand",
} }

phrase "high-wins" {
  says = { "the highest total wins", "[the] highest/most score/points wins [instead]" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "standings", waives = "match.target?",
      effect = function(g)
        local best, winners = g.target, {}
        for _, seat in ipairs(g.seats) do best = math.max(best, seat.score) end
        for _, seat in ipairs(g.seats) do
          if seat.score == best then winners[#winners + 1] = seat end
        end
        if #winners > 0 then g:end_game { winners = winners } end
      end,
    }]],
}

local PLAY = "[we] play/use/add [with]"
phrase "omnibus" { means = "the diamonds-jack is worth -10 points", says = {
  "we play Omnibus", "[" .. PLAY .. "] omnibus [hearts/rules]", PLAY .. " the jack of diamonds rule",
} }
phrase "hooligan" { means = "the clubs-7 is worth 7 points", says = { "we play Hooligan", "[" .. PLAY .. "] hooligan [hearts/rules]" } }
phrase "spot" { means = "hearts are worth face value", says = { "we play Spot Hearts", "[" .. PLAY .. "] spot hearts" } }
phrase "black-maria" { means = "the spades-king is worth 10 points and the spades-ace is worth 7 points", says = {
  "we use Black Maria scoring", "[" .. PLAY .. "] black maria rules/scoring",
} }
phrase "first-to-lose" { means = "set target {number}", text = "The lowest total then wins.", says = {
  "the first to {number} points loses", "[the] first [<player>/1] to [reach/hit/get/get_to] {number} [points] loses", "you lose at {number} [points]",
} }

--- The moon and the sun.

local MOON = "[shooting/a/the] [the] moon [shot/shots]"
local IF_MOON = "[<when>_you/<when>_someone/<when>_a_<player>/whoever/anyone_who] shoot the moon [and] [you/they] [<may>]"
local OTHERS = "everyone_else/everybody_else/the_others/all_the_others/the_other_players/each_other_player/all_other_players/your_opponents/each_opponent/everyone"
local INSTEAD = "[instead [of giving/adding [26/it/them] [points] [to] " .. OTHERS .. " [26] [points]]] [instead of " .. OTHERS .. " going_up/getting/gaining/taking [26] [points]]"
phrase "moon-event" {
  is = "event", on = "round_end", each = true, when = "seat.taken - seat.revalued == 26", text = "The moon's own points still count.",
  says = { "shoot the moon", "a/the moon shot", "the moon <be> shot", TAKE .. " all [of] the points", TAKE .. " all 26 points",
    TAKE .. " all_the/all/every hearts and " .. QUEEN },
}
phrase "moon-wins" { means = "when you shoot the moon, you win the game", says = {
  "a moon wins the game", IF_MOON .. " [automatically/instantly] win [instantly/outright]", MOON .. " <be> a [instant/automatic] win",
} }
phrase "no-moon" { means = "off shoot-the-moon", text = "Whoever takes every point scores them all.", says = {
  "nobody can shoot the moon", "[there <be>] no [more] " .. MOON, YOU .. " <not> shoot the moon [any_more]", MOON .. " <banned>",
  MOON .. " do not count/work/exist/do_anything", MOON .. " does nothing", "<nobody> <may> shoot the moon",
} }
phrase "moon-allowed" { means = "on shoot-the-moon", says = { "you may shoot the moon", YOU .. " <may> shoot the moon [again]", MOON .. " <fine>" } }

--- The ways to say that the moon takes some points off the shooter.
local function takes_off(count)
  local says = {}
  for _, start in ipairs { MOON .. " [<means>] [you]", IF_MOON, "the [moon] shooter" } do
    for _, rest in ipairs {
      " take/knock " .. count .. " [points] off [of] [your [own] score/total] ",
      " subtract/deduct/remove/lose/drop/take_off " .. count .. " [points] [from yourself/your_score/your_own_score/your_total] ",
      " get/score/gives_you/<be>_worth/<be> minus/negative " .. count .. " [points] ", " go down [by] " .. count .. " [points] ",
    } do
      says[#says + 1] = start .. rest .. INSTEAD
    end
  end
  return says
end
local usual = takes_off("26")
table.insert(usual, 1, "shooting the moon takes 26 off your own score")
phrase "moon-subtracts" { means = "set moon subtract", says = usual }
phrase "moon-subtracts" { says = {
  MOON .. " subtracts [points] [from your [own] score] [instead [of adding]]", "[play] [the] new moon [rule]",
  MOON .. " gives_you/<be>_worth/<be>/scores -26 [points] " .. INSTEAD, IF_MOON .. " get/score -26 [points] " .. INSTEAD,
} }
local other = takes_off("{number}")
table.insert(other, 1, "shooting the moon lowers your own total by {number}")
phrase "moon-subtracts-some" { says = other, text = "It sets moon and moon_points.", script = [[
  set { moon = "subtract", moon_points = {number} }
  rule "{rule}" { text = {says}, on = "validate", check = function() end }]] }
phrase "moon-adds" { means = "set moon add", says = { "shooting the moon adds to the others", "[play] [the] old moon [rule]" } }
phrase "moon-choice" { means = "set moon choose", says = {
  "whoever shoots the moon chooses whether to add or subtract", IF_MOON .. " choose/pick/decide [whether] [to] add or subtract [26] [points]",
  "[the] [moon] shooter [<may>] choose/pick/decide [whether] [to add or subtract [26] [points]]",
  IF_MOON .. " choose/pick/decide [whether] [to] subtract/take_off 26 [points] or add 26 [points] [to " .. OTHERS .. "]",
} }
phrase "moon-points" { means = "set moon_points {number}", says = {
  "shooting the moon is worth {number} points", MOON .. " <be>_worth/<be>/counts/scores [only] {number} [points]",
  MOON .. " gives/costs " .. OTHERS .. " {number} [points] [each]",
  MOON .. " adds {number} [points] to " .. OTHERS .. " ['s score]",
  IF_MOON .. " " .. OTHERS .. " [each] get/take/score/gain {number} [points] [each]", IF_MOON .. " give " .. OTHERS .. " {number} [points] [each]",
} }
phrase "moon-double" { means = "set moon_points 52", says = {
  "shooting the moon is worth double", MOON .. " <be>_worth/<be>/counts/scores double [points]",
} }

local ALL_TRICKS = TAKE .. " all_the_tricks/all_13_tricks/all_tricks/every_trick"
phrase "take-every-trick" { says = { "shoot the sun", TAKE .. " all 13 tricks" } }
phrase "sun" {
  with = { number = 52 }, text = "That is taking all 13 tricks. It goes to the others or off the shooter, as the moon does.",
  says = {
    "shooting the sun is worth {number} points", "[" .. PLAY .. "] shooting the sun [<fine>]", YOU .. " <may> shoot the sun",
    "allow shooting the sun",
    "shooting the sun <be>_worth/<be>/counts/scores {number} [points]", "shooting the sun gives/costs " .. OTHERS .. " {number} [points] [each]",
    ALL_TRICKS .. " gives " .. OTHERS .. " {number} [points] [each]",
    "<when> you/someone shoot_the_sun/take_all_13_tricks/take_every_trick/take_all_the_tricks/win_all_13_tricks/win_every_trick " .. OTHERS .. " [each] get/take/score {number} [points] [each]",
    "shooting the sun <be>_worth/<be>/counts/scores double [points]", "shooting the sun doubles the moon",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "score", waives = { "shoot-the-moon?", "count-points?" },
      when = function(g) return g.turn.tricks == 13 end,
      effect = function(g)
        local shooter = g.turn
        g:tell(shooter .. " shoots the sun!")
        if shooter.side_points ~= 0 then g:score(shooter, shooter.side_points) end
        if g.moon == "subtract" then return g:score(shooter, -{number}) end
        for _, seat in ipairs(g.seats) do g:score(seat, seat == shooter and 0 or {number}) end
      end,
    }]],
}
