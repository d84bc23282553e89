library { text = "Words for a match of several rounds." }

phrase "dealer" { is = "who", seat = "g.seats[1]:plus(g.round - 2)", needs = "dealer", says = { "the dealer", "dealer", "whoever deals" } }

local ROUNDS = "rounds/hands/deals"
phrase "so-many-rounds" {
  text = "The best total then wins, and the target no longer counts.",
  says = {
    "the game lasts {number} rounds", "[we] [only/just] play [only/just/exactly] [for] {number} " .. ROUNDS,
    "[the] game/match [only] lasts/<be> [only/just/exactly] {number} " .. ROUNDS .. " [long]", "[the] game/match ends/stops/<be>_over after {number} " .. ROUNDS,
    "[we] stop/end/finish [the game] after {number} " .. ROUNDS, "[the] game/match ends/stops after round {number}", "{number} " .. ROUNDS .. " only/per_game/a_game",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "standings", waives = "match.target?",
      effect = function(g)
        if g.round < {number} then return end
        local best, winners = g.seats[1].score, {}
        for _, seat in ipairs(g.seats) do best = math.{best}(best, seat.score) end
        for _, seat in ipairs(g.seats) do
          if seat.score == best then winners[#winners + 1] = seat end
        end
        g:end_game { winners = winners }
      end,
    }]],
}
