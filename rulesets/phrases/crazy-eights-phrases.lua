library { text = "Words for Crazy Eights." }

local words = use "shared-phrases"
local MAY, AT_ONCE = words.YOU_MAY, words.AT_ONCE

phrase "play" { waives = "suit-or-rank" }

-- Wild cards, and the suit to follow.

local NAME_SUIT = 'g.suit = g:ask(seat, "Which suit?", a_word { name = "suit", from = {suits} })'
local SUITS = { suits = { "clubs", "diamonds", "hearts", "spades" } }
local WILD = "[a/the] wild/crazy [cards]"
local EIGHTS = "[the/a] 8"

phrase "wild-card" { is = "cards", says = "wild", where = { rank = "8" }, lacks = "plain-eights" }

for rank, plural in pairs { jack = "js", queen = "qs", king = "ks" } do -- here these are plurals, and not spades
  phrase(plural) { is = "cards", says = { rank, plural }, where = { rank = rank } }
end

phrase "wild" { is = "rule", on = "play", when = "{named}", waives = { "suit-or-rank", "next-suit" }, after = NAME_SUIT, with = SUITS,
  text = "It goes on anything, and its player names the suit.", example = "jacks are wild", says = {
    "{named} <be> [also] crazy [<too>]", "{named} <be> [also] " .. WILD .. " as well [as " .. EIGHTS .. "]",
    "{named} [<be>/work/act] [wild] [just] like " .. EIGHTS,
    "{named} count/act/work as " .. EIGHTS, "{named} <be> " .. WILD .. " and [lets] [you] change/pick/choose/name the suit",
    "{named} [<may>] go/<be>_<played> on anything and [lets] [you] change/pick/choose/name the suit",
  } }
phrase "wild-instead" { uses = "shipped:plain-eights", on = "play", when = "{named}", waives = { "suit-or-rank", "next-suit" }, after = NAME_SUIT, with = SUITS,
  text = "It goes on anything, and its player names the suit. An eight must match, and is still worth 50.", says = {
    "{named} is wild instead of eights", "{named} <be> " .. WILD .. " [now] instead_of/not/rather_than/in_place_of " .. EIGHTS,
    "{named} <be> " .. WILD .. " instead",
    "make {named} " .. WILD .. " instead [of " .. EIGHTS .. "]", "only {named} <be> " .. WILD, "instead of " .. EIGHTS .. " {named} <be> " .. WILD,
    "use {named} as " .. WILD .. " instead [of " .. EIGHTS .. "]", "[play] crazy {named} instead [of " .. EIGHTS .. "]",
    "{named} replace " .. EIGHTS .. " as " .. WILD,
  } }
phrase "plain-eights" { means = "add plain-eights", says = {
  "eights are not wild", EIGHTS .. " <be> not/no_longer " .. WILD .. " [any more]", EIGHTS .. " <be> not/no_longer special [any more]", "nothing <be> wild",
  "no card <be> wild", "[there <be>] no wild [cards]",
  EIGHTS .. " <be> [just] [a] normal/ordinary/regular/plain [cards]", EIGHTS .. " do nothing [special]",
} }
phrase "eights-match" { means = "off crazy-eight", text = "It still names a suit.", says = {
  "an eight must match", EIGHTS .. " <must> match/follow [the] [suit] [or rank/number] [<too>]", EIGHTS .. " <not> go/<be>_<played> on [just] anything",
  EIGHTS .. " <may> only go/<be>_<played> on the same suit or rank/number", MAY .. " only <play> " .. EIGHTS .. " <if> it matches [the suit]",
} }
phrase "eights-keep-suit" { on = "play", when = 'card.rank == "8"', waives = "next-suit", after = "g.suit = card.suit",
  text = "Its own suit is the next to follow.", says = {
  "an eight names no suit", EIGHTS .. " do_not/<not>/no_longer [let you] change/pick/choose/name the suit [any more]",
  words.YOU_MAY_NOT .. " change/pick/choose/name the suit with " .. EIGHTS,
} }

