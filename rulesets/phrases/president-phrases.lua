library { text = "Words for President: sets, clearing the table, the order of ranks, the tribute and the places." }

use "no-drawing-phrases"

local YOU = "[you/we/players/anyone/<everyone>]"
local NEVER = "[you/we/players] do_not/never/no_longer"
local PILE = "the pile/table/stack/trick/deck/board/middle/cards"
local RANK_RULES = { "higher-rank", "lower-rank?", "wild-rank?" }
local ANY_SET = { "as-many", unpack(RANK_RULES) }

phrase "play" { waives = RANK_RULES, uses_for_bans = "shipped:stuck-lead" }
phrase "on-anything" { text = "It still takes as many cards as the set on the table." }
phrase "pass-move" { waives = "must-lead", says = { "pass on a turn", "knock" } }
phrase "go-again" { text = "The table is cleared for that." }
phrase "no-runs" { is = "impossible", text = "A set in President is cards of one rank, and a sentence cannot add runs.", says = {
  "straights/sequences/flushes/full_house/stairs", "play/allow/lead [a] runs", "runs <be>/of/count",
} }
phrase "play-out-of-turn" { text = "The set must still beat the one on the table, and play goes on from its player." }

--- Leading and passing.

phrase "lead" { is = "act", on = "play", when = "not g.ahead and {named}", waives = {}, example = "you can't lead with a 2", says = {
  "lead [with] {named}", "start/open/begin [a/the [new] trick/pile] with/on {named}", "lead off with {named}", "{named} <be> led",
  "<play> {named} on a/the empty/cleared/clear table/pile",
} }
phrase "not-led" { means = "you may not lead {named}", says = { "{named} may not be led", "{named} <not> <be>_led/lead" } }
phrase "leading-now" { is = "condition", when = "not g.ahead", says = { "the table is empty", PILE .. " <be> empty/clear", "it <be> your lead" } }
phrase "can-play" { says = {
  "can/could beat it/the_pile/the_set/the_table/the_card", "can go", "have/hold a_card/cards/something/a_set that beats/can_beat it/the_pile",
} }
phrase "must-play" { means = "you may not pass if you can play", says = {
  "you must play if you can beat the table", "no [more] [strategic/tactical/voluntary] passing [allowed]", "passing <banned>", YOU .. " <not> pass",
  YOU .. " <must> play/go/beat_it <if> you/they can/<be>_able [to] [beat it/the_pile/the_set]",
  YOU .. " <may> only pass <if> you/they <not> play/go/beat_it", "<if> you can play/go/beat_it you <must> [play/go]",
} }
phrase "free-pass" { means = "off must-lead", says = {
  "the leader may pass", YOU .. " <may> pass on/when_it_is your [own] lead", YOU .. " <may> pass [on] the lead",
  YOU .. " <may> pass <if> [you <be>] leading", NEVER .. " have/need to lead",
  "[the] leader <may> pass",
} }

local CLEARED = "[until/till " .. PILE .. " clears/<be>_cleared/<be>_over/ends/resets] [until/till the_next_lead/the_next_trick/the_next_pile/someone_leads [again]] [for/of [the rest of] the/that trick/pile]"
phrase "final-pass" { means = "set final_pass true", text = "They are back in when the table is cleared.", says = {
  "a player who passes stays out until the next lead", "<when> you [have] pass you/you_<be>/you_stay/you_sit [locked] out " .. CLEARED,
  "<when> you [have] pass you <not> play/come_back/jump_back/get_back/rejoin [in] [again] " .. CLEARED,
  "[a] passing <be> final/permanent " .. CLEARED, "passing locks_you/puts_you/knocks_you/means_you_<be> out " .. CLEARED,
  "no coming/jumping/getting back in after [you] passing", "no playing after [you] passing",
  YOU .. " <not> play/come_back/rejoin [in] [again] after/once [you] [have] passing " .. CLEARED,
  "pass [once] and you <be> out " .. CLEARED, "whoever passes <be>/stays/sits out " .. CLEARED, "hard passes",
} }
phrase "soft-pass" { means = "set final_pass false", says = {
  "a player who passes may play on a later set", YOU .. " <may> play/come_back/jump_back/rejoin [in] [again] after [you] [have] passing",
  "[a] passing <be> not final",
} }

