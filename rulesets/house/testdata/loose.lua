houserule { text = "For tests: the creator's first rule lets any card go, whichever idea it picks." }

for _, idea in ipairs(offered("ideas")) do
  if idea.allow then idea.allow, idea.waives = "true", { "same-color?", "next-number?", "direction?" } end
end

action "blink" { text = "Do nothing, so that the rules on settle see the cards that a test has put.", talk = true }

rule "no-ups" {
  text = "In The Game, nothing goes on a rising pile.",
  on = "play",
  check = function(g, move)
    if g:has("step") and move.pile.step > 0 then return "Not there." end
  end,
}
