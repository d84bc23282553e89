library { text = "Pieces of patterns, and ways to declare phrases, that the shedding games share." }

local words = {}

words.YOU = "you/we/they/players/someone/anyone/a_player/<everyone>"
words.YOU_MAY = "[" .. words.YOU .. "] <may>/let_people/let_players/allow_players_to"
words.YOU_MUST = "[" .. words.YOU .. "] <must>"
words.YOU_MAY_NOT = "[" .. words.YOU .. "] <not>"
words.NEED_NOT = "[" .. words.YOU .. "] do_not_have_to/do_not_need_to/need_not/no_longer_have_to/never_have_to/<be>_not_forced_to/no_need_to"
words.IF_STUCK = "<if> " .. words.YOU .. " can_not_play/can_not_go/can_not_match/have_nothing_to_play/have_no_playable/have_no_move/<be>_stuck [a/any] [card/anything]"
words.AT_ONCE = "at_once/together/at_the_same_time/in_1_go/in_1_turn/on_1_turn/in_the_same_turn/on_the_same_turn/in_a_single_turn/all_at_once/simultaneously/as_1_play"
words.DRAWN = "the/a drawn_card/card_you_drew/card_you_just_drew/card_that_you_drew/card_that_you_just_drew/card_you_picked_up/card_you_just_picked_up/card_you_have_just_drawn"
words.THAT_TURN = "[right_away/straight_away/immediately/at_once/on_the_same_turn/in_the_same_turn/that_turn/the_same_turn]"
words.MATCHING = { "match", "same-color", "next-number", "suit-or-rank" } -- the rules that say which cards go
words.A = "[a/the/any/another/your/all]"

local COMMON_WAYS = 5 -- each answer's list of patterns starts with this many common ones

