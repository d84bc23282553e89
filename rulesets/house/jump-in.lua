houserule { fits = { "hate", "uno" }, text = "The twin of the top card may be played out of turn, and play goes on from there." }

rule "jump-in" {
  text = "The twin of the top card may be played out of turn, and play goes on from its player.",
  on = "play", waives = { "your-turn", "next-number?" },
  when = function(g, move)
    return move.seat ~= g.turn and g.discard.top and move.card.face == g.discard.top.face
  end,
  effect = function(g, move)
    g:tell(move.seat .. " has jumped in.")
    g.turn = move.seat
  end,
}
