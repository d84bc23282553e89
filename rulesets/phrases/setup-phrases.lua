library { text = "Whole sentences about the deal, the target and what cards are worth." }

local WHO = "[you/we/players/<everyone>]"
local CARDS = "[cards] [each/apiece/per_<player>] [in [your] hand]"

phrase "deal" { means = "set {dealt} {number}", says = {
  "everyone is dealt {number} cards", WHO .. " [only] start/begin [the/each game/round] with [only/just] {number} " .. CARDS,
  "[we] [only] deal [out] [<everyone>] [only/just] {number} " .. CARDS .. " [to <everyone>]", WHO .. " get/<be>_dealt/get_dealt {number} cards each/to_start/to_start_with/at_the_start",
  "<everyone> <be>/get dealt {number} [cards]", "<everyone> get {number} cards", "[the] starting/opening/initial hand [size] <be>/of {number} [cards]", "hands <be> {number} cards", "hands of {number} [cards]", "{number} card [starting] hands",
  "{number} cards each [to start [with]]",
} }

phrase "fixed-deal" { is = "impossible", lacks = "{dealt}", says = { "<everyone> <be>_dealt/get_dealt {number} cards", "deal {number} cards each" },
  text = 'No setting of {game} says how many cards are dealt, so a sentence cannot change that.' }

phrase "draw-count" { means = "when you draw, you draw {number} cards in all", needs = "{draw}", says = {
  "a draw is {number} cards", "[you] [always] <draw> {number} [cards] at_a_time/instead_of_1", "<if> you <not> play/go [you] [<must>] <draw> {number} [cards] [instead [of 1]]",
  "drawing [always] gives/gets/means/<be> [you] {number} cards",
} }

phrase "goal" { means = "set {goal} {number}", says = {
  "the game goes to {number} points", "[we] [only] play/go [up] to/until {number} [points]", "[we] stop/finish/end/play_until at/when_someone_gets_to/when_someone_reaches/when_someone_hits {number} [points]",
  "[we] play until someone/a_<player> reaches/hits/gets/gets_to/has {number} [points]",
  "end/stop/finish [the game/it] at {number} [points]", "[the] game to {number} [points]", "[the] game [only] ends/stops/goes/<be>_played/<be>_over/<be> at/to {number} [points]",
  "[the] game ends/<be>_over when someone/a_<player> reaches/hits/gets/gets_to/has {number} [points]", "[the] target/goal/winning [score] <be> {number} [points]",
} }
phrase "first-to" { means = "set {goal} {number}", needs = "{high_wins}", says = {
  "the first to {number} points wins", "[the] first [<player>/1] to [reach/hit/get/get_to/score] {number} [points] [wins/takes_it [the game]]", "[you need] {number} points to win",
  "{number} points wins [it/the_game]", "{number} points <be> enough to win", "make it {number} points to win",
} }

for _, setting in ipairs { "rounds", "deals", "hands" } do
  phrase("number-of-" .. setting) { means = "set " .. setting .. " {number}", says = {
    "the game is {number} rounds long", "[we] [only] [play] {number} rounds/deals/hands", "[the/a] game lasts/<be> {number} rounds/deals/hands",
  } }
end

phrase "open-hands" { means = "add open-hands", needs = "hand", says = {
  "everyone plays with open hands", WHO .. " [play [with]] open hands/handed", WHO .. " play [with] [your] [hands/cards] face up", "[all] [the] [everyone_'s/your] hands/cards <be> [played] open/face_up/visible/public",
  "<everyone> show/reveal your hands/cards", "<everyone> <may> see everyone_'s/each_other_'s/all/all_the hands/cards",
} }

phrase "wild" { means = "{named} can go on anything", needs = "{play}", says = { "{named} is wild", "{named} <be> [now/also] [a] wild [cards] [too]", "make {named} wild", "{named} count/act as [a] wild [cards]" } }

local LEFT = "[[left/still/held] in [your/the/a] hand [at the end [of the/a round]]]"
local COUNTS = "<be>_worth/count/count_for/count_as/score"
local function worth(name, value, says)
  phrase(name) { says = says, script = ([[
    rule "{rule}" {
      text = {says},
      cards = function(card) return {named} end,
      become = { {worth} = %s },
    }]]):format(value) }
end
worth("worth", "{points}", {
  "{named} is worth {points} points", "{named} " .. LEFT .. " [only/now] " .. COUNTS .. " [only/just/now] {points} [points] [each/apiece] [against you] " .. LEFT .. " [at the end]",
  "{named} left/still/held [in [your/the/a] hand] [at the end] cost [you] {points} [points] [each]", "{named} " .. LEFT .. " <be> only/now/also worth {points} [points] [each]",
  "{named} " .. LEFT .. " <be> {points} [points] [each]", "make {named} worth {points} [points]",
  "{named} <no-count> [only/just] {points} points/each [each]",
})
worth("worthless", "0", { "{named} is worth nothing", "{named} " .. LEFT .. " " .. COUNTS .. " nothing/no_points", "{named} <be> worthless", "{named} do not count/score [for anything/points]" })
worth("worth-double", "function(card) return 2 * (card.{worth} or 0) end", { "{named} is worth double", "{named} " .. LEFT .. " " .. COUNTS .. " double/twice [points/as_much]" })
worth("worth-more", "function(card) return (card.{worth} or 0) + {points} end", {
  "{named} is worth {points} points more", "{named} " .. LEFT .. " " .. COUNTS .. " {points} [points] more [points]",
})
