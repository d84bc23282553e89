library { text = "Words for a match of several rounds." }

phrase "dealer" { is = "who", seat = "g.seats[1]:plus(g.round - 2)", needs = "dealer", says = { "the dealer", "dealer", "whoever deals" } }

local ROUNDS = "rounds/hands/deals"
phrase "so-many-rounds" {
  text = "The best total then wins, and the target no longer counts.",
  says = {
    "the game lasts {number} rounds", "[we] [only/just] play [only/just/exactly] [for] {number} " .. ROUNDS,
    "[the] game/match [only] lasts/<be> [only/just/exactly] {number} " .. ROUNDS .. " [long]", "[the] game/match ends/stops/<be>_over after {number} " .. ROUNDS,
    "[we] stop/end/finish [the game] after {number} " .. ROUNDS, "[the] game/match ends/stops after round {number}", "{number} " .. ROUNDS .. " only/per_game/a_game",
    "only/just {number} rounds",
  },
  script = [[
    rule "{rule}" {
      text = {says},
      on = "standings", waives = { "match.target?", "lowest-wins?", "oh-hell.last-round?" },
      effect = function(g)
        if g.round < {number} then return end
        local best, winners = g.seats[1].score, {}
        for _, seat in ipairs(g.seats) do best = (g:has("low-score") and math.min or math.{best})(best, seat.score) end
        for _, seat in ipairs(g.seats) do
          if seat.score == best then winners[#winners + 1] = seat end
        end
        g:end_game { winners = winners }
      end,
    }]],
}

local function race(name, needed, says)
  phrase(name) { says = says, needs = "shedding", text = "Totals no longer end the game, and rounds are counted from now.", script = ([[
    var "{var}" { text = "Rounds that a seat has won.", per = "seat", default = 0, seen = "all", label = "rounds won" }
    rule "{rule}" {
      text = {says},
      on = "standings", waives = { "target", "lowest-wins?" },
      after = function(g, round)
        local seat = round.winner
        if not seat then return end
        seat.{var} = seat.{var} + 1
        if seat.{var} %s then g:end_game { winners = seat } end
      end,
    }]]):format(needed) }
end
race("round-wins", ">= {number}", {
  "the first to win {number} rounds wins the game", "[the] first [<player>/1] to [win] {number} " .. ROUNDS .. " [wins [the game]]", "[the] first [<player>/1] to {number} round wins wins [the game]",
  "[you need to] win {number} " .. ROUNDS .. " to win [the game]", "whoever wins {number} " .. ROUNDS .. " [first] wins [the game]",
})
race("best-of", "> {number} / 2", { "whoever wins more than half of {number} rounds wins the game", "[we] [play] best of {number} [" .. ROUNDS .. "] [wins]" })