--- A list of patterns, followed by those that are made from each name: `form` has %s in the name's place.
local function with_names(says, form, names)
  local all = { unpack(says or {}) }
  all[#all + 1] = form:format(names)
  return all
end

--- Declares the sentences that add a house rule (`says`) and drop it (`drops`). `called` is a pattern for its name.
function words.house_rule(name, keys)
  local adds = with_names(keys.says, "[we] [play/play_with/use/allow/add/enable/turn_on] [the] %s [rules]", keys.called)
  phrase(name) { means = "add " .. name, text = keys.text, example = keys.example,
    says = with_names(adds, "[the] %s [rules] <fine>/<be>_on/on/<be>_in/applies", keys.called) }

  local drops = with_names(keys.drops, "no/without/play_without/ban/turn_off/stop [more] [the] %s [rules] [allowed]", keys.called)
  phrase("no-" .. name) { means = "drop " .. name, says = with_names(drops, "[the] %s [rules] <banned>/<be>_off/off", keys.called) }
end

--- The script of a sentence that changes a setting in a way that no `set` line can.
function words.setting(assignment)
  return "set { " .. assignment .. ' }\nrule "{rule}" { text = {says}, on = "setup", after = function(g) g:tell({says}) end }'
end

--- The script of a sentence that refuses a play of which `test` holds.
function words.ban(test)
  return ([[
    rule "{rule}" {
      text = {says},
      on = "play",
      when = function(g, move) return %s end,
      check = function() return "House rule: " .. {says} end,
    }]]):format(test)
end

--- Declares the sentences that narrow what a wild card's player may name. `keys.field` is "color" or "suit", `keys.all` its
--- values, `keys.wild` a pattern for such a card, `keys.when` a test of it, and `keys.waives` the rule that asks as usual.
--- `keys.first` is anything else that that rule does.
function words.naming(keys)
  local field, may_not = keys.field, words.YOU_MAY_NOT .. " name/pick/choose/call/declare/change_to/switch_to "
  local function narrow(name, banned, says)
    local fills = { FIELD = field, BANNED = banned, WHEN = keys.when, WAIVES = keys.waives, FIRST = keys.first and "\n          " .. keys.first or "" }
    phrase(name) { says = says, with = { all = keys.all }, script = (([[
      rule "{rule}" {
        text = {says},
        on = "play", waives = "WAIVES?",
        when = function(g, move) return WHEN end,
        effect = function(g, move)FIRST
          local choices = {}
          for _, choice in ipairs({all}) do
            if choice ~= BANNED then choices[#choices + 1] = choice end
          end
          g.FIELD = g:ask(move.seat, "Which FIELD?", a_word { name = "FIELD", from = choices })
        end,
      }]]):gsub("%u%u+", fills)) }
  end
  local with_wild, same = " [with/on/after " .. keys.wild .. "]", "the same/current " .. field .. " [again]"
  narrow("name-another", "g." .. field, {
    "the " .. field .. " that is named must be a new one", may_not .. same .. with_wild, "<when> you <play> " .. keys.wild .. " " .. may_not .. same,
    keys.wild .. " <must> change the " .. field,
      "<when> you <play> " .. keys.wild .. " you <must> change_the/pick_a_different/choose_a_different/name_a_different " .. field,
  })
  narrow("never-name", "{" .. field .. "}", {
    "{" .. field .. "} may never be named", may_not .. "{" .. field .. "} with/on/after " .. keys.wild,
    words.YOU_MAY_NOT .. " name/choose/declare {" .. field .. "}",
    keys.wild .. " <not> change [the " .. field .. "] to {" .. field .. "}",
  })
end

--- Declares the sentences that let some cards answer one that is aimed at their player. `hit.words` names that card in the
--- read-back, `hit.also` is a wider pattern for it, and `hit.test` is a test of it.
function words.answers(name, hit)
  local with, it = words.YOU_MAY, hit.also or hit.words
  local if_hit = "<if> [you/someone/a_player] <be>_hit_with/<be>_hit_by/get_hit_with/get_hit_by/get/<be>_given/play/put_down " .. it
    .. " [on/against/at you] [then] you <may>"

  local function answer(event, text, says)
    local function declare(suffix, waived, patterns, note)
      -- A Skip that moves the penalty has been spent on its own player.
      local waives = event == "block" and { "only-an-answer", unpack(waived) } or { "only-an-answer", "skip", "reverse-skips", unpack(waived) }
      phrase(name .. "-" .. event .. suffix) {
        says = patterns, text = text .. note .. (hit.text or ""), needs = hit.needs, uses = { "shipped:draw-answers", hit.uses },
        on = "play", when = "g.debtor == seat and g.hit_by and {named} and " .. hit.test, waives = waives, after = ('g:raise("%s", seat)'):format(event),
      }
    end
    declare("", words.MATCHING, says, " The answer need not match.")
    local alike = {}
    for i = 1, COMMON_WAYS do alike[i] = says[i]:gsub("{named}", "{named} of/in the same color/suit") end
    declare("-alike", {}, alike, " The answer must match as usual.")
  end

  local BLOCK = "block/cancel/stop/negate/nullify/counter/neutralize/cancel_out/defend_against/protect_you_from/protect_against/save_you_from"
  answer("block", "Nobody takes the penalty, and the answer still has its own effect.", {
    "{named} blocks " .. hit.words, "{named} blocks " .. it, "{named} [<may>] [be used/played to] " .. BLOCK .. " " .. it .. " [out]",
    with .. " " .. BLOCK .. " " .. it .. " with/by_playing/using {named}",
    with .. " <play> {named} to " .. BLOCK .. " " .. it,
    it .. " <may>_<be>/<be> blocked/cancelled/canceled/stopped/countered/negated with/by [playing] {named}",
    if_hit .. " " .. BLOCK .. " it with/by_playing {named}", if_hit .. " <play> {named} to " .. BLOCK .. " it", "<play> {named} to " .. BLOCK .. " " .. it,
  })
  local SEND, BACK = "send/bounce/reflect/throw/pass/turn/deflect", "back [to/at/on/onto the_sender/whoever_played_it/the_<player>_who_played_it/the_previous_<player>/them]"
  answer("send_back", "Whoever sent it gets the penalty, and may answer in turn.", {
    "{named} sends back " .. hit.words, "{named} sends back " .. it, "{named} [<may>] " .. SEND .. " " .. it .. " " .. BACK,
    "{named} [<may>] bounce/reflect/return/bounce_back " .. it,
    with .. " " .. SEND .. " " .. it .. " " .. BACK .. " with/by_playing/using {named}",
    with .. " bounce/reflect/return/reverse/send_back " .. it .. " with/by_playing/using {named}",
    "[" .. with .. "] <play> {named} to " .. SEND .. " " .. it .. " " .. BACK,
    "[" .. with .. "] <play> {named} on " .. it .. " to/and " .. SEND .. " it " .. BACK,
    it .. " <may> <be> sent/bounced/reflected/reversed [back] with/by [playing] {named}",
    "[playing] {named} [<played>] on " .. it .. " " .. SEND .. " it " .. BACK,
    if_hit .. " " .. SEND .. " it " .. BACK .. " with/by_playing {named}", if_hit .. " <play> {named} to/and " .. SEND .. " it " .. BACK,
  })
  local PASS, ON = "pass/send/push/move/deflect/forward", "on/along/to_the_next_<player>/on_to_the_next_<player>/along_to_the_next_<player>/onto_the_next_<player>"
  answer("pass_on", "The next player gets the penalty, and may answer in turn.", {
    "{named} passes on " .. hit.words, "{named} passes on " .. it, "{named} [<may>] " .. PASS .. " " .. it .. " " .. ON,
    with .. " " .. PASS .. " " .. it .. " " .. ON .. " with/by_playing/using {named}",
    "[" .. with .. "] <play> {named} to " .. PASS .. " " .. it .. " " .. ON, "[" .. with .. "] <play> {named} on " .. it .. " to/and " .. PASS .. " it " .. ON,
    "[playing] {named} [<played>] on " .. it .. " " .. PASS .. " it " .. ON, if_hit .. " <play> {named} to/and " .. PASS .. " it " .. ON,
  })
end

return words
