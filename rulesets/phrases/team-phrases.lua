library { text = "Words for games of two teams, whose partners share a total." }

phrase "partner" { is = "who", seat = "seat.partner", says = { "your partner", "your/the partner/teammate" } }

local function scoring(name, seat, read_back, team)
  phrase(name .. "-scores") { is = "clause", after = "g:score(" .. seat .. ", {points})", says = {
    read_back .. " scores {points} points", team .. " score/get/gain/earn/win {points} [extra/bonus/more] [points]",
  } }
  phrase(name .. "-loses") { is = "clause", after = "g:score(" .. seat .. ", -{count})", says = { read_back .. " loses {count} points", team .. " lose {count} [points]" } }
end
scoring("own-team", "seat", "your team", "your team/side/partnership")
scoring("other-team", "seat:plus(1)", "the other team", "the other/opposing team/side/partnership")

phrase "team-target" { means = "set target {number}", says = {
  "the first team to {number} points wins", "[the] first team/side to [reach/get/score] {number} [points] wins [the game]",
} }

phrase "other-teams" { is = "impossible", text = "Partners sit opposite each other for the whole game, and a sentence cannot change that.", says = {
  "change/switch/swap/rotate/choose/pick/no/without partners/teams/partnerships", "partners/teams change/switch/rotate",
} }
