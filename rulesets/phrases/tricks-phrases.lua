library { text = "Words for trick-taking games: leading, following, trumps and taking tricks." }

local TAKE = "take/win/get/capture/collect/end_up_with/pick_up/catch/get_stuck_with"
local WIN = "take/win/get"
local YOU = "you/we/players/anyone/<everyone>"
local FORCED = "shipped:forced-card"
local IF_YOU_CAN = "[<if> you/they can/<be>_able [to]] [<if> possible/able]"

--- What would break up a trick.

local function rule_out(reason, names)
  for _, name in ipairs(names) do phrase(name) { is = "impossible", text = reason } end
end
rule_out("Everyone plays one card to each trick, in turn.", { "miss", "skip-players", "go-again", "end-turn", "play-out-of-turn", "either-on" })
rule_out("Every hand must keep as many cards as the others, or the last tricks could not be played.", {
  "give", "steal", "discard", "discard-all", "discard-alike", "take-pile",
})
phrase "miss" { is = "impossible", says = { "skip the/a [next] <player>/turn", "{named} skip" } }
phrase "mid-trick" {
  is = "impossible", text = 'That would break up a trick. It can follow one, as in "when you take a king, play reverses".',
  says = { "reverse/change/switch [the] <direction>", "swap/trade/pass hands" },
}
for _, name in ipairs { "reverse", "swap", "pass-hands", "pass-hands-left", "pass-hands-right" } do
  phrase(name) { on = { "trick_won", "round_start", "adopt" } } -- only between tricks
end

--- Leading and following.

phrase "play" { waives = "follow-suit", uses_for_bans = FORCED }
phrase "on-cards" { when = "g.led and {named:g.trick.cards[1]}", text = "It goes by the card that was led to the trick." }

phrase "lead" {
  is = "act", on = "play", when = "not g.led and {cards}", waives = {}, example = "you can't lead an ace",
  says = { "lead [with] {cards}", "start/open/begin/lead a/the trick with {cards}", "lead off/out with {cards}", "{cards} <be>/get led" },
}
phrase "lead-when" {
  is = "act", on = "play", when = "not g.led and {cards} and {how}", waives = {},
  says = { "lead [with] {cards} {how}", "{cards} <be>/get led {how}" },
}
phrase "not-led" { means = "you may not lead {named}", says = {
  "{named} may not be led", "{named} <not> <be> led", "{named} <not> lead/start/open [a trick]",
} }
phrase "not-led-then" { means = "you may not lead {named} {how}", says = { "{named} may not be led {how}", "{named} <not> <be> led {how}" } }
phrase "not-led-yet" { means = "you may not lead {named} unless {named2} has been played", says = {
  "{named} may not be led until {named2} has been played",
  "{named} <not> <be> led until/before {named2} has_been_<played>/<be>_<played>/has_fallen/<be>_out",
} }
phrase "not-led-early" { means = "you may not lead {named} before trick {period}", says = {
  "{named} may not be led before trick {period}", "{named} <not> <be> led until/before the {period} trick",
} }
phrase "only-led" { means = "you may not lead a card other than {named}", says = {
  "only {named} may be led", "only {named} <may> <be> led", "[" .. YOU .. "] <may>_only/<must> lead [with] {named}",
} }
phrase "lead-same-suit" {
  is = "act", on = "play", waives = {},
  when = "not g.led and g.discard.count >= #g.seats and card.suit == g.discard.cards[g.discard.count - #g.seats + 1].suit",
  says = {
    "lead the same suit twice in a row", "lead [with] the same suit twice/again [<in-a-row>]", "lead [with] the same suit as the last/previous trick",
    "lead the same suit 2 tricks/times <in-a-row>",
  },
}
phrase "discard-off-suit" {
  is = "act", on = "play", when = "g.led and card.suit ~= g.led and {cards}", waives = {},
  says = { "throw off {cards}", "discard/dump/slough/sluff/throw_away {cards}", "play {cards} off suit" },
}
phrase "break-suit" {
  is = "act", on = "play", when = "g.led and card.suit ~= g.led", waives = "follow-suit",
  says = {
    "play off suit", "<play> a/any different/other suit", "break suit", "ignore [following] [the] suit [that was led]", "renege/revoke",
    "not/skip follow suit",
  },
}
phrase "fail-to-follow" { is = "event", on = "play", when = "g.led and card.suit ~= g.led", says = {
  "fail to follow suit", "<not>/do_not follow [suit]",
} }

