library { fits = "shedding", text = "A Skip may be answered like a draw card, by the cards that other rules name." }
-- The Skip is a debt of no cards.

local uno = use "uno-cards"
use "draw-answers"

local function is_skipped(g) return uno.is_hit(g) and g.owed == 0 end

status "skipped" {
  show = function(g)
    if is_skipped(g) then return g.turn .. " may answer the Skip with a card, or pass." end
  end,
}

rule "aim-a-skip" {
  text = "A Skip is aimed at the next player.",
  on = "play", waives = "skip",
  when = function(g, move) return move.card.kind == "skip" and not g.debtor end,
  effect = function(g, move) g.debtor = move.seat.next end,
}

rule "take-the-skip" {
  text = "A player who cannot answer a Skip loses the turn.",
  on = "settle", waives = "take-penalty",
  when = function(g) return is_skipped(g) and not g.turn:can("play") end,
  effect = function(g)
    g.debtor = nil
    g:tell(g.turn .. " misses a turn.")
    g:end_turn()
  end,
}

rule "accept-the-skip" {
  text = "A player who could answer a Skip may pass instead.",
  on = "pass", waives = { "pass-last", "count-passes" },
  when = is_skipped,
  effect = function(g) g.debtor = nil end,
}

rule "no-draw-when-skipped" {
  text = "A player who is being skipped does not draw.",
  on = "draw",
  when = is_skipped,
  check = function() return "Answer the Skip, or pass." end,
}
