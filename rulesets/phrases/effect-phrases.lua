library { text = "Words for what a rule can make players do." }

local CARDS = "[penalty/new] cards"
local FROM_STOCK = "[from/off the <stock>] [as a penalty]"
local BOTH_HOLD_CARDS = "A player with no cards is left out."

phrase "draw-cards" { is = "penalty", after = "seat:draw({count})", with = { count = 1 }, says = {
  "draw {count} cards", "draw/pick_up/take/get/pick/grab/receive/eat {count} " .. CARDS .. " [each] " .. FROM_STOCK, "draw/pick_up/take {count} [each] " .. FROM_STOCK,
  "draw/pick_up again/a_new_1/a_replacement", "take/get a penalty",
} }
phrase "draw-in-all" { is = "effect", on = "{draw}", after = "seat:draw({number} - 1)", says = {
  "draw {number} cards in all", "<draw> {number} [cards] instead [of 1/a_card]", "<draw> {number} [cards] at_a_time/in_total/altogether",
} }
phrase "draw-besides" { is = "effect", on = "{draw}", after = "seat:draw({number})", says = "draw {number} cards besides" }
phrase "draw-as-many" { is = "penalty", on = "{play}", after = "seat:draw(card{scale} or 0)", says = {
  "draw that many cards", "<draw> that_many/that_number_of [cards]", "<draw> as many cards as its/the number/value [on the card]",
} }
phrase "draw-until" { is = "penalty", says = { "draw until drawing {named}", "[keep] <draw> [cards] until/till you/they get/draw/find/hit {named}" }, after = [[
  while seat:draw(1) > 0 do
    local drawn = seat.hand.top
    if {named:drawn} then break end
  end]] }
phrase "draw-up-to" { is = "effect", after = "seat:draw(math.max(0, {number} - seat.hand.count))", says = {
  "draw up to a hand of {number}", "<draw> back up to {number} [cards]", "<draw> until you/they have {number} [cards]", "refill [your hand] to {number} [cards]",
} }

phrase "hold-exactly" { is = "effect", on = "round_start", says = "hold just {number} cards", after = [[
  seat:draw(math.max(0, {number} - seat.hand.count))
  while seat.hand.count > {number} do g:move(seat.hand.top, seat.stock, "under") end]] }

phrase "miss" { is = "penalty", with = { count = 1 }, uses = "shipped:missed-turns",
  says = {
    "miss {count} turns", "miss/lose/skip/forfeit/sit_out [your/the] [next] {count} turns/goes", "miss/lose/skip/forfeit/sit_out your/the [next] turn/go",
    "sit out [for] {count} turns/goes",
  },
  after = "seat.turns_to_miss = seat.turns_to_miss + {count}", for_next = "g:skip()" }
phrase "skip-players" { is = "effect", after = "for _ = 1, {number} do g:skip() end", says = "skip the next {number} players" }

phrase "go-again" { is = "effect", never_declined = true, after = 'g:cancel("skips")\ng:end_turn(seat)', says = {
  "go again", "play again", "get/take/have/earn another/an_extra/an_additional/a_free/a_second/a_bonus/1_more turn/go", "play/lay another/a_second/an_extra/1_more card", "go/play twice",
  "take/get/have 2 turns/goes [<in-a-row>]",
  "keep your turn", "go/play next", "skip everyone/everybody [else]",
} }
phrase "go-first" { is = "effect", on = "round_start", after = "g.turn = seat", says = { "go first", "start/begin", "play/move first" },
  text = "Of several such players, the last in seat order does." }
phrase "end-turn" { is = "clause", after = "g:end_turn()", says = { "the turn ends", "your turn/go ends/is_over [immediately]", "end your/the turn/go" } }
phrase "keep-turn" { is = "clause", on = "move", after = 'g:cancel("turn")', says = { "the turn goes on", "your turn goes_on/continues/does_not_end" } }
phrase "redeal" { is = "clause", after = "g:redeal()", says = { "the cards are dealt again", "redeal [the cards/round/hand]", "deal again", "[the] round/hand <be> redealt" } }
phrase "reverse" { is = "clause", after = "g:reverse()", says = {
  "play reverses", "[the] <direction> reverses/changes/flips/switches/turns_around", "[the] <direction> <be>/gets reversed/changed/flipped/switched",
  "play/it/we/the_game goes [back] the other/opposite way/direction [round/around]", "play/it/we/the_game changes/switches/reverses direction",
} }

