library { text = "Words for Uno's cards and what they do." }

use "uno-answers-phrases"
use "uno-house-phrases"

local words, uno = use "shared-phrases", use "uno-shared-phrases"
local MAY, MAY_NOT, A = words.YOU_MAY, words.YOU_MAY_NOT, words.A
local TWO, FOUR, DRAW2, DRAW4, DRAW_CARD, SKIP = uno.TWO, uno.FOUR, uno.DRAW2, uno.DRAW4, uno.DRAW_CARD, uno.SKIP

-- Kinds of card.

local function kinds(name, says, list) phrase(name) { is = "cards", says = says, where = { kind = list } } end
kinds("action", { "action", "power/special/word/symbol/effect/function" }, { "skip", "reverse", "draw2", "wild", "wild-draw4" })
kinds("plus", { "plus", "draw_card/pick_up_card/+_card/attack" }, { "draw2", "wild-draw4" })
kinds("draw2", { "draw2", "plus_2/pick_up_2_card" }, "draw2")
kinds("draw4", { "wild-draw4", "plus_4/wild_plus_4/pick_up_4_card/+4_wild/draw_4_wild" }, "wild-draw4")
kinds("plain-wild", { "plain wild", "regular/normal/ordinary wild", "color changer/change_card/change_wild", "change color card" }, "wild")
kinds("black", "black", { "wild", "wild-draw4" })
kinds("numeric", { "number", "numeric/normal/regular/ordinary" }, "number")
kinds("uno-reverse", { "reverse", "uno reverse" }, "reverse")

-- What they do. A rule that says the same as a card's own takes its place.

phrase "skip-players" { waives = "skip", uses = "shipped:skipped-debts" }
phrase "miss" { for_next = "g:skip()", waives_for_next = "skip", uses_for_next = "shipped:skipped-debts" }
phrase "reverse" { waives = "reverse" }

phrase "long-skip" { on = "play", when = 'card.kind == "skip"', waives = "skip", uses = "shipped:missed-turns",
  after = "seat.next.turns_to_miss = seat.next.turns_to_miss + {number}", says = {
    "a skip costs the next player {number} turns in all", SKIP .. " <makes> [the] next <player> [to] miss/lose/skip/sit_out {number} turns/goes",
    "<when> you <play> " .. SKIP .. " [the] next <player> misses/loses/skips {number} turns/goes", SKIP .. " lasts/costs/skips [for] {number} turns/goes",
  } }

phrase "skip-count" { means = "when you play a skip, you skip the next {number} players", says = { "a skip skips {number} in all", SKIP .. " skips {number}" } }
phrase "skip-all" { means = "when you play a skip, you go again", says = { "a skip skips all the others", SKIP .. " skips everyone/everybody [else]" } }

local LIKE = "[also] <be>/act_as/act_like/work_as/work_like/count_as/become/<be>_like"
phrase "like-skip" { means = "when you play {named}, the next player misses 1 turn", says = { "{named} is a skip as well",
  "{named} " .. LIKE .. " [a] skip [cards]" } }
for _, card in ipairs { { "draw2", TWO }, { "draw4", FOUR } } do
  phrase("like-" .. card[1]) { on = "play", when = "{named}", waives = { "draw-penalty", "challenge" }, uses = "shipped:skipped-debts",
    after = ("g.debtor, g.owed = seat.next, g.owed + g.%s_cards"):format(card[1]), needs = "draw2_cards",
    text = "The next player draws as for that card. It must still match.",
    says = { "{named} acts as a " .. card[1], "{named} [also] act_as/act_like/work_as/work_like/count_as/<be>_like [a] " .. card[2] .. " [cards]" } }
end
phrase "reverse-as-skip" { on = "play", when = 'card.kind == "reverse"', waives = { "reverse", "reverse-skips" }, after = "g:skip()", says = {
  "a reverse skips instead of reversing", A .. " reverse [cards] skips [the next <player>] instead [of reversing]",
  A .. " reverse [cards] " .. LIKE .. " [a] skip [cards] instead",
} }

phrase "no-effect" { on = "play", when = "{named}", waives = { "skip", "reverse", "reverse-skips", "draw-penalty", "challenge" },
  text = "A wild still names a color.", says = {
    "{named} does nothing", "{named} do nothing special/any_more", "{named} have no effect/power", "{named} do not do anything [any more]",
    "{named} do_not/no_longer work [any more]",
  } }
