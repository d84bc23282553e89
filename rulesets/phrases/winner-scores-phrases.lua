library { text = "Words for other ways to score a game in which the winner scores the others' hands." }

local words = use "shared-phrases"

local LOWEST = "[the] lowest/fewest/least/low [score/total/points] wins"
local OWN = "[you/<everyone>/players/losers] score/get/count/take/add_up [the] [points] [for/of/in] [the cards] [left] [in] your [own] hand/cards"
words.house_rule("low-score", { called = "low_score/golf_scoring", says = {
  "everyone scores their own hand , and the lowest total wins", LOWEST, OWN .. " [[and] " .. LOWEST .. "]", "points <be> bad",
  "[the] cards left in your hand count against you [[and] " .. LOWEST .. "]",
} })

phrase "round-points" { on = "score", when = "move.winner", waives = "winner-scores", after = "g:score(move.winner, {count})",
  text = "The cards left in the hands no longer count.", says = {
    "a round 's winner scores just {count} points", "[the] winner [of the/a/each round] just/only scores/gets {count} points",
    "[the] winner [of the/a/each round] scores/gets just/only/a_flat {count} points", "each/every/a round/win <be> worth {count} points",
    "{count} points per/a/for_each round/win [won]",
  } }

local function per_card(card_points)
  return ([[
    for _, loser in ipairs(g.seats) do
      if loser ~= move.winner then g:score(move.winner, %s * loser.hand.count) end
    end]]):format(card_points)
end
phrase "card-points" { on = "score", when = "move.winner", waives = "winner-scores", after = per_card("{count}"), says = {
  "a round 's winner scores {count} points for each card left",
  "[the] winner scores/gets {count} points per/for_each/for_every card [left] [in the_other/other/everyone_'s hands]",
  "every/each/all cards <be>_worth/counts/counts_as [just/only] {count} points [each]",
} }

local FINISH = "go_out/finish/win/end [the/a round] on/with {named}"
local POINTS = "[your/the] [round] points/score [for the/that round]"
phrase "double-finish" { on = "score", when = "move.winner and g.last.play and {named:g.last.play.card}", needs = "shedding", after = [[
  for _, loser in ipairs(g.seats) do
    if loser ~= move.winner then g:score(move.winner, loser.hand:sum("points")) end
  end]], says = {
    "going out on {named} doubles the round 's points", FINISH .. " doubles " .. POINTS, FINISH .. " scores/<be>_worth/counts/gives/gets [you] double [points]",
    "<if> you " .. FINISH .. " you score/get double [points]", "<if> you " .. FINISH .. " " .. POINTS .. " <be>/get doubled",
  } }