phrase "swap" { is = "effect", with = { who = "chosen" }, when = "not seat.hand.empty", text = BOTH_HOLD_CARDS,
  says = { "swap hands [with {who}]", "swap/trade/switch/exchange [your] [whole/entire] hands/cards_<plural> [with/for {who} ['s [hand/cards]]]", "swap/trade/switch with {who}" },
  after = [[
    if not {who}.hand.empty then
      g:exchange(seat.hand, {who}.hand)
      g:tell(seat .. " swaps hands with " .. {who} .. ".")
    end]] }

local function pass_hands(name, step, where, says)
  phrase(name) { is = "clause", when = "not seat.hand.empty", says = says, after = ([[
    for places = 1, #g.seats - 1 do g:exchange(seat.hand, seat:plus(%s).hand) end
    g:tell("Every hand moves one seat %s.")]]):format(step, where) }
end
local HANDS_MOVE = "[all/every/everyone_'s/the] [the] hands move/rotate/pass/shift/go/<be>_passed/get_passed [1 seat/place]"
pass_hands("pass-hands", "places * g.direction", "on", { "every hand moves one seat on", HANDS_MOVE .. " [<along>]" })
pass_hands("pass-hands-left", "places", "to the left", { "every hand moves one seat to the left", HANDS_MOVE .. " <leftward>" })
pass_hands("pass-hands-right", "-places", "to the right", { "every hand moves one seat to the right", HANDS_MOVE .. " <rightward>" })

local function pass_cards(name, step, says)
  phrase(name) { is = "clause", when = "not seat.hand.empty", says = says, after = ([[
    local passed = g:ask_all(g.seats, "Which do you pass?", some_cards { min = {count}, max = {count} })
    for _, giver in ipairs(g.seats) do
      if passed[giver] then g:move(passed[giver], giver:plus(%d).hand) end
    end]]):format(step) }
end
pass_cards("pass-cards-left", 1, { "everyone passes {count} cards to the left", "<everyone> [<must>] pass {count} [cards] <leftward>" })
pass_cards("pass-cards-right", -1, { "everyone passes {count} cards to the right", "<everyone> [<must>] pass {count} [cards] <rightward>" })

local OWN_CARDS = "{count} [of your] cards [of your choice] [from your hand]"
phrase "give" { is = "effect", with = { who = "chosen", count = 1 }, when = "seat.hand.count > {count}", text = "The giver picks, and never gives their last card.",
  says = {
    "give {count} cards [to {who}]", "give/pass/hand [away] " .. OWN_CARDS .. " to {who}", "give/pass/hand {who} " .. OWN_CARDS, "give away " .. OWN_CARDS, "give " .. OWN_CARDS .. " away",
  },
  after = [[
    g:move(g:ask(seat, "What do you give to " .. {who} .. "?", some_cards { min = {count}, max = {count} }), {who}.hand)
    g:tell(seat .. " gives " .. {who} .. " {count} from their hand.")]] }
phrase "steal" { is = "effect", with = { who = "chosen", count = 1 }, text = "The cards are taken blind, and never a last card.",
  says = { "steal {count} cards [from {who}]", "steal/take/draw/pick {count} [random] cards [at random] from/off {who} ['s hand]", "steal {count} random cards" },
  after = [[
    for _ = 1, math.min({count}, {who}.hand.count - 1) do g:move(g:random({who}.hand.cards), seat.hand) end
    g:tell(seat .. " takes from " .. {who} .. "'s hand.")]] }
phrase "trade" { is = "effect", with = { who = "chosen" }, when = "not seat.hand.empty", text = "Each picks the card that they give.",
  says = { "trade one card [with {who}]", "swap/trade/exchange/switch a/1 card [with {who}]" },
  after = [[
    local given = g:ask_all({ seat, {who} }, "Which card do you trade?", a_card {})
    if given[seat] and given[{who}] then
      g:move(given[seat], {who}.hand)
      g:move(given[{who}], seat.hand)
    end]] }

