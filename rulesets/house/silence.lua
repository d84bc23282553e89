houserule { fits = "thegame", text = "No talking and no hints." }

rule "no-talk" {
  text = "Nobody may say anything, or mark a pile.",
  on = { "say", "hint" },
  check = function() return "This table plays in silence." end,
}

rule "wipe-marks" {
  text = "When silence falls, the marks on the piles are wiped.",
  on = "adopt",
  effect = function(g)
    for _, pile in ipairs(g:piles("row")) do
      for _, seat in ipairs(g.seats) do pile.mark[seat] = nil end
    end
  end,
}