--- Sets. Each size has the same phrases.

local SIZES = {
  { name = "single", one = "a single", any = "[a/any] single [card]", of = "a_single/a_lone/single/1_<singular> {named}" },
  { name = "pair", one = "a pair", any = "[a/any] pair/double/2_of_a_kind", of = "[a/any] pair_of/double/2_<singular> <no-pause> {named}" },
  { name = "triple", one = "three of a kind", any = "[a/any] triple/triplet/trips/3_of_a_kind/set_of_3", of = "[a] triple/3_<singular> <no-pause> {named}" },
  { name = "quad", one = "four of a kind", any = "[a/any] quad/quadruple/bomb/4_of_a_kind/set_of_4", of = "[all] quad/4_<singular> <no-pause> {named}" },
}
local BEATS = "beats/tops/trumps/<may>_beat/goes_on/<may>_go_on/<may>_<be>_<played>_on"
local ANYTHING = "anything/everything/any_set/any_hand/any_play/all/any_number_of_cards/any_combination/pairs_and_triples [else]"

for count, size in ipairs(SIZES) do
  local has_size, name = "#move.cards == " .. count, size.name
  local function act(prefix, when, says) phrase(prefix .. name) { is = "act", on = "play", when = when, waives = {}, says = says } end
  local function waiver(prefix, when, waives, says, text) phrase(prefix .. name) { on = "play", when = "g.ahead and " .. when, waives = waives, says = says, text = text } end

  act("play-", has_size, {
    "play " .. size.one, "[<play>] " .. size.any, size.any .. " <be>/gets <played>",
    "<play> [all] " .. count .. " <singular> cards at_once/together/of_the_same_rank",
  })
  act("play-named-", has_size .. " and {named}", { "play {named} as " .. size.one, "[<play>] " .. size.of, size.of .. " <be>/gets <played>" })
  phrase("lead-only-" .. name) { says = { "every lead is " .. size.one, YOU .. " <must>/<may>_only lead/start/open [with] " .. size.any }, text = "A leader who has none may lead any set.", script = ([[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return not g.ahead and #move.cards ~= %d end,
      check = function(g, move)
        for _, card in ipairs(move.seat.hand.cards) do
          if move.seat.hand:how_many { rank = card.rank } >= %d then return {says} end
        end
      end,
    }]]):format(count, count) }
  act("lead-", "not g.ahead and " .. has_size, { "lead " .. size.one, "lead/start/open [off] [with] " .. size.any })
  act("finish-", has_size .. " and seat.hand.count == " .. count, { "go out with " .. size.one, "<finish> on/with " .. size.any })
  act("finish-named-", has_size .. " and seat.hand.count == " .. count .. " and {named}", {
    "go out with {named} as " .. size.one, "<finish> on/with " .. size.of,
  })
  phrase("as-" .. name) { is = "how", when = has_size, waives = {}, says = { "in " .. size.one, "as/in " .. size.any } }
  phrase("on-" .. name) { is = "how", when = "g.table.count == " .. count, waives = "as-many", says = {
    "on " .. size.one, "on/onto/on_top_of/over/against " .. size.any,
  } }

  local whatever = "The size of the set on the table does not matter."
  waiver("bomb-", has_size, ANY_SET, { size.one .. " beats anything", size.any .. " " .. BEATS .. " " .. ANYTHING, YOU .. " <may> <play> " .. size.any .. " on " .. ANYTHING }, whatever)
  waiver("named-bomb-", has_size .. " and {named}", ANY_SET, {
    "{named} as " .. size.one .. " beats anything", size.of .. " " .. BEATS .. " " .. ANYTHING,
    YOU .. " <may> <play> " .. size.of .. " on " .. ANYTHING,
  }, whatever)

  for other_count, other in ipairs(SIZES) do
    local on_other = has_size .. " and g.table.count == " .. other_count
    if other ~= size then
      waiver(other.name .. "-beaten-by-", on_other, ANY_SET, { size.one .. " beats " .. other.one, size.any .. " [always] beats/tops/trumps/<may>_beat " .. other.any, YOU .. " <may> beat " .. other.any .. " with " .. size.any }, "Their ranks do not matter.")
      waiver(other.name .. "-beaten-by-named-", on_other .. " and {named}", ANY_SET, {
        "{named} as " .. size.one .. " beats " .. other.one, size.of .. " " .. BEATS .. " " .. other.any,
        YOU .. " only need " .. size.of .. " to beat " .. other.any,
      }, "The rank of that set does not matter.")
      waiver(other.name .. "-topped-by-", on_other, "as-many", {
        size.one .. " of a higher rank goes on " .. other.one, YOU .. " <may> <play> " .. size.any .. " on [top of] " .. other.any,
        size.any .. " [<may>] go/<be>_<played> on " .. other.any,
      })
    end
  end
