library { text = "Words for answering a card that a house rule has given the power to make you draw." }

local words = use "shared-phrases"

local ONLY = " Only a card that makes the next player draw can be answered."
words.answers("answer", { words = "{named2}", test = "{named2:g.hit_by}", text = ONLY })
words.answers("answer-any", { words = "a pick-up", also = "a/the/any pick_up/pickup/penalty/attack/draw [card]", test = "g.owed > 0" })

local function stacking(name, test, says)
  phrase(name) { says = says, uses = "shipped:draw-answers", on = "play", when = "g.debtor == seat and g.hit_by and " .. test,
    waives = { "only-an-answer", unpack(words.MATCHING) }, text = "The first player who does not answer takes the sum." .. ONLY }
end
stacking("stack", "{named} and {named:g.hit_by}", {
  "{named} stacks", "{named} <may> [<be>] stacked [on each other]", "{named} <be> stackable/cumulative", "[" .. words.YOU_MAY .. "] stack {named}",
  "{named} add up",
  "stacking {named} <fine>", "allow stacking [of] {named}",
})
stacking("stack-on", "{named} and {named2:g.hit_by}", {
  "{named} stacks on {named2}", words.YOU_MAY .. " stack {named} on/onto [top of] {named2}", "{named} <may> [<be>] stacked on/onto [top of] {named2}",
  words.YOU_MAY .. " answer {named2} with {named}",
})
stacking("stack-alike", "card{scale} == g.hit_by{scale}", {
  "a pick-up stacks on its like", "pick-ups/pickups/penalties/draws [cards] [<may>] [<be>] stack",
  "[" .. words.YOU_MAY .. "] stack pick-ups/pickups/penalties/draws [cards]",
  "[allow/play_with] stacking [<fine>]",
})
