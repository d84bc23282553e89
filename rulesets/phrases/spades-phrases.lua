library { text = "Words for Spades: nil, bags and breaking spades." }

use "no-drawing-phrases"
use "team-phrases"

phrase "nil-worth" { means = "set nil_bonus {number}", example = "nil is worth 50", says = {
  "a nil is worth {number} points", "[a] nil [bid] <be>_worth/score/count {number} [points]",
} }
phrase "no-nil" { means = "you may not bid nothing", says = { "nobody may bid nil", "no nil [bids]" } }
phrase "nil-helps" { means = "set nil_helps true", says = {
  "a nil bidder's tricks help the partner", "[a] [failed] nil tricks help/count_for the/your partner/team",
} }
phrase "bag-limit" { means = "set bag_limit {number}", example = "5 bags cost 100", says = {
  "every {number} bags cost 100", "{number} bags/sandbags cost/lose [you] 100 [points]",
} }
phrase "no-bags" { means = "set bag_limit 0", example = "no bag penalty", says = {
  "bags cost nothing", "no bag/sandbag penalty", "no bags/sandbags/sandbagging", "bags/sandbags <be> free",
} }
phrase "losing-total" { means = "set lose_at {points}", says = { "a team loses at {points}", "you/we lose [the game] at {points} [points]" } }
phrase "lead-spades" { means = "off break-spades", example = "spades can be led at any time", says = {
  "spades may be led at any time", "spades <may> <be> led any_time/anytime/at_any_time/from_the_start", "spades do_not need/have to <be> broken",
  "[you/we/anyone] <may> lead [with] [a] spades/trumps [at] any_time/anytime/whenever_you_like/whenever_you_want/from_the_start",
  "[you/we/anyone] <may> lead [with] [a] spades/trumps before they/spades <be> broken", "[you] do_not need/have to break spades", "no breaking spades",
} }
phrase "blind" { means = "add blind-nil", says = { "blind nil is allowed", "allow/play_with blind nil", "you <may> bid/go blind nil" } }
phrase "with-jokers" { means = "add joker-spades", says = { "jokers are the highest trumps", "jokers <be> [the] high/top/highest [trumps/spades]", "play with [the] jokers" } }