end
phrase "bomb-quad" { says = { "[" .. "play with] bombs [<fine>]", "[a] 4_of_a_kind/quads <be>/counts_as [a] bomb" } }
phrase "bombs-clear" { means = "four of a kind beats anything and when you play four of a kind, you clear the table", says = {
  "a bomb beats anything and clears the table", SIZES[4].any .. " " .. BEATS .. " " .. ANYTHING .. " and clears/burns " .. PILE,
} }
phrase "card-bombs" { means = "{named} as a single beats anything and when you play {named}, you clear the table", says = {
  "{named} alone beats anything and clears the table", "{named} <be> [a] bombs",
  "[a_single/1] {named} " .. BEATS .. " " .. ANYTHING .. " and clears/burns " .. PILE,
} }
-- Twos are the highest rank already, so this can only be about the size of the set.
phrase "twos-beat-all" { on = "play", when = 'g.ahead and card.rank == "2"', waives = ANY_SET, says = {
  "any number of 2s beats any set", "[a] 2s " .. BEATS .. " " .. ANYTHING, YOU .. " <may> <play> [a] 2s on " .. ANYTHING,
} }
phrase "on-anything" { says = "on any set" }
phrase "play-pair" { example = "pairs skip the next player" }
phrase "play-several" { is = "act", on = "play", when = "#move.cards > {number}", with = { number = 1 }, waives = {}, says = {
  "play more than {number} cards at once", "<play> more than {number} cards together/at_a_time",
  "<play> multiple/several cards [at_once/together/at_a_time]", "<play> multiples/sets",
  "[<play>] [a] sets bigger/larger than {number}",
} }
phrase "no-big-sets" { means = "you may not play more than 2 cards at once", says = {
  "only singles and pairs may be played", "no triples or/and quads/4_of_a_kind", "only singles and pairs", "singles and pairs only",
} }
phrase "split-set" { is = "act", on = "play", when = "seat.hand:how_many { rank = card.rank } > #move.cards", waives = {}, says = {
  "split a set", "split/break [up] [a/your] sets/pairs_or_triples",
} }
phrase "split-pair" { is = "act", on = "play", when = "#move.cards == 1 and seat.hand:how_many { rank = card.rank } == 2", waives = {}, says = {
  "split a pair", "split/break [up] [a/your] pairs",
} }
phrase "singles-only" { means = "you may not play more than 1 card at once", says = {
  "only single cards may be played", "[play] singles/single_cards only", "only singles/single_cards [allowed]",
  "[" .. YOU .. " <may>] [only] [play] [only] 1 card at a time", YOU .. " <may> only play singles/single_cards",
} }
phrase "any-size" { means = "off as-many", says = {
  "a set of any size may be played", NEVER .. " have/need to play/match the [same] number/amount of cards", YOU .. " <may> play any number of cards",
  "the number of cards do not matter",
} }
phrase "bigger-set-goes" { on = "play", when = "g.ahead and #move.cards > g.table.count", waives = "as-many", says = {
  "a bigger set of a higher rank goes too", YOU .. " <may> play more cards than the last/previous <player>/play/set",
  YOU .. " <may> play a bigger/larger set",
} }
phrase "bigger-set-wins" { on = "play", when = "g.ahead and #move.cards > g.table.count", waives = ANY_SET, text = "Their ranks do not matter.", says = {
  "a bigger set beats a smaller one", "[a] bigger/larger sets [always] beat [a/any] smaller 1/sets", "more cards [always] beat fewer/less [cards]",
} }

--- Equal and lower ranks.

