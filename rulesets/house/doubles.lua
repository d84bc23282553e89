houserule { fits = { "hate", "uno" }, text = "Two identical number cards may go down together." }

action "play-pair" {
  text = "Lay two identical number cards.", verb = "play", tells = "{seat} plays {cards}.",
  takes = some_cards { min = 2, max = 2, where = { kind = "number" }, same = "number" },
}

rule "true-pair" {
  text = "A pair is two identical number cards, and goes wherever one of them would.",
  on = "play-pair",
  check = function(g, move)
    local first, second = move.cards[1], move.cards[2]
    if first.face ~= second.face then return "A pair has one color as well as one number." end
    if not move.seat:may("play", first) then return first .. " does not go, alone or as a pair." end
  end,
}

rule "lay-pair" {
  text = "A pair counts as one play: whatever its card does, it does once.",
  on = "play-pair",
  effect = function(g, move)
    g:move(move.cards[1], g.discard)
    move.seat:make("play", move.cards[2])
  end,
}

rule "call-before-a-pair" {
  text = "In Uno, a player may call before a pair that leaves them one card.",
  on = "uno?", waives = "when-to-call?",
  when = function(g, move)
    local seat = move.seat
    return seat.hand.count == 3 and seat == g.turn and g["uno-call.caller"] ~= seat and seat:can("play-pair")
  end,
}
