library { text = "Words for Palace: burning, picking up and special cards." }

local words = use "shared-phrases"
local MAY, MAY_NOT = words.YOU_MAY, words.YOU_MAY_NOT

local PILE = "the pile/stack/discards"
local BURN = "burn/clear/bomb/blow_up"

phrase "play" { waives = "equal-or-higher" }

phrase "plain-tens" { means = "off ten-burns", says = { "tens do not burn", "[a] 10 do_not/no_longer " .. BURN .. " [" .. PILE .. "]" } }
phrase "plain-fours" { means = "off four-burn", says = { "four of a kind does not burn", "4 of a kind do_not/no_longer " .. BURN .. " [" .. PILE .. "]" } }
phrase "burning-fours" { means = "on four-burn", says = { "four of a kind burns the pile", "4 of a kind " .. BURN .. " [" .. PILE .. "]" } }
phrase "free-twos" { means = "on twos-and-tens", says = { "twos reset the pile", "[a] 2 reset [" .. PILE .. "]" } }
phrase "trade-move" { waives = "until-ready" }
phrase "no-trading" { means = "you may not trade", says = { "nobody trades", "no trading/swapping [cards] [at the start]" } }
phrase "must-play" { example = "you must play if you can", says = {
  "you must play if you can", words.YOU_MUST .. " play <if> you_can/possible/able", MAY_NOT .. " pick up [" .. PILE .. "] <if> you can play/go",
  MAY .. " only pick up [" .. PILE .. "] " .. words.IF_STUCK,
}, script = [[
  rule "{rule}" {
    text = {says},
    on = "take",
    check = function(g, move) if move.seat:can("play") then return "House rule: " .. {says} end end,
  }]] }
phrase "see-through" { example = "threes are transparent", text = "It goes on anything, and the card under it is still the one to beat.", says = {
  "{named} is transparent", "{named} <be> transparent/invisible/glass/see_through",
}, script = [[
  rule "{rule}" {
    text = {says},
    cards = function(card) return {named} end, become = { transparent = true },
  }
  rule "{rule}-goes" {
    text = "A card of {rule} goes on anything.",
    on = "play", waives = "equal-or-higher",
    when = function(g, move) return move.cards[1].transparent end,
  }]] }

words.house_rule("low-sevens", { called = "low_sevens", example = "after a seven you must play lower", says = {
  "play lower after a seven", "after/on a 7 [you/the_next_<player>] [<must>] play/go [a] [7 or] lower",
  "[a] 7 <means> [play/go] [a] [7 or] lower", words.YOU_MUST .. " play/go [a] [7 or] lower after/on/than a 7",
} })
words.house_rule("transparent-eights", { called = "transparent_8/invisible_8" , says = { "an eight shows the card under it" } })

-- Parts of sentences.

phrase "take-move" { says = { "pick up the pile", "take/pick_up " .. PILE } }
phrase "burn-event" { says = { "burn the pile", BURN .. " " .. PILE } }
phrase "burn-pile" { is = "effect", on = "play", after = 'if not g.discard.empty then g:raise("burn", seat) end', text = "Its player goes again.",
  example = "jacks burn the pile", says = { "burn the pile", BURN .. " [" .. PILE .. "]" } }