local EQUAL = "g.ahead and card.strength == g.table.top.strength"
local SAME = "[the/a] same/equal/matching card/rank/number/value/set/cards"
local AS_BEFORE = "[as [the] [last/previous] <player>/card/1/play/set [before [you]]] [<in-a-row>/again/twice]"
local MATCH = "match/equal/tie/copy [the/a] [last/previous/top] [card/rank/play/set/number/value/pile/<player>] [played/on_the_table/on_the_pile/before_you]"
phrase "match" {
  is = "event", on = "play", when = EQUAL, waives = RANK_RULES, text = "A set of the same rank may now be played.",
  example = "playing the same card skips the next player",
  says = {
    "match the rank on the table", MATCH, "doubling the last/previous/top card", "[<play>] " .. SAME .. " " .. AS_BEFORE,
    "<play> a card/set of [the] same/equal rank/value/number " .. AS_BEFORE, SAME .. " <be>/gets <played> [twice] [<in-a-row>]",
  },
}
local NOT_BEATING = "[instead_of/rather_than/as_well_as/without beating it/them]"
phrase "may-match" { is = "permission", on = "play", when = EQUAL, waives = RANK_RULES, says = {
  "play a set of the same rank", MATCH .. " " .. NOT_BEATING, "<play> " .. SAME .. " " .. AS_BEFORE .. " " .. NOT_BEATING,
  "<play> a card/set of [the] same/equal rank/value/number " .. AS_BEFORE,
  "<play> [a] equal or higher [card/rank]", "match or beat [the] [last/previous/top] [card/rank/set]", "<play> " .. SAME .. " on top [of it/itself]",
} }
phrase "equal-is-enough" { means = "you may play a set of the same rank", says = {
  "an equal rank is enough", "equal/matching/same [cards/ranks/sets] <fine>/count/<may>_<be>_<played>", "ties <fine>", "equal or higher [<fine>]",
  "cards/sets of [the] same/equal rank/value/number <may> go/<be>_<played> on [top of] each_other/1_another",
  NEVER .. " have/need to go_higher/play_higher/beat_it/beat_the_card equal/matching <fine>",
  YOU .. " only have/need to match [the] [card/rank] [not beat it]",
} }
phrase "on-same" { waives = RANK_RULES }
phrase "jump-in" {
  is = "permission", on = "play", when = "seat ~= g.turn and " .. EQUAL, waives = { "your-turn", unpack(RANK_RULES) }, after = "g.turn = seat",
  text = "It takes as many cards, and play goes on from its player.",
  says = { "jump in with the same rank", "jump/cut in with " .. SAME, "<play> " .. SAME .. " out of turn", "match [the card/rank] out of turn" },
}
phrase "complete-four" {
  is = "event", on = "play", waives = ANY_SET, text = "That is laying the rest of the rank on the table, in your turn, which may now be done.",
  when = EQUAL .. " and #move.cards + g.table.count + g.discard:how_many { rank = card.rank } == 4",
  says = { "complete four of a kind", "complete/finish [a/the] 4_of_a_kind/set/quad [of 4]", "<play> the fourth card of a rank/kind" },
}