phrase "immune" { on = "play", when = "seat.next == {name} and {named}", waives = { "skip", "reverse-skips", "draw-penalty", "challenge" },
  text = "Nobody is skipped, or draws, instead.", says = {
    "{name} is immune to {named}", "{named} do not work_on/affect/hit/apply_to {name}", "{name} <be> safe from {named}", "{name} <be> not affected by {named}",
    "{name} <not> <be> hit by/with {named}",
  } }
phrase "unskippable" { means = "{name} is immune to a skip", says = { "{name} is never skipped", "{name} <not> <be>/get skipped", "<nobody> <may> skip {name}",
  MAY_NOT .. " skip {name}" } }
phrase "no-named-color" { on = "play", when = "card.wild", waives = { "name-color", "challenge" },
  text = "The color stays as it was, and a Draw 4 cannot be challenged.", says = {
  "a wild names no color", A .. " wild [cards] do_not/no_longer [let you] change/pick/choose/name the color [any more]",
} }
phrase "no-skipping" { means = "off uno-cards.skip", says = { "a skip does not skip", SKIP .. " do_not/no_longer skip [anyone/the_next_<player>] [any more]" } }
phrase "no-reversing" { means = "off uno-cards.reverse", says = { "a reverse does not reverse",
  A .. " reverse [cards] do_not/no_longer reverse/change [the] [<direction>] [any more]" } }

local WITH_TWO = "with/in/for [only/just] [a] 2 <player> [game]"
local AS_SKIP = "[act/work/count] [as/like] [a] skip"
phrase "reverse-skips" { means = "on reverse-skips", says = { "with two players a reverse skips", WITH_TWO .. " [a] reverse [<be>] " .. AS_SKIP,
  "[a] reverse [<be>] " .. AS_SKIP .. " " .. WITH_TWO } }
phrase "no-reverse-skips" { means = "off reverse-skips", says = {
  "with two players a reverse does not skip", WITH_TWO .. " [a] reverse do_not/<be>_not " .. AS_SKIP,
  "[a] reverse do_not/<be>_not " .. AS_SKIP .. " [" .. WITH_TWO .. "]",
} }

local VICTIM = "[the] next_<player>/you/them/people/the_victim"
for _, card in ipairs { { "draw2", DRAW2, "2", "draw2" }, { "draw4", DRAW4, "4", "wild-draw4" } } do
  local name, it, instead = card[1], card[2], "[cards] [now] [instead [of " .. card[3] .. "]] [not " .. card[3] .. "]"
  local takes = "[to] [<must>] <draw>/get {number} " .. instead
  phrase(name .. "-cards") { means = "set " .. name .. "_cards {number}", says = {
    "a " .. name .. " gives {number} cards", it .. " [now/only] <makes> " .. VICTIM .. " [only] " .. takes .. " [and miss/lose a/your turn]",
    it .. " [now/only] gives/costs/deals [" .. VICTIM .. "] [only] {number} cards " .. instead,
    it .. " <be>/<means>/becomes/counts_as [now] [a] <draw>/plus {number} " .. instead,
    it .. " <be>/becomes/counts_as [now] [a] + {number} " .. instead, it .. " [now/only] <draw> {number} " .. instead,
    it .. " <means> " .. VICTIM .. " " .. takes,
    "<when> [you/someone] <play> " .. it .. " [the] next <player> [only] " .. takes, "<when> " .. it .. " <be> <played> [the] next <player> [only] " .. takes,
    "after/on " .. it .. " [the] next <player> [only] " .. takes, "[the] next <player> " .. takes .. " after/on/for " .. it,
    "playing " .. it .. " <makes> [the] next <player> " .. takes,
    "[the] next <player> " .. takes .. " <when> " .. it .. " <be> <played>", "[the] next <player> " .. takes .. " <when> you/someone <play> " .. it,
    "<if> you get/<be>_hit_with/<be>_hit_by/get_hit_with/get_hit_by " .. it .. " you " .. takes,
    "you <draw> {number} " .. instead .. " from " .. it, "make " .. it .. " [a] <draw>/plus {number} " .. instead,
    it .. " <be> only [a] <draw>/plus {number} " .. instead,
  } }
  phrase(name .. "-worth") { means = "a " .. card[4] .. " is worth {points} points", says = {
    "a " .. name .. " left in a hand counts {points} points", it .. " <be> [only] worth [only] {points} [points] [each]",
  } }
  phrase(name .. "-extra") { on = "play", when = ("card.kind == %q"):format(card[4]), after = "g.owed = g.owed + {number}", with = { number = 1 }, says = {
    "a " .. name .. " gives {number} cards on top of its own", it .. " <makes> " .. VICTIM .. " [to] <draw> {number} more/extra/additional [cards]",
    it .. " <makes> " .. VICTIM .. " [to] <draw> a extra/additional card", it .. " gives/costs [" .. VICTIM .. "] {number} more/extra/additional [cards]",
  } }
