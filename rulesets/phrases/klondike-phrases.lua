library { text = "Words for Klondike: draws, passes, spaces and building." }

local words = use "shared-phrases"
local MAY = words.YOU_MAY

local SPACE = "[a/the/any] space/gap/empty_column/empty_space"
local DECK = "the deck/<stock>"

phrase "cards-a-draw" { means = "set draw_count {number}", example = "draw one card at a time", says = {
  "a draw turns {number} cards", "[you/we] draw/turn/flip/deal [only/just] {number} [cards] [at a time]",
} }
phrase "so-many-passes" { means = "set passes {number}", example = "only 3 passes", says = {
  "there are {number} passes", "[you] [get/have] [only/just] {number} passes [through " .. DECK .. "]",
  MAY .. " [only] go through " .. DECK .. " {number} times",
} }
phrase "one-pass" { means = "set passes 1", says = { "there is a single pass", "no redeals", MAY .. " [only] go through " .. DECK .. " [only] once" } }
phrase "endless-passes" { means = "set passes 0", says = { "passes are unlimited", "unlimited passes/redeals", "no limit on passes/redeals" } }
phrase "any-color" { means = "off alternate-colors", example = "colors don't matter", says = {
  "colors do not matter", "ignore [the] colors", MAY .. " build [down] on/in any/the_same color/suit", "red <may> go on red",
} }

words.house_rule("vegas-scoring", { called = "vegas/vegas_scoring/casino_scoring", says = { "score as in vegas" } })
words.house_rule("open-spaces", { called = "open_spaces", example = "any card can fill a space", says = {
  "any card may fill a space", "any_card/anything [<may>] fill/go_in/go_on/go_into " .. SPACE, MAY .. " put/move/play any_card/anything in/on/into/to " .. SPACE,
}, drops = { "only kings fill spaces", "only [a] kings <may> fill/go_in/go_on " .. SPACE } })

phrase "fills-spaces" { on = "build", when = "{named}", waives = "kings-fill-spaces", example = "queens can fill spaces",
  says = { "{named} may fill a space", "{named} [<may>] [also] fill/go_in/go_into " .. SPACE .. " [<too>]" } }

-- Parts of sentences.

phrase "bring-home" { is = "act", on = "home", when = "{cards}", waives = {}, says = { "bring {cards} home", "put/move/send {cards} home/on_a_foundation" } }
phrase "take-back" { is = "act", on = "build", when = "card.pile == g[card.suit]", waives = {}, says = {
  "move a card back from a foundation", "take/move cards [back] off/from the foundations",
} }
phrase "stay-home" { means = "you may not move a card back from a foundation", says = { "cards stay home", "cards <not> come back [from the foundations]" } }
phrase "split-run" { is = "act", on = "build", waives = {}, says = { "move part of a run", "split [a] runs", "move [a] partial runs" },
  when = "card.pile.slot and card.place > 1 and card.pile.cards[card.place - 1].face_up" }
