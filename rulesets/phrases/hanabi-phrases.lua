library { text = "Words for Hanabi: hints, fuses and building." }

local words = use "shared-phrases"
local MAY, MAY_NOT = words.YOU_MAY, words.YOU_MAY_NOT

local HAVE = "[we/you/players] [have/get/start_with/play_with/use/there_are] [only/just]"
local HINT = "hint/clue"
local FUSE = "fuse/life/lives/strike/bomb/mistake"

phrase "hint-count" { means = "set hints {number}", example = "we have 10 hints", says = {
  "there are {number} hints", HAVE .. " {number} " .. HINT .. " [tokens]",
} }
phrase "fuse-count" { means = "set fuses {number}", example = "we get 4 lives", says = {
  "there are {number} fuses", HAVE .. " {number} " .. FUSE .. " [tokens]", "{number} " .. FUSE .. " end/lose the game",
} }
phrase "sudden-death" { means = "set fuses 1", says = { "the first mistake ends the game", "sudden death", "no mistakes [allowed]" } }
phrase "discard-freely" { means = "off hint-to-regain", says = {
  "you may always discard", MAY .. " [always] discard [at] any time", MAY .. " discard [even] with all/full [the] " .. HINT,
} }
phrase "no-five-bonus" { means = "off five-regains", says = { "a 5 regains no hint", "[a] 5 do_not/no_longer give/regain/return [back] [a] " .. HINT .. " [back]" } }

words.house_rule("sixth-color", { called = "sixth_color/6_colors/purple", example = "play with a sixth color", says = {
  "purple is a sixth color", "[we] add/use/play_with a/another sixth/6th/extra color/suit",
} })
words.house_rule("empty-hints", { called = "empty_hints/empty_clues", says = {
  "a hint may touch nothing", "[a] " .. HINT .. " <may> touch/mark/point_out/point_at nothing/no_cards",
  MAY .. " " .. HINT .. " [at] a color/number [that] they do_not have/hold",
} })

-- Parts of sentences.

phrase "hint-color" { is = "act", on = "hint", waives = {}, when = "not tonumber(move.clue)", example = "you may not hint colors", says = {
  "hint a color", "give [a] color " .. HINT,
} }
phrase "hint-number" { is = "act", on = "hint", waives = {}, when = "tonumber(move.clue)", says = { "hint a number", "give [a] number " .. HINT } }
phrase "only-numbers" { means = "you may not hint a color", says = { "only number hints [<fine>]", "no color " .. HINT, MAY .. " only " .. HINT .. " numbers" } }
phrase "only-colors" { means = "you may not hint a number", says = { "only color hints [<fine>]", "no number " .. HINT, MAY .. " only " .. HINT .. " colors" } }
phrase "hint-next-only" { is = "act", on = "hint", waives = {}, when = "move.target ~= seat.next", says = "hint anyone but the next player" }
phrase "next-only" { means = "you may not hint anyone but the next player", says = {
  "hints go only to the next player", MAY .. " only " .. HINT .. " [to] the next <player>", MAY_NOT .. " " .. HINT .. " past the next <player>",
} }

phrase "build" { is = "event", on = "play", when = "{cards} and g[card.color].count + 1 == card.number", says = "build {cards}" }
phrase "misplay" { is = "event", on = "play", when = "g[card.color].count + 1 ~= card.number", says = { "misplay", "make a mistake", "play a wrong card" } }
phrase "regain-hint" { is = "effect", after = "g.spent = math.max(g.spent - {count}, 0)", text = "Only spent hints come back.",
  example = "when you build a 4, you regain a hint", says = { "regain {count} of the hints", "regain/get/gain/win/earn [back] {count} " .. HINT .. " [back]" } }
phrase "lose-hint" { is = "effect", after = "g.spent = math.min(g.spent + {count}, g.hints)", says = { "lose {count} of the hints", "lose/spend {count} " .. HINT } }
phrase "regain-fuse" { is = "effect", after = "g.burnt = math.max(g.burnt - {count}, 0)", text = "Only burnt fuses come back.", says = {
  "regain {count} of the fuses", "regain/get/gain/win/earn [back] {count} fuse/life [back]",
} }

phrase "give-hint" { is = "act", on = "hint", waives = {}, says = { "give a hint", "give [someone] a " .. HINT } }

--- `owner` is what remembers the last move: the seat, or the table.
local function no_two_hints(name, owner, text, says)
  local fills = { OWNER = owner, PER = owner == "g" and "" or ' per = "seat",' }
  phrase(name) { says = says, text = text, script = (([[
    var "{var}" { text = "Whether the last move was a hint.",PER default = false, seen = "all", label = false }
    rule "{rule}" {
      text = {says},
      on = "hint",
      check = function(g, move) if OWNER.{var} then return "House rule: " .. {says} end end,
    }
    rule "{rule}-memory" {
      text = "A hint is remembered until the next play or discard.",
      on = { "hint", "discard", "play" },
      effect = function(g, move) OWNER.{var} = move.action == "hint" end,
    }]]):gsub("%u%u+", fills)) }
end
no_two_hints("own-hints-running", "move.seat", 'Another player may still hint next, unless you say "a hint may not follow a hint".', {
  "you may not hint on two of your turns in a row", MAY_NOT .. " give 2 " .. HINT .. " <in-a-row>", MAY_NOT .. " " .. HINT .. "/give_a_hint twice/2_turns <in-a-row>",
})
no_two_hints("hints-running", "g", nil, { "a hint may not follow a hint", "no 2 " .. HINT .. " <in-a-row>", "no back to back " .. HINT })

phrase "discard-newer" { is = "act", on = "discard", waives = {}, when = "card ~= seat.hand.cards[1]", says = "discard any card but your oldest" }
phrase "oldest-only" { means = "you may not discard any card but your oldest", says = {
  "only the oldest card is discarded", "you <must>/<may>_only discard your/the oldest [card]",
} }
