library { text = "Discards are shuffled back when the draw pile runs out." }

rule "reshuffle" {
  text = "An empty draw pile is refilled with the discards under the top one, shuffled.",
  on = { "drawing", "settle" },
  after = function(g)
    if not g.draw.empty or g.discard.count < 2 then return end
    local top = g.discard.top
    g:move(g.discard, g.draw)
    g:move(top, g.discard)
    g:shuffle(g.draw)
    g:tell("The discards are shuffled into a new draw pile.")
  end,
}
