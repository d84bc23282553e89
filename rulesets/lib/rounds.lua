library { text = "A deal that moves left each round, and a way to end the game with the best totals." }
-- `g.dealer` is the seat that deals, and `rounds.eldest(g)` the first seat in play at its left. Use this before the game's own deal.
-- To play to a target as well, use "match" and remove "match.dealer".

local lists = use "lists"

var "dealer" { text = "The seat that deals this round.", seen = "all" }

--- The first seat in play to the left of a seat, whichever way play is going.
local function left_of(g, seat)
  for places = 1, #g.seats do
    if not seat:plus(places).out then return seat:plus(places) end
  end
  return seat
end

local function eldest(g) return left_of(g, g.dealer) end

--- Ends the game. The best total wins, and a tie is a shared win.
local function end_with_best(g)
  local leader = lists.best(g.seats, function(seat) return g.low_wins and -seat.score or seat.score end)
  g:end_game { winners = lists.keep(g.seats, function(seat) return seat.score == leader.score end) }
end

rule "deal-moves-left" {
  text = "The last seat deals first, and the deal moves left each round. The player at the dealer's left starts.",
  on = "round_start",
  effect = function(g)
    g.dealer = g.dealer and g.round > 1 and eldest(g) or g.seats[#g.seats]
    g.turn = eldest(g)
  end,
}

rule "dealer-after-swap" {
  text = "After a swap from a game without a dealer, the player before the one on turn counts as the dealer.",
  on = "adopt",
  when = function(g) return not g.dealer end,
  effect = function(g) g.dealer = g.turn:plus(-1) end,
}

return { eldest = eldest, left_of = left_of, end_with_best = end_with_best }
