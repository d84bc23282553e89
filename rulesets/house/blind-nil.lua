houserule { fits = "spades", text = "A team that is 100 behind may bid nil before the deal, for double." }

local bidding = use "bidding"

var "blind" { text = "Whether a seat bid nil without seeing its cards.", per = "seat", reset = "round", seen = "all", label = "blind nil" }

local function may_go_blind(seat) return seat:plus(1).score - seat.score >= 100 and not seat.partner.blind end

rule "bid-blind" {
  text = "Before the deal, one player of a team that is 100 or more behind may bid nil.",
  on = "round_start",
  effect = function(g)
    for places = 1, #g.seats do
      local seat = g.dealer:plus(places)
      if may_go_blind(seat) and g:ask(seat, "Will you look at your cards, or bid nil blind?", a_word { from = { "look", "blind" } }) == "blind" then
        seat.tricks_bid, seat.blind = 0, true
      end
    end
    g.first_bidder, g.turn = g.turn, bidding.next_bidder(g, g.turn)
  end,
}

rule "blind-counts-double" {
  text = "A blind nil wins or loses twice as much as another.",
  on = "score",
  effect = function(g)
    for _, seat in ipairs(g.seats) do
      if seat.blind then g:score(seat, seat.tricks == 0 and g.nil_bonus or -g.nil_bonus) end
    end
  end,
}