phrase "as-lead" { is = "how", when = "not g.led", waives = {}, says = {
  "as the lead", "as/for a/the/your lead", "as the first card of/in a trick", "to start/open/lead a trick",
} }
phrase "first-trick" { is = "how", when = "g.discard.empty", waives = {}, says = {
  "on the first trick", "on/in/during/to/for the first/opening trick [of a/the/each round/hand]", "on/in trick 1",
} }
phrase "early-tricks" { is = "how", when = "g.discard.count < {number} * #g.seats", waives = {}, says = {
  "in the first {number} tricks", "on/in/during/for the first {number} tricks",
} }
phrase "before-trick" { is = "how", when = "g.discard.count < ({period} - 1) * #g.seats", waives = {}, says = {
  "before trick {period}", "before the {period} trick",
} }
phrase "trick-reached" { is = "condition", when = "g.discard.count >= ({period} - 1) * #g.seats", says = {
  "trick {period} has begun", "[it <be>] the {period} trick", "trick {period}",
} }
phrase "last-trick" { is = "how", when = "seat.hand.count == 1", waives = {}, says = { "on the last trick", "on/in/during/to the last/final trick" } }

phrase "can-follow" { is = "state", when = "g.led and seat.hand:has { suit = g.led }", says = {
  "hold the suit that was led", "can follow [suit]", "have the suit [that was] led",
} }
phrase "void" { is = "state", when = "g.led and not seat.hand:has { suit = g.led }", says = {
  "are void in the suit that was led", "<not> follow [suit]", "<be> void",
} }
phrase "has-fallen" {
  is = "condition", when = "(g.discard:has(function(laid) return {named:laid} end) or g.trick:has(function(laid) return {named:laid} end))",
  says = { "{named} has been played", "{named} has_been/<be> <played>", "{named} has fallen/gone/come_out", "someone has played {named}" },
}

phrase "free-suit" { means = "off follow-suit", example = "you don't have to follow suit", says = {
  "you need not follow suit", "[" .. YOU .. "] do_not/never/no_longer have/need to follow [the] [led/lead] suit [any_more]",
  "<nobody> has/needs to follow suit",
  "following suit <be> optional/not_required/not_needed/not_necessary/not_compulsory", "no [more] [need to] following suit",
  "[" .. YOU .. "] <may> <play> any suit [you/they want/like] [<any-time>]",
} }
phrase "strict-suit" { means = "on follow-suit", says = { "you must follow suit", "[" .. YOU .. "] <must> follow suit [again] " .. IF_YOU_CAN } }

phrase "must-dump" {
  uses = FORCED,
  says = {
    "you must throw off {named} if you cannot follow suit",
    "<if> you <not>_follow/<be>_void [suit] you <must> <play>/dump/discard {named} " .. IF_YOU_CAN .. " [if you have 1/it/any]",
    "[" .. YOU .. "] <must> <play>/dump/discard {named} <if> you <not>_follow/<be>_void [suit]",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return g.led and move.card.suit ~= g.led and not ({named:move.card}) end,
      check = function(g, move)
        if move.seat.hand:has(function(card) return {named} end) then return {says} end
      end,
    }]],
}
phrase "must-shed" { means = "you must play {named} whenever possible", says = {
  "{named} must be played at the first chance",
  "[" .. YOU .. "] <must> <play>/dump/discard/get_rid_of {named} at the first/earliest chance/opportunity [you get]",
  "{named} <must> <be> <played>/dumped/discarded at the first/earliest chance/opportunity",
  "[" .. YOU .. "] <must> dump/discard/get_rid_of {named} as soon as possible/you_can",
} }

