houserule { title = "Game and box bonuses", text = "At the end, reaching the target is worth 100 more, and each round won 25.", fits = "gin-rummy" }

local lists = use "lists"
local rounds = use "rounds"

setting "game_bonus" { text = "Extra points for reaching the target.", default = 100, min = 0 }
setting "box_bonus" { text = "Extra points at the end for each round won.", default = 25, min = 0 }

var "boxes" { text = "Rounds won.", per = "seat", default = 0, seen = "all" }
var "undercutter" { text = "Who undercut in this round.", reset = "round" }

rule "undercut-box" {
  text = "An undercut wins the round.",
  on = "undercut",
  effect = function(g, event) g.undercutter = event.seat end,
}

rule "count-boxes" {
  text = "Each round won is a box.",
  on = "score",
  when = function(_, round) return round.winner end,
  after = function(g, round)
    local winner = g.undercutter or round.winner
    winner.boxes = winner.boxes + 1
  end,
}

rule "final-bonuses" {
  text = "Reaching {target} ends the game and scores {game_bonus}. Each box then scores {box_bonus}, and the best total wins.",
  on = "standings", waives = "match.target",
  when = function(g) return lists.find(g.seats, function(seat) return seat.score >= g.target end) end,
  effect = function(g)
    for _, seat in ipairs(g.seats) do g:score(seat, seat.boxes * g.box_bonus + (seat.score >= g.target and g.game_bonus or 0)) end
    rounds.end_with_best(g)
  end,
}