phrase "name-suit" { is = "effect", on = "play", never_declined = true, waives = "next-suit", after = NAME_SUIT, with = SUITS,
  text = "The card must still go.", says = {
  "name the suit", "name/choose/pick/call/declare/change/switch/set [a/the/any] [new/next] suit [to whatever/anything you want/like]",
} }
words.naming { field = "suit", all = SUITS.suits, wild = EIGHTS, when = 'move.card.rank == "8"', waives = "next-suit" }
phrase "change-suit" { is = "event", on = "suit_change", uses = "shipped:suit-changes", says = { "change the suit to follow", "change/switch [the] suits" } }
phrase "must-name-suit" { on = "play", when = "{named}", waives = "next-suit", after = "g.suit = {suit}", says = {
  "{named} changes the suit to {suit}", "{named} [always] change/switch/set/turn the suit to {suit}", "after {named} the suit <be>/becomes/changes_to {suit}",
} }
phrase "change-suit-with" { is = "act", on = "play", when = '{named} and (card.suit ~= g.suit or card.rank == "8")', waives = "suit-or-rank",
  text = "An eight counts as a change, whatever suit is named.", says = { "change the suit by playing {named}",
    "change/switch [the] suits with/using {named}" } }
phrase "have-suit" { is = "state", when = "seat.hand:has { suit = g.suit or {} }", says = { "hold the suit to follow", "can follow suit",
  "have [a card of/in] the [current] suit" } }
phrase "lack-suit" { is = "state", when = "not seat.hand:has { suit = g.suit or {} }", says = { "lack the suit to follow", "can not follow suit" } }

-- Cards that make the next player draw, and can be answered with their like. pick-ups-phrases.lua has the other answers.