local ORDER = "[the] [card] ranks/ranking/hierarchy/rank_order/card_order/values/order_of_ranks/order_of_the_ranks/order_of_cards/order_of_the_cards"
local FLIP = "reverse/flip/invert"
local FOR_THE_PILE = "until_the_pile_clears/until_the_pile_is_cleared/until_the_table_clears/until_the_table_is_cleared/for_that_trick/for_the_trick/for_the_rest_of_the_trick/for_that_pile"
local LOW = "shipped:low-beats-high"
local TURN_OVER = 'g.ranks_reversed = not g.ranks_reversed\ng:tell("The order of ranks is turned over.")'
local UNTIL = "That lasts until the round ends, or until they are reversed again."
phrase "revolution" { is = "effect", uses = LOW, after = TURN_OVER, text = UNTIL, example = "four of a kind reverses the ranks", says = {
  "reverse the ranks", FLIP .. " " .. ORDER, "start/cause/trigger/make/<be> a revolution", "turn " .. ORDER .. " upside_down/over/around",
  "make low [cards] beat high [cards]", FLIP .. " the order", "reverse",
} }
-- "Jacks reverse the order" may as well mean this, so people are asked.
phrase "turn-play-round" { is = "effect", after = "g:reverse()", says = {
  "reverse the direction of play", FLIP .. " the order", "reverse", FLIP .. "/change/switch [the] <direction>",
} }
phrase "ranks-are-reversed" { is = "clause", uses = LOW, after = TURN_OVER, text = UNTIL, says = {
  "the ranks are reversed", ORDER .. " [<be>/get] " .. FLIP, "[there/it <be>] [a] revolution [happens/starts/occurs]",
  "low [cards] beat high [cards]",
} }
phrase "jack-back" { is = "effect", uses = LOW, on = "play", after = 'g.play_lower = not g.play_lower and "until cleared" or nil', says = {
  "turn the ranks over until the table is cleared", FLIP .. " " .. ORDER .. " " .. FOR_THE_PILE,
} }
local LOWER = "play/go lower/under/below/a_lower_card/a_lower_rank/a_lower_set/a_lower_number/something_lower [than] [it/that]"
phrase "next-is-lower" { is = "clause", uses = LOW, on = "play", after = 'g.play_lower = "next set"', text = "That is in place of a higher one, whoever plays it.", says = {
  "the next set must be lower", "[the] next card/set/play <must> <be> lower [than it/that]",
  "you/everyone/next_<player>/the_next_<player> [<must>/to/have_to] " .. LOWER,
} }
phrase "lower-too" { on = "play", waives = RANK_RULES, when = "g.ahead and {named:top} and card.strength < top.strength", says = {
  "a lower set may also go on {named}", YOU .. " <may> " .. LOWER .. " on/after {named}", "after/on {named} you/the_next_<player> <may> " .. LOWER,
} }
phrase "pair-next" {
  text = "It takes the place of as-many for that set.",
  says = { "after {named} comes a pair", "after/on/<when>_you_play {named} you/the_next_<player> <must> play a pair" },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play", waives = "as-many?",
      when = function(g) return g.ahead and {named:g.table.top} end,
      check = function(g, move)
        if #move.cards ~= 2 then return "It takes a pair." end
      end,
    }]],
}
phrase "beat-by" { is = "act", on = "play", when = "g.ahead and card.strength > top.strength and card.strength - top.strength {amount}", waives = {}, says = {
  "go up by {amount} ranks", "jump/skip/go_up [by] {amount} ranks", "beat the card/set/pile/table by {amount} [ranks]",
} }
phrase "next-rank-only" { means = "you may not go up by more than 1 ranks", says = {
  "only the next rank up may be played", YOU .. " <may>_only/<must> play the next rank/card/number [up/higher]",
  YOU .. " <may>_only/<must> go up [by] 1 [rank] [at a time]",
} }
phrase "under-seven" { means = "when you play a 7, the next set must be lower", says = {
  "after a 7 comes a card under 7",
  "[after/on] [a] 7 [<be> played] [<makes>/<means>] you/the_next_<player> [<must>/to] play/go [a card] lower_than/under/below [a] 7",
} }
phrase "or-lower" {
  uses = LOW, text = "It holds for the next set, in place of a higher one.",
  says = {
    "after {named} the next set must be equal or lower",
    "after/on {named} [<be> played] you/the_next_<player> <must> play/go equal/the_same/that or lower/under/below",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play", waives = { "higher-rank?", "lower-rank?", "wild-rank?" },
      when = function(g) return g.ahead and {named:g.table.top} end,
      check = function(g, move)
        if move.cards[1].strength > g.table.top.strength then return "It takes " .. g.table.top.rank .. " or lower." end
      end,
    }]],
}
phrase "seven-or-lower" { means = "after a 7 the next set must be equal or lower", says = {
  "after a 7 comes a 7 or lower", "after/on a 7 [<be> played] you/the_next_<player> <must> play/go [a] 7 or lower/under/below/less",
  "[a] 7 <means> [you/the_next_<player>] [<must>] [play] [a] 7 or lower/under/below",
} }
phrase "revolutions" { means = "when you play four of a kind, you reverse the ranks", says = {
  "we play with revolutions", "[play with/add/allow] revolutions [<fine>]",
} }
phrase "higher-suit" {
  on = "play", waives = RANK_RULES, when = EQUAL .. " and #move.cards == 1 and card.suit > g.table.top.suit",
  text = "That is for single cards. Clubs are lowest, then diamonds, hearts and spades.",
  says = { "suits break ties", "[a] higher suit beats [a card of] the same rank/card/number", "suits count/matter" },
}

