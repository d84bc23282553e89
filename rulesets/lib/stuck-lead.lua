library { text = "For President: play goes on when a ban leaves the leader no set." }

local lists = use "lists"

var "passed_lead" { text = "Whether a seat has passed the lead on since the last set.", per = "seat", reset = "round" }

local function with_cards(g) return lists.keep(g.seats, function(seat) return not seat.hand.empty end) end

rule "pass-the-lead" {
  text = "A leader who has no set that may be played passes the lead on.",
  on = "pass", waives = "must-lead",
  when = function(g, move) return not g.ahead and not move.seat:can("play") end,
  effect = function(g, move) move.seat.passed_lead = true end,
}

rule "lead-is-taken" {
  text = "Once a set is played, everyone may be offered the lead again.",
  on = "play",
  effect = function(g)
    for _, seat in ipairs(g.seats) do seat.passed_lead = nil end
  end,
}

rule "nobody-can-lead" {
  text = "If everyone who is left passes the lead, the round ends, and the one with the most cards is its loser.",
  on = "pass",
  after = function(g)
    local left = with_cards(g)
    if lists.find(left, function(seat) return not seat.passed_lead end) then return end
    g.president = lists.find(g.seats, function(seat) return seat.place == 1 end)
    g.loser = lists.best(left, function(seat) return seat.hand.count end)
    g:end_round(g.president)
  end,
}