for name, test in pairs { lowest = "<", highest = ">" } do
  local function demand(verb, when, says)
    phrase(verb .. "-" .. name) { says = says, uses = FORCED, text = "You still choose the suit, if you may. It starts with the second trick.", script = ([[
      rule "{rule}" {
        text = {says},
        on = "play",
        when = function(g) return not g.discard.empty%s end,
        check = function(g, move)
          local function comes_first(card) return card.suit == move.card.suit and card.value %s move.card.value end
          if move.seat.hand:has(comes_first) then return {says} end
        end,
      }]]):format(when, test) }
  end
  local card = " your/the " .. name .. " card [you have] [of/in a/the/that suit]"
  demand("play", "", { "you must play your " .. name .. " card of a suit", "[" .. YOU .. "] [always] <must> play" .. card })
  demand("lead", " and not g.led", { "you must lead your " .. name .. " card of a suit", "[" .. YOU .. "] [always] <must> lead [with]" .. card })
end

phrase "must-beat" {
  uses = FORCED,
  text = "It binds only a player who can follow suit with a card that would be winning.",
  says = {
    "you must beat the best card of the trick if you can", "[" .. YOU .. "] <must> [try to] win/take/head the/a trick " .. IF_YOU_CAN,
    "[" .. YOU .. "] <must> beat the highest/best/winning/top card [played/so_far] [of/in/on the trick/table] " .. IF_YOU_CAN,
    "[" .. YOU .. "] <must> play/go higher " .. IF_YOU_CAN,
    "[" .. YOU .. "] <must> play a higher card " .. IF_YOU_CAN, "no ducking",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return g.led and g.best.suit == g.led and (move.card.suit ~= g.led or move.card.value < g.best.value) end,
      check = function(g, move)
        local function is_higher(card) return card.suit == g.led and card.value > g.best.value end
        if move.seat.hand:has(is_higher) then return "You must beat " .. g.best .. "." end
      end,
    }]],
}

--- Trumps.

local TRUMPS = "trumps/the_trumps/the_trump_suit/trump_suit"
local function trumps(name, suit, says, text)
  phrase(name) { says = says, text = text, script = ([[
    rule "{rule}" {
      text = {says},
      on = { "round_start", "settle" },
      after = function(g) g.trumps = %s end,
    }]]):format(suit) }
end
trumps("trumps", "{suit}", {
  "{suit} are trumps", "{suit} <be> [always/now] " .. TRUMPS, TRUMPS .. " <be> [always/now] {suit}", "make {suit} " .. TRUMPS,
  "play with {suit} as " .. TRUMPS,
  "{suit} trump/beat everything/all/anything/all_other_suits/every_other_suit/the_other_suits/any_other_suit [else]",
})
trumps("no-trumps", "nil", {
  "there are no trumps", "[play] [with] no trumps [suit]", "play without trumps", "there <be> no trump suit", "nothing <be> trumps",
})
trumps("rotating-trumps", '({ "clubs", "diamonds", "hearts", "spades" })[(g.round - 1) % 4 + 1]', {
  "trumps change each round", "[the] trumps [suit] rotate/change/cycle each/every round/hand/deal", "[the] trumps [suit] rotate", "rotating trumps",
}, "They go clubs, diamonds, hearts, spades.")
phrase "trumps" { example = "spades are trumps" }
phrase "rotating-trumps" { needs = "french-deck" }