end
phrase "one-color-cards" { on = "play", when = 'card.kind == "draw2" and card.color == {color}', after = "g.owed = g.owed - g.draw2_cards + {number}",
  needs = "draw2_cards", says = {
  "a {color} draw2 gives {number} cards in all", "[a/the] {color} " .. TWO .. " [cards] <makes> " .. VICTIM .. " [to] <draw> {number} [cards] [instead [of 2]]",
} }

-- When such a card hits everyone, the next player's share takes the place of the usual one.
for _, card in ipairs { { "draw2", DRAW2, "draw2" }, { "draw4", DRAW4, "wild-draw4" } } do
  for _, whom in ipairs { { "all", "everyone", "<everyone>", "true" }, { "others", "everyone else",
    "everyone_else/everybody_else/all_other_players/all_the_other_players/every_other_player", "player ~= seat" } } do
    local it, draws = card[2], whom[3] .. " [to] [<must>] <draw> {number} [cards]"
    phrase(card[1] .. "-hits-" .. whom[1]) { on = "play", when = ('card.kind == %q'):format(card[3]), waives = { "draw-penalty", "challenge" },
      text = "The next player draws no more than the rest, and still loses the turn.", after = ([[
        for _, player in ipairs(g.seats) do
          if %s then player:draw({number}) end
        end
        if g.lose_turn then g:skip() end]]):format(whom[4]),
      says = {
        "a " .. card[1] .. " gives " .. whom[2] .. " {number} cards in all", "[playing] " .. it .. " <makes>/<means> " .. draws,
        "<when> [you/someone] <play> " .. it .. " " .. draws,
        "<when> " .. it .. " <be> <played> " .. draws, draws .. " on/after/when_you_play/when_someone_plays " .. it,
      } }
  end
end

local PICKS = "[lets] you [<may>] pick/choose/decide"
phrase "aim-skip" { on = "play", when = 'card.kind == "skip"', waives = "skip", uses = "shipped:missed-turns", after = [[
  local player = g:ask(seat, "Skip whom?", a_seat { others = true })
  player.turns_to_miss = player.turns_to_miss + 1]], says = {
    "a skip hits the player of your choice", "[<when> you <play>] " .. SKIP .. " " .. PICKS .. " who gets_skipped/<be>_skipped/to_skip/misses_a_turn/you_skip",
    "[" .. MAY .. "] pick/choose who gets_skipped/<be>_skipped/to_skip [with " .. SKIP .. "]", SKIP .. " <may> <be> <played> on anyone/any_<player>",
    SKIP .. " [<may>] skip anyone/any_<player>/someone/whoever/a_<player> [you want/choose/like] [of your choice]",
    SKIP .. " lets you skip anyone/any_<player>/whoever [you want/choose/like]",
  } }
local BEHIND = "the previous_<player>/<player>_before/<player>_before_you [instead [of the next [<player>/1]]]"
phrase "skip-behind" { on = "play", when = 'card.kind == "skip"', waives = "skip", uses = "shipped:missed-turns",
  after = "seat.previous.turns_to_miss = seat.previous.turns_to_miss + 1", says = {
    "a skip hits the previous player instead", SKIP .. " skips/hits/affects " .. BEHIND,
  } }
phrase "aim-draw" { on = "play", when = '{named} and (card.kind == "draw2" or card.kind == "wild-draw4")', waives = "challenge", uses = "shipped:missed-turns",
  text = "That player draws at once, and cannot answer or challenge.", after = [[
  local player = g:ask(seat, "Who draws?", a_seat { others = true })
  player:draw(g.owed)
  g.debtor, g.owed = nil, 0
  if g.lose_turn then player.turns_to_miss = player.turns_to_miss + 1 end]], says = {
    "{named} hits the player of your choice if it is a draw card", "[<when> you <play>] {named} " .. PICKS .. " who draws/picks_up/has_to_draw/takes_the_cards",
    "[" .. MAY .. "] pick/choose who draws/picks_up/gets_hit with/for/on/from/by {named}",
  } }

