houserule { title = "Lowball", text = "The first to reach the target loses.", fits = "cribbage" }

local lists = use "lists"

rule "first-home-loses" {
  text = "The first to reach {target} loses at once.",
  on = { "points", "settle" }, waives = { "first-home", "skunks.skunks?" },
  after = function(g)
    local loser = lists.find(g.seats, function(seat) return seat.score >= g.target end)
    if loser then g:end_game { winners = loser:plus(1) } end
  end,
}