phrase "make-trumps" { is = "effect", on = "play", after = "g.trumps = card.suit", text = "That lasts for the round.", says = {
  "make its suit trumps", "make that/the/your suit " .. TRUMPS, "change [the] trumps [suit] to its/that suit",
} }
phrase "suit-becomes-trumps" { is = "clause", on = "play", after = "g.trumps = card.suit", text = "That lasts for the round.", says = {
  "its suit becomes trumps", "its/that suit becomes/<be> " .. TRUMPS,
} }
phrase "play-trump" { is = "act", on = "play", when = "card.suit == g.trumps", waives = "follow-suit", says = {
  "play a trump", "<play> trumps", "trump/ruff [in]",
} }
phrase "lead-trump" { is = "act", on = "play", when = "not g.led and card.suit == g.trumps", waives = {}, says = {
  "lead a trump", "lead [with] [a] trumps",
} }
phrase "trumps-broken" { is = "condition", when = "g.trumps and g.discard:has { suit = g.trumps }", says = {
  "trumps are broken", "trumps have been broken/played", "a trump has been played",
} }
phrase "must-trump" {
  uses = FORCED,
  says = { "you must play a trump if you cannot follow suit", "[" .. YOU .. "] <must> trump/ruff/play_a_trump/play_trumps <if> you/they can/<not>_follow [suit]",
    "<if> you <not> follow [suit] you <must> trump/ruff/play_a_trump " .. IF_YOU_CAN },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return g.led and g.trumps and move.card.suit ~= g.led and move.card.suit ~= g.trumps end,
      check = function(g, move)
        if move.seat.hand:has { suit = g.trumps } then return "You must play a trump." end
      end,
    }]],
}

--- Which card wins.

--- A rule that lets `card` beat `best`, and keeps them from being beaten the other way round.
local function beats(name, says, text, higher, lower)
  phrase(name) { says = says, text = text, script = ([[
    rule "{rule}" {
      text = {says},
      on = "play", waives = "best-card",
      when = function(g, move)
        local card, best = move.card, g.best
        return best and (%s or %s)
      end,
      effect = function(g, move)
        local card, best = move.card, g.best
        if %s then g.best, g.taker = card, move.seat end
      end,
    }]]):format(higher, lower, higher) }
end
beats("always-wins", {
  "{named} wins any trick", "{named} [always/automatically] win/take the/a/any/every/its trick", "{named} always wins",
  "{named} [always] beat everything/anything/any_card/all_other_cards/every_other_card [else]", "{named} <be> the highest/top/best trump",
}, "It must still follow suit. Of two, the first wins.", "{named} and not ({named:best})", "{named:best}")
beats("never-wins", { "{named} never wins a trick", "{named} <not>/never/do_not win/take a/the/any trick", "{named} always lose [the trick]" },
  "If it is led, the next card beats it.", "{named:best} and not ({named})", "{named}")
beats("beats-in-suit", { "{named} beats {named2} of the same suit", "{named} [<may>] beat {named2}" }, nil,
  "card.suit == best.suit and {named} and {named2:best}", "card.suit == best.suit and {named2} and {named:best}")
beats("beats-any-suit", { "{named} beats {named2} of any suit", "{named} [<may>] beat {named2}" }, nil, "{named} and {named2:best}", "{named2} and {named:best}")
beats("suit-blind", { "the highest card of any suit wins the trick", "[the] highest card wins [the trick] regardless_of/whatever/no_matter [the/its] suit" },
  "Of two, the first wins.", "card.value > best.value", "true")
beats("lowest-wins", {
  "the lowest card of the suit wins the trick", "[the] lowest/low card [of the [led] suit [led]] win/take [the/a/each trick]", "low beats high",
  "[the] [card] ranks <be> reversed",
}, nil, "card.suit == best.suit and card.value < best.value", "card.suit == best.suit")

local function reorder(name, value, says)
  phrase(name) { says = says, script = ([[
    rule "{rule}" {
      text = {says},
      cards = function(card) return {named} end,
      become = { value = function(card) return card.value %s end },
    }]]):format(value) }
