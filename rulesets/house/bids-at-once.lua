houserule { fits = "oh-hell", text = "Everyone bids at the same time." }

rule "all-bid-together" {
  text = "Everyone bids in secret, and the bids are told together. They may add up to the tricks.",
  on = "round_start",
  after = function(g)
    local bids = g:ask_all(g.seats, "How many tricks will you take?", a_number { name = "tricks", min = 0, max = g.turn.hand.count })
    for _, seat in ipairs(g.seats) do seat.tricks_bid = bids[seat] end
    g.phase = "playing"
  end,
}
