library { text = "Words for Cribbage: the length of the game, its house rules, and what happens in the play." }

local PLAY = "[we] play/use [with]"

phrase "once-round" { means = "set target 61", example = "once around the board", says = { "the game is once round the board", "[we] [play] once around/round [the board]" } }
phrase "muggins" { means = "add muggins", example = "you can steal missed points", says = {
  "overlooked points are stolen", PLAY .. " muggins", "you <may> steal/take/claim missed/overlooked points", "[you/we] count your/our own hands/points",
} }
phrase "skunks" { means = "add skunks", says = { "skunks count", PLAY .. " skunks", "a skunk counts double" } }
phrase "lowball" { means = "add lowball-cribbage", example = "we play lowball", says = { "the first to reach the target loses", PLAY .. " lowball", "[the] first to peg out loses" } }
phrase "make-count" { is = "event", on = "play", when = "g.count + card.pips == {number}", example = "when you make the count 21, you score 1 point", says = {
  "make the count {number}", "bring the count to {number}", "hit {number}",
} }
phrase "empty-show" { is = "event", on = "shown", when = "move.number == 0", says = { "show a hand with no points", "have/show a nineteen/zero hand" } }
phrase "big-show" { is = "event", on = "shown", when = "move.number {amount}", says = { "show a hand of {amount} points", "have a hand worth {amount} [points]" } }