end
reorder("ranks-low", "- 13", {
  "{named} is the lowest of its suit", "{named} <be>/count/count_as [always/now] low/lowest/the_lowest [card/rank] [not high]", "{named} low",
})
reorder("ranks-high", "+ 13", {
  "{named} is the highest of its suit", "{named} <be>/count/count_as [always/now] high/highest/the_highest [card/rank]", "{named} high",
})

--- Taking tricks.

local IS_TAKEN = "<be>/get taken/won/captured"
phrase "trick_won-event" { is = "impossible", text = 'Say "when you take a trick".' }
phrase "take-trick" { is = "event", on = "trick_won", says = {
  "take a trick", WIN .. " a/any/the/each trick", "a/the trick " .. IS_TAKEN, "each/every trick [that] you/they " .. WIN,
} }
phrase "take-cards" {
  is = "event", on = "trick_won", when = "g.trick:has(function(taken) return {named:taken} end)",
  text = "It counts once for a trick, however many of them are in it.",
  says = {
    "take {named}", TAKE .. " {named} [in a trick]", WIN .. " a/the trick with {named} in it", WIN .. " a/the trick containing {named}",
    "{named} " .. IS_TAKEN,
  },
}
phrase "win-with" { is = "event", on = "trick_won", when = "{named:g.best}", says = {
  "win a trick by playing {named}", "win/take a/the trick with/using {named}", "win with {named}", "{named} win/take a/the trick",
} }
phrase "take-first-trick" { is = "event", on = "trick_won", when = "g.discard.empty", says = {
  "take the first trick", "[" .. WIN .. "] [the] first/opening trick [of a/the/each round/hand]",
} }
phrase "take-last-trick" {
  is = "event", on = "trick_won", when = "seat.hand.empty", example = "whoever takes the last trick gets 5 points",
  says = { "take the last trick", "[" .. WIN .. "] [the] last/final trick [of a/the/each round/hand]" },
}
phrase "take-nth-trick" { is = "event", on = "trick_won", when = "g.discard.count == ({period} - 1) * #g.seats", says = {
  "take trick {period}", WIN .. " the {period} trick",
} }

local IN_A_ROUND = "[at all] [in/during/for a/the/that/1 [whole] round/hand] [all round]"
local function at_scoring(name, when, says, setup) phrase(name) { is = "event", on = "score", each = true, when = when, setup = setup, says = says } end
at_scoring("take-no-tricks", "seat.tricks == 0", {
  "take no tricks in a round", WIN .. " no/0 tricks " .. IN_A_ROUND, "do_not/never/fail_to " .. WIN .. " a/any/a_single tricks " .. IN_A_ROUND,
  "end/finish a/the round/hand with no/0 tricks", "go/finish a/the [whole] round/hand without [taking/winning] a/any tricks",
  "a round/hand with_no/without/without_any/without_a tricks",
})
at_scoring("take-so-many-tricks", "seat.tricks > 0 and seat.tricks {amount}", {
  "take {amount} tricks in a round", WIN .. " {amount} <singular> tricks " .. IN_A_ROUND,
})
at_scoring("take-every-trick", "seat.tricks > 0 and seat.tricks * #g.seats == g.discard.count", {
  "take every trick of a round", WIN .. " all [of] [the] tricks " .. IN_A_ROUND, WIN .. " every [single] trick " .. IN_A_ROUND,
})
for name, pick in pairs { most = "max", fewest = "min" } do
  at_scoring("take-" .. name .. "-tricks", "seat.tricks == " .. name,
    { "take the " .. name .. " tricks in a round", WIN .. "/have [the] " .. (name == "most" and "most" or "fewest/least") .. " tricks " .. IN_A_ROUND },
    ("local %s = seat.tricks\nfor _, each in ipairs(g.seats) do %s = math.%s(%s, each.tricks) end"):format(name, name, pick, name))
end
phrase "tricks-so-far" { is = "state", when = "seat.tricks {amount}", says = {
  "have {amount} tricks so far", "have [already] [taken/won] {amount} tricks [already]",
} }

