library { text = "Words for The Game's own house rules, and for its ending." }

use "rising-and-falling-phrases"

local YOU = "[you/we/players/<everyone>]"
local WITH = "[we] play_with/add/use/play/allow"

phrase "win-the-game" { after = 'g:end_game { winners = g.seats, score = 0 }', text = "The whole team wins." }

phrase "silence" { means = "add silence", text = "Nobody may mark a pile either.", example = "no talking", says = {
  "we play in silence", "no [more] [table] talking/speaking/communication/communicating/chatting [allowed/at_all]",
  YOU .. " <not> talk/speak/communicate [at_all/to_each_other]", "<nobody> [<may>] talk/speak/communicate",
  "talking/communication <banned>", "[play in] [total/complete] silence", "[play] silent/silently [mode/game]", "no talking or/and [no] hints",
  "no hints or/and [no] talking", YOU .. " <must> <be>/stay/keep silent/quiet",
} }
phrase "end-silence" { means = "drop silence", needs = "silence", says = {
  "we may talk again", YOU .. " <may> talk/speak [again]", "talking <fine> [again]",
} }

local FIRE = "[the] on_fire/fire [cards/expansion/variant/rules/mode]"
phrase "on-fire" { means = "add on-fire", says = {
  "we play On Fire", WITH .. " " .. FIRE, "on fire [mode/variant]", "22 33 44 55 66 [and] 77 <be> on_fire/fire_cards",
  "fire cards <must> <be> covered [by/on the next turn/<player>]",
  "22 33 44 55 66 [and] 77 <must> <be> covered [by/on/within the next turn/<player>]",
} }
phrase "twins" { means = "add twins", says = {
  "twins go on each other", WITH .. " twins",
  "twins/doubles/double_digits/double_numbers/repeated_digits [like 11/22/33/44 [and/or] [22/33/44/55]] [<may>] go/<be>_<played> on [top of] each_other/1_another",
} }
phrase "mulligan" { means = "add mulligan", text = 'Each player has one a game. Type "mulligan" before the first card of a turn.', says = {
  "everyone has one mulligan", WITH .. " [a] mulligans", "mulligans <fine>", YOU .. " get/have a/1 [free] mulligan/redraw [<per> game]",
  "[once <per> game] " .. YOU .. " <may> mulligan/take_a_mulligan/redraw/redraw_your_hand/swap_your_hand_for_a_new_1/trade_your_hand_for_a_new_1/draw_a_new_hand/get_a_new_hand/reshuffle_your_hand [once [<per> game]]",
} }
phrase "small-hands" { means = "add small-hands", says = {
  "hands hold one card less", "[" .. WITH .. "] small/smaller hands", YOU .. " get/have/hold/play_with 1/a card less/fewer",
  YOU .. " get/have/hold/play_with 1 less/fewer card [in [your] hand]",
  "1 less/fewer card [in/per your/each hand]", "hands <be> 1/a card smaller", "reduce/lower [the] hand size by 1",
} }
phrase "hand-size-is" { says = YOU .. " [always] draw/refill [back] up to {number} [cards]" }
phrase "open-hands" { says = { "we all show our cards/hands", "hands <be> visible/open to everyone/all" } }
phrase "professional" { means = "set min_play 3", says = {
  "we play the professional version", "[" .. WITH .. "] [the] pro/professional/expert/hard version/mode/rules/variant",
} }

local ONE_MORE = "a_fifth/a_5th/another/an_extra/1_more/a_third/a_3rd"
phrase "fifth-pile" { means = "add fifth-pile", text = "It is a rising pile, up3.", says = {
  "there is a fifth pile", WITH .. "/there_<be>/we_get/we_have a_fifth/another/an_extra/1_more pile",
  "[" .. WITH .. "/there_<be>] " .. ONE_MORE .. " rising/ascending/up pile", "1_more/an_extra/a_fifth pile",
  "[" .. WITH .. "/there_<be>] 5 piles [instead of 4]",
  WITH .. " " .. ONE_MORE .. " pile [that] going up",
} }
phrase "extra-falling-pile" {
  says = {
    "there is a third falling pile", "[" .. WITH .. "/there_<be>] " .. ONE_MORE .. " falling/descending/down pile",
    WITH .. " " .. ONE_MORE .. " pile [that] going down",
  },
  script = [[
    pile "down3" { group = "row", seen = "all", label = "↓ falling", empty = "100", fields = { start = 100, step = -1 } }
    rule "{rule}" { text = {says}, on = "validate", check = function() end }]],
}
phrase "two-piles" {
  says = {
    "only up1 and down1 are used", "[" .. WITH .. "] only/just 2 piles [1 up [and] 1 down]",
    "[" .. WITH .. "] [only/just] 1 up/rising [pile] and 1 down/falling pile",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "play",
      check = function(g, move)
        if move.pile ~= g.up1 and move.pile ~= g.down1 then return {says} end
      end,
    }]],
}
phrase "close-pile" { means = "you may not play a card on {pile}", says = {
  "{pile} is closed", "{pile} <be> closed/locked/frozen/blocked/off_limits/out_of_play", "close/lock/freeze/block/remove {pile}",
  YOU .. " <not> use {pile}",
} }

phrase "near-enough" {
  says = {
    "the team wins if it is stuck with {amount} cards left", "we/you/the_team [still] win with {amount} cards left [over]",
    "we/you/the_team [still] win if [there <be>] {amount} cards [<be>] left [over]",
    "{amount} cards left [over] counts as a win", "it counts as a win if/with [there <be>] {amount} cards [<be>] left",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "settle", waives = "lose?",
      when = function(g)
        local left, owed = g.draw.count, (g.draw.empty and g.min_late or g.min_play) - g.laid
        for _, seat in ipairs(g.seats) do left = left + seat.hand.count end
        return left {amount} and owed > 0 and not g.turn.hand.empty and not g.turn:can("play")
      end,
      effect = function(g) g:end_game { winners = g.seats, score = 0, text = "Near enough: the team wins." } end,
    }]],
}
phrase "near-enough-or-nearer" { means = "the team wins if it is stuck with at most {number} cards left", says = {
  "{number} cards left is near enough", "we/you/the_team [still] win with {number} cards left [over]", "{number} cards left [over] counts as a win",
  "we/you/the_team [still] win if [there <be>] {number} cards [<be>] left [over]",
} }