local UNDER = "They go under the pile, where they do nothing, and a last card is always kept."
phrase "discard" { is = "effect", with = { count = 1 }, when = "seat.hand.count > {count}", text = UNDER,
  says = { "discard {count} cards", "discard/dump/ditch/get_rid_of/throw_away/throw_out/burn/shed {count} [of your] [extra/more/other] cards [of your choice] [from your hand]",
    "discard {count} [more]", "discard any [other] card" },
  after = [[
    g:move(g:ask(seat, "What do you discard?", some_cards { min = {count}, max = {count} }), {heap}, "under")
    g:tell(seat .. " discards {count} from their hand.")]] }
phrase "discard-all" { is = "effect", text = UNDER, says = { "discard every held {named}", "discard/dump/get_rid_of all [of] [your] [other] {named}" }, after = [[
  for _, held in ipairs(seat.hand.cards) do
    if seat.hand.count > 1 and {named:held} then g:move(held, {heap}, "under") end
  end]] }
phrase "discard-alike" { is = "effect", on = "{play}", text = UNDER,
  says = { "discard every card of the same {field}", "discard/dump/get_rid_of all/every [of] [your] [other] cards of that/the_same/its {field}" }, after = [[
  for _, held in ipairs(seat.hand.cards) do
    if seat.hand.count > 1 and card{field} and held{field} == card{field} then g:move(held, {heap}, "under") end
  end]] }
phrase "take-pile" { is = "penalty", text = "Its top card stays.", says = { "pick up the pile", "pick_up/take/draw the [whole/entire] [discard] pile" }, after = [[
  local kept = {heap}.top
  if kept then
    g:move({heap}, seat.hand)
    g:move(kept, {heap})
  end]] }
phrase "new-hand" { is = "effect", text = "The old one is shuffled into the draw pile.", says = {
  "draw a new hand", "get/take/draw a [whole] new/fresh hand", "redraw/replace/mulligan your [whole/entire] hand", "swap/trade/throw_in/turn_in your hand for a new 1",
  "discard your [whole/entire] hand and draw a new 1/hand", "shuffle your hand [back] into the <stock> and draw/redraw [a new 1/hand]",
}, after = [[
  local size = seat.hand.count
  g:move(seat.hand, seat.stock)
  g:shuffle(seat.stock)
  seat:draw(size)]] }