phrase "trick-over" { means = "when you take a trick, everyone passes {count} cards to the left", says = {
  "after each trick everyone passes {count} cards left", "after each/every trick <everyone> pass {count} [cards] <leftward>",
} }
phrase "holder-leads" { means = "whoever has {named} starts", text = "They need not lead that card.", says = {
  "whoever holds {named} leads", "whoever/the_<player>_who has/holds {named} leads [first/the_first_trick]",
  "[the] <player> with/holding {named} leads [first/the_first_trick]",
} }
phrase "go-first" { says = { "lead first", "lead [to] the first trick" } }
for rank, words in pairs { highest = "most/highest", lowest = "fewest/least/lowest" } do
  phrase(rank .. "-leads") { means = "whoever has the " .. rank .. " score starts", says = {
    "the " .. rank .. " total leads", "whoever_has/the_<player>_with the " .. words .. " points/score/total leads [first/the_first_trick]",
  } }
end
phrase "next-leads" { means = "when you take a trick, the next player leads to the next trick", says = {
  "the player after a trick 's winner leads", "the <player> after/to_the_left_of/left_of the [trick] winner leads [the next trick]",
} }
phrase "score-double" { is = "effect", on = { "play", "trick_won", "round_start", "adopt" }, says = "double your points/score [for/in the/that hand]" }
phrase "lead-next" { is = "effect", on = "trick_won", after = "g:end_turn(seat)", says = {
  "lead to the next trick", "lead [to] [the] next [trick]",
} }

local WORTH = "<be>_worth/count/count_for/count_as/score/<be>"
local POINTS = "{points} [extra] [points] [extra] [each]"
phrase "trick-bonus" { means = "when you take a trick, you score {points} points", needs = "scored trick",
  says = { "each trick is worth {points} points more", "[each/every/a/all] tricks " .. WORTH .. " {points} more/extra [points] [each]" } }
-- Where tricks score already, "worth 2" would mean 2 in all, so these are left out.
phrase "trick-worth" { lacks = "scored trick", means = "when you take a trick, you score {points} points", text = "That comes on top of any other points.", says = {
  "each trick is worth {points} points", "[each/every/a/all] tricks [you take/win] [also] " .. WORTH .. " " .. POINTS,
  "[you get/score] {points} points per/a/for_each/for_every trick [you take/win]",
} }
phrase "trick-worth-one" { lacks = "scored trick", means = "when you take a trick, you score 1 point", says = {
  "each trick is worth a point", "[each/every/a/all] tricks [you take/win] [also] " .. WORTH .. " a point [each]",
  "[you get/score] a point per/a/for_each/for_every trick [you take/win]",
} }
for _, which in ipairs { "first", "last" } do
  phrase(which .. "-trick-worth") { means = "when you take the " .. which .. " trick, you score {points} points", text = "That comes on top of any other points.", says = {
    "the " .. which .. " trick is worth {points} points",
    "[the] " .. (which == "last" and "last/final" or which) .. " trick " .. WORTH .. " " .. POINTS,
  } }
end
phrase "trick-costs" { means = "when you take a trick, you take a penalty of {count} points", says = {
  "each trick counts {count} points against you", "[each/every/a/all] tricks [you take/win] counts/<be> {count} [points] against you",
} }
for which, event in pairs { a = "a trick", first = "the first trick", last = "the last trick" } do
  local winner = "the winner of " .. (which == "a" and "a/each/every/the trick" or event)
  phrase("winner-of-" .. which) { means = "when you take " .. event .. ", you score {points} points", says = {
    "the winner of " .. event .. " scores {points} points", winner .. " gets/scores/takes {points} [extra] [points]",
  } }
end
phrase "no-tricks-worth" { means = "when you take no tricks in a round, you score {points} points", says = {
  "a round with no tricks is worth {points} points", "[taking/winning] no tricks " .. IN_A_ROUND .. " " .. WORTH .. " " .. POINTS,
} }
