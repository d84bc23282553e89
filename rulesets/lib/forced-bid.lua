library { fits = "bidding", text = "For games with bids: a ban gives way when it leaves a player no bid." }

rule "forced-bid" {
  text = "A player whom the rules leave no bid makes one all the same.",
  on = "settle",
  when = function(g) return g.phase == "bidding" and not g.turn:can("bid") end,
  effect = function(g)
    local seat = g.turn
    local tricks = g:ask(seat, "The rules leave you no bid. What do you bid all the same?", a_number { name = "tricks", min = 0, max = seat.hand.count })
    seat:make("bid", g:has("nil_bonus") and (tricks == 0 and "nil" or tostring(tricks)) or tricks)
  end,
}