local function becomes(name, fields, says, text, uses)
  phrase(name) { says = says, text = text, uses = uses, script = ([[
    rule "{rule}" {
      text = {says},
      cards = function(card) return {named} end,
      become = { %s },
    }]]):format(fields) }
end
becomes("ranks-low", "strength = function(card) return card.strength - 20 end", {
  "{named} is the lowest rank",
  "{named} <be>/count/count_as [now] low/lowest/the_lowest/the_worst/the_weakest [card/rank] [not high] [instead of high]", "{named} low",
  "make {named} low/the_lowest [card/rank]",
})
becomes("ranks-high", "strength = function(card) return card.strength + 20 end", {
  "{named} is the highest rank", "{named} <be>/count/count_as [now] high/highest/the_highest/the_best/the_strongest/the_top [card/rank]",
  "{named} high",
  "make {named} high/the_highest [card/rank]",
}, "The other ranks keep their order.")
phrase "aces-high" { means = "2s are the lowest rank", says = {
  "aces are high and twos are low", "aces [<be>] high [and] 2s [<be>] low", "2s [<be>] low [and] aces [<be>] high",
  "aces <be> high/highest not/instead_of 2s",
} }
becomes("wild-cards", "joins_any_set = true", {
  "{named} joins a set of any rank", "{named} <be>/count_as/act_as [now/also] [a] wild/joker [cards] [<too>]", "make {named} wild",
  "{named} <may> <be>/count_as/stand_for/stand_in_for/<be>_used_as any card/rank", "wild {named}",
}, "It takes the rank of the others. Alone, it keeps its own.", "shipped:wild-sets")
phrase "wild-cards" { example = "threes are wild" }

--- Clearing the table, and skipping.

local CLEAR = "clear/burn/bomb/wipe/reset/kill/cut/sweep/end/blow_up"
local CLEARS = { on = { "play", "pass" }, after = "g:end_turn(g.ahead)", text = "Whoever played the last set then leads." }
phrase "clear" { is = "effect", on = CLEARS.on, after = CLEARS.after, text = CLEARS.text, never_declined = true, example = "twos clear the pile", says = {
  "clear the table", CLEAR .. " " .. PILE .. " [immediately/straight_away/at_once/instantly]", "clear/burn [it]", "win/take the trick",
  "<be> [a] clear/burn/reset cards", "end the round",
} }
-- Some tables call each pile a round, so people are asked which they mean.
phrase "end-deal" { is = "effect", after = "g:end_round()", text = "Only those who are out already score.", says = {
  "end the whole deal", "end the round",
} }
phrase "table-is-cleared" { is = "clause", on = CLEARS.on, after = CLEARS.after, text = CLEARS.text, says = {
  "the table is cleared", PILE .. " [<be>/gets] " .. CLEAR,
} }
phrase "go-again" { says = {
  "lead again/next", "start again", "start/lead a new/fresh pile/trick/1", "lead/play anything/whatever_you_want next", "get/take the lead",
} }
phrase "eight-cut" { means = "when you play an 8, you clear the table", says = { "we play the eight cut", "[play with] [the] 8 cut/enders/stop" } }

-- The table holds just the set to beat, so no other card may join it.
phrase "discard" { text = "They go to the earlier sets, and a last card is always kept.", after = [[
  g:move(g:ask(seat, "What do you discard?", some_cards { min = {count}, max = {count} }), g.discard)
  g:tell(seat .. " discards {count}.")]] }
for _, name in ipairs { "discard-all", "discard-alike", "take-pile" } do
  phrase(name) { is = "impossible", text = "The table in President holds just the set to beat, so that would spoil it." }
end

-- Only a player who is still in can be skipped.
local SKIP = [[
  local skipped = seat
  for _ = 1, %s do
    repeat skipped = skipped.next until skipped == seat or not (skipped.hand.empty or skipped.passed)
    if skipped == seat then break end
    g:tell(skipped .. " is skipped.")
    g:end_turn(skipped.next)
  end]]
