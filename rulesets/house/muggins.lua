houserule { title = "Muggins", text = "Players count their own hands and cribs, and the opponent scores what they overlook.", fits = "cribbage" }

var "showing" { text = "The cards that are being counted.", reset = "round", seen = "all", label = false }

rule "muggins" {
  text = "In the show, a player claims a number. Points that it leaves out go to the opponent, and a claim that is too high is corrected.",
  on = "shown", waives = "counted-for-you",
  effect = function(g, hand)
    g.showing = g.showing == hand.seat.played and g.crib or hand.seat.played
    local claim = g:ask(hand.seat, "How many points do you claim?", a_number { name = "claim", min = 0, max = 29 })
    local points = math.min(claim, hand.number)
    if points > 0 then g:raise("points", hand.seat, points, points == hand.number and hand.reason or "as claimed") end
    if points < hand.number then g:raise("points", hand.seat:plus(1), hand.number - points, "muggins, from " .. hand.reason) end
  end,
}
