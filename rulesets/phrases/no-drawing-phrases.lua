library { text = "For games in which nobody draws: penalties are points." }

local DRAWING = {
  "draw-cards", "draw-as-many", "draw-until", "draw-up-to", "hold-exactly", "new-hand", "shuffle-stock", "peek", "drawn", "empty-stock",
  "stock-empty", "stock-size",
  "must-say", "name-card",
}
for _, name in ipairs(DRAWING) do
  phrase(name) { is = "impossible", text = "In {game} there is nothing to draw. A penalty can be points." }
end

phrase "must-say-or-pay" {
  is = "effect", with = { count = 1 }, uses = { "shipped:talk", "shipped:fined-sayings" },
  text = 'Use "say" before the move, or before the next one. Bots never say it.',
  says = { "must say {text} or take {count} penalty points", "<say> {saying} [or [else] [you/they] pay/take {count} [penalty] points]" },
  after = [[g:raise("must_say", seat, {text}, {count})]],
}
phrase "must-say-or-pay" { needs = "say", lacks = "talk", uses = "shipped:fined-sayings" }

return DRAWING