phrase "skip-players" { after = SKIP:format("{number}") }
phrase "miss" { after = "seat.turns_to_miss = seat.turns_to_miss + {count}", for_next = [[
  local skipped = seat
  repeat skipped = skipped.next until skipped == seat or not (skipped.hand.empty or skipped.passed)
  if skipped ~= seat then skipped.turns_to_miss = skipped.turns_to_miss + {count} end]], uses_for_next = "shipped:missed-turns" }

--- The places, and the tribute.

local PRESIDENT = "[the] president/prez/winner"
local SCUM = "[the] scum/loser/asshole/arsehole/bum/scumbag/beggar/last_place"
phrase "last-winner" { is = "who", when = "player == g.president", uses = {}, text = "That is the president.", says = { "[the] president/prez" } }
phrase "last-loser" { is = "who", when = "player == g.loser", uses = {}, text = "That is the scum.", says = {
  "[the] scum/asshole/arsehole/bum/scumbag/beggar",
} }
phrase "is-president" { is = "state", when = "seat == g.president", says = { "are the president", "<be> [the] president" } }
phrase "is-scum" { is = "state", when = "seat == g.loser", says = { "are the scum", "<be> " .. SCUM } }
phrase "win-round" { is = "event", when = "seat == g.president", uses = {}, says = { "become [the] president", "finish/come first" } }
phrase "lose-round" { is = "event", on = "score", each = true, when = "seat == g.loser", says = {
  "lose a round", "finish/come/go_out last", "end up [as] " .. SCUM, "lose the round",
} }
phrase "demote" { is = "effect", on = "play", uses = "shipped:demotion", after = "g.demoted = seat", text = "That takes effect as the round ends.", says = {
  "become the scum", "[automatically] become/<be>/end_up_as/<be>_made [automatically] " .. SCUM .. " [automatically] [next round]",
  "make you " .. SCUM, "come/finish last", "lose [the round]",
} }

local STARTS = "[always] leads/starts/goes_first/plays_first/leads_first/begins/opens [the/each/every] [next/new] [round/hand]"
phrase "president-picks" { on = "round_start", when = "g.president", after = [[g.turn = g:ask(g.president, "Who leads?", a_seat {})]], says = {
  "the president chooses who leads", PRESIDENT .. " [<may>] picks/chooses/decides who leads/starts/goes_first",
} }
phrase "loser-leads" { means = "set opener loser", says = {
  "the loser of the last round leads", SCUM .. " [of the last/previous round] " .. STARTS,
  "whoever lost/came_last [the last/previous round] " .. STARTS,
} }
phrase "president-leads" { means = "set opener president", says = { "the president leads", PRESIDENT .. " [of the last/previous round] " .. STARTS } }
phrase "lowest-leads" { means = "whoever has the clubs-3 starts", text = "That is the lowest card. They need not lead it.", says = {
  "the lowest card leads", "[whoever_has/the_<player>_with] [the] lowest card " .. STARTS,
} }
phrase "holder-leads" { means = "whoever has {named} starts", text = "They need not lead that card.", says = {
  "whoever holds {named} leads", "whoever/the_<player>_who has/holds {named} leads/opens [first]",
  "[the] <player> with/holding {named} leads/opens [first]", "{named} " .. STARTS,
} }

