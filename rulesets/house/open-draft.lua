houserule { fits = "six-nimmt", text = "Players pick their hands in turn, from cards that lie face up." }

use "needed-cards-only"

pile "offer" { seen = "all", spread = true, label = "to pick from", empty = "" }

rule "draft" {
  text = "The cards lie face up, and players pick one at a time until each has {hand_size}. The last four start the rows. The first pick moves left each round.",
  on = "round_start", waives = "deal",
  after = function(g)
    local spread = g.draw:all(function() return true end)
    table.sort(spread, function(a, b) return a.value < b.value end)
    g:move(spread, g.offer)
    for pick = 1, g.hand_size * #g.seats do
      local seat = g.seats[1]:plus(g.round + pick - 2)
      local card = g:ask(seat, "Which card do you pick?", a_card { name = "pick", from = "offer" })
      g:tell(seat .. " picks " .. card .. ".")
      g:move(card, seat.hand)
    end
    for _, row in ipairs(g.row) do g:move(g.offer.cards[1], row) end
  end,
}