local PICK_UP = { "{named} <makes> [the] next <player> <draw> {count} [cards]", "{named} <be>/<means> [a] <draw> {count} [cards]", "{named} <be> [a] + {count}" }
local stacking = { "{named} makes the next player draw {count} cards , and stacks" }
for _, pick_up in ipairs(PICK_UP) do
  stacking[#stacking + 1] = pick_up .. " and/but [they/it/you] [<may>] [<be>] stack/stackable [them]"
  stacking[#stacking + 1] = pick_up .. " unless they <play>/have/can_play/stack another [1]"
end
phrase "stacking-pick-up" { says = stacking, uses = { "shipped:pick-ups", "shipped:draw-answers" },
  text = "It may be answered with another, and the first player who does not takes the sum.", script = [[
  rule "{rule}" {
    text = {says},
    on = "play",
    when = function(g, move) return {named:move.card} end,
    after = function(g, move) g:raise("pick_up", move.seat, {count}) end,
  }
  rule "{rule}-answer" {
    text = "A card of {rule} answers another.",
    on = "play", waives = { "only-an-answer", "suit-or-rank?" },
    when = function(g, move) return g.debtor == move.seat and g.hit_by and {named:move.card} and {named:g.hit_by} end,
  }]] }

-- What matches.

phrase "suit-after" { script = words.ban("g.discard.top and {named:g.discard.top} and move.card.suit ~= g.suit"), says = {
  "only the suit to follow goes on {named}", "after/on {named} you/the_next_<player> <must> follow suit",
} }
phrase "by-color" { means = "you may play a card on the same color", says = {
  "matching the color is enough", MAY .. " [also] match [by/on] [the] color [<too>] [instead of [the] suit]",
  "[you] only need/have to match [the] color [not [the] suit]",
  MAY .. " <play> [a/any] [card] [of] the same color", "[the] same color <fine>/counts/matches/works", "match [by] color instead of suit",
} }
phrase "own-suit" { script = words.ban("g.suit and move.card.suit ~= g.suit and {named:move.card}"), says = {
  "{named} goes only on its own suit", "{named} <may> only go/<be>_<played> on the_same/its_own/a_matching suit",
} }
phrase "suit-only" { script = words.ban('g.suit and move.card.suit ~= g.suit and move.card.rank ~= "8"'), says = {
  "only the suit matches , but for eights", MAY .. " only match [by/on] [the] suit [not [the/by] rank/number]",
  words.YOU_MAY_NOT .. " match [by/on] [the] rank/number",
  "no matching [by/on] [the] rank/number", "only [the] suits count/match/matter",
} }
phrase "follow-suit" { script = words.ban("g.suit and move.card.suit ~= g.suit and move.seat.hand:has { suit = g.suit }"), says = {
  "you must follow suit if you can", words.YOU_MUST .. " follow suit [<if> you_can/possible/able]",
} }

phrase "cover" { means = "when you play {named}, you go again", says = {
  "{named} must be covered", "{named} <must> <be> covered [with/by another card]", words.YOU_MUST .. " cover {named} [with another card]",
} }

phrase "no-order" { is = "impossible", text = "No rule of this game compares ranks, so their order makes no difference. Where a house rule does, the ace is high.",
  says = { "ace <be> high/low/highest/lowest", "ace high/low" } }
phrase "one-deck" { is = "impossible", text = "A sentence cannot add cards to the deck. A file can: see houserules manual lua.",
  says = { "{number} decks/packs", "second/double/another deck/pack" } }

-- Several cards at once.

local RANK = "rank/number/value/kind"
local SEVERAL = "[all] [of] [your/the] [several/multiple/more_than_1/2_or_more/any_number_of/as_many]"
words.house_rule("same-rank", { called = "same_rank/multiples/sets", example = "you can play cards of the same rank together", says = {
  "cards of one rank may go down together", "[" .. MAY .. "] <play> " .. SEVERAL .. " [cards] of/with [the] same/1/a " .. RANK .. " " .. AT_ONCE,
  MAY .. " <play> several/multiple/more_than_1/2_or_more/all_your/all [cards] of/with the same " .. RANK, MAY .. " stack [cards] [of/with] the same " .. RANK,
  MAY .. " <play> multiples/sets [of the same " .. RANK .. "] [" .. AT_ONCE .. "]",
  MAY .. " <play> pairs [and/or] triples [and/or 4 of a kind] [" .. AT_ONCE .. "]",
  "cards of/with the same " .. RANK .. " <may> go/go_down/<be>_<played> " .. AT_ONCE,
  MAY .. " <play> several/multiple/more_than_1/2_or_more cards [" .. AT_ONCE .. "] <if> they <be>/have [all] the same " .. RANK,
  "<if> you have several/multiple/more_than_1/2_or_more [cards] of the same " .. RANK .. " you <may> <play> them [all] [" .. AT_ONCE .. "]",
} })
phrase "pairs" { means = "add same-rank", text = "Any two, three or four of a rank may go together.", says = {
  "a pair may go down together", MAY .. " <play> [a] pairs/doubles [" .. AT_ONCE .. "]", "pairs/doubles <fine>",
  MAY .. " <play> 2/3/4 [cards] of [the] same/a " .. RANK .. " " .. AT_ONCE,
  MAY .. " <play> 2/3/4 of a kind", "<if> you have 2 [cards] of the same " .. RANK .. " you <may> <play> them/both/them_both [" .. AT_ONCE .. "]",
} }

phrase "whole-suit" { means = "when you play a card, you may discard every card of the same suit", says = {
  "a whole suit may go down together", MAY .. " <play> all [of] [your/the] cards of [the] same/1/a suit " .. AT_ONCE,
} }

local RUN = "runs/sequences/straights/consecutive_cards"
words.house_rule("suit-runs", { called = "runs/suit_runs", says = {
  "a run in one suit may go down together", "[" .. MAY .. "] <play> [a] " .. RUN .. " [of cards] in/of [the] same/1/a suit [" .. AT_ONCE .. "]",
  MAY .. " <play> [a] " .. RUN .. " [of cards] [" .. AT_ONCE .. "]", RUN .. " in/of [the] same/1/a suit <fine>",
  RUN .. " [in/of [the] same/1/a suit] <may> go/go_down/<be>_<played> " .. AT_ONCE,
} })