local TRADE = "swapping/trading/exchanging/passing_cards/tribute/taxes/taxation/giving_cards"
local BETWEEN = "[between rounds/hands] [at the start [of a/the/each round]] [between " .. PRESIDENT .. " and " .. SCUM .. "]"
phrase "no-tribute" { means = "set tribute false", says = {
  "no cards change hands between rounds", "[there <be>] no [more] [card] " .. TRADE .. " [of] [cards] " .. BETWEEN,
  NEVER .. " swap/trade/exchange [any] cards " .. BETWEEN,
  "<nobody> swap/trade/exchange [any] cards " .. BETWEEN,
  SCUM .. " do_not/never/no_longer [have to] give/pay [" .. PRESIDENT .. "] [up/away] anything/any_cards/cards/a_card/tribute/your_best_card [to " .. PRESIDENT .. "]",
  PRESIDENT .. " do_not/never/no_longer get/take a_card/cards/any_cards/anything/the_best_card from " .. SCUM,
  SCUM .. " keeps your [best] cards", "skip/drop/scrap/remove/get_rid_of/play_without [the] [card] " .. TRADE,
  PRESIDENT .. " and " .. SCUM .. " do not swap/trade/exchange [cards]",
} }
local BEST = "[your/the] {count} [of your] [best/highest/top] [cards]"
phrase "tribute-size" { means = "set tribute_size {count}", text = "The president gives as many back.", example = "scum gives the president two cards", says = {
  "the tribute is {count} cards", SCUM .. " [<must>] give/pay/hand/pass/owe " .. PRESIDENT .. " " .. BEST,
  SCUM .. " [<must>] give/pay/hand/pass [up/over] " .. BEST .. " [to " .. PRESIDENT .. "]",
  SCUM .. " [<must>] give/pay/hand/pass [" .. PRESIDENT .. "] [up] your best/highest/top {count} [cards] [to " .. PRESIDENT .. "]",
  PRESIDENT .. " get/take " .. BEST .. " from " .. SCUM,
  PRESIDENT .. " get/take " .. SCUM .. " 's {count} best/highest cards", PRESIDENT .. " and " .. SCUM .. " swap/trade/exchange {count} [cards]",
  SCUM .. " and " .. PRESIDENT .. " swap/trade/exchange {count} [cards]",
  PRESIDENT .. " give " .. SCUM .. " {count} cards [back]", PRESIDENT .. " swap/trade/exchange {count} cards with " .. SCUM,
  "swap/trade/exchange {count} cards " .. BETWEEN, "[the] tribute/tax/swap/trade/exchange <be> {count} [cards]",
} }
local VICE = "[the] vice_president/vp/vice/second_place"
local VICE_SCUM = "[the] vice_scum/vice_asshole/vice_bum/second_last/second_to_last/high_scum"
phrase "vice-tribute" { means = "add vice-tribute", text = "It takes four or more players.", says = {
  "the vice president and the vice scum trade a card", VICE .. " and " .. VICE_SCUM .. " [also] swap/trade/exchange [a/1] cards [<too>]",
  VICE .. " [also] swap/trade/exchange a/1 card with " .. VICE_SCUM,
  VICE_SCUM .. " gives " .. VICE .. " a/1/your_best card", VICE_SCUM .. " gives a/1/your_best card to " .. VICE,
  "add/play_with/there_<be> a vice president [and [a] vice scum]",
} }

local GETS = "[only] gets/scores/earns/wins/<be>_worth [only]"
phrase "first-points" { means = "set first_points {count}", says = {
  "the first player out scores {count} points", "[being] " .. PRESIDENT .. " " .. GETS .. " {count} points", PRESIDENT .. " scores {count}",
  "[the] first [<player>/1] out/place/to_go_out/to_finish " .. GETS .. " {count} [points]",
  "[whoever] going_out/finishing/coming first " .. GETS .. " [you] {count} points", "winning a/the round " .. GETS .. " {count} points",
  "[the] winner [of a/the/each round] " .. GETS .. " {count} [points]", "whoever wins a/the round " .. GETS .. " {count} [points]",
  "{count} points for " .. PRESIDENT .. "/first_place/going_out_first",
} }
phrase "second-points" { means = "set second_points {count}", says = {
  "the second player out scores {count} points", VICE .. " " .. GETS .. " {count} [points]",
  "[the] second [<player>/1] out/to_go_out/to_finish " .. GETS .. " {count} [points]",
  "[whoever] going_out/finishing/coming second " .. GETS .. " [you] {count} points",
} }
phrase "only-first-scores" { means = "set second_points 0", says = {
  "only the first player out scores", "only " .. PRESIDENT .. " scores/gets_points/scores_points", VICE .. " gets/scores nothing/no_points",
  "no points for second [place]",
} }
phrase "scum-loses" { means = "when you lose a round, you score -{count} points", says = {
  "the scum loses {count} points", "[being] " .. SCUM .. " loses/costs/costs_you {count} points [each/every round]",
  "[the] last <player>/1 [out/left] loses {count} points",
} }
phrase "scum-scores" { means = "when you lose a round, you score {points} points", says = {
  "the scum scores {points} points", SCUM .. " gets/scores {points} [points] [each/every round]",
} }