phrase "shuffle-stock" { is = "clause", after = "g:shuffle(seat.stock)", says = {
  "the draw pile is shuffled", "shuffle/reshuffle the <stock>", "the <stock> <be>/gets shuffled/reshuffled",
} }
phrase "shuffle-hands" { is = "clause", text = "Everyone gets as many as they had.", says = {
  "all hands are shuffled together", "shuffle/mix [all] [the] [everyone_'s] hands [together] [and redeal/deal_them_again/deal_them_out]",
  "[all/the/everyone_'s] hands <be>/get shuffled/mixed [together] [and redealt/dealt_again]",
}, after = [[
  local pool, owners = {}, {}
  for _, owner in ipairs(g.seats) do
    for _, held in ipairs(owner.hand.cards) do pool[#pool + 1], owners[#owners + 1] = held, owner end
  end
  for _, owner in ipairs(owners) do g:move(table.remove(pool, g:random(#pool)), owner.hand) end
  g:tell("All hands are shuffled together.")]] }

phrase "look" { is = "effect", never_declined = true, after = "g:show_hand({who}, seat)", says = {
  "look at the hand of {who}", "look_at/see/peek_at/view/check {who} 's hand/cards_<plural>", "see/peek_at the hand/cards of {who}",
} }
phrase "show-hand" { is = "effect", after = "g:show_hand(seat)", says = {
  "show your hand", "show/reveal [everyone/us] your hand/cards_<plural> [to everyone/everybody/the_table/all]",
} }
phrase "show-hand-to" { is = "effect", after = "g:show_hand(seat, {who})", says = { "show your hand to {who}", "show/reveal your hand/cards_<plural> to {who}", "show {who} your hand/cards_<plural>" } }
phrase "peek" { is = "effect", never_declined = true, when = "not seat.stock.empty", after = "g:show(seat.stock.top, seat)", says = {
  "look at the top of the draw pile", "look_at/see/peek_at the top/next [card] [of/in/on the <stock>]",
} }

phrase "score" { is = "effect", never_declined = true, with = { points = 1 }, after = "g:score(seat, {points})", needs = "{scored}", says = {
  "score {points} points", "score/get/gain/earn/take/win/receive/add {points} [extra/bonus/more] points [extra/bonus] [to your score/total]", "score/get {points}",
  "score/get/gain/earn a {points} point bonus", "score/get/gain/earn a bonus of {points} [points]",
  "score/get/gain/earn/take a/an_extra [bonus] point",
} }
phrase "cost" { is = "effect", after = "g:score(seat, {against}{number})", needs = "{scored}", says = {
  "take a penalty of {number} points", "take/get {number} penalty points", "take/get a {number} point penalty", "<be> penalized/penalised/fined {number} points", "pay {number} points",
} }
phrase "score-per-card" { is = "effect", needs = "{scored}", after = "g:score(seat, {points} * seat.hand:how_many(function(held) return {cards:held} end))", says = {
  "score {points} points for holding {cards}", "score/get/take {points} [extra] [points] for/per {cards} [left/still] [in your hand]",
} }
phrase "lose-per-card" { is = "effect", needs = "{scored}", after = "g:score(seat, -{count} * seat.hand:how_many(function(held) return {cards:held} end))", says = {
  "lose {count} points for holding {cards}", "lose {count} [points] for/per {cards} [left/still] [in your hand]",
} }
phrase "set-score" { is = "effect", after = "seat.score = {number}", needs = "{scored}", says = {
  "go back to {number} points", "go/drop/fall [back] [down] to {number} [points]", "[<be>/get] reset to {number} [points]", "reset your score/total to {number}",
} }
phrase "score-double" { is = "effect", on = { "{play}", "adopt", "round_start", "turn_start", "turn_end" }, after = "seat.scores_double = true", uses = "shipped:last-round", needs = "{rounds}", says = {
  "score double for the round", "score/get/earn/win double [the] [points] [for/in] [the/that/this round]", "double your points/score for the/that/this round",
} }
phrase "halve-score" { is = "effect", after = "seat.score = math.floor(seat.score / 2)", needs = "{scored}", says = { "halve your total", "halve your score/points", "lose half [of] your points/score" } }
phrase "win-the-round" { is = "effect", after = "g:end_round(seat)", needs = "{rounds}", says = { "win the round", "[instantly/automatically] win the round/hand [instantly/immediately]" } }
phrase "win-the-game" { is = "effect", after = "g:end_game { winners = seat }", says = { "win the game", "[instantly/automatically] win the [whole] game [instantly/immediately/outright]", "win outright/instantly" } }
phrase "end-round" { is = "clause", after = "g:end_round()", needs = "{rounds}", says = { "the round ends", "the round/hand ends/is_over [immediately]", "end the round/hand" } }

local WHEN_TO_SAY = 'Type "say" and the words before your move. Afterwards is in time until the next move, but bots do not wait, and never say it.'
local OR_DRAW = "[or [else] [you/they] [<must>] <draw> {count} [penalty] [cards]]"
phrase "must-say" { is = "effect", with = { count = 1 }, text = WHEN_TO_SAY, uses = { "shipped:talk", "shipped:sayings" },
  says = { "must say {text} or draw {count} cards", "<say> {saying} " .. OR_DRAW },
  after = [[g:raise("must_say", seat, {text}, {count})]] }
phrase "name-card" { is = "effect", on = "{play}", with = { count = 1 }, text = WHEN_TO_SAY, uses = { "shipped:talk", "shipped:sayings" },
  says = { "must name the card or draw {count} cards", "name/announce/call_out it/the_card [out_loud/aloud] " .. OR_DRAW, "<say> its/the_card_'s name [out_loud/aloud] " .. OR_DRAW },
  after = [[g:raise("must_say", seat, card.face, {count})]] }
for _, name in ipairs { "must-say", "name-card" } do
  phrase(name) { needs = "say", lacks = "talk", uses = "shipped:sayings" }
end
