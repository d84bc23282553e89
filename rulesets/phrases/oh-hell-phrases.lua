library { text = "Words for Oh Hell: the hook, the bonus and the ways to bid." }

use "no-drawing-phrases"
use "match-phrases"

phrase "so-many-rounds" { text = "The highest total then wins." }

phrase "exact-bid" { says = "make/hit/get your bid" }
phrase "missed-bid" { is = "event", on = "score", each = true, when = "seat.tricks ~= seat.tricks_bid", example = "if you miss your bid you lose 5 points", says = {
  "miss your bid", "do_not/fail_to make your bid",
} }
phrase "no-hook" { means = "set hook false", example = "the dealer may bid anything", says = {
  "the dealer may bid anything", "[the] dealer/last_<player>/last_<player>_to_bid <may> bid anything/whatever_they_like/freely", "[the] bids <may> add up [to the tricks]", "no hook [rule]",
} }
phrase "hook" { means = "set hook true", says = { "the bids may not add up to the tricks", "[the] bids <not> add up [to the tricks]", "screw/hook the dealer" } }
phrase "bid-bonus" { means = "set bonus {number}", example = "an exact bid is worth 5", says = {
  "an exact bid scores {number} more", "[a/the] exact/correct/right bid <be>_worth/score {number} [points]", "making your bid <be>_worth/score {number} [points]",
} }
phrase "only-exact" { means = "add exact-bids-only", says = {
  "only exact bids score", "[you] only score <if> you make your bid", "[a] missed bid score nothing/0",
} }
phrase "bid-together" { means = "add bids-at-once", says = {
  "everyone bids at the same time", "<everyone>/we bid at_once/together/simultaneously/in_secret/at_the_same_time", "simultaneous/secret bids/bidding",
} }