local FOR_BOTH = "That holds for a Draw 2 and for a Draw 4."
local keeps_turn = { "taking a penalty does not cost your turn", MAY .. " play after <draw> [the/your/a] penalty [cards]" }
for _, it in ipairs { DRAW2, DRAW4, DRAW_CARD } do
  for _, pattern in ipairs {
    it .. " do_not/no_longer skip/end/cost [you/the_next_<player>] [your/a turn/go] [any more]", it .. " do not make you lose/miss your/a turn/go",
    "[you] do not lose/miss your/a turn/go after/from/on/for/when_you_get/when_you_<draw>_from/when_you_<draw>_for " .. it,
    MAY .. " play [a card] after [<draw> [cards] [from/for]] [being/getting hit with/by] " .. it,
    "after [<draw> [cards] from/for] " .. it .. " you still [get to] play/get_your_turn/take_your_turn", "[you] keep/still_get your turn after " .. it,
  } do keeps_turn[#keeps_turn + 1] = pattern end
end
phrase "keep-turn" { means = "set lose_turn false", text = FOR_BOTH, says = keeps_turn }

phrase "last-card-misses" { means = "off last-card-hits", text = FOR_BOTH, says = {
  "a last card makes nobody draw", "<nobody> <draw> <if> the last/final card <be> " .. DRAW_CARD, DRAW_CARD .. " do not count/hit as the/your/a last card",
  DRAW2 .. " do not count/hit as the/your/a last card", DRAW4 .. " do not count/hit as the/your/a last card",
} }

-- Colors.

local COLORS = { colors = { "red", "yellow", "green", "blue" } }
local NAME_COLOR = 'if not seat.hand.empty then g.color = g:ask(seat, "Which color?", a_word { name = "color", from = {colors} }) end'

phrase "wild" { is = "rule", on = "play", when = "{named} and not card.wild", waives = words.MATCHING, after = NAME_COLOR, with = COLORS,
  text = "It goes on anything, and its player names the color.", says = {
    "{named} <be>/work/act [just] like [a] wild [cards]", "{named} <be> [a] wild [cards] and [lets] [you] change/pick/choose/name the color",
  } }
phrase "name-color" { is = "effect", on = "play", never_declined = true, when = "not card.wild", after = NAME_COLOR, with = COLORS,
  text = "The card must still go.", says = {
  "name the color", "name/choose/pick/call/declare/change/switch/set [a/the/any] [new/next] color [to whatever/anything you want/like]",
} }
words.naming { field = "color", all = COLORS.colors, wild = "[a/the] wild [cards]", when = "move.card.wild and move.seat.hand.count > 1", waives = "name-color",
  first = "g.color_before = g.color" }
phrase "set-color" { is = "clause", on = "play", after = "g.color = {color}", says = {
  "the color becomes {color}", "the color changes/switches/turns to {color}", "change/switch/turn/set the color to {color}",
} }
phrase "change-color-with" { is = "act", on = "play", when = "{named} and g.color and card.color ~= g.color", waives = words.MATCHING, lacks = "next-number",
  text = "A wild counts as a change, whatever color is named.", says = { "change the color with {named}",
    "change/switch [the] colors with/by_playing/using {named}" } }
phrase "change-color" { is = "event", on = "suit_change", uses = "shipped:suit-changes", says = { "change the color to follow", "change/switch [the] colors" } }

local THE_COLOR = "[a/any] [cards] [of/in/that_match/matching] the/that [current/same/right/matching] color [in [your] hand]"
phrase "have-color" { is = "state", when = "seat.hand:has { color = g.color or {} }", says = {
  "hold the color to follow", "have/hold " .. THE_COLOR, "can match/follow [the] color", "have/hold a/any matching color [card]",
} }
phrase "lack-color" { is = "state", when = "not seat.hand:has { color = g.color or {} }", says = {
  "lack the color to follow", "have/hold no/none " .. THE_COLOR, "can not match/follow [the] color", "have no matching color [card]",
} }
phrase "draw-to-color" { is = "penalty", on = "play", says = {
  "draw until the color comes", "[keep] <draw> [cards] until/till you/they get/draw/find/hit that/the [chosen/named] color",
}, after = "repeat until seat:draw(1) == 0 or seat.hand.top.color == g.color" }
